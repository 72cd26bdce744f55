// Carries Python's options to the request interface as JSON. No other file here needs json.hpp.
#include <nlohmann/json.hpp>

#include "bindings.hpp"
#include "names.hpp"

namespace wordladder::python {
namespace {

using Json = nlohmann::json;

Json json_of_int(py::handle number) {
  int overflow = 0;
  const std::int64_t small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return small;
  const std::uint64_t large = PyLong_AsUnsignedLongLong(number.ptr());
  if (PyErr_Occurred() == nullptr) return large;
  PyErr_Clear();
  throw Error(Message{"bad-option"} + "a whole number must be from 0 to 2**64 - 1.");
}

// It takes built-in types alone, so it runs no Python code. `plain` in _requests.py makes those.
Json json_of(py::handle value) {
  if (py::isinstance<py::str>(value)) return text_of(value);
  if (value.is_none()) return nullptr;
  if (py::isinstance<py::bool_>(value)) return value.cast<bool>();
  if (py::isinstance<py::int_>(value)) return json_of_int(value);
  if (py::isinstance<py::float_>(value)) return value.cast<double>();
  if (py::isinstance<py::bytes>(value)) return value.cast<std::string>();
  if (py::isinstance<py::dict>(value)) {
    Json object = Json::object();
    for (const auto& [name, each] : value.cast<py::dict>())
      object[std::string(other_name(text_of(name)))] = json_of(each);
    return object;
  }
  Json array = Json::array();
  for (const py::handle each : value.cast<py::list>()) array.push_back(json_of(each));
  return array;
}

Source open_file(std::string_view, const std::string& path) { return Source::file(path); }

auto with_errors_aimed(bool is_aimed, auto work) {
  try {
    return work();
  } catch (const Error& error) {
    if (!is_aimed || error.message().file.empty()) throw;
    throw Error(aimed_at_its_file(error.message()));
  }
}

std::string answer(const std::string& request, const py::dict& options, const Words* words) {
  const Json given = json_of(options);
  return interruptibly([&](const Control& control) {
    const api::Context context = words != nullptr ? words->context(control) : api::Context();
    return with_errors_aimed(true,
                             [&] { return api::answer(request, given, context, {open_file}); });
  });
}

std::unique_ptr<Words> read(const py::dict& options) {
  const Json given = json_of(options);
  return interruptibly([&](const Control& control) {
    const WordLists lists = api::open_lists(given, {open_file});
    return with_errors_aimed(lists.sources().size() + lists.options().exclude.size() > 1,
                             [&] { return std::make_unique<Words>(lists, control); });
  });
}

// A pickle's options went together when it was made, so it opens even if they no longer do.
std::unique_ptr<Words> reopen(const py::dict& options) {
  const Json given = json_of(options);
  api::Request request("lists file load", api::Caller::program);
  for (const auto& option : given.items()) request.take_json(option.key(), option.value());
  return interruptibly([&](const Control& control) {
    const WordLists lists(api::sources_of(request, request.text("language")),
                          api::read_options_of(request));
    return std::make_unique<Words>(lists, control);
  });
}

// `note` is a message as an answer gives it.
std::string worded_note(const py::dict& note, bool is_aimed) {
  const Json given = json_of(note);
  Message message{.file = given["file"].is_null() ? "" : given["file"].get<std::string>()};
  for (const Json& part : given["parts"]) {
    if (part.is_string()) {
      message.parts.emplace_back(part.get<std::string>());
      continue;
    }
    const auto kind = std::find(api::kSettingKinds.begin(), api::kSettingKinds.end(),
                                part["kind"].get<std::string>());
    message.parts.emplace_back(
        Setting{part["option"].get<std::string>(), part["value"].get<std::string>(),
                static_cast<Setting::Kind>(kind - api::kSettingKinds.begin())});
  }
  return worded(is_aimed ? aimed_at_its_file(message) : message);
}

}  // namespace

std::string text_of(py::handle word) {
  if (!py::isinstance<py::str>(word))
    throw py::type_error(std::string("a word must be a str, not ") + Py_TYPE(word.ptr())->tp_name);
  Py_ssize_t size = 0;
  if (const char* text = PyUnicode_AsUTF8AndSize(word.ptr(), &size))
    return {text, static_cast<std::size_t>(size)};
  // The first handler gives back the bytes of a file's name that is not UTF-8.
  for (const char* handler : {"surrogateescape", "surrogatepass"}) {
    PyErr_Clear();
    if (PyObject* bytes = PyUnicode_AsEncodedString(word.ptr(), "utf-8", handler))
      return py::reinterpret_steal<py::bytes>(bytes);
  }
  throw py::error_already_set();
}

api::Request request_of(std::string_view requests, const py::dict& options) {
  return {requests, json_of(options)};
}

void bind_requests(py::module_& module) {
  module.def("answer", answer);
  module.def("read", read);
  module.def("reopen", reopen);
  module.def("worded", worded_note);
}

}  // namespace wordladder::python
