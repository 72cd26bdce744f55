// Gzip, encodings, layout detection, plain lists and words.dat.
#include "fuzzing.hpp"

void fuzz_lines(std::string_view bytes) {
  using wordladder::Source;
  read_both_ways(Source::bytes("list", std::string(bytes)), wordladder::options_for(bytes));
}
