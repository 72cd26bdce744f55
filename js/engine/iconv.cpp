// Takes the place of the C library's iconv, and passes its work to encodings/module.cpp.
#include <iconv.h>

#include <algorithm>
#include <cerrno>

#include "encodings/exchange.hpp"
#include "values.hpp"

namespace {

using emscripten::val;
using wordladder::js::Exchange;

int ask(const char* function, iconv_t converter, Exchange& exchange) {
  const val host = val::module_property("encodings");
  if (host.isUndefined()) throw wordladder::js::NotLoaded("encodings.wasm");
  const val bytes(
      emscripten::typed_memory_view(sizeof exchange, reinterpret_cast<unsigned char*>(&exchange)));
  return host(val(function), reinterpret_cast<std::intptr_t>(converter), bytes).as<int>();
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
