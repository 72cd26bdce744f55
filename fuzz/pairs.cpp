// Pair files, arriving in pieces.
#include "fuzzing.hpp"

void fuzz(std::string_view bytes) {
  using wordladder::printable;
  wordladder::Pairs pairs;
  wordladder::PairReader::Options options;
  options.on_bad_row = [](const std::string& fault) {
    wordladder::require(printable(fault) == fault);
  };
  wordladder::PairReader reader("pairs", pairs, options);
  wordladder::refusal_of([&] {
    const std::size_t piece = 1 + bytes.size() % 61;
    for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece));
    reader.finish();
  });
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    wordladder::require(!pairs.from(i).empty() && printable(pairs.to(i)) == pairs.to(i));
  }
}
