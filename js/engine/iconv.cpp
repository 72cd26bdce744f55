// Takes the place of the C library's iconv, and passes its work to encodings/module.cpp.
#include <emscripten.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>

#include "calls.hpp"
#include "encodings/exchange.hpp"

// clang-format off
EM_JS(bool, has_encodings, (), { return "encodings" in Module; });
EM_JS(int, ask_encodings, (const char* name, iconv_t converter, void* exchange, std::size_t size), {
  return Module.encodings(UTF8ToString(name), converter, HEAPU8.subarray(exchange, exchange + size));
});
// clang-format on

namespace {

using wordladder::js::Exchange;

int ask(const char* function, iconv_t converter, Exchange& exchange) {
  if (!has_encodings()) throw wordladder::js::NotLoaded("encodings.wasm");
  return ask_encodings(function, converter, &exchange, sizeof exchange);
}

}  // namespace

iconv_t iconv_open(const char* to, const char* from) {
  Exchange names;
  std::string_view(from).copy(names.input.data(), Exchange::kSize - 1);
  std::string_view(to).copy(names.output.data(), Exchange::kSize - 1);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address in the other module.
  return reinterpret_cast<iconv_t>(ask("start", nullptr, names));
}

// NOLINTNEXTLINE(readability-non-const-parameter)
size_t iconv(iconv_t converter, char** input, size_t* input_left, char** output, size_t* room) {
  const std::size_t offered = input == nullptr ? 0 : std::min(*input_left, Exchange::kSize);
  const std::size_t space = std::min(*room, Exchange::kSize);
  Exchange piece{.input_left = offered, .room = space};
  if (offered > 0) std::copy_n(*input, offered, piece.input.data());
  ask("convert", converter, piece);

  *output = std::copy_n(piece.output.data(), space - piece.room, *output);
  *room -= space - piece.room;
  if (offered == 0) return 0;
  const bool more_follows = offered < *input_left;
  *input += offered - piece.input_left;
  *input_left -= offered - piece.input_left;
  // The caller comes back for the rest, as it does when its buffer is full.
  errno = more_follows && (piece.error == 0 || piece.error == EINVAL) ? E2BIG : piece.error;
  return errno == 0 ? 0 : std::size_t(-1);
}

int iconv_close(iconv_t converter) {
  Exchange nothing;
  return ask("finish", converter, nothing);
}
