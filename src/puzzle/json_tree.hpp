// Parses JSON into a flat tree that remembers each value's line and the order of keys.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordladder/error.hpp"

namespace wordladder::detail {

class JsonSyntaxError : public Error {
 public:
  using Error::Error;
};

// A value's children follow it directly.
struct JsonValue {
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

  Kind kind = Kind::null;
  std::uint32_t line = 0;
  std::uint32_t descendants = 0;
  std::string key;   // Within an object.
  std::string text;  // Of a scalar.

  [[nodiscard]] bool is_container() const { return kind >= Kind::array; }
  [[nodiscard]] std::vector<const JsonValue*> children() const;
  // Null if this object has no such member.
  [[nodiscard]] const JsonValue* member(std::string_view name) const;
};

// Parses every value from `start` on, as the elements of an array that comes first in the result.
// That covers JSON Lines. Throws `JsonSyntaxError`, or `Error` for a limit.
std::vector<JsonValue> parse_json(std::string_view text, std::size_t start,
                                  const std::string& name);

}  // namespace wordladder::detail
