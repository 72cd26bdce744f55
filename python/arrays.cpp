// Hands the graph's arrays to Python as buffers, which NumPy wraps without a copy. The module
// itself then needs no NumPy, of any version.
#include "bindings.hpp"

namespace wordladder::python {
namespace {

struct Buffer {
  template <class Number>
  explicit Buffer(std::vector<Number> numbers) : content(std::move(numbers)) {}

  decltype(DistanceMatrix::steps) content;
};

py::buffer_info describe(Buffer& buffer) {
  return std::visit(
      [](auto& numbers) {
        numbers.reserve(1);  // An empty buffer needs an address too.
        return py::buffer_info(numbers.data(), std::ssize(numbers));
      },
      buffer.content);
}

Buffer distances(const Words& words, const py::dict& options, const py::object& progress) {
  return on_graph(request_of(kGraphRequests, options), progress, [&](const GraphOptions& graph) {
    return std::visit([](auto steps) { return Buffer(std::move(steps)); },
                      distance_matrix(words.dictionary(), graph).steps);
  });
}

std::pair<Buffer, Buffer> sparse_rows(const Words& words, const py::dict& options) {
  return on_graph(request_of(kGraphRequests, options), Py_None, [&](const GraphOptions& graph) {
    Adjacency edges = adjacency(words.dictionary(), graph);
    return std::pair(Buffer(std::move(edges.starts)), Buffer(std::move(edges.neighbors)));
  });
}

Buffer labels(const Words& words, const py::dict& options) {
  return on_graph(request_of(kGraphRequests, options), Py_None, [&](const GraphOptions& graph) {
    return Buffer(component_labels(words.dictionary(), graph));
  });
}

}  // namespace

void bind_arrays(py::module_& module) {
  sealed_class<Buffer>(module, "Buffer", py::buffer_protocol()).def_buffer(describe);
  module.def("distances", distances);
  module.def("adjacency", sparse_rows);
  module.def("component_labels", labels);
}

}  // namespace wordladder::python
