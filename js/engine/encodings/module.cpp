// The C library's iconv, as a module of its own. Its tables would be a sixth of the engine, and few
// lists need them. ../iconv.cpp stands in for it there.
#include <emscripten.h>
#include <iconv.h>

#include <cerrno>

#include "exchange.hpp"

namespace {
wordladder::js::Exchange shared;
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void* exchange() { return &shared; }

EMSCRIPTEN_KEEPALIVE iconv_t start() {
  return iconv_open(shared.output.data(), shared.input.data());
}

EMSCRIPTEN_KEEPALIVE void convert(iconv_t converter) {
  char* input = shared.input.data();
  char* output = shared.output.data();
  const bool stopped = iconv(converter, shared.input_left > 0 ? &input : nullptr,
                             &shared.input_left, &output, &shared.room) == std::size_t(-1);
  shared.error = stopped ? errno : 0;
}

EMSCRIPTEN_KEEPALIVE void finish(iconv_t converter) { iconv_close(converter); }
}
