// Finds the tables in a literal. An array's elements are rows. An object either holds lists, or has
// a row for each key. Each question is a pass over the text, so that no tree is ever held.
#include "read/definitions.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {
namespace {

class TableFinder {
 public:
  TableFinder(const Input& input, const ListSearch& search) : input_(input), search_(search) {}

  // Once the user has chosen a member, `takes_all` the lists within it.
  void find(const Literal& value, const std::string& column, bool takes_all) const {
    if (value.kind == Literal::object) return find_in_object(value, column, takes_all);
    Literal only;
    std::size_t count = 0;
    if (value.is_container())
      all_children(value, input_, [&](const Literal& child) { return only = child, ++count < 2; });
    if (count == 1 && only.kind == Literal::array && !all_digits(column))
      return find(only, column, takes_all);
    search_.take_table(table_of(value, false), column);
  }

 private:
  // A dictionary may well have the key "words". It has more members than a wrapper has.
  static constexpr std::size_t kLargestWrapper = 12;

  struct Members {
    Cells first_keys;
    std::vector<Literal> lists;
    std::optional<Literal> chosen;
    std::size_t count = 0;
    std::size_t arrays = 0;
    bool are_numbered = true;
    bool are_groups = true;  // Each has the words of one length, or with one first letter.
  };

  [[nodiscard]] Members members_of(const Literal& object, const std::string& column) const {
    Members all;
    std::vector<Literal> named;
    std::size_t objects = 0;
    for_each_child(object, input_, [&](const Literal& member) {
      const std::string key = member.key();
      if (++all.count <= kLargestWrapper) all.first_keys.push_back(key);
      all.arrays += member.kind == Literal::array ? 1 : 0;
      objects += member.kind == Literal::object ? 1 : 0;
      all.are_numbered &= all_digits(key);
      all.are_groups =
          all.are_groups && (all_digits(key) ? member.kind == Literal::array
                                             : member.is_container() && spell(key, {}).size() == 1);
      if (member.kind >= Literal::split && !is_one_of(column, {"", "keys", "all"}) && key == column)
        all.chosen = member;
      if (has_list(member)) {
        all.lists.push_back(member);
      } else if (member.kind == Literal::object && is_named_for_words(member)) {
        named.push_back(member);
      }
    });
    if (all.count <= 2 || (all.count <= kLargestWrapper && objects < all.count))
      all.lists.insert(all.lists.end(), named.begin(), named.end());
    return all;
  }

  void find_in_object(const Literal& object, const std::string& column, bool takes_all) const {
    const Members members = members_of(object, column);
    const std::vector<Literal>& lists = members.lists;
    if (members.chosen) return find(*members.chosen, "", true);
    if (search_.is_record(members.first_keys))
      return find({Literal::documents, object.source}, column, takes_all);
    if (column != "keys" && members.are_groups)
      return for_each_child(object, input_,
                            [&](const Literal& group) { find(group, column, takes_all); });
    if (column == "keys" || lists.empty() || members.are_numbered) {
      const bool is_keyed = column == "keys" || !members.are_numbered;
      if (search_.takes_keys)
        search_.take_table(table_of(object, is_keyed), column == "keys" ? "1" : column);
      return;
    }
    const bool is_small = members.count <= kLargestWrapper;
    const bool is_only =
        lists.size() == 1 && is_small && (members.arrays < 2 || is_named_for_words(lists[0]));
    if (!is_only && !takes_all && column != "all" && (column.empty() || input_.shares_options)) {
      Cells names;
      for (const Literal& list : lists) names.push_back(list.key());
      if (search_.takes_keys) names.insert(is_small ? names.end() : names.begin(), "keys");
      throw several_lists(names, input_);
    }
    // "all" chooses lists where there are several, and else columns.
    const bool is_spent = column == "all" && !is_only;
    for (const Literal& list : lists) find(list, is_spent ? "" : column, takes_all || is_spent);
  }

  static bool is_named_for_words(const Literal& member) {
    return names_the_words(member.key()) ||
           is_one_of(lowered(member.key()), {"word_list", "dictionary", "data", "entries"});
  }

  // An array of nothing but phrases is no list, but a word's definitions.
  [[nodiscard]] bool has_list(const Literal& value) const {
    if (!value.is_container()) return value.kind == Literal::split;
    return !all_children(value, input_, [&](const Literal& child) {
      return value.kind == Literal::object
                 ? !has_list(child)
                 : !child.is_container() && !could_be_word(text_of(child));
    });
  }

  [[nodiscard]] std::string text_of(const Literal& value) const {
    if (value.kind == Literal::split)
      return joined(pieces(value.text(), " \t\r\n,;|"), kWithinCell);
    const bool is_data = value.kind == Literal::unquoted ? search_.takes_bare_names
                                                         : value.kind != Literal::constant;
    if (!value.is_container()) return is_data ? value.text() : "";
    // Of the records within a cell, only words and definitions count.
    Cells texts;
    for_each_child(value, input_, [&](const Literal& child) {
      if (value.kind == Literal::array || names_the_words(child.key()) ||
          names_a_definition(child.key()))
        texts.push_back(text_of(child));
    });
    std::erase(texts, "");
    return joined(texts, kWithinCell);
  }

  // The columns are the fields' names, after "key" and "value" for the rows of an object.
  [[nodiscard]] CellTable table_of(const Literal& value, bool is_keyed) const {
    const bool has_keys = value.kind == Literal::object;
    const auto rows = [this, value, has_keys, passes = 0](Cells& header,
                                                          const TakeRow& take) mutable {
      ++passes;
      if (!value.is_container())
        return take({text_of({Literal::split, value.source})}, value.source);
      Cells row;
      for_each_child(value, input_, [&](const Literal& element) {
        row.clear();
        if (has_keys) row.push_back(element.key());
        if (element.kind == Literal::object) {
          for_each_child(element, input_, [&](const Literal& field) {
            put_field(field.key(), text_of(field), header, row);
          });
        } else if (element.kind == Literal::array && !has_keys) {
          for_each_child(element, input_,
                         [&](const Literal& cell) { row.push_back(text_of(cell)); });
        } else {
          row.push_back(text_of(element));
        }
        const bool is_code = has_keys ? element.key_source.empty()
                                      : element.kind <= Literal::constant && row[0].empty();
        if (!is_code) take(row, has_keys ? element.key_source : element.source);
        if (is_code && passes == 1) search_.leave_out(element.source);
      });
    };
    const bool is_flat = value.kind == Literal::array && !has_any(value.source.substr(1), "[{(");
    return {has_keys ? Cells{"key", "value"} : Cells{}, rows, is_keyed, is_flat};
  }

  const Input& input_;
  const ListSearch& search_;
};

}  // namespace

void find_tables(const Literal& value, const Input& input, const ListSearch& search) {
  TableFinder(input, search).find(value, search.column, search.takes_all);
}

Error several_lists(const Cells& names, const Input& input) {
  constexpr std::size_t kMostNamed = 13;
  Message message = place(input.name, 0, "ambiguous-column") +
                    " has several lists that could hold the words.\nChoose one with ";
  for (std::size_t i = 0; i < std::min(names.size(), kMostNamed); ++i)
    message = message + Setting{"column", printable(names[i])} + ", ";
  return Error(message + "or take them all with " + Setting{"column", "all"} + ".");
}

}  // namespace wordladder::detail
