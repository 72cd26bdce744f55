// Markdown, XML and YAML, each through its library.
#include "fuzzing.hpp"

void fuzz_markup(std::string_view bytes) {
  const char* name = bytes.starts_with('<')   ? "list.xml"
                     : bytes.starts_with('#') ? "list.md"
                                              : "list.yaml";
  wordladder::ReadOptions options = wordladder::options_for(bytes);
  options.file.format = options.file.separator = "";
  read_both_ways(wordladder::Source::bytes(name, std::string(bytes)), options);
}
