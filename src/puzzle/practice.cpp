// Works a list of spelling words into puzzles, and says which of them found no place.
#include <map>

#include "puzzle/candidates.hpp"
#include "puzzle/chains.hpp"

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

// The words that may be used, gathered by the graph that they lie in.
std::map<std::size_t, std::set<WordId>> usable_words(const std::vector<std::string>& words,
                                                     FairWords& fair, Leftovers& leftovers) {
  const PuzzleRequest& request = fair.request();
  std::map<std::size_t, std::set<WordId>> by_graph;
  for (const std::string& word : words) {
    const Term term = fair.words().term(word);
    if (!term.listed()) {
      leftovers.add(word, Message{} + "not in the word list.");
    } else if (!fair.is_decent(term.id)) {
      leftovers.add(word, Message{} + "marked as unfit for a classroom, without " +
                              Setting{"allow-offensive", "", Setting::Kind::on} + ".");
    } else if (request.letters && !request.moves.resize() &&
               !request.letters->holds(static_cast<int>(term.letters()))) {
      leftovers.add(word, Message{} + "not of " + counted_range(*request.letters, "letter") + ".");
    } else {
      fair.welcome(term.id);
      by_graph[request.moves.resize() ? 0 : term.letters()].insert(term.id);
    }
  }
  return by_graph;
}

// `is_full` says that there were more chains than the request has room for.
Message why_unused(WordId id, bool is_full, FairWords& fair) {
  const PuzzleRequest& request = fair.request();
  const std::size_t letters = fair.words().table_of(id).letters;
  const std::vector<WordId> near =
      Neighbors(graph_of(fair.dictionary()), request.moves, letters).of(id);
  if (is_full &&
      std::any_of(near.begin(), near.end(), [&](WordId word) { return fair.is_fair(word); }))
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
  FairWords& fair = pipeline.fair();
  Leftovers leftovers;
  const auto by_graph = usable_words(words, fair, leftovers);

  const std::size_t number = request.number.value_or(SIZE_MAX);
  std::vector<ChainsThrough::Found> chains;
  bool is_full = false;
  for (const auto& [letters, ids] : by_graph) {
    const ChainsThrough made = chains_through(ids, number, fair);
    chains.insert(chains.end(), made.chains.begin(), made.chains.end());
    is_full |= made.chains.size() == number || chains.size() > number;
    set.complete &= !made.cut_short;
  }
  std::stable_sort(chains.begin(), chains.end(),
                   [](auto& a, auto& b) { return a.new_words > b.new_words; });
  chains.resize(std::min(chains.size(), number));
  std::set<WordId> used;
  std::set<WordId> written;  // The pupil writes the words between the ends.
  for (const auto& [chain, new_words] : chains) {
    pipeline.acceptance().accept(pipeline.along(fair.words().texts(chain)));
    used.insert(chain.begin(), chain.end());
    written.insert(chain.begin() + 1, chain.end() - 1);
  }

  std::vector<std::string> only_ends;
  for (const auto& [letters, ids] : by_graph) {
    for (const WordId id : ids) {
      const std::string word = fair.words().text(id);
      if (!used.contains(id)) leftovers.add(word, why_unused(id, is_full, fair));
      if (used.contains(id) && !written.contains(id)) only_ends.push_back(word);
    }
  }
  leftovers.tell(set);
  if (!only_ends.empty())
    set.notes.push_back(Message{} +
                        "printed as an end, not left blank: " + joined(only_ends, ", ") + ".");
}

}  // namespace wordladder::detail
