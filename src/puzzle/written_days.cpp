#include "puzzle/written_days.hpp"

#include "base/hash.hpp"

namespace wordladder::detail {

WrittenDays::WrittenDays(Pipeline& pipeline, std::string_view text)
    : pipeline_(pipeline), solver_(pipeline.fair().dictionary(), pipeline.request().control) {
  for_each_piece(text, "\n", [&](std::string_view line) {
    const std::vector<std::string_view> fields = pieces(line, " ");
    if (fields.size() < 4) throw damaged("the calendar");
    entries_.push_back({parse_day(fields[0]), std::string(fields[1]), std::string(fields[2]),
                        std::stoi(std::string(fields[3])), fields.size() > 4 ? fields[4] : ""});
  });
}

std::optional<Puzzle> WrittenDays::on(Day day) {
  const auto entry = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const Entry& each) { return each.day == day; });
  if (entry == entries_.end()) return std::nullopt;
  settle_first(static_cast<std::size_t>(entry - entries_.begin()) + 1);
  std::optional<Puzzle> puzzle = puzzle_of(*entry);
  if (const ThemeText* theme = puzzle ? theme_of(*entry) : nullptr) puzzle->theme = theme->title;
  return puzzle;
}

const std::set<Ends>& WrittenDays::pairs() {
  remember_written_pairs();
  settle_first(entries_.size());
  return pairs_;
}

std::optional<Puzzle> WrittenDays::puzzle_of(const Entry& entry) {
  const Dictionary& dictionary = pipeline_.fair().dictionary();
  if (!dictionary.contains(entry.from) || !dictionary.contains(entry.to)) return std::nullopt;
  auto [puzzle, strangest] = pipeline_.between(entry.from, entry.to);
  const bool is_fair = strangest == 0 && !puzzle.kept && puzzle.par == entry.par;
  if (!is_fair || !pipeline_.acceptance().suits(puzzle)) return std::nullopt;
  return std::move(puzzle);
}

const ThemeText* WrittenDays::theme_of(const Entry& entry) {
  if (themes_.empty()) themes_ = read_themes(pipeline_.fair().dictionary().language());
  for (const ThemeText& theme : themes_) {
    if (theme.name == entry.theme) return &theme;
  }
  return nullptr;
}

std::vector<WrittenDays::Spare>& WrittenDays::spares_of(const ThemeText& theme) {
  const auto [found, is_new] = spares_.try_emplace(theme.name);
  if (!is_new) return found->second;
  FairWords& fair = pipeline_.fair();
  const Lexicon& words = fair.words();
  const Range steps = fair.request().steps.value_or(Range(3, 8));
  const Range letters = fair.request().letters.value_or(Range(3, 6));
  const RelatedWords related(theme, words);
  std::vector<WordId> ends = related.words();
  std::erase_if(ends, [&](WordId id) {
    return !letters.holds(static_cast<int>(words.table_of(id).letters)) || !fair.can_end(id);
  });
  for (const WordId from : ends) {
    for (const WordId to : ends) {
      const bool was_met = to <= from && related.are_related(to, from);
      if (was_met || !words.table_of(from).holds(to) || !related.are_related(from, to)) continue;
      const int par = solver_.length(words.text(from), words.text(to)) - 1;
      if (!steps.holds(par)) continue;
      Spare spare{from, to, par, hash_of(words.text(from) + words.text(to))};
      if (spare.lot % 2 == 1 && related.are_related(to, from)) std::swap(spare.from, spare.to);
      found->second.push_back(spare);
    }
  }
  return found->second;
}

void WrittenDays::settle_first(std::size_t count) {
  if (!pipeline_.acceptance().has_filters()) return;
  remember_written_pairs();
  for (; settled_ < count; ++settled_) {
    Entry& entry = entries_[settled_];
    const ThemeText* theme = theme_of(entry);
    if (theme == nullptr || puzzle_of(entry)) continue;
    bool is_found = find_stand_in(entry, *theme);
    for (std::size_t other = 0; !is_found && other < themes_.size(); ++other)
      is_found = find_stand_in(entry, themes_[(settled_ + other) % themes_.size()]);
  }
}

// The best stand-in keeps the written calendar's habits: four letters, ends that the weeks around
// it do not have, and the day's number of steps.
bool WrittenDays::find_stand_in(Entry& entry, const ThemeText& theme) {
  constexpr std::size_t kLettersOfADay = 4;
  constexpr std::chrono::days kRest(60);
  const auto is_tired = [&](WordId end) {
    const auto [first, last] = days_of_end_.equal_range(end);
    return std::any_of(first, last, [&](const auto& use) {
      return use.second != entry.day && abs(use.second - entry.day) < kRest;
    });
  };
  std::vector<Spare>& spares = spares_of(theme);
  for (Spare& spare : spares) {
    spare.unfitness = {pipeline_.words().table_of(spare.from).letters != kLettersOfADay,
                       is_tired(spare.from) || is_tired(spare.to),
                       std::abs(spare.steps - entry.par)};
  }
  while (!spares.empty()) {
    std::swap(spares.back(), *std::min_element(spares.begin(), spares.end(), [](auto& a, auto& b) {
                return std::tie(a.unfitness, a.lot) < std::tie(b.unfitness, b.lot);
              }));
    const Spare best = spares.back();
    spares.pop_back();
    const Lexicon& words = pipeline_.words();
    Entry other{entry.day, words.text(best.from), words.text(best.to), best.steps, theme.name};
    if (pairs_.contains(ends_of(best.from, best.to)) || !is_fair(other) || !puzzle_of(other))
      continue;
    entry = std::move(other);
    remember(entry);
    return true;
  }
  return false;
}

// Most spares are not, and the pipeline would take long to find a way round their rare words.
bool WrittenDays::is_fair(const Entry& spare) {
  const Lexicon& words = pipeline_.words();
  const Ladder ladder = solver_.solve(spare.from, spare.to, {}).most_familiar();
  return std::all_of(ladder.begin(), ladder.end(), [&](const std::string& word) {
    return pipeline_.fair().is_fair(words.term(word).id);
  });
}

// A plain request for a written day has no use for these, so they wait until they are wanted.
void WrittenDays::remember_written_pairs() {
  if (!pairs_.empty()) return;
  for (const Entry& entry : entries_) remember(entry);
}

void WrittenDays::remember(const Entry& entry) {
  const Lexicon& words = pipeline_.words();
  const Ends ends = ends_of(words.term(entry.from).id, words.term(entry.to).id);
  pairs_.insert(ends);
  for (const WordId end : {ends.first, ends.second}) days_of_end_.emplace(end, entry.day);
}

}  // namespace wordladder::detail
