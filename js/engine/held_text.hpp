// The side of a module that takes a text and gives one back. Each of its functions replaces the
// text that it holds with the result, and returns the size of that.
#pragma once

#include <emscripten.h>

#include <string>

inline std::string held_text;

// Gives the room for a text, or the result if `size` is that one's.
extern "C" EMSCRIPTEN_KEEPALIVE inline char* hold(std::size_t size) {
  held_text.resize(size);
  return held_text.data();
}
