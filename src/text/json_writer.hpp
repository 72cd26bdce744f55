// Writes JSON a piece at a time, since an answer can have more ladders than memory holds.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <optional>

#include "base/rounding.hpp"
#include "text/ascii.hpp"
#include "text/escape.hpp"

namespace wordladder::detail {

// Writes up to six decimal places, without final zeros, whatever the locale.
inline std::string to_six_places(double number) {
  constexpr long long kMillion = 1'000'000;
  const long long millionths = rounded(std::abs(number) * kMillion);
  std::string places = "." + std::to_string(kMillion + millionths % kMillion).substr(1);
  places.erase(places.find_last_not_of(".0") + 1);
  return (number < 0 ? "-" : "") + std::to_string(millionths / kMillion) + places;
}

// Writes a number that was read from a file as it stood there, if that had at most 15 digits.
inline std::string as_it_was_read(double number) {
  std::array<char, 32> digits{};
  std::string text(digits.data(), std::snprintf(digits.data(), digits.size(), "%.15g", number));
  std::replace(text.begin(), text.end(), ',', '.');  // The caller's locale may have that mark.
  return text;
}

class JsonWriter {
 public:
  // `continuing` carries on an array of which another writer has written some elements.
  explicit JsonWriter(bool continuing = false) : comma_due_(continuing) {}

  JsonWriter& open(char bracket) { return put({&bracket, 1}, false); }
  JsonWriter& close(char bracket) {
    comma_due_ = false;
    return put({&bracket, 1}, true);
  }

  JsonWriter& key(std::string_view name) {
    value(name).comma_due_ = false;
    return put(":", false);
  }

  // Starts the next value or bracket on a new line.
  JsonWriter& new_line() {
    line_due_ = true;
    return *this;
  }

  JsonWriter& value(std::string_view string) { return put(json_string(string), true); }

  template <std::integral Number>
  JsonWriter& value(Number number) {
    if constexpr (std::is_same_v<Number, bool>) return put(number ? "true" : "false", true);
    return put(std::to_string(number), true);
  }

  JsonWriter& value(double number) { return put(to_six_places(number), true); }

  // A figure from a file, which may be missing.
  JsonWriter& value(std::optional<double> figure) {
    return figure ? put(as_it_was_read(*figure), true) : null();
  }

  JsonWriter& null() { return put("null", true); }

  // Appends JSON that another writer has written.
  void verbatim(std::string_view json) { text_ += json; }

  template <class Element>
  JsonWriter& value(const std::vector<Element>& elements) {
    open('[');
    for (const Element& element : elements) value(element);
    return close(']');
  }

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }

  // The value is null unless it is `known`.
  JsonWriter& field_if(std::string_view name, bool known, const auto& content) {
    return known ? field(name, content) : key(name).null();
  }

  // Both return the text written since either was last called.
  std::string take() { return std::exchange(text_, {}); }
  std::string end_line() { return take() += '\n'; }

 private:
  JsonWriter& put(std::string_view token, bool ends_value) {
    if (std::exchange(comma_due_, ends_value)) text_ += ',';
    if (std::exchange(line_due_, false)) text_ += '\n';
    text_ += token;
    return *this;
  }

  std::string text_;
  bool comma_due_;
  bool line_due_ = false;
};

}  // namespace wordladder::detail
