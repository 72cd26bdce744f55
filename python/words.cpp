// Reads a dictionary's words, and takes them apart and puts them together again for a pickle.
#include "words.hpp"

#include <set>

#include "base/access.hpp"
#include "bindings.hpp"
#include "read/input.hpp"
#include "words/rarity.hpp"

namespace wordladder::python {
namespace {

WordLists with_control(const WordLists& lists, const Control& control) {
  ReadOptions options = lists.options();
  options.control = control;
  return WordLists(lists.sources(), std::move(options));
}

bool is_only_a_ready_list(const WordLists& lists) {
  return lists.sources().size() == 1 && lists.options().exclude.empty() &&
         detail::Access::impl(lists.sources().front()).kind == detail::SourceData::Kind::ready;
}

// A large file is read where it lies, and may have changed by then. So its bytes are copied.
WordLists copied_for_definitions(const WordLists& lists) {
  std::vector<Source> copies;
  for (const Source& source : lists.sources()) {
    detail::SourceData data = detail::Access::impl(source);
    data.content = data.content.in_memory();
    data.affixes = data.affixes.in_memory();
    copies.push_back(detail::Access::wrap<Source>(std::move(data)));
  }
  ReadOptions options = lists.options();
  options.exclude.clear();
  return WordLists(std::move(copies), std::move(options));
}

// These two tuples are part of a pickle. A change to either needs a migration in _pickles.py.
using Rated = decltype(Provenance::excluded);
using Contents = std::tuple<std::vector<std::string>, std::vector<std::uint32_t>, bool, bool, bool,
                            std::string, std::string, std::string, std::string, bool, bool, Rated,
                            bool, Rated, decltype(Provenance::frequencies), std::string>;
using Definition = std::tuple<std::string, std::string, std::string, std::string>;

// The contents have every word, or the listed ones of `only`.
Contents contents_of(const Dictionary& dictionary,
                     const std::optional<std::vector<std::string>>& only) {
  std::vector<std::string> words;
  std::vector<std::uint32_t> rarities;
  const auto add = [&](const std::string& word) {
    words.push_back(word);
    if (const auto rarity = dictionary.rarity_of(word)) rarities.push_back(*rarity);
  };
  Provenance origin = dictionary.provenance();
  if (only) {
    for (const std::string& word : *only) {
      if (dictionary.contains(word)) add(word);
    }
    origin.excluded.clear();
    const std::set<std::string> kept(only->begin(), only->end());
    const auto is_left_out = [&](const auto& entry) { return !kept.contains(entry.first); };
    std::erase_if(origin.withheld, is_left_out);
    std::erase_if(origin.frequencies, is_left_out);
  } else {
    dictionary.for_each_word(add);
  }
  const Folding folding = dictionary.folding();
  return Contents(std::move(words), std::move(rarities), folding.keep_case, folding.ignore_accents,
                  folding.turkish_case, folding.keep_letters.text(), folding.digraphs.text(),
                  origin.language, origin.ready ? to_string(*origin.ready) : "", origin.clean,
                  origin.has_exclusions, std::move(origin.excluded), origin.allow_offensive,
                  std::move(origin.withheld), std::move(origin.frequencies),
                  origin.spelling ? to_string(*origin.spelling) : "");
}

Dictionary dictionary_of(const Contents& contents) {
  const auto& [words, rarities, keep_case, ignore_accents, turkish_case, keep_letters, digraphs,
               language, ready, clean, has_exclusions, excluded, allow_offensive, withheld,
               frequencies, spelling] = contents;
  const auto vocabulary = ready.empty() ? std::nullopt : std::optional(parse_vocabulary(ready));
  return Dictionary::from_rarities(
      words, rarities,
      {keep_case, ignore_accents, turkish_case, LetterSet(keep_letters), LetterSet(digraphs)},
      {language, vocabulary, clean, has_exclusions, excluded, allow_offensive, withheld,
       frequencies, spelling.empty() ? std::nullopt : std::optional(parse_country(spelling))});
}

// There are none if puzzles are played with the dictionary's own words.
std::optional<Contents> playable_contents(const Words& words) {
  if (words.playable().size() == words.dictionary().size()) return std::nullopt;
  return contents_of(words.playable(), std::nullopt);
}

std::vector<Definition> definitions_of(const Words& words) {
  return interruptibly([&](const Control& control) {
    std::vector<Definition> all;
    for (const Meaning& meaning : words.definitions(control))
      all.emplace_back(meaning.word, meaning.part_of_speech, meaning.text, meaning.list);
    return all;
  });
}

std::unique_ptr<Words> restored(const Contents& contents, const std::optional<Contents>& playable,
                                const std::vector<Definition>& definitions) {
  std::vector<Meaning> meanings;
  meanings.reserve(definitions.size());
  for (const auto& [word, part_of_speech, text, list] : definitions)
    meanings.push_back({word, part_of_speech, text, Mark::none, list});
  const Dictionary dictionary = dictionary_of(contents);
  return std::make_unique<Words>(dictionary, playable ? dictionary_of(*playable) : dictionary,
                                 std::move(meanings));
}

// These are the attributes of the word's node in a graph. `details_of` is too slow for that.
py::dict familiarity_of(const Words& words, const std::string& word) {
  py::dict attributes;
  if (const std::optional<std::uint32_t> rarity = words.dictionary().rarity_of(word)) {
    attributes["familiarity"] = words.dictionary().familiarity_of(word);
    attributes["vocabulary"] = to_string(detail::smallest_vocabulary(*rarity));
  }
  if (const auto frequency = words.dictionary().frequency_of(word))
    attributes["frequency"] = *frequency;
  return attributes;
}

std::vector<std::string> listed_words(const Words& words, const py::dict& options) {
  const std::size_t letters = request_of("words", options).number("letters").value_or(0);
  const GilReleased released;
  std::vector<std::string> listed;
  words.dictionary().for_each_word([&](const auto& word) { listed.push_back(word); }, letters);
  return listed;
}

}  // namespace

Words::Words(const WordLists& lists, const Control& control)
    : Words(lists, with_control(lists, control)) {}

Words::Words(const WordLists& lists, const WordLists& controlled)
    : dictionary_(controlled.read()), is_ready_list_(is_only_a_ready_list(lists)) {
  // A file may change, so it is read for puzzles now. A ready list can wait.
  if (is_ready_list_) {
    playable_ = [lists] { return lists.for_puzzles(); };
  } else {
    playable_ = [playable = controlled.for_puzzles()] { return playable; };
  }
  const std::vector<ReadReport>& reports = dictionary_.reports();
  if (std::any_of(reports.begin(), reports.end(), std::mem_fn(&ReadReport::has_definitions)))
    defining_lists_ = copied_for_definitions(lists);
}

Words::Words(Dictionary dictionary, Dictionary playable, std::vector<Meaning> definitions)
    : dictionary_(std::move(dictionary)),
      playable_([kept = std::move(playable)] { return kept; }),
      pickled_definitions_(std::move(definitions)) {}

std::vector<Meaning> Words::definitions(const Control& control) const {
  return defining_lists_ ? read_definitions(with_control(*defining_lists_, control))
                         : pickled_definitions_;
}

api::Context Words::context(const Control& control) const {
  api::Context made;
  made.words = [this] { return dictionary_; };
  made.playable = [this] { return playable(); };
  made.glossary = [this, control] {
    return glossary_.get([&] { return Glossary(dictionary_, definitions(control)); });
  };
  made.control = control;
  return made;
}

void bind_words(py::module_& module) {
  sealed_class<Words>(module, "Words")
      .def("size", [](const Words& self) { return self.dictionary().size(); })
      .def("contains", [](const Words& self,
                          py::handle word) { return self.dictionary().contains(text_of(word)); })
      .def("listed", listed_words)
      .def("familiarity", familiarity_of)
      .def("lists", [](const Words& self) { return self.dictionary().reports().size(); })
      .def("is_ready_list", [](const Words& self) { return self.is_ready_list(); })
      .def(
          "contents",
          [](const Words& self, const std::optional<std::vector<std::string>>& only) {
            return contents_of(self.dictionary(), only);
          },
          WithoutGil())
      .def("playable_contents", playable_contents, WithoutGil())
      .def("definitions", definitions_of);
  module.def("restore", restored, WithoutGil());
}

}  // namespace wordladder::python
