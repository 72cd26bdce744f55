// Programs and pasted exercises.
#include "fuzzing.hpp"

void fuzz_code(std::string_view bytes) {
  read_both_ways(wordladder::Source::bytes("list.js", std::string(bytes)),
                 wordladder::options_for(bytes));
}
