#include "values.hpp"

#include <unordered_map>

namespace wordladder::js {
namespace {

std::unordered_map<int, std::any>& held_objects() {
  static std::unordered_map<int, std::any> objects;
  return objects;
}

std::vector<std::string> strings_of(const val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}

val failure(const Message& message) { return object_of({{"failure", to_js(message)}}); }

std::vector<std::pair<const char*, Function>>& defined() {
  static std::vector<std::pair<const char*, Function>> functions;
  return functions;
}

val names() {
  return array_of(defined(), [](const auto& function) { return val(function.first); });
}

val call(std::size_t number, const val& request) {
  try {
    return defined().at(number).second(Fields(request));
  } catch (const NotLoaded& missing) {
    return failure({"not-loaded", missing.what(), 0, {missing.what(), " has not been loaded."}});
  } catch (const std::bad_alloc&) {
    return failure(Message{"out-of-memory"} + "there is not enough memory for this.");
  } catch (const Error& error) {
    return failure(error.message());
  } catch (const std::exception& error) {
    return failure(Message{} + error.what());
  }
}

}  // namespace

val hold(std::any object) {
  static unsigned last = 0;
  while (held_objects().contains(static_cast<int>(++last))) continue;
  held_objects()[static_cast<int>(last)] = std::move(object);
  return val(static_cast<int>(last));
}

std::any& held_as(int number) { return held_objects().at(number); }

std::string Fields::text(const char* name) const {
  const val value = object_[name];
  return value.isUndefined() ? "" : value.as<std::string>();
}

std::vector<std::string> Fields::words(const char* name) const {
  return has(name) ? strings_of(object_[name]) : std::vector<std::string>();
}

std::vector<Ladder> Fields::ladders(const char* name) const {
  std::vector<Ladder> all;
  for (const Fields& ladder : objects(name)) all.push_back(strings_of(ladder.object_));
  return all;
}

std::optional<bool> Fields::choice(const char* name) const {
  return has(name) ? std::optional(object_[name].isTrue()) : std::nullopt;
}

std::optional<int> Fields::number(const char* name) const {
  return has(name) ? std::optional(object_[name].as<int>()) : std::nullopt;
}

std::optional<std::uint64_t> Fields::large(const char* name) const {
  return has(name) ? Count::parse(text(name)).to_uint64() : std::nullopt;
}

std::vector<Fields> Fields::objects(const char* name) const {
  std::vector<Fields> all;
  const int size = has(name) ? object_[name]["length"].as<int>() : 0;
  all.reserve(static_cast<std::size_t>(size));
  for (int i = 0; i < size; ++i) all.emplace_back(object_[name][i]);
  return all;
}

Moves moves_of(const Fields& fields) {
  return fields.has("moves") ? Moves::parse(fields.text("moves")) : Moves();
}

RequireListed required_ends(const Fields& fields) {
  const std::string ends = fields.text("requireListed");
  if (ends == "both") return RequireListed::both;
  return ends == "to" ? RequireListed::to : RequireListed::none;
}

Source source_of(const Fields& fields) {
  if (fields.has("words")) return Source::words(fields.words("words"));
  return Source::bytes(fields.text("name"), fields.text("content"), fields.text("affixes"))
      .with({fields.text("readAs"), fields.text("separator"), fields.number("skip"),
             fields.choice("header"), fields.text("column"), fields.text("encoding"),
             fields.text("frequency"), fields.flag("ranked")});
}

val object_of(std::initializer_list<std::pair<const char*, val>> fields) {
  val object = val::object();
  for (const auto& [name, value] : fields) object.set(name, value);
  return object;
}

val to_js(const std::string& text) { return val(text); }

val or_null(std::string_view text) { return text.empty() ? val::null() : val(std::string(text)); }

val to_js(const Message& message) {
  const auto part_to_js = [](const Message::Part& part) {
    const auto* setting = std::get_if<Setting>(&part);
    if (setting == nullptr) return val(std::get<std::string>(part));
    constexpr std::array kKinds{"plain", "on", "off", "placeholder"};
    return object_of({{"option", val(setting->option)},
                      {"value", val(setting->value)},
                      {"kind", val(kKinds.at(static_cast<std::size_t>(setting->kind)))}});
  };
  return object_of(
      {{"code", or_null(message.code)},
       {"file", or_null(message.file)},
       {"line", message.line == 0 ? val::null() : val(static_cast<double>(message.line))},
       {"parts", array_of(message.parts, part_to_js)}});
}

val written(const std::function<void(const Writer&)>& write) {
  std::string all;
  write([&](std::string_view piece) { all += piece; });
  return val(all);
}

void define(const char* name, Function function) { defined().emplace_back(name, function); }

EMSCRIPTEN_BINDINGS(values) {
  emscripten::function("names", names);
  emscripten::function("call", call);
  emscripten::function(
      "release", +[](int number) { held_objects().erase(number); });
}

}  // namespace wordladder::js
