// The compiled half of the Python module. The package `wordladder` gives it its public face.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "api/request.hpp"
#include "gil.hpp"
#include "wordladder/wordladder.hpp"
#include "words.hpp"

namespace wordladder::python {

// The UTF-8 of a str. A lone surrogate gets through, for the engine to refuse as invalid.
std::string text_of(py::handle word);

// Checks options against the table. They are as `plain_options` in _requests.py gives them.
api::Request request_of(std::string_view requests, const py::dict& options);

inline unsigned threads_of(const api::Request& request) {
  return static_cast<unsigned>(request.number("threads").value_or(0));
}

inline constexpr std::string_view kGraphRequests = "graph moves threads";

// Runs `work` without the GIL, on the graph that the request names.
auto on_graph(const api::Request& request, py::handle progress, auto work) {
  return interruptibly(threads_of(request), progress, [&](const Control& control) {
    const std::size_t letters = request.number("letters").value_or(0);
    return work(GraphOptions{letters, api::moves_of(request), control});
  });
}

// The message names each option as the argument that sets it.
std::string worded(const Message& message);

// The message suggests `File(path, column=2)`, for where a plain `column=2` would reach other files
// too, or is no argument at all.
Message aimed_at_its_file(Message message);

// Gathers all that `write` gives to its `Writer`.
std::string all_written(const auto& write) {
  std::string all;
  write([&](std::string_view piece) { all += piece; });
  return all;
}

// Binds a class that only the library can make. pybind11 would let `__new__` hand out one with no
// object behind it. Its methods take references, since a member pointer would get None as null.
template <class T>
py::class_<T> sealed_class(py::module_& module, const char* name, auto... extra) {
  const auto forbid_new = [](PyHeapTypeObject* type) {
    type->ht_type.tp_new = [](PyTypeObject* own, PyObject*, PyObject*) -> PyObject* {
      return PyErr_Format(PyExc_TypeError, "%s cannot be made directly", own->tp_name);
    };
  };
  return py::class_<T>(module, name, py::is_final(), py::custom_type_setup(forbid_new), extra...);
}

void bind_errors(py::module_& module);
void bind_words(py::module_& module);
void bind_requests(py::module_& module);
void bind_ladders(py::module_& module);
void bind_analysis(py::module_& module);
void bind_arrays(py::module_& module);
void bind_judge(py::module_& module);

}  // namespace wordladder::python
