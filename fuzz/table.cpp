// CSV, TSV and frequency lists, with their numbers.
#include "fuzzing.hpp"

void fuzz_table(std::string_view bytes) {
  wordladder::ReadOptions options = wordladder::options_for(bytes);
  if (!options.file.ranked && bytes.size() % 2 == 0) options.file.frequency = "2";
  read_both_ways(wordladder::Source::bytes("list.csv", std::string(bytes)), options);
}
