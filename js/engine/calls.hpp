// The calls that the package makes directly. It asks everything else through `api::answer`.
#pragma once

#include <any>
#include <nlohmann/json.hpp>

#include "api/results.hpp"

namespace wordladder::js {

using Json = nlohmann::json;

// The work needs one of the package's files. The package fetches that, and asks again. This is no
// `Error`, so the library does not take it for bad input.
class NotLoaded : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the engine holds for one of the package's dictionaries.
struct Words {
  explicit Words(const WordLists& lists) : dictionary(lists.read()), context(lists) {}

  Dictionary dictionary;
  api::Context context;
};

struct Call {
  [[nodiscard]] const Words& words() const { return std::any_cast<const Words&>(*held); }
  [[nodiscard]] const Ladders& ladders() const { return std::any_cast<const Ladders&>(*held); }

  const std::any* held;  // The object that the call is about, if there is one.
  const Json& request;
};

// A direct call writes one value of JSON, as a request of `api::answer` does.
using DirectCall = void(const Call&, api::JsonWriter&);

// Null if no direct call has that name.
DirectCall* direct_call(std::string_view name);

// Takes a file of a language, as [name, bytes].
DirectCall supply_file;

}  // namespace wordladder::js
