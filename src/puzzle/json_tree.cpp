#include "puzzle/json_tree.hpp"

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "read/limits.hpp"
#include "text/ascii.hpp"
#include "wordladder/text.hpp"

namespace wordladder::detail {
namespace {

using Json = nlohmann::json;

struct JsonPosition {
  const char* next;
  std::uint32_t line;
};

// Lets the tree builder see how far the parser has read.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  JsonPosition* position;

  reference operator*() const { return *at; }
  WatchedIterator& operator++() {
    position->line += *at == '\n' ? 1 : 0;
    position->next = ++at;
    return *this;
  }
  bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

// The events of nlohmann's SAX interface.
class TreeBuilder {
 public:
  using Kind = JsonValue::Kind;

  TreeBuilder(const JsonPosition& position, const char* end, const std::string& name)
      : position_(position), end_(end), name_(name) {
    open(Kind::array);
  }

  bool null() { return add(Kind::null, ""); }
  bool boolean(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return add(Kind::number, text); }
  bool string(const std::string& text) { return add(Kind::string, text); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(const std::string& text) {
    key_ = text;
    return true;
  }

  [[noreturn]] bool parse_error(std::size_t /*offset*/, const std::string& token,
                                const Json::exception& error) const {
    const bool cut = has(error.what(), "end of input") ||
                     (position_.next == end_ && has(error.what(), "missing closing"));
    const std::size_t shown = std::min<std::size_t>(token.size(), 24);
    throw JsonSyntaxError(place(name_, position_.line) +
                          (cut ? ": the JSON ends too soon. The file may have been cut short."
                               : ": the JSON is not valid near " +
                                     in_quotes(token.substr(token.size() - shown)) + "."));
  }

  std::vector<JsonValue> finish() && {
    close();
    return std::move(values_);
  }

 private:
  bool add(Kind kind, const std::string& text) {
    if (values_.size() > kMaxEntries) throw too_many_entries(name_);
    values_.push_back({kind, position_.line, 0, std::exchange(key_, {}), text});
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() > kMaxJsonDepth) {
      throw Error(place(name_, position_.line) + ": the JSON is nested past the limit of 64.");
    }
    open_.push_back(values_.size());
    return add(kind, "");
  }

  bool close() {
    values_[open_.back()].descendants =
        static_cast<std::uint32_t>(values_.size() - open_.back() - 1);
    open_.pop_back();
    return true;
  }

  const JsonPosition& position_;
  const char* end_;
  const std::string& name_;
  std::vector<JsonValue> values_;
  std::vector<std::size_t> open_;
  std::string key_;
};

}  // namespace

std::vector<const JsonValue*> JsonValue::children() const {
  std::vector<const JsonValue*> result;
  for (const JsonValue* child = this + 1; child <= this + descendants;
       child += child->descendants + 1) {
    result.push_back(child);
  }
  return result;
}

const JsonValue* JsonValue::member(std::string_view name) const {
  if (kind != Kind::object) return nullptr;
  for (const JsonValue* child : children()) {
    if (child->key == name) return child;
  }
  return nullptr;
}

std::vector<JsonValue> parse_json(std::string_view text, std::size_t start,
                                  const std::string& name) {
  const char* end = text.data() + text.size();
  JsonPosition position{text.data() + start, static_cast<std::uint32_t>(line_at(text, start))};
  TreeBuilder builder(position, end, name);
  do {
    Json::sax_parse(WatchedIterator{position.next, &position}, WatchedIterator{end, &position},
                    &builder, Json::input_format_t::json, /*strict=*/false,
                    /*ignore_comments=*/true);
    WatchedIterator after{position.next, &position};
    while (after.at != end && (is_space(*after) || *after == ';')) ++after;
  } while (position.next != end);
  return std::move(builder).finish();
}

}  // namespace wordladder::detail
