// The one call through which programs ask whatever is not hot: a request in, and JSON out.
// docs/c.md lists the requests, with their results.
#pragma once

#include <array>

#include "api/translate.hpp"

namespace wordladder::api {

// The words that a request is about. Each part is made only when a request needs it.
struct Context {
  Context() = default;  // For the requests that need no words.
  explicit Context(const WordLists& from);

  std::function<Dictionary()> words;
  std::function<Dictionary()> playable;  // Puzzles are set, checked and played with these.
  GlossaryMaker glossary;

  // Advice can try other vocabularies if it has these. Only the request "advice" must.
  std::optional<WordLists> lists;
  Control control;
};

// The lists that the options of "lists file load" name.
WordLists open_lists(const nlohmann::json& options, const Opener& opener = {});

// `options` are as `Request` takes them. Throws `Error`.
std::string answer(std::string_view request, const nlohmann::json& options, const Context& context,
                   const Opener& opener = {});

// Words an option as a request has it: `"column": 2`.
std::string as_json_member(const Setting& setting);

// {"text", "code", "file", "line", "parts"}. A part is a string or {"option", "value", "kind"}.
std::string to_json(const Message& message);

// What a part calls each `Setting::Kind`.
inline constexpr std::array<std::string_view, 4> kSettingKinds{"plain", "on", "off", "placeholder"};

}  // namespace wordladder::api
