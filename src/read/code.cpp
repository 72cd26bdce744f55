// Chooses among a program's lists, and gathers the lists that the chosen one includes.
#include <map>
#include <set>

#include "read/program_lists.hpp"

namespace wordladder::detail {
namespace {

// The lists that have to be chosen among, longest first. One of lesser standing is among them if it
// is the longest of all.
std::vector<const ProgramList*> rivals_in(const std::vector<ProgramList>& lists) {
  std::vector<const ProgramList*> rivals;
  Standing best = Standing::bare_keys;
  for (const ProgramList& list : lists) {
    if (list.standing != Standing::bare_names) rivals.push_back(&list);
    best = std::max(best, list.standing);
  }
  std::stable_sort(rivals.begin(), rivals.end(),
                   [](auto* a, auto* b) { return a->bytes > b->bytes; });
  const auto is_lesser = [&](const ProgramList* list) { return list->standing < best; };
  if (!rivals.empty())
    rivals.erase(std::remove_if(rivals.begin() + 1, rivals.end(), is_lesser), rivals.end());
  return rivals;
}

Error no_list(const std::vector<ProgramList>& lists, const Input& input) {
  const Message none =
      place(input.name, 0) + " has no words: it is a program with no list of quoted strings.\n";
  for (const ProgramList& list : lists) {
    if (!list.parts.empty())
      return Error(none + "If " + in_quotes(list.parts[0].source) + " is a list of words, use " +
                   Setting{"column", printable(list.name)} + ".");
  }
  return Error(none + "Have it print its list, and read that.");
}

}  // namespace

void find_tables_in_program(const Input& input, ListSearch search) {
  const std::vector<ProgramList> lists = lists_in_program(input);
  std::map<std::string, const ProgramList*, std::less<>> by_name;
  std::vector<const ProgramList*> chosen;
  for (const ProgramList& list : lists) {
    if (!list.parts.empty() || !list.includes.empty()) by_name[list.name] = &list;
    if (by_name.contains(list.name) && is_named(list.name, search.column)) chosen = {&list};
  }
  const bool is_by_name = !chosen.empty();
  if (!is_by_name) chosen = rivals_in(lists);
  if (chosen.empty()) throw no_list(lists, input);
  if (chosen.size() > 1 && search.column != "all" && !search.takes_all) {
    Cells names;
    for (const ProgramList* list : chosen) names.push_back(list->name);
    throw several_lists(names, input);
  }
  if (is_by_name || chosen.size() > 1) {
    search.column.clear();
    search.takes_all = true;
  }

  // A list's name within another list stands for its words: `[...answers, "cord"]`.
  std::set<const ProgramList*> seen(chosen.begin(), chosen.end());
  const auto include = [&](std::string_view name) {
    const auto found =
        by_name.find(name.substr(std::min(name.find_first_not_of(".*"), name.size())));
    if (found != by_name.end() && seen.insert(found->second).second)
      chosen.push_back(found->second);
    return found != by_name.end();
  };
  const auto leave_out = search.leave_out;
  search.leave_out = [&](std::string_view code) {
    if (!include(code)) leave_out(code);
  };
  for (std::size_t i = 0; i < chosen.size(); ++i) {  // NOLINT(*-loop-convert): it grows meanwhile
    const ProgramList& list = *chosen[i];
    search.takes_bare_names = is_by_name && i == 0 && list.standing == Standing::bare_names &&
                              !list.parts.empty() && !has_any(list.parts[0].source, ".*");
    for (const std::string& name : list.includes) include(name);
    for (const Literal& part : list.parts) find_tables(part, input, search);
  }
  for (const ProgramList& list : lists) {
    if (!is_by_name && list.standing != Standing::bare_names && !seen.contains(&list))
      leave_out(list.parts[0].source);
  }
}

}  // namespace wordladder::detail
