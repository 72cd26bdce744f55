// Finds the words in a literal: an array of strings, of objects or of rows; an object keyed by
// word; or an object that wraps any of these. Each question is a pass over the text, so that
// nothing but a sample is ever held.
#include "read/formats.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {
namespace {

class LiteralReader {
 public:
  LiteralReader(Input input, bool unquoted, Collector& collector)
      : input_(std::move(input)),
        column_(input_.given.column),
        unquoted_(unquoted),
        collector_(collector) {}

  std::string read(const Literal& value) {
    if (value.kind == Literal::string) {  // Which its program splits.
      for_each_piece(value.text(), " \t\r\n,;|",
                     [&](auto word) { collector_.add(word, value.source); });
      return "";
    }
    if (value.kind != Literal::object) return read_elements(value);
    if (const auto wrapped = find_wrapped(value)) return read(*wrapped);
    if (column_ == "keys" || !(column_ == "all" || all(value, is_group))) {
      // Keys such as "1", "2" number the words, which are then the values.
      const bool numbered = column_ != "keys" && all(value, [](auto& member) {
                              return all_digits(member.key()) && member.kind >= Literal::string;
                            });
      if (is_one_of(column_, {"", "keys"}) && !numbered) column_ = "1";
      read_rows(value);
      return "JSON object keyed by word";
    }
    each(value, [&](const Literal& member) {
      if (member.is_container()) read(member);
    });
    return "JSON arrays of words";
  }

 private:
  // The words of one length, or with one first letter.
  static bool is_group(const Literal& member) {
    return member.kind == Literal::array &&
           (all_digits(member.key()) || spell(member.key(), {}).size() == 1);
  }

  static bool is_wordy(const Literal& value) {
    return value.kind != Literal::number && (value.is_container() || !has(value.source, ' '));
  }

  bool all(const Literal& container, const std::function<bool(const Literal&)>& test) const {
    return all_children(container, input_, test);
  }

  template <class Visit>
  void each(const Literal& container, Visit visit) const {
    all(container, [&](const Literal& child) { return visit(child), true; });
  }

  std::optional<Literal> find_wrapped(const Literal& object) {
    constexpr std::size_t kLargestWrapper = 12;
    std::vector<Literal> members;
    all(object,
        [&](auto& member) { return members.push_back(member), members.size() <= kLargestWrapper; });
    if (is_one_of(column_, {"keys", "all"}) || members.size() > kLargestWrapper)
      return std::nullopt;
    const auto containers =
        std::count_if(members.begin(), members.end(), std::mem_fn(&Literal::is_container));
    const bool all_containers = containers == std::ssize(members);
    std::optional<Literal> named;
    std::vector<Literal> lists;
    std::vector<std::string> names;
    for (const Literal& member : members) {
      if (!member.is_container()) continue;
      if (member.key() == column_ && !column_.empty()) return column_.clear(), member;
      if (!named && !(all_containers && containers > 2) &&
          is_one_of(lowered(member.key()), {"words", "wordlist", "word_list", "dictionary", "data",
                                            "entries", "items", "results"})) {
        named = member;
      } else if (member.kind == Literal::array && !is_group(member) &&
                 has_any(member.source, "\"'") && all(member, is_wordy)) {
        names.push_back(lists.emplace_back(member).key());
      }
    }
    if (named && !lists.empty())
      collector_.drop("not the object's list", names[0], lists[0].source, Setting{"column", "all"});
    if (named || lists.empty() || containers == 1) return named || lists.empty() ? named : lists[0];
    if (std::ssize(lists) < containers && all_containers) return std::nullopt;
    names.emplace_back("keys");
    throw several_lists(names, input_);
  }

  std::string read_elements(const Literal& array) {
    bool objects = false;
    bool rows = false;
    const auto is_figure = [](const Literal& cell) { return cell.kind == Literal::number; };
    each(array, [&](const Literal& element) {
      objects |= element.kind == Literal::object;
      rows =
          rows || (element.kind == Literal::array &&
                   (all_digits(column_) || !(all(element, is_wordy) || all(element, is_figure))));
    });
    if (objects || rows) {
      read_rows(array);
      return objects ? "JSON array of objects" : "JSON array of rows";
    }
    refuse_column_options(input_);
    each(array, [&](const Literal& element) { add(element); });
    return "JSON array";
  }

  void add(const Literal& element) {
    if (element.is_container()) return void(read(element));
    if (element.kind == Literal::constant)
      return collector_.skip("not a string", element.source, element.source);
    if (element.kind == Literal::unquoted && !unquoted_)
      return collector_.drop("code", element.source, element.source);
    collector_.add(element.text(), element.source);
  }

  // The strings within `value`, through arrays and through members that name definitions.
  void gather_definitions(const Literal& value, Cells& texts) const {
    if (value.kind == Literal::string) texts.push_back(value.text());
    if (!value.is_container()) return;
    each(value, [&](const Literal& child) {
      if (value.kind == Literal::array || names_a_definition(child.key()))
        gather_definitions(child, texts);
    });
  }

  // The columns are the members' names, after "key" and "value" for the rows of an object.
  void read_rows(const Literal& table) {
    const bool keyed = table.kind == Literal::object;
    Cells header = keyed ? Cells{"key", "value"} : Cells{};
    const auto cell_of = [&](const Literal& value) {
      return value.kind > Literal::constant || (value.kind == Literal::unquoted && unquoted_)
                 ? value.text()
                 : "";
    };
    const auto row_of = [&](const Literal& element) {
      Cells row = keyed ? Cells{element.key(), cell_of(element)} : Cells{};
      if (!element.is_container()) return row;
      each(element, [&](const Literal& field) {
        if (element.kind == Literal::array) return row.push_back(cell_of(field));
        if (!field.is_container() || !names_a_definition(field.key()))
          return put_field(field.key(), cell_of(field), header, row);
        // Several definitions share a cell. It is left empty unless they are wanted.
        Cells texts;
        if (collector_.definitions != nullptr) gather_definitions(field, texts);
        put_field(field.key(), joined(texts, "; "), header, row);
      });
      return row;
    };
    Sample<Literal> sample;
    each(table, [&](const Literal& element) {
      if (header.empty()) row_of(element);  // Columns are numbered as the first object has them.
      sample.add(keyed ? element.key_source : element.source, element);
    });
    const std::vector<Cells> rows = sample.rows(row_of);
    const Columns columns(header, rows, input_);
    each(table, [&](const Literal& element) {
      if (element.is_container() || !element.key_source.empty())
        return columns.add_row(row_of(element), element.source, collector_);
      add(element);
    });
  }

  Input input_;
  std::string& column_;  // Once it has chosen a member, it has no more to say.
  bool unquoted_;
  Collector& collector_;
};

}  // namespace

std::string read_literal(const Literal& list, bool unquoted, const Input& input,
                         Collector& collector) {
  return LiteralReader(input, unquoted, collector).read(list);
}

Error several_lists(const std::vector<std::string>& names, const Input& input) {
  constexpr std::size_t kMostNamed = 13;
  Message message = place(input.name, 0, "ambiguous-column") +
                    " has several lists that could hold the words.\nChoose one with ";
  for (std::size_t i = 0; i < std::min(names.size(), kMostNamed); ++i)
    message = message + Setting{"column", printable(names[i])} + ", ";
  return Error(message + "or take them all with " + Setting{"column", "all"} + ".");
}

}  // namespace wordladder::detail
