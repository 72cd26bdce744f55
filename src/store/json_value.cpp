// nlohmann's own tree forgets where its values were, so this one is built from its parser's events.
#include "store/json_value.hpp"

#include <nlohmann/json.hpp>

#include "read/input.hpp"

namespace wordladder::detail {
namespace {

// The parser reads through this iterator, which leaves its place where the builder can see it.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  char operator*() const { return **place == ',' && is_trailing_comma() ? ' ' : **place; }
  SharedCursor& operator++() { return ++*place, *this; }
  bool operator==(const SharedCursor& other) const { return *place == *other.place; }

  // Deleting a set's last puzzle by hand leaves a comma before the bracket, which the parser
  // refuses.
  [[nodiscard]] bool is_trailing_comma() const {
    const auto at = static_cast<std::size_t>(*place - text.data());
    const std::size_t next = text.find_first_not_of(" \t\r\n", at + 1);
    if (next == std::string_view::npos || !has("]}", text[next])) return false;
    // The comma is in no string if at most a number stands between it and what was accepted.
    return text.find_last_not_of(" \t\r\n:,0123456789", at) < *accepted;
  }

  const char** place;
  std::string_view text{};
  const std::size_t* accepted = nullptr;  // No string is open at this offset.
};

class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, const std::string& name) : text_(text), name_(name) {}

  JsonValue build() {
    const char* end = text_.data() + text_.size();
    nlohmann::json::sax_parse(SharedCursor{&cursor_, text_, &accepted_}, SharedCursor{&end}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(root_);
  }

  // The parser calls the rest, and goes on while they return true.
  bool null() { return add(JsonValue::null); }
  bool boolean(bool value) { return add(JsonValue::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add_number(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add_number(std::to_string(value)); }
  bool number_float(double, const std::string& digits) { return add_number(digits); }
  bool string(const std::string& text) { return add(JsonValue::string, text); }
  bool binary(const nlohmann::json::binary_t&) { return false; }
  bool start_array(std::size_t) { return add(JsonValue::array); }
  bool start_object(std::size_t) { return add(JsonValue::object); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_.pop_back();
    return accept();
  }
  bool key(const std::string& name) {
    key_ = name;
    return accept();
  }

  bool parse_error(std::size_t bytes_read, const std::string&, const std::exception&) {
    if (!root_.is_container()) return false;
    if (bytes_read > text_.size())
      throw fault(text_.size(), "the JSON ends too soon. The file may have been cut short.");
    const std::string_view rest = trim(text_.substr(accepted_));
    const std::string_view next = trim(rest.substr(rest.find_first_of(",:") == 0 ? 1 : 0));
    throw fault(bytes_read - 1,
                "the JSON is not valid near " +
                    in_quotes(next.substr(0, next.find_first_of("\r\n"))) +
                    ". Look for a missing comma or bracket, or text that is not in straight "
                    "double quotes.");
  }

 private:
  bool accept() {
    accepted_ = cursor_ - text_.data();
    return true;
  }

  bool add(JsonValue::Kind kind, std::string_view text = {}) {
    accept();
    JsonValue& value = open_.empty() ? root_ : open_.back()->children.emplace_back();
    value = {kind, accepted_ - 1, std::exchange(key_, {}), std::string(text)};
    if (value.is_container()) open_.push_back(&value);
    // Freeing the tree takes stack for each level.
    if (open_.size() > kMaxJsonDepth)
      throw fault(value.offset, "the JSON is nested past the limit of 64.");
    return true;
  }

  bool add_number(const std::string& digits) {
    add(JsonValue::number, digits);
    if (!is_digit(cursor_[-1])) --accepted_;  // The parser looked ahead for the number's end.
    return true;
  }

  [[nodiscard]] Error fault(std::size_t offset, const std::string& what) const {
    return Error(place(name_, line_at(text_, offset)) + ": " + what);
  }

  std::string_view text_;
  const std::string& name_;
  const char* cursor_ = text_.data();
  std::size_t accepted_ = 0;  // The text is good up to here.
  JsonValue root_;
  std::vector<JsonValue*> open_;  // These containers await their closing brackets.
  std::string key_;
};

}  // namespace

JsonValue parse_json(std::string_view text, const std::string& name) {
  return TreeBuilder(text, name).build();
}

}  // namespace wordladder::detail
