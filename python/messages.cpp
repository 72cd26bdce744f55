// Words the library's errors and notes for Python's users, and raises the errors.
#include "base/strings.hpp"
#include "bindings.hpp"
#include "names.hpp"

namespace wordladder::python {
namespace {

std::string as_argument(const Setting& setting) {
  const std::string name = argument_for(setting.option);
  if (setting.kind == Setting::Kind::on) return name + "=True";
  if (setting.kind == Setting::Kind::off) return name + "=False";
  if (setting.value.empty()) return "the " + name + " argument";
  const bool is_bare = setting.kind == Setting::Kind::placeholder ||
                       std::all_of(setting.value.begin(), setting.value.end(), detail::is_digit);
  return name + "=" + (is_bare ? setting.value : '"' + setting.value + '"');
}

bool gives_a_file_option(const Setting& setting) {
  const std::vector<const api::Option*> options = api::options_of("file", api::Caller::program);
  const auto is_named = [&](const api::Option* option) { return option->name == setting.option; };
  return (setting.kind != Setting::Kind::plain || !setting.value.empty()) &&
         std::any_of(options.begin(), options.end(), is_named);
}

// The class is never freed, since a daemon thread may still raise it while Python shuts down.
py::handle error_class;

void raise(const Message& message) {
  if (message.code == "unknown-option" || message.code == "wrong-type")
    return PyErr_SetString(PyExc_TypeError, worded(message).c_str());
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
    if (setting != nullptr && !message.file.empty() && gives_a_file_option(*setting))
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
