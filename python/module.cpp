#include "bindings.hpp"

namespace wordladder::python {
namespace {

FileOptions file_options(const py::dict& options) {
  return {option<std::string>(options, "read_as"),
          option<std::string>(options, "separator"),
          option<std::optional<std::size_t>>(options, "skip"),
          option<std::optional<bool>>(options, "header"),
          option<std::string>(options, "column"),
          option<std::string>(options, "encoding"),
          option<std::string>(options, "frequency"),
          option<bool>(options, "ranked")};
}

// All that `Dictionary::from_rarities` needs, for the listed ones of `only` or for every word.
auto contents(const Dictionary& dictionary, const std::optional<Words>& only) {
  Words words;
  std::vector<std::uint32_t> rarities;
  const auto add = [&](Text word) {
    words.push_back(word);
    if (const auto rarity = dictionary.rarity_of(word)) rarities.push_back(*rarity);
  };
  if (only) {
    for (Text word : *only) {
      if (dictionary.contains(word)) add(word);
    }
  } else {
    dictionary.for_each_word(add);
  }
  const Folding folding = dictionary.folding();
  Provenance origin = dictionary.provenance();
  if (only) {
    origin.excluded.clear();
    std::erase_if(origin.withheld, [&](const auto& word) {
      return std::find(only->begin(), only->end(), word.first) == only->end();
    });
  }
  return std::tuple(std::move(words), std::move(rarities), folding.keep_case,
                    folding.ignore_accents, folding.turkish_case,
                    std::string(folding.keep_letters.text()), std::string(folding.digraphs.text()),
                    origin.language, std::string(origin.ready ? to_string(*origin.ready) : ""),
                    origin.clean, origin.has_exclusions, std::move(origin.excluded),
                    origin.allow_offensive, std::move(origin.withheld));
}

void bind_dictionary(py::module_& module) {
  using Rated = decltype(Provenance::excluded);
  sealed_class<Source>(module, "Source");
  module.def("file_source", Source::file, WithoutGil());
  module.def("with_options", [](const Source& source, const py::dict& options) {
    return source.with(file_options(options));
  });
  module.def("text_source", [](Text name, Text text) { return Source::bytes(name, text); });
  module.def("words_source", Source::words);
  module.def("ready_source", Source::ready);
  module.def("read", [](const std::vector<Source>& sources, const py::dict& options,
                        bool for_puzzles_too) {
    return interruptibly([&, how = read_options(options)](const Control& control) mutable {
      how.control = control;
      const WordLists lists(sources, how);
      try {
        const Dictionary words = lists.read();
        return std::pair(words,
                         for_puzzles_too ? std::optional(lists.for_puzzles()) : std::nullopt);
      } catch (const Error& error) {
        if (sources.size() + how.exclude.size() == 1 || error.message().code.empty()) throw;
        throw Error(aimed_at_its_file(error.message()));
      }
    });
  });
  module.def(
      "from_contents",
      [](const Words& words, const std::vector<std::uint32_t>& rarities, bool keep_case,
         bool ignore_accents, bool turkish_case, Text keep_letters, Text digraphs, Text language,
         Text ready, bool clean, bool has_exclusions, const Rated& excluded, bool allow_offensive,
         const Rated& withheld) {
        const auto vocabulary =
            ready.empty() ? std::nullopt : std::optional(parse_vocabulary(ready));
        return Dictionary::from_rarities(
            words, rarities,
            {keep_case, ignore_accents, turkish_case, LetterSet(keep_letters), LetterSet(digraphs)},
            {language, vocabulary, clean, has_exclusions, excluded, allow_offensive, withheld});
      },
      // Older pickles have no more than the first four.
      py::arg(), py::arg(), py::arg(), py::arg(), py::arg("turkish_case") = false,
      py::arg("keep_letters") = "", py::arg("digraphs") = "", py::arg("language") = "",
      py::arg("ready") = "", py::arg("clean") = false, py::arg("has_exclusions") = false,
      py::arg("excluded") = Rated(), py::arg("allow_offensive") = false,
      py::arg("withheld") = Rated(), WithoutGil());
  // Methods take references: through a member pointer, pybind11 would pass None on as null.
  sealed_class<Dictionary>(module, "Dictionary")
      .def("size", [](const Dictionary& self) { return self.size(); })
      .def("contains",
           [](const Dictionary& self, const std::string& word) { return self.contains(word); })
      .def("familiarity",
           [](const Dictionary& self, Text word) {
             const std::optional<double> familiarity = self.familiarity_of(word);
             py::dict fields;
             if (familiarity) fields["familiarity"] = *familiarity;
             if (familiarity) fields["vocabulary"] = to_string(self.vocabulary_of(word).value());
             return fields;
           })
      .def("language", [](const Dictionary& self) { return self.language(); })
      .def("have_definitions",
           [](const Dictionary& self) {
             std::vector<bool> by_list;
             for (const ReadReport& report : self.reports())
               by_list.push_back(report.has_definitions);
             return by_list;
           })
      .def("contents", contents, WithoutGil())
      .def("notes",
           [](const Dictionary& self) {
             std::vector<Words> by_list;
             for (const ReadReport& report : self.reports()) {
               Words& notes = by_list.emplace_back();
               for (const Message& message : report.messages)
                 notes.push_back(
                     worded(self.reports().size() > 1 ? aimed_at_its_file(message) : message));
             }
             return by_list;
           })
      .def(
          "report",
          [](const Dictionary& self) {
            return all_written(
                [&](const Writer& writer) { write_reports(self, {Format::json}, writer); });
          },
          WithoutGil())
      .def(
          "words",
          [](const Dictionary& self, std::size_t letters) {
            std::vector<std::string> words;
            self.for_each_word([&](const std::string& word) { words.push_back(word); }, letters);
            return words;
          },
          WithoutGil());
}

}  // namespace

ReadOptions read_options(const py::dict& options) {
  ReadOptions how;
  how.folding = {option<bool>(options, "keep_case"), option<bool>(options, "ignore_accents"),
                 option<bool>(options, "turkish_case"),
                 LetterSet(option<std::string>(options, "keep_letters")),
                 LetterSet(option<std::string>(options, "digraphs"))};
  how.language = option<std::string>(options, "language");
  how.clean = option<bool>(options, "clean");
  how.allow_offensive = option<bool>(options, "allow_offensive");
  how.no_names = option<bool>(options, "no_names");
  how.keep_punctuation = option<bool>(options, "keep_punctuation");
  const FileOptions common = file_options(options);
  how.format = common.format;
  how.separator = common.separator;
  how.skip = common.skip;
  how.header = common.header;
  how.column = common.column;
  how.encoding = common.encoding;
  how.frequency = common.frequency;
  how.ranked = common.ranked;
  how.exclude = option<std::vector<Source>>(options, "exclude");
  how.letters = option<std::size_t>(options, "letters");
  if (const auto name = option<std::string>(options, "vocabulary"); !name.empty()) {
    how.vocabulary = parse_vocabulary(name);
  }
  return how;
}

}  // namespace wordladder::python

PYBIND11_MODULE(_core, module) {
  namespace python = wordladder::python;
  module.attr("version") = wordladder::version();
  python::bind_errors(module);
  python::bind_dictionary(module);
  python::bind_glossary(module);
  python::bind_ladders(module);
  python::bind_analysis(module);
  python::bind_problems(module);
  python::bind_puzzles(module);
  python::bind_games(module);
}
