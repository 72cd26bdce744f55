// Takes the place of src/markup, and passes its work to markup/module.cpp.
#include "markup/markup.hpp"

#include <emscripten.h>

#include "calls.hpp"

// clang-format off
EM_JS(bool, has_markup, (), { return "markup" in Module; });
EM_JS(std::size_t, ask_markup, (const char* name, const char* text, std::size_t size), {
  Module.translation = Module.markup(UTF8ToString(name), HEAPU8.subarray(text, text + size));
  return Module.translation.length;
});
EM_JS(void, take_translation, (char* room), {
  HEAPU8.set(Module.translation, room);
  delete Module.translation;
});
// clang-format on

namespace wordladder::detail {
namespace {

std::string translated(const char* function, std::string_view text) {
  if (!has_markup()) throw js::NotLoaded("markup.wasm");
  std::string translation(ask_markup(function, text.data(), text.size()), '\0');
  take_translation(translation.data());
  return translation;
}

}  // namespace

std::string markdown_as_lines(std::string_view text) { return translated("from_markdown", text); }
std::string xml_as_json(std::string_view text) { return translated("from_xml", text); }
std::string yaml_as_json(std::string_view text) { return translated("from_yaml", text); }

}  // namespace wordladder::detail
