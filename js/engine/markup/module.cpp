// md4c, Expat and libyaml, as a module of their own. They would be a sixth of the engine, and few
// lists need them. ../modules.cpp stands in for src/markup there.
#include "../held_text.hpp"
#include "markup/markup.hpp"

extern "C" {

EMSCRIPTEN_KEEPALIVE std::size_t from_markdown() {
  return (held_text = wordladder::detail::markdown_as_lines(held_text)).size();
}
EMSCRIPTEN_KEEPALIVE std::size_t from_xml() {
  return (held_text = wordladder::detail::xml_as_json(held_text)).size();
}
EMSCRIPTEN_KEEPALIVE std::size_t from_yaml() {
  return (held_text = wordladder::detail::yaml_as_json(held_text)).size();
}
}
