// Finds the words in JSON: an array of strings, of objects or of rows; an object keyed by word; or
// an object that wraps any of these.
#include <algorithm>
#include <unordered_map>

#include "puzzle/json_tree.hpp"
#include "read/columns.hpp"
#include "read/formats.hpp"
#include "text/spelling.hpp"

namespace wordladder::detail {
namespace {

using Kind = JsonValue::Kind;
using Values = std::vector<const JsonValue*>;

template <class Test>
bool all_values(const Values& values, Test test) {
  return std::all_of(values.begin(), values.end(), [&](auto* value) { return test(*value); });
}

class JsonList {
 public:
  JsonList(const Input& input, Collector& collector)
      : options_(input.options),
        input_{input.text, input.name, options_, input.one_of_several},
        collector_(collector) {}

  std::string read(const JsonValue& value) {
    if (value.kind == Kind::array) return read_elements(value.children());
    const Values members = value.children();
    if (const JsonValue* wrapped = find_wrapped(members)) return read(*wrapped);
    const auto is_group = [](const JsonValue& member) {
      return member.kind == Kind::array &&
             (all_digits(member.key) || spell(member.key, {}).size() == 1);
    };
    if (options_.column == "keys" || members.empty() ||
        !(options_.column == "all" || all_values(members, is_group))) {
      return read_keys(members);
    }
    for (const JsonValue* member : members) {
      if (member->is_container()) read(*member);
    }
    return "JSON arrays of words";
  }

 private:
  const JsonValue* find_wrapped(const Values& members) {
    constexpr std::size_t kLargestWrapper = 12;
    if (members.size() > kLargestWrapper || is_one_of(options_.column, {"keys", "all"})) {
      return nullptr;
    }
    Values containers;
    std::copy_if(members.begin(), members.end(), std::back_inserter(containers),
                 [](auto* member) { return member->is_container(); });
    for (const JsonValue* member : containers) {
      if (member->key != options_.column) continue;
      options_.column.clear();
      return member;
    }
    for (const JsonValue* member : containers) {
      const std::string key = lowered(member->key);
      const bool keyed_by_word = containers.size() == members.size() && members.size() > 2;
      if (!keyed_by_word && is_one_of(key, {"words", "wordlist", "word_list", "dictionary", "data",
                                            "entries", "items", "results"})) {
        return member;
      }
    }
    Values lists;
    std::copy_if(containers.begin(), containers.end(), std::back_inserter(lists), [](auto* member) {
      return member->kind == Kind::array && member->descendants > 0 && !all_digits(member->key) &&
             spell(member->key, {}).size() != 1 && all_values(member->children(), [](auto& value) {
               return value.kind != Kind::number && !has(value.text, ' ');
             });
    });
    if (lists.empty()) return nullptr;
    if (containers.size() == 1) return lists.front();
    if (lists.size() < containers.size() && containers.size() == members.size()) return nullptr;
    throw Error(place(input_.name, 0, "ambiguous-column") +
                " is a JSON object whose keys or whose arrays could hold the words." +
                "\nChoose with " + Setting{"column", printable(lists.front()->key)} + ", " +
                Setting{"column", "keys"} + " or " + Setting{"column", "all"} + ".");
  }

  std::string read_elements(const Values& elements) {
    if (std::any_of(elements.begin(), elements.end(),
                    [](auto* element) { return element->kind == Kind::object; })) {
      read_rows(elements, false);
      return "JSON array of objects";
    }
    const auto is_scored_row = [](const JsonValue& row) {
      const Values cells = row.children();
      const auto numeric = [](const JsonValue& cell) { return cell.kind == Kind::number; };
      const auto wordy = [](const JsonValue& cell) {
        return cell.kind != Kind::number && !has(cell.text, ' ');
      };
      return !all_values(cells, numeric) && !all_values(cells, wordy);
    };
    const bool rows = !elements.empty() && elements.front()->kind == Kind::array;
    if (rows && (all_digits(options_.column) ||
                 std::any_of(elements.begin(), elements.end(),
                             [&](auto* element) { return is_scored_row(*element); }))) {
      read_rows(elements, false);
      return "JSON array of rows";
    }
    refuse_column_options(input_);
    for (const JsonValue* element : elements) {
      if (element->is_container()) {
        read(*element);
      } else if (element->kind >= Kind::number) {
        collector_.add(element->text, element->line);
      } else {
        collector_.skip("not a string", element->kind == Kind::null ? "null" : element->text,
                        element->line);
      }
    }
    return "JSON array";
  }

  std::string read_keys(const Values& members) {
    // Keys such as "1", "2" number the words, which are then the values.
    const bool numbered = options_.column != "keys" && all_values(members, [](auto& member) {
                            return all_digits(member.key) && member.kind >= Kind::string;
                          });
    if (is_one_of(options_.column, {"", "keys"}) && !numbered) options_.column = "1";
    read_rows(members, true);
    return "JSON object keyed by word";
  }

  // The columns are the members' names, after "key" and "value" for the rows of an object.
  void read_rows(const Values& elements, bool keyed) {
    constexpr std::size_t kSampleRows = 256;
    constexpr std::size_t kMostColumns = 256;
    Cells header = keyed ? Cells{"key", "value"} : Cells{};
    std::unordered_map<std::string_view, std::size_t> positions;
    const auto row_of = [&](const JsonValue& element) {
      Cells row = keyed ? Cells{element.key, element.text} : Cells{};
      for (const JsonValue* field : element.children()) {
        const std::string text = field->kind == Kind::boolean ? "" : field->text;
        if (element.kind == Kind::array) {
          row.push_back(text);
        } else if (positions.contains(field->key) || header.size() < kMostColumns) {
          const auto [known, is_new] = positions.emplace(field->key, header.size());
          if (is_new) header.push_back(field->key);
          row.resize(std::max(row.size(), known->second + 1));
          row[known->second] = text;
        }
      }
      return row;
    };
    std::vector<Cells> sample;
    for (std::size_t i = 0; i < std::min(elements.size(), kSampleRows); ++i) {
      sample.push_back(row_of(*elements[i]));
    }
    if (sample.empty()) return;
    const Columns columns(header, sample, input_);
    for (const JsonValue* element : elements) {
      if (!keyed && element->kind == Kind::string) {
        collector_.add(element->text, element->line);
      } else {
        columns.add_row(row_of(*element), element->line, collector_);
      }
    }
  }

  ReadOptions options_;
  Input input_;
  Collector& collector_;
};

}  // namespace

std::size_t find_json(std::string_view text) {
  std::size_t start = 0;
  const auto line_end = [&] { return std::min(text.find_first_of("\r\n", start), text.size()); };
  while (true) {
    start = text.find_first_not_of(" \t\r\n", start);
    if (start == std::string_view::npos) return start;
    if (text[start] != '#' && text.substr(start, 2) != "//") break;
    start = line_end();
  }
  constexpr std::size_t kLongestLeadIn = 200;
  std::string_view line = text.substr(start, kLongestLeadIn);
  line = line.substr(0, line.find_first_of("\r\n"));
  if (line.starts_with('[') || line.starts_with('{')) {
    // `[Animals]` above a list is a title.
    const std::string_view after = trim(text.substr(start + line.size()));
    const bool title = trim(line).ends_with(']') && !has_any(line.substr(1), "\"',[") &&
                       !after.empty() && !after.starts_with('[');
    return title ? std::string_view::npos : start;
  }
  // `wordList = ["hot", "dot"]`, as in a program or an exercise.
  for (auto at = line.find('='); at != std::string_view::npos; at = line.find('=', at + 1)) {
    const std::size_t open = line.find_first_not_of(' ', at + 1);
    if (open != std::string_view::npos && has("[{", line[open]) && !has(line, '\t')) {
      return start + open;
    }
  }
  return std::string_view::npos;
}

std::string read_json(const Input& input, std::size_t start, Collector& collector) {
  std::vector<JsonValue> tree;
  try {
    tree = parse_json(input.text, start, input.name);
  } catch (const JsonSyntaxError&) {
    if (read_loose_array(input, start, collector)) return "array from a program";
    throw;
  }
  const Values documents = tree.front().children();
  return JsonList(input, collector).read(documents.size() == 1 ? *documents.front() : tree.front());
}

}  // namespace wordladder::detail
