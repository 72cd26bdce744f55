// Takes the place of src/markup and src/page/pdf.cpp, and passes their work to modules that the
// package loads when they are needed.
#include <emscripten.h>

#include "calls.hpp"
#include "markup/markup.hpp"
#include "page/pdf.hpp"
#include "pdf/exchange.hpp"

// clang-format off
EM_JS(bool, has_module, (const char* file), { return UTF8ToString(file) in Module; });
EM_JS(std::size_t, ask_module, (const char* file, const char* name, const char* text, std::size_t size), {
  Module.result = Module[UTF8ToString(file)](UTF8ToString(name), HEAPU8.subarray(text, text + size));
  return Module.result.length;
});
EM_JS(void, take_result, (char* room), {
  HEAPU8.set(Module.result, room);
  delete Module.result;
});
// clang-format on

namespace wordladder {
namespace {

std::string result_from(const char* file, const char* function, std::string_view text) {
  if (!has_module(file)) throw js::NotLoaded(file);
  std::string result(ask_module(file, function, text.data(), text.size()), '\0');
  take_result(result.data());
  return result;
}

}  // namespace

std::string detail::markdown_as_lines(std::string_view text) {
  return result_from("markup.wasm", "from_markdown", text);
}
std::string detail::xml_as_json(std::string_view text) {
  return result_from("markup.wasm", "from_xml", text);
}
std::string detail::yaml_as_json(std::string_view text) {
  return result_from("markup.wasm", "from_yaml", text);
}

page::Pdf page::pdf_of(const Document& document) {
  js::Packer packer;
  carry_document(packer, document);
  std::string result = result_from("pdf.wasm", "draw_pdf", packer.bytes);
  return result.starts_with('%') ? Pdf{std::move(result)} : Pdf{"", std::move(result)};
}

}  // namespace wordladder
