// Runs the library's work while other Python threads run.
#pragma once

#include <pybind11/pybind11.h>
#include <unistd.h>

#include <chrono>

#include "wordladder/control.hpp"
#include "wordladder/error.hpp"

namespace wordladder::python {

namespace py = pybind11;

// Makes a call to Python's C API that may ask for the GIL. Once Python is shutting down, it ends
// such a thread by unwinding its stack, which would abort in the first C++ destructor. The thread
// sleeps here instead, until the process exits.
template <class Call>
auto or_sleep_for_ever(Call call) {
  try {
    return call();
  } catch (...) {
    while (true) ::pause();
  }
}

class GilReleased {
 public:
  GilReleased() : thread_(PyEval_SaveThread()) {}
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;
  ~GilReleased() {
    or_sleep_for_ever([this] { PyEval_RestoreThread(thread_); });
  }

  // Runs signal handlers, then `progress` unless it is None. Returns false if either raised.
  [[nodiscard]] bool report(PyObject* progress, const Progress& at) const {
    return or_sleep_for_ever([&] {
      PyEval_RestoreThread(thread_);
      if (PyErr_Occurred() == nullptr && PyErr_CheckSignals() == 0 && progress != Py_None) {
        const auto size = static_cast<Py_ssize_t>(at.stage.size());
        Py_XDECREF(PyObject_CallFunction(
            progress, "Nd", PyUnicode_FromStringAndSize(at.stage.data(), size), at.fraction));
      }
      const bool raised = PyErr_Occurred() != nullptr;
      PyEval_SaveThread();
      return !raised;
    });
  }

 private:
  PyThreadState* thread_;
};

using WithoutGil = py::call_guard<GilReleased>;

// Runs `work(control)` without the GIL. The control lets Ctrl-C through, and calls `progress` with
// the stage and fraction unless it is None. Whatever either raises is raised here.
template <class Work>
auto interruptibly(unsigned threads, const py::handle& progress, Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kInterval(20);
  // Taking the GIL can mean waiting for another thread, so it is not done at every chance.
  Clock::time_point next = progress.is_none() ? Clock::now() + kInterval : Clock::now();
  try {
    const GilReleased released;
    return work(Control{threads, [&](const Progress& at) {
                          if (Clock::now() < next) return true;
                          if (!released.report(progress.ptr(), at)) return false;
                          next = Clock::now() + kInterval;
                          return true;
                        }});
  } catch (const Cancelled&) {
    throw py::error_already_set();
  }
}

template <class Work>
auto interruptibly(Work work) {
  return interruptibly(0, Py_None, work);
}

}  // namespace wordladder::python
