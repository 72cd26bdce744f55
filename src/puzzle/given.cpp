// Makes a puzzle of each of the setter's own pairs and ladders, and says what was odd about them.
#include "puzzle/candidates.hpp"
#include "puzzle/given_chains.hpp"
#include "puzzle/pipeline.hpp"
#include "read/pair_rows.hpp"
#include "search/check.hpp"
#include "wordladder/advice.hpp"

namespace wordladder::detail {
namespace {

void sort_by_line(std::vector<Message>& messages) {
  std::stable_sort(messages.begin(), messages.end(),
                   [](const Message& a, const Message& b) { return a.line < b.line; });
}

// Gathers the faults of the rows, so that they can be named together and mended in one go.
class Faults {
 public:
  Faults(const PuzzleRequest& request, PuzzleSet& set)
      : skips_(request.skip_bad_lines), set_(set) {}

  void add(const Message& fault) {
    constexpr std::size_t kMostNamed = 20;
    if (skips_) return set_.notes.push_back(fault + " That line is left out.");
    faults_.push_back(fault);
    if (faults_.size() == kMostNamed) throw_any();
  }

  void throw_any() {
    if (faults_.empty()) return;
    sort_by_line(faults_);
    Message all = faults_.front();
    for (const Message& fault : std::span(faults_).subspan(1)) all = all + "\n" + fault;
    throw Error(all);
  }

 private:
  bool skips_;
  PuzzleSet& set_;
  std::vector<Message> faults_;
};

std::vector<LadderRow> rows_of(const PuzzleRequest& request, PuzzleSet& set, Faults& faults) {
  if (const auto* file = std::get_if<Source>(&request.pairs)) {
    return read_ladder_rows(*file, set.folding, [&](const Message& message, bool is_bad_row) {
      is_bad_row ? faults.add(message) : set.notes.push_back(message);
    });
  }
  const auto* given = std::get_if<std::vector<Ladder>>(&request.pairs);
  std::vector<LadderRow> rows;
  std::size_t number = 0;
  for (const Ladder& words :
       given != nullptr ? *given : std::vector<Ladder>(1, {request.from, request.to})) {
    LadderRow row;
    if (given != nullptr) row.place = Message{} + ("pair " + std::to_string(++number) + ": ");
    try {
      if (words.size() < 2) throw Error("a puzzle needs two words, or a whole ladder.");
      for (const std::string& word : words) row.words.push_back(normalize(word, set.folding));
      rows.push_back(std::move(row));
    } catch (const Error& error) {
      faults.add(row.place + error.message());
    }
  }
  return rows;
}

std::optional<Message> fault_in_sounds(const LadderRow& row, const GivenChains& chains) {
  WordId before = kNoWord;
  for (const std::string& word : row.words) {
    const WordId id = chains.id_of(word);
    if (!chains.phonics()->is_decodable(id))
      return row.place + in_quotes(word) + " is " + std::string(kNotDecodable) + ".";
    if (before != kNoWord && row.words.size() > 2 &&
        !chains.phonics()->is_one_sound_apart(before, id))
      return row.place + "the step to " + in_quotes(word) + " does not change exactly one sound.";
    before = id;
  }
  return std::nullopt;
}

std::optional<Message> fault_in(const LadderRow& row, const Dictionary& dictionary, Moves moves) {
  const Ladder& ladder = row.words;
  if (ladder.size() == 2) {
    if (ladder[0] != ladder[1]) return std::nullopt;
    return row.place + "both ends are " + in_quotes(ladder[0]) + ".";
  }
  const Verdict verdict = check_ladder(dictionary, ladder, moves);
  if (verdict.valid) return std::nullopt;
  const Message fault =
      row.place + "step " + std::to_string(verdict.bad_step) + " is bad: " + verdict.reason;
  if (!check_ladder(dictionary, ladder, {.any = true}).valid) return fault;
  return fault + " To allow it, use " + Setting{"moves", "any"} + ".";
}

// One valid row, on its way through the pipeline.
class GivenRow {
 public:
  GivenRow(const LadderRow& row, Pipeline& pipeline, const std::function<GivenChains&()>& chains)
      : row_(row),
        from_(row.words.front()),
        to_(row.words.back()),
        pipeline_(pipeline),
        chains_(chains),
        dictionary_(pipeline.fair().dictionary()),
        request_(pipeline.request()),
        steps_(row.steps ? Range(*row.steps) : request_.steps) {}

  // Empty if the row has no puzzle. A note then says why.
  std::optional<Puzzle> puzzle() {
    if (has_unknown_end()) return std::nullopt;
    note_odd_words();
    if (row_.words.size() == 2) return request_.taught.empty() ? for_pair() : made_to_order(0);
    note_if_first_word_is_apart();
    const int steps = static_cast<int>(row_.words.size()) - 1;
    if (steps_ && !steps_->holds(steps))
      note(Message{} + ("the ladder is kept as it is, with " + counted(steps, "step") + "."));
    return along(row_.words);
  }

 private:
  void note(const Message& message, std::string code = {}) {
    std::vector<Message>& notes = pipeline_.acceptance().set().notes;
    notes.emplace_back(row_.place + message).code = std::move(code);
  }

  Puzzle along(Ladder ladder) {
    return pipeline_.along(std::move(ladder),
                           request_.taught.empty() ? nullptr : chains_().phonics());
  }

  std::nullopt_t no_puzzle(const Message& reason, std::string code = "no-ladder") {
    note(Message{} + ("no puzzle from " + from_ + " to " + to_ + ": ") + reason, std::move(code));
    return std::nullopt;
  }

  bool has_unknown_end() {
    bool found = false;
    for (const std::string& end : {from_, to_}) {
      const std::optional<Message> refusal = unknown_end(dictionary_, end);
      if (refusal) no_puzzle(*refusal, refusal->code);
      found |= refusal.has_value();
    }
    return found;
  }

  void note_odd_words() {
    for (const std::string& word : row_.words) {
      const Mark mark = request_.allow_offensive ? Mark::none : dictionary_.mark_of(word);
      if (mark != Mark::none) {
        note(Message{} + in_quotes(word) + " is marked " + std::string(to_string(mark)) + ".");
      } else if (expects_listed_words(dictionary_) && !dictionary_.contains(word)) {
        const Unlisted unlisted = explain_unlisted(dictionary_, word).value();
        note(unlisted.reason() +
             (unlisted.meant.empty() ? "" : " Did you mean " + unlisted.meant.front() + "?"));
      }
    }
  }

  // Where any step will do, a title would pass for a word.
  void note_if_first_word_is_apart() {
    const Spelling first = spell(from_, {});
    if (!request_.moves.any || !row_.title.empty() ||
        edit_distance(first, spell(row_.words[1], {})) + 1 < std::max<std::size_t>(first.size(), 4))
      return;
    note(Message{} + (in_quotes(from_) +
                      " is taken for the first word. If it is a title, put a colon after it."));
  }

  std::optional<Puzzle> for_pair() {
    auto [puzzle, strangest] = pipeline_.between(from_, to_);
    if (puzzle.solution.empty() && request_.moves.any) return along(row_.words);
    if (puzzle.solution.empty())
      return no_puzzle(Message{} + explain_no_ladder(dictionary_, from_, to_, {request_.moves}));
    const bool needs_marked_word = strangest >= kMarkedUnsuitable;
    const bool needs_rare_word = strangest >= kBeyondEveryday;
    if (needs_marked_word) {
      return no_puzzle(Message{} + "every ladder has a marked word. " +
                       Setting{"allow-offensive", "", Setting::Kind::on} + " allows them.");
    }
    if ((steps_ || request_.chain) && needs_rare_word) {
      return no_puzzle(Message{} + "familiar words do not join them. Try without " +
                       Setting{request_.chain ? "chain" : "steps"} + ".");
    }
    if (request_.chain || (steps_ && !steps_->holds(puzzle.steps())))
      return made_to_order(puzzle.steps());
    if (needs_rare_word) {
      note_rare_words(puzzle.solution);
    } else if (!steps_ && puzzle.steps() > puzzle.par) {
      note(Message{} + (from_ + " to " + to_ + " takes " + counted(puzzle.steps(), "step") +
                        " in familiar words" + (request_.clues ? " with clues" : "") +
                        ", though others can do it in " + std::to_string(puzzle.par) + "."),
           "can-be-beaten");
    }
    return std::move(puzzle);
  }

  // `familiar_steps` are those of the familiar ladder, or 0 if that says nothing of a chain.
  std::optional<Puzzle> made_to_order(int familiar_steps) {
    const Range allowed = steps_.value_or(Range(1, std::max(familiar_steps, kUsualChainSteps)));
    auto [ladder, cut_short] = chains_().between(from_, to_, allowed, steps_ ? 0 : allowed.most);
    if (!ladder.empty()) return along(std::move(ladder));
    if (cut_short) {
      return no_puzzle(Message{} + "the search was cut short. Raise " +
                       Setting{"effort", "", Setting::Kind::placeholder} + ".");
    }
    if (familiar_steps == 0 || request_.letters)
      return no_puzzle(Message{} + "no such chain has " + counted_range(allowed, "step") + ".");
    return no_puzzle(Message{} +
                     ("no ladder of familiar words has " + counted_range(allowed, "step") +
                      ". The shortest has " + std::to_string(familiar_steps) + "."));
  }

  void note_rare_words(const Ladder& ladder) {
    std::vector<std::string> rarer(ladder.begin() + 1, ladder.end() - 1);
    std::erase_if(rarer, [&](const std::string& word) {
      return pipeline_.fair().strangeness(pipeline_.words().term(word).id) < kBeyondEveryday;
    });
    note(Message{} + (from_ + " to " + to_ +
                      " needs words that are not everyday: " + joined(rarer, ", ") + "."));
  }

  const LadderRow& row_;
  const std::string& from_;
  const std::string& to_;
  Pipeline& pipeline_;
  const std::function<GivenChains&()>& chains_;
  const Dictionary& dictionary_;
  const PuzzleRequest& request_;
  std::optional<Range> steps_;
};

}  // namespace

void add_given_puzzles(const Dictionary& dictionary, const PuzzleRequest& request, PuzzleSet& set) {
  Faults faults(request, set);
  std::vector<LadderRow> rows = rows_of(request, set, faults);
  // A setter's own ladder may use a word that is beyond her pupils' vocabulary, but a pair's may
  // not.
  std::vector<std::string> chosen;
  std::vector<std::string> all;
  for (const LadderRow& row : rows) {
    all.insert(all.end(), row.words.begin(), row.words.end());
    if (row.words.size() > 2) chosen.insert(chosen.end(), row.words.begin(), row.words.end());
  }
  const Dictionary wider = with_rarer_words(dictionary, chosen);
  std::optional<GivenChains> made;  // It takes time to set up, so that waits until it is wanted.
  const std::function<GivenChains&()> chains = [&]() -> GivenChains& {
    return made ? *made : made.emplace(dictionary, request, all);
  };
  std::erase_if(rows, [&](const LadderRow& row) {
    const bool is_phonics = !request.taught.empty();
    std::optional<Message> fault =
        fault_in(row, wider, is_phonics ? Moves{.any = true} : request.moves);
    if (!fault && is_phonics) fault = fault_in_sounds(row, chains());
    if (fault) faults.add(*fault);
    return fault.has_value();
  });
  faults.throw_any();

  Pipeline for_pairs(dictionary, request, set);
  Pipeline for_ladders(wider, request, set);
  for (const LadderRow& row : rows) {
    if (set.puzzles.size() >= request.number.value_or(SIZE_MAX)) break;
    Pipeline& pipeline = row.words.size() > 2 ? for_ladders : for_pairs;
    if (std::optional<Puzzle> puzzle = GivenRow(row, pipeline, chains).puzzle()) {
      puzzle->title = row.title;
      pipeline.acceptance().accept(std::move(*puzzle));
    } else {
      set.left_out.push_back(joined(row.words, " "));
    }
  }
  sort_by_line(set.notes);
}

}  // namespace wordladder::detail
