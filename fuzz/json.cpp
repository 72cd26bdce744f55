// JSON, and arrays pasted from programs.
#include "fuzzing.hpp"

void fuzz_json(std::string_view bytes) {
  const std::string text = (bytes.starts_with('{') ? "" : "[") + std::string(bytes);
  read_both_ways(wordladder::Source::bytes("list", text), wordladder::options_for(bytes));
}
