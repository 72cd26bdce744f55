// Works a list of spelling words into puzzles, and says which of them found no place.
#include "puzzle/candidates.hpp"
#include "puzzle/chains_through.hpp"
#include "puzzle/pipeline.hpp"

namespace wordladder::detail {
namespace {

// The words that were not used, gathered under their reasons.
class Leftovers {
 public:
  void add(const std::string& word, const Message& reason) {
    const auto is_same = [&](auto& group) { return group.first.text() == reason.text(); };
    const auto group = std::find_if(groups_.begin(), groups_.end(), is_same);
    (group == groups_.end() ? groups_.emplace_back(reason, Ladder()) : *group)
        .second.push_back(word);
  }

  void tell(PuzzleSet& set) const {
    for (const auto& [reason, words] : groups_) {
      set.notes.push_back(Message{"unused-words"} + "could not use " + joined(words, ", ") + ": " +
                          reason);
      set.left_out.insert(set.left_out.end(), words.begin(), words.end());
    }
  }

 private:
  std::vector<std::pair<Message, std::vector<std::string>>> groups_;
};

// Outside a chain, `letters` counts only those of the first word.
std::optional<Range> letters_of_every_word(const PuzzleRequest& request) {
  return wants_chains(request) || !request.moves.resize() ? request.letters : std::nullopt;
}

// Welcomes the words that may be used.
std::set<WordId> usable_words(const std::vector<std::string>& words, ChainWords& chain_words,
                              Leftovers& leftovers) {
  FairWords& fair = chain_words.fair();
  const std::optional<Range> bounds = letters_of_every_word(fair.request());
  std::set<WordId> usable;
  for (const std::string& word : words) {
    const Term term = fair.words().term(word);
    if (!term.listed()) {
      leftovers.add(word, Message{} + "not in the word list.");
    } else if (!fair.is_decent(term.id)) {
      leftovers.add(word, Message{} + "marked as unfit for a classroom, without " +
                              Setting{"allow-offensive", "", Setting::Kind::on} + ".");
    } else if (bounds && !bounds->holds(static_cast<int>(term.letters()))) {
      leftovers.add(word, Message{} + "not of " + counted_range(*bounds, "letter") + ".");
    } else if (chain_words.phonics() != nullptr && !chain_words.phonics()->is_decodable(term.id)) {
      leftovers.add(word, Message{} + std::string(kNotDecodable) + ".");
    } else {
      fair.welcome(term.id);
      usable.insert(term.id);
    }
  }
  return usable;
}

// `is_full` says that the request has no room for another chain.
Message why_unused(WordId id, bool is_full, ChainWords& words) {
  const PuzzleRequest& request = words.fair().request();
  const std::vector<ChainWords::Step>& near = words.steps_from(id);
  if (is_full &&
      std::any_of(near.begin(), near.end(), [&](auto step) { return words[step.to].is_usable; }))
    return Message{} + "no room in " + counted(request.number.value_or(0), "puzzle") + ".";
  Message no_ladder =
      Message{} + "on no ladder of familiar words" +
      (request.steps ? " with " + counted_range(*request.steps, "step") + "." : ".");
  if (request.moves.resize()) return no_ladder;
  return no_ladder + " " + Setting{"moves", "change,add,remove"} + " joins more.";
}

}  // namespace

void add_practice_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                          const std::vector<std::string>& words, PuzzleSet& set) {
  Pipeline pipeline(dictionary, request, set);
  ChainWords chain_words(pipeline.fair(), letters_of_every_word(request));
  Leftovers leftovers;
  const std::set<WordId> wanted = usable_words(words, chain_words, leftovers);

  const ChainsThrough made = chains_through(wanted, chain_words);
  set.complete = !made.cut_short;
  for (const std::vector<WordId>& chain : made.chains) {
    Puzzle puzzle = pipeline.along(pipeline.words().texts(chain), chain_words.phonics());
    for (const WordId id : chain) {
      if (wanted.contains(id)) puzzle.practice.push_back(pipeline.words().text(id));
    }
    pipeline.acceptance().accept(std::move(puzzle));
  }

  // The pupil writes the last word of a phonics chain too.
  const auto is_dictated = [&](WordId id) {
    return chain_words.phonics() != nullptr &&
           std::any_of(made.chains.begin(), made.chains.end(),
                       [&](auto& chain) { return chain.back() == id; });
  };
  std::vector<std::string> only_ends;
  for (const WordId id : wanted) {
    const std::string word = pipeline.words().text(id);
    if (!made.placed.contains(id)) {
      leftovers.add(word, why_unused(id, made.chains.size() == request.number, chain_words));
    } else if (!made.blank.contains(id) && !is_dictated(id)) {
      only_ends.push_back(word);
    }
  }
  leftovers.tell(set);
  if (!only_ends.empty())
    set.notes.push_back(Message{} +
                        "printed as an end, not left blank: " + joined(only_ends, ", ") + ".");
}

}  // namespace wordladder::detail
