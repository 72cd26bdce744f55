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
    std::vector<Literal> chosen;  // A key may come again, as XML's tags do.
    std::size_t count = 0;
    std::array<std::size_t, Literal::documents + 1> of_kind{};
    bool are_numbered = true;
    bool have_digits = true;
    bool are_groups = true;  // Each has the words of one length, or with one first letter.
  };

  [[nodiscard]] Members members_of(const Literal& object, const std::string& column) const {
    Members all;
    std::vector<Literal> named;
    for_each_child(object, input_, [&](const Literal& member) {
      const std::string key = member.key();
      if (++all.count <= kLargestWrapper) all.first_keys.push_back(key);
      ++all.of_kind.at(member.kind);
      all.are_numbered &= all_digits(key);
      all.have_digits = all.have_digits && has_any(key, "0123456789");
      all.are_groups =
          all.are_groups && (all_digits(key) ? member.kind == Literal::array
                                             : member.is_container() && spell(key, {}).size() == 1);
      if (member.kind >= Literal::split && !is_one_of(column, {"", "keys", "all"}) && key == column)
        all.chosen.push_back(member);
      if (has_list(member)) {
        all.lists.push_back(member);
      } else if (member.kind == Literal::object
                     ? is_named_for_words(member)
                     : member.kind == Literal::string && is_one_of(key, {"words", "wordlist"})) {
        named.push_back(member);
      }
    });
    if (all.count > kLargestWrapper || (all.count > 2 && all.of_kind[Literal::object] == all.count))
      return all;
    for (const Literal& member : named) {
      all.lists.push_back(member);
      if (!member.is_container() && member.key() == column) all.chosen.push_back(member);
    }
    return all;
  }

  // A list beside other members of its kind may be no more than one word's synonyms.
  [[nodiscard]] bool has_one_list(const Members& members) const {
    const Literal& list = members.lists[0];
    const auto is_other = [&](const Literal& each) { return each.key() != list.key(); };
    if (std::any_of(members.lists.begin(), members.lists.end(), is_other)) return false;
    const bool stands_out = members.of_kind.at(list.kind) == members.lists.size() ||
                            (list.is_container() && is_named_for_words(list));
    return !search_.takes_keys || (members.count <= kLargestWrapper && stands_out);
  }

  void find_in_object(const Literal& object, const std::string& column, bool takes_all) const {
    const Members members = members_of(object, column);
    const std::vector<Literal>& lists = members.lists;
    for (const Literal& chosen : members.chosen) find(chosen, "", true);
    if (!members.chosen.empty()) return;
    if (search_.is_record(members.first_keys))
      return find({Literal::documents, object.source}, column, takes_all);
    if (column != "keys" && members.are_groups)
      return for_each_child(object, input_,
                            [&](const Literal& group) { find(group, column, takes_all); });
    if (column == "keys" || lists.empty() || members.are_numbered) {
      const bool is_keyed = column == "keys" || !members.have_digits;
      if (search_.takes_keys)
        search_.take_table(table_of(object, is_keyed), column == "keys" ? "1" : column);
      return;
    }
    const bool is_small = members.count <= kLargestWrapper;
    const bool is_only = has_one_list(members);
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

  // `- cold: not warm` is a word and its meaning. A record, such as `- word: cold`, has the key of
  // the next.
  [[nodiscard]] bool has_keyed_items(const Literal& list) const {
    Cells keys;
    std::size_t items = 0;
    bool are_keyed = search_.takes_keys;
    all_children(list, input_, [&](const Literal& item) {
      ++items;
      std::size_t fields = 0;
      if (item.kind == Literal::object)
        are_keyed = are_keyed && all_children(item, input_, [&](const Literal& field) {
                      const bool is_new = std::count(keys.begin(), keys.end(), field.key()) == 0;
                      return ++fields == 1 && is_new && !field.is_container() &&
                             !is_usual_heading(keys.emplace_back(field.key()));
                    });
      are_keyed &= item.kind != Literal::array;
      return are_keyed && keys.size() < 3;
    });
    return are_keyed && !keys.empty() && items > 1;
  }

  [[nodiscard]] CellTable table_of_keyed_items(const Literal& list) const {
    const auto rows = [this, list](Cells&, const TakeRow& take) {
      for_each_child(list, input_, [&](const Literal& item) {
        if (item.kind != Literal::object) return take({text_of(item)}, item.source);
        for_each_child(item, input_, [&](const Literal& field) {
          take({field.key(), text_of(field)}, field.key_source);
        });
      });
    };
    return {{"key", "value"}, rows, true};
  }

  // The columns are the fields' names, after "key" and "value" for the rows of an object.
  [[nodiscard]] CellTable table_of(const Literal& value, bool is_keyed) const {
    const bool has_keys = value.kind == Literal::object;
    const bool is_flat = value.kind == Literal::array && !has_any(value.source.substr(1), "[{(");
    if (value.is_container() && !has_keys && !is_flat && has_keyed_items(value))
      return table_of_keyed_items(value);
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
  Cells told;
  for (const std::string& name : names) {
    if (told.size() < kMostNamed && std::count(told.begin(), told.end(), name) == 0)
      message = message + Setting{"column", printable(told.emplace_back(name))} + ", ";
  }
  return Error(message + "or take them all with " + Setting{"column", "all"} + ".");
}

}  // namespace wordladder::detail
