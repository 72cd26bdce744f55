// How values cross between the library and JavaScript. ../src/engine.ts is the other side, and the
// package has checked each argument's type before it comes here.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <any>
#include <optional>
#include <string>
#include <vector>

#include "wordladder/wordladder.hpp"

namespace wordladder::js {

using emscripten::val;

// The work needs one of the package's files. The package fetches that, and asks again. It is no
// `Error`, so the library does not take it for bad input.
class NotLoaded : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Keeps an object under a number, until the package releases it.
val hold(std::any object);
std::any& held_as(int number);

// An object from JavaScript. A field that it lacks is empty, false or 0.
class Fields {
 public:
  explicit Fields(val object) : object_(std::move(object)) {}

  [[nodiscard]] bool has(const char* name) const { return !object_[name].isUndefined(); }
  [[nodiscard]] std::string text(const char* name) const;  // From a string, or from bytes.
  [[nodiscard]] std::vector<std::string> words(const char* name) const;
  [[nodiscard]] std::vector<Ladder> ladders(const char* name) const;
  [[nodiscard]] std::optional<bool> choice(const char* name) const;
  [[nodiscard]] bool flag(const char* name) const { return choice(name).value_or(false); }
  [[nodiscard]] std::optional<int> number(const char* name) const;
  [[nodiscard]] std::optional<std::uint64_t> large(const char* name) const;  // From its digits.
  [[nodiscard]] Fields object(const char* name) const { return Fields(object_[name]); }
  [[nodiscard]] std::vector<Fields> objects(const char* name) const;

  template <class Object>
  [[nodiscard]] Object& held(const char* name) const {
    return std::any_cast<Object&>(held_as(object_[name].as<int>()));
  }

 private:
  val object_;
};

Moves moves_of(const Fields& fields);
RequireListed required_ends(const Fields& fields);
Source source_of(const Fields& fields);

// What a dictionary is to the package.
struct Words {
  explicit Words(WordLists given) : lists(std::move(given)), dictionary(lists.read()) {}

  const Glossary& glossary() { return meanings ? *meanings : meanings.emplace(lists); }

  WordLists lists;
  Dictionary dictionary;
  std::optional<Glossary> meanings;
};

inline Words& words_of(const Fields& fields) { return fields.held<Words>("dictionary"); }

inline Dictionary playable(const Fields& fields) { return words_of(fields).lists.for_puzzles(); }

val object_of(std::initializer_list<std::pair<const char*, val>> fields);

val to_js(const std::string& text);
val to_js(const Message& message);
val or_null(std::string_view text);  // Null if it is empty.

template <class Items, class Convert>
val array_of(const Items& items, Convert convert) {
  val array = val::array();
  int place = 0;
  for (const auto& item : items) array.set(place++, convert(item));
  return array;
}

template <class Item>
val to_js(const std::vector<Item>& items) {
  return array_of(items, [](const Item& item) { return to_js(item); });
}

// All that `write` gives its `Writer`.
val written(const std::function<void(const Writer&)>& write);

// Exports a function. If it throws, its result is `{failure}`: an exception that left the module
// would not unwind the module's stack.
using Function = val (*)(const Fields&);
void define(const char* name, Function function);

}  // namespace wordladder::js
