// The compiled half of the Python module. The package `wordladder` gives it its public face.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>

#include "wordladder/wordladder.hpp"

namespace wordladder::python {

namespace py = pybind11;

using WithoutGil = py::call_guard<py::gil_scoped_release>;

// Runs `work(control)` without the GIL. The control lets Ctrl-C through, and calls `progress` with
// the stage and fraction unless it is None. Whatever either raises is raised here.
template <class Work>
auto interruptibly(unsigned threads, const py::object& progress, Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kInterval(20);
  // Taking the GIL can mean waiting for another thread, so it is not done at every chance.
  Clock::time_point next = progress.is_none() ? Clock::now() + kInterval : Clock::now();
  const Control control{threads, [&](const Progress& at) {
                          if (Clock::now() < next) return true;
                          const py::gil_scoped_acquire gil;
                          if (PyErr_CheckSignals() != 0) throw py::error_already_set();
                          if (!progress.is_none()) progress(at.stage, at.fraction);
                          next = Clock::now() + kInterval;
                          return true;
                        }};
  const py::gil_scoped_release released;
  return work(control);
}

template <class Work>
auto interruptibly(Work work) {
  return interruptibly(0, py::none(), work);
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

void bind_ladders(py::module_& module);
void bind_analysis(py::module_& module);
void bind_puzzles(py::module_& module);

}  // namespace wordladder::python
