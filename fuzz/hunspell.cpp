// An .aff file, then a line `%`, then its .dic file.
#include "fuzzing.hpp"

void fuzz_hunspell(std::string_view bytes) {
  const std::size_t divide = bytes.find("\n%\n");
  if (divide == std::string_view::npos) return;
  // Rules multiply, so a small input can rightly be a large job. It is cancelled.
  wordladder::ReadOptions options;
  options.letters = bytes.size() % 6;
  options.control.progress = [](const wordladder::Progress&) { return false; };
  const auto source = wordladder::Source::bytes("list.dic", std::string(bytes.substr(divide + 3)),
                                                std::string(bytes.substr(0, divide)));
  wordladder::refusal_of([&] { wordladder::Dictionary::read({source}, options); });
}
