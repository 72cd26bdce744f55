// The library's errors and notes, as Python's users need them.
#include <algorithm>

#include "bindings.hpp"

namespace wordladder::python {
namespace {

std::string as_argument(const Setting& setting) {
  std::string name = setting.option;
  std::replace(name.begin(), name.end(), '-', '_');
  if (name == "from" || name == "to") name = name == "from" ? "start" : "end";
  if (name == "effort")
    return setting.kind == Setting::Kind::placeholder ? "effort" : "Rules.effort";
  if (setting.kind == Setting::Kind::on) return name + "=True";
  if (setting.kind == Setting::Kind::off) return name + "=False";
  if (setting.kind == Setting::Kind::placeholder || name == "skip")
    return name + "=" + setting.value;
  return setting.value.empty() ? "the " + name + " argument" : name + "=\"" + setting.value + '"';
}

// Never freed, since a daemon thread may still raise it while Python shuts down.
py::handle error_class;

void raise(const Message& message) {
  const py::object error = error_class(worded(message));
  if (!message.code.empty()) error.attr("code") = message.code;
  if (!message.file.empty()) error.attr("file") = message.file;
  if (message.line != 0) error.attr("line") = message.line;
  PyErr_SetObject(error_class.ptr(), error.ptr());
}

}  // namespace

std::string worded(const Message& message) { return message.text(as_argument); }

Message aimed_at_its_file(Message message) {
  for (Message::Part& part : message.parts) {
    const auto* setting = std::get_if<Setting>(&part);
    if (setting == nullptr || message.file.empty() || setting->option == "keep-punctuation")
      continue;
    if (setting->kind == Setting::Kind::plain && setting->value.empty()) continue;
    part = "File(\"" + message.file + "\", " + as_argument(*setting) + ")";
  }
  return message;
}

void bind_errors(py::module_& module) {
  error_class = PyErr_NewExceptionWithDoc(
      "wordladder._core.Error",
      "Bad input or a passed limit. `code` names a fault that an argument would mend, and `file` "
      "and `line` say where it lies. Each may be None.",
      PyExc_ValueError, nullptr);
  for (const char* name : {"code", "file", "line"}) error_class.attr(name) = py::none();
  module.attr("Error") = error_class;

  py::register_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const FileError& error) {
      // OSError picks the subclass that fits the code, such as FileNotFoundError.
      PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code(), error.what()).ptr());
    } catch (const Error& error) {
      raise(error.message());
    }
  });
}

}  // namespace wordladder::python
