// What is known of words.
#include "bindings.hpp"

namespace wordladder::python {
namespace {

using MeaningFields = std::tuple<std::string, std::string, std::string, std::string, std::string>;

std::vector<MeaningFields> fields_of(const std::vector<Meaning>& meanings) {
  std::vector<MeaningFields> all;
  all.reserve(meanings.size());
  for (const auto& [word, part_of_speech, text, mark, list] : meanings)
    all.emplace_back(word, part_of_speech, text, to_string(mark), list);
  return all;
}

std::vector<Meaning> meanings_of(const std::vector<MeaningFields>& own) {
  std::vector<Meaning> meanings;
  meanings.reserve(own.size());
  for (const auto& [word, part_of_speech, text, unmarked, list] : own)
    meanings.push_back({word, part_of_speech, text, Mark::none, list});
  return meanings;
}

std::optional<std::string_view> name_of(std::optional<Vocabulary> vocabulary) {
  return vocabulary ? std::optional(to_string(*vocabulary)) : std::nullopt;
}

}  // namespace

void bind_glossary(py::module_& module) {
  module.def("languages", languages, WithoutGil());
  module.def("read_definitions", [](const std::vector<Source>& sources, const py::dict& options) {
    return interruptibly([&, how = read_options(options)](const Control& control) mutable {
      how.control = control;
      return fields_of(read_definitions(WordLists(sources, how)));
    });
  });
  sealed_class<Glossary>(module, "Glossary")
      .def(
          "define", [](const Glossary& self, Text word) { return fields_of(self.define(word)); },
          WithoutGil())
      .def(
          "clue", [](const Glossary& self, Text word) { return self.clue(word); }, WithoutGil())
      .def(
          "with_more",
          [](const Glossary& self, const std::vector<MeaningFields>& more) {
            return self.with(meanings_of(more));
          },
          WithoutGil());
  module.def(
      "glossary",
      [](const std::vector<MeaningFields>& own, const Dictionary& dictionary) {
        return Glossary(dictionary, meanings_of(own));
      },
      WithoutGil());
  module.def(
      "details",
      [](const Dictionary& dictionary, Text word) {
        const std::optional<WordDetails> found = dictionary.details_of(word);
        return !found ? std::nullopt
                      : std::optional(std::tuple(found->word, name_of(found->vocabulary),
                                                 found->familiarity, to_string(found->mark),
                                                 found->base));
      },
      WithoutGil());
  module.def(
      "base_of", [](const Dictionary& dictionary, Text word) { return dictionary.base_of(word); },
      WithoutGil());
  module.def(
      "mark_of",
      [](const Dictionary& dictionary, Text word) { return to_string(dictionary.mark_of(word)); },
      WithoutGil());
  module.def(
      "explain_unlisted",
      [](const Dictionary& dictionary, Text word) {
        const std::optional<Unlisted> found = explain_unlisted(dictionary, word);
        return !found ? std::nullopt
                      : std::optional(std::tuple(found->word, worded(found->reason()), found->meant,
                                                 name_of(found->vocabulary)));
      },
      WithoutGil());
}

}  // namespace wordladder::python
