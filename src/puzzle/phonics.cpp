#include "puzzle/phonics.hpp"

#include "language/built_in.hpp"
#include "text/utf8.hpp"
#include "words/moves.hpp"

namespace wordladder {
namespace detail {
namespace {

// A grapheme's letter is this plus its place. These are ideographs, which no folding changes.
constexpr std::int32_t kFirstLetter = 0x4E00;

std::size_t place_of(std::string_view letter) {
  return static_cast<std::size_t>(take_code_point(letter) - kFirstLetter);
}

bool is_vowel(const Grapheme& grapheme) {
  return std::any_of(grapheme.phones.begin(), grapheme.phones.end(),
                     [](std::string_view phone) { return has("AEIOU", phone.front()); });
}

// A vowel such as `ar` or `u-e` is taught as one sound, whereas `x` is two.
std::vector<std::string_view> sounds_in(const Grapheme& grapheme) {
  return is_vowel(grapheme) ? std::vector{grapheme.sound} : grapheme.phones;
}

std::vector<std::string> shapes_in(const PuzzleRequest& request) {
  std::vector<std::string> shapes;
  for (const std::string& typed : request.shape) {
    const std::string& shape = shapes.emplace_back(lowered(typed));
    if (shape.find_first_not_of("cv") == kNowhere &&
        std::count(shape.begin(), shape.end(), 'v') == 1)
      continue;
    throw Error(
        Message{"bad-option"} + in_quotes(typed) +
        " is not a shape. Write C for each consonant sound and one V for the vowel, as in CCVC.");
  }
  return shapes;
}

std::vector<Stage> stages_of(const std::vector<Grapheme>& graphemes) {
  std::vector<Stage> all;
  for (const Grapheme& grapheme : graphemes) {
    if (grapheme.stage.empty()) continue;
    if (all.empty() || all.back().name != grapheme.stage)
      all.push_back({std::string(grapheme.stage)});
    std::vector<std::string>& names = all.back().graphemes;
    if (names.empty() || names.back() != grapheme.name) names.emplace_back(grapheme.name);
  }
  return all;
}

}  // namespace

Phonics::Phonics(const Dictionary& dictionary, std::shared_ptr<const Language> language,
                 const PuzzleRequest& request)
    : dictionary_(dictionary),
      language_(std::move(language)),
      graphemes_(graphemes_of(*language_)) {
  std::vector<bool> is_taught(graphemes_.size());
  std::vector<std::size_t> added;
  for (const std::string& name : request.taught) {
    const std::vector<std::size_t> places = places_named(name);
    const bool is_stage = graphemes_[places.back()].stage == lowered(name);
    for (std::size_t place = is_stage ? 0 : places.front(); place <= places.back(); ++place)
      is_taught[place] = true;
    if (is_stage) new_graphemes_ = std::max(new_graphemes_, places);
    if (!is_stage) added.insert(added.end(), places.begin(), places.end());
  }
  if (!new_graphemes_.empty() && !added.empty()) new_graphemes_ = added;
  if (!request.focus.empty()) new_graphemes_ = places_named(request.focus);
  for (const std::size_t place : new_graphemes_) is_taught[place] = true;

  const std::vector<std::string> shapes = shapes_in(request);
  RatedWords all;
  for_each_sounded_word(*language_, [&](std::string_view word,
                                        const std::vector<std::size_t>& places) {
    std::string letters;
    std::string shape;
    for (const std::size_t place : places) {
      if (!is_taught[place]) return;
      append_code_point(letters, kFirstLetter + static_cast<std::int32_t>(place));
      shape.append(sounds_in(graphemes_[place]).size(), is_vowel(graphemes_[place]) ? 'v' : 'c');
    }
    const WordId id = words_of(dictionary).term(word).id;
    if (id == kNoWord || (!shapes.empty() && std::count(shapes.begin(), shapes.end(), shape) == 0))
      return;
    respelt_.emplace(id, spell(letters, {}));
    all.emplace_back(letters, kUnranked);
  });
  const Lexicon& respelt =
      words_of(respelt_words_.emplace(with_words(Dictionary::from_rarities({}, {}), all)));
  for (const auto& [id, letters] : respelt_)
    word_of_respelt_.emplace(respelt.term(letters.text).id, id);
}

// The lines of one grapheme stand together, as do those of one stage.
std::vector<std::size_t> Phonics::places_named(std::string name) const {
  name = lowered(name);
  std::replace(name.begin(), name.end(), '_', '-');
  if (name == "q") name = "qu";  // Schemes list the letter, and teach the pair.
  std::vector<std::size_t> places;
  std::vector<std::string> known;
  for (std::size_t place = 0; place < graphemes_.size(); ++place) {
    const Grapheme& each = graphemes_[place];
    if (!name.empty() && is_one_of(name, {each.name, each.stage})) places.push_back(place);
    if (known.empty() || known.back() != each.name) known.emplace_back(each.name);
  }
  if (!places.empty()) return places;
  std::vector<std::string> stages;
  for (const Stage& stage : stages_of(graphemes_)) stages.push_back(stage.name);
  throw Error(Message{"bad-option"} + in_quotes(name) + " is not a grapheme or a stage." +
              "\nThe stages are " + joined(stages, ", ") + ".\nThe graphemes are " +
              joined(known, " ") + ".");
}

std::vector<const Grapheme*> Phonics::graphemes_in(WordId id) const {
  std::vector<const Grapheme*> all;
  for (const std::string_view letter : respelt(id).letters())
    all.push_back(&graphemes_[place_of(letter)]);
  return all;
}

std::vector<WordId> Phonics::words() const {
  std::vector<WordId> all;
  all.reserve(respelt_.size());
  for (const auto& each : respelt_) all.push_back(each.first);
  std::sort(all.begin(), all.end());
  return all;
}

bool Phonics::has_new_grapheme(WordId id) const {
  const std::vector<std::string_view> letters = respelt(id).letters();
  return std::any_of(letters.begin(), letters.end(), [&](std::string_view letter) {
    return std::count(new_graphemes_.begin(), new_graphemes_.end(), place_of(letter)) > 0;
  });
}

std::vector<WordId> Phonics::neighbors(WordId id, Moves moves) const {
  std::vector<WordId> all;
  if (!is_decodable(id) || !respelt_words_) return all;
  const Term term = words_of(*respelt_words_).term(respelt(id).text);
  for (const WordId near : Neighbors(graph_of(*respelt_words_), moves, term.letters()).of(term)) {
    if (const WordId word = word_of_respelt_.at(near); is_one_sound_apart(id, word))
      all.push_back(word);
  }
  return all;
}

// One grapheme may change no sound, as from `sea` to `see`, or two, as from `fog` to `fox`.
bool Phonics::is_one_sound_apart(WordId from, WordId to) const {
  const std::vector<const Grapheme*> before = graphemes_in(from);
  const std::vector<const Grapheme*> after = graphemes_in(to);
  const auto sounds_of = [](const std::vector<const Grapheme*>& word) {
    std::vector<std::string_view> all;
    for (const Grapheme* each : word) {
      for (const std::string_view sound : sounds_in(*each)) all.push_back(sound);
    }
    return all;
  };
  if (edit_distance(sounds_of(before), sounds_of(after)) != 1) return false;
  const auto [start, taken, put] =
      stretch_between(before, after, [](const Grapheme* a, const Grapheme* b) {
        return a->name == b->name && a->sound == b->sound;
      });
  return taken + put == 1 ||
         (taken == 1 && put == 1 && !may_sound_alike(*before[start], *after[start]));
}

bool Phonics::may_sound_alike(const Grapheme& a, const Grapheme& b) const {
  const std::vector<std::string_view> groups = language_->sounds().values_of("alike");
  return a.sound == b.sound ||
         std::any_of(groups.begin(), groups.end(), [&](std::string_view group) {
           return is_among(a.sound, group) && is_among(b.sound, group);
         });
}

void Phonics::annotate(Puzzle& puzzle) const {
  for (const std::string& word : puzzle.solution) {
    std::vector<std::string>& graphemes = puzzle.graphemes.emplace_back();
    std::vector<std::string>& sounds = puzzle.sounds.emplace_back();
    for (const Grapheme* each : graphemes_in(words_of(dictionary_).term(word).id)) {
      graphemes.emplace_back(each->letters());
      sounds.emplace_back(each->sound);
    }
  }
}

}  // namespace detail

std::vector<Stage> stages() {
  return detail::stages_of(detail::graphemes_of(*detail::Language::open(detail::kBuiltInCode)));
}

}  // namespace wordladder
