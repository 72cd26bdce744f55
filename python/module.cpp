#include "bindings.hpp"

PYBIND11_MODULE(_core, module) {
  namespace python = wordladder::python;
  module.attr("version") = wordladder::version();
  module.def("languages", wordladder::languages, python::WithoutGil());
  python::bind_errors(module);
  python::bind_words(module);
  python::bind_requests(module);
  python::bind_ladders(module);
  python::bind_analysis(module);
  python::bind_arrays(module);
  python::bind_judge(module);
}
