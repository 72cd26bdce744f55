// Gzip, encodings, plain lists, typed words and words.dat.
#include "fuzzing.hpp"

void fuzz_lines(std::string_view bytes) {
  using namespace wordladder;  // NOLINT(google-build-using-namespace)
  const Source source = Source::bytes("list", std::string(bytes));
  read_both_ways(source, options_for(bytes));
  refusal_of([&] {
    for (const std::string& word : detail::read_typed_words(source, {}, {}).words)
      require(!word.empty() && printable(word) == word);
  });
}
