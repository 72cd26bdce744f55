// Pair files, which must give the same whole and in pieces, and which may be a setter's.
#include "fuzzing.hpp"

void fuzz_pairs(std::string_view bytes) {
  const auto outcome = [&](std::size_t piece) {
    wordladder::Pairs pairs;
    std::string told;
    wordladder::PairReader reader(
        "pairs", pairs, {.on_message = [&](auto& message, bool) { told += message.text(); }});
    const std::string refusal = wordladder::refusal_of([&] {
      for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece));
      reader.finish();
    });
    for (std::size_t i = 0; i < pairs.size(); ++i) told += pairs.from(i) + ">" + pairs.to(i);
    std::erase(told, '\n');
    wordladder::require(wordladder::printable(told) == told);
    return told + refusal;
  };
  static const auto words = wordladder::Dictionary::from_words({"hot", "dot", "dog", "lot", "log"});
  wordladder::refusal_of([&] {
    make_puzzles(words, {.pairs = wordladder::Source::bytes("pairs", std::string(bytes))});
  });
  wordladder::require(outcome(1 + bytes.size() % 61) == outcome(bytes.size()));
}
