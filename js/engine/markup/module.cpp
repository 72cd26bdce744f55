// md4c, Expat and libyaml, as a module of their own. They would be a sixth of the engine, and few
// lists need them. ../markup.cpp stands in for src/markup there.
#include <emscripten.h>

#include "markup/markup.hpp"

namespace {
std::string held;
}

extern "C" {

// Gives the room for a text, or its translation if `size` is that one's.
EMSCRIPTEN_KEEPALIVE char* hold(std::size_t size) {
  held.resize(size);
  return held.data();
}

// Each replaces the text with its translation, and gives the size of that.
EMSCRIPTEN_KEEPALIVE std::size_t from_markdown() {
  return (held = wordladder::detail::markdown_as_lines(held)).size();
}
EMSCRIPTEN_KEEPALIVE std::size_t from_xml() {
  return (held = wordladder::detail::xml_as_json(held)).size();
}
EMSCRIPTEN_KEEPALIVE std::size_t from_yaml() {
  return (held = wordladder::detail::yaml_as_json(held)).size();
}
}
