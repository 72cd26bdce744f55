#include "bindings.hpp"

namespace wordladder::python {
namespace {

template <class T>
T option(const py::dict& options, const char* name) {
  return options[name].cast<T>();
}

ReadOptions read_options(const py::dict& options) {
  ReadOptions how;
  how.folding = {option<bool>(options, "keep_case"), option<bool>(options, "ignore_accents")};
  how.no_names = option<bool>(options, "no_names");
  how.keep_punctuation = option<bool>(options, "keep_punctuation");
  how.encoding = option<std::string>(options, "encoding");
  how.column = option<std::string>(options, "column");
  how.header = option<std::optional<bool>>(options, "header");
  how.frequency = option<std::string>(options, "frequency");
  how.ranked = option<bool>(options, "ranked");
  how.exclude = option<std::vector<Source>>(options, "exclude");
  how.letters = option<std::size_t>(options, "letters");
  if (const auto name = option<std::string>(options, "vocabulary"); !name.empty()) {
    how.vocabulary = parse_vocabulary(name);
  }
  return how;
}

void bind_errors(py::module_& module) {
  py::register_exception<Error>(module, "Error", PyExc_ValueError);

  py::register_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const FileError& error) {
      // OSError picks the subclass that fits the code, such as FileNotFoundError.
      PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code(), error.what()).ptr());
    }
  });
}

void bind_dictionary(py::module_& module) {
  sealed_class<Source>(module, "Source");
  module.def("file_source", Source::file, WithoutGil());
  module.def("bytes_source", Source::bytes);
  module.def("words_source", Source::words);
  module.def("english_source", Source::english);
  module.def("read", [](const std::vector<Source>& sources, const py::dict& options) {
    return interruptibly([&, how = read_options(options)](const Control& control) mutable {
      how.control = control;
      return Dictionary::read(sources, how);
    });
  });
  // Methods take references: through a member pointer, pybind11 would pass None on as null.
  sealed_class<Dictionary>(module, "Dictionary")
      .def("size", [](const Dictionary& self) { return self.size(); })
      .def("contains",
           [](const Dictionary& self, const std::string& word) { return self.contains(word); })
      .def(
          "fingerprint", [](const Dictionary& self) { return self.fingerprint(); }, WithoutGil())
      .def("notes",
           [](const Dictionary& self) {
             std::vector<std::string> notes;
             for (const ReadReport& report : self.reports())
               notes.insert(notes.end(), report.notes.begin(), report.notes.end());
             return notes;
           })
      .def(
          "report",
          [](const Dictionary& self) {
            std::string json;
            write_reports(self, {Format::json}, [&](std::string_view text) { json += text; });
            return json;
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
}  // namespace wordladder::python

PYBIND11_MODULE(_core, module) {
  namespace python = wordladder::python;
  module.attr("version") = wordladder::version();
  python::bind_errors(module);
  python::bind_dictionary(module);
  python::bind_ladders(module);
  python::bind_analysis(module);
  python::bind_puzzles(module);
}
