// The compiled half of the Python module. The package `wordladder` gives it its public face.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "gil.hpp"
#include "wordladder/wordladder.hpp"

namespace wordladder::python {

using Text = const std::string&;
using Words = std::vector<std::string>;

template <class T>
T option(const py::dict& options, const char* name) {
  return options[name].cast<T>();
}

ReadOptions read_options(const py::dict& options);

// With each option named as the argument that sets it.
std::string worded(const Message& message);

// Where there are several lists, an option is given to the one that the message is about.
Message aimed_at_its_file(Message message);

// 0, 1 or 2, for None, "to" or "both".
inline RequireListed required_ends(std::size_t number) {
  return std::array{RequireListed::none, RequireListed::to, RequireListed::both}.at(number);
}

// All that `write` gives to its `Writer`.
std::string all_written(const auto& write) {
  std::string all;
  write([&](std::string_view piece) { all += piece; });
  return all;
}

// Binds a class that only the library can make. pybind11 would let `__new__` hand out one with no
// object behind it.
template <class T>
py::class_<T> sealed_class(py::module_& module, const char* name) {
  const auto forbid_new = [](PyHeapTypeObject* type) {
    type->ht_type.tp_new = [](PyTypeObject* own, PyObject*, PyObject*) -> PyObject* {
      return PyErr_Format(PyExc_TypeError, "%s cannot be made directly", own->tp_name);
    };
  };
  return py::class_<T>(module, name, py::is_final(), py::custom_type_setup(forbid_new));
}

void bind_errors(py::module_& module);
void bind_games(py::module_& module);
void bind_glossary(py::module_& module);
void bind_ladders(py::module_& module);
void bind_analysis(py::module_& module);
void bind_problems(py::module_& module);
void bind_puzzles(py::module_& module);

}  // namespace wordladder::python
