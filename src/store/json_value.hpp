// JSON as a tree whose values know where they were written, so that a fault can name its line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

struct JsonValue {
  enum Kind { null, boolean, number, string, array, object };

  Kind kind = null;
  std::size_t offset = 0;  // This byte of the text is on the line where the value starts.
  std::string key;         // Only a member of an object has one.
  std::string text;        // A container has none.
  std::vector<JsonValue> children;

  [[nodiscard]] bool is_container() const { return kind == array || kind == object; }
};

// Throws `Error`, with `name` and the line, if `text` starts with a bracket but is not JSON. Other
// text gives a value that is no container.
JsonValue parse_json(std::string_view text, const std::string& name);

}  // namespace wordladder::detail
