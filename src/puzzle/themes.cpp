#include "puzzle/themes.hpp"

#include "language/built_in.hpp"
#include "language/language.hpp"

namespace wordladder {
namespace detail {
namespace {

// `Fairy tales` is `fairytales`, and `École` is `ecole`.
std::string plain_name(std::string_view name) {
  std::string plain = spell(name, {.ignore_accents = true}).text;
  std::erase_if(plain, [](char c) { return has(" -_'", c); });
  return plain;
}

}  // namespace

std::vector<ThemeText> read_themes(std::string_view language) {
  const auto opened = Language::open(language.empty() ? kBuiltInCode : language);
  std::vector<ThemeText> all;
  for_each_piece(opened->text(kThemesPart), "\n", [&](std::string_view line) {
    const std::vector<std::string_view> fields = pieces(line, " ");
    if (fields.size() > 2 && is_one_of(fields[0], {"=", ">"})) {
      const std::string title = joined(std::span(fields).subspan(2), " ");
      all.push_back({{std::string(fields[1]), title}, fields[0] == ">", {{}}});
      return;
    }
    if (all.empty()) throw Error("the themes of " + opened->name() + " do not start with a name.");
    if (fields[0] == "~") return all.back().near_names.assign(fields.begin() + 1, fields.end());
    for (const std::string_view field : fields) {
      all.back().groups.back().emplace_back(field.substr(0, field.find(',')));
      if (field.ends_with(',')) all.back().groups.emplace_back();
    }
  });
  return all;
}

ThemeText theme_named(std::string_view name, std::string_view language,
                      std::vector<Message>& notes) {
  const std::string wanted = plain_name(name);
  const std::vector<ThemeText> all = read_themes(language);
  for (const ThemeText& theme : all) {
    if (wanted == plain_name(theme.name) || wanted == plain_name(theme.title)) return theme;
  }
  std::string meant;
  for (const ThemeText& theme : all) {
    std::vector<std::string> names = theme.near_names;
    names.push_back(theme.name);
    for (const std::string& each : names) {
      const std::string near = plain_name(each);
      if (meant.empty() && edit_distance(wanted, near) == 1)
        meant = "Did you mean " + theme.name + "? ";
      if (near != wanted && near != wanted + "s" && near + "s" != wanted) continue;
      notes.push_back(Message{"near-theme"} + "the nearest theme to " + in_quotes(name) + " is " +
                      theme.name + ".");
      return theme;
    }
  }
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const ThemeText& theme : all) names.push_back(theme.name);
  std::sort(names.begin(), names.end());
  const Message unknown =
      Message{"no-such-theme"} + "there is no theme " + in_quotes(name) + ". " + meant;
  if (names.empty()) throw Error(unknown + "Give a file of words that belong together.");
  throw Error(unknown + "Give a file of words that belong together, or one of these:\n" +
              joined(names, ", ") + ".");
}

RelatedWords::RelatedWords(const ThemeText& theme, const Lexicon& words) : ordered_(theme.ordered) {
  for (std::size_t group = 0; group < theme.groups.size(); ++group) {
    for (std::size_t position = 0; position < theme.groups[group].size(); ++position) {
      const WordId id = words.term(theme.groups[group][position]).id;
      if (id == kNoWord) continue;
      if (!places_.contains(id)) words_.push_back(id);
      places_[id].push_back({group, position});
    }
  }
  std::sort(words_.begin(), words_.end());
}

bool RelatedWords::are_related(WordId from, WordId to) const {
  const auto first = places_.find(from);
  const auto second = places_.find(to);
  if (first == places_.end() || second == places_.end()) return false;
  for (const Place& a : first->second) {
    for (const Place& b : second->second) {
      if (a.group == b.group && (!ordered_ || a.position < b.position)) return true;
    }
  }
  return false;
}

}  // namespace detail

std::vector<Theme> themes(std::string_view language) {
  std::vector<Theme> all;
  for (const detail::ThemeText& theme : detail::read_themes(language))
    all.push_back({theme.name, theme.title});
  std::sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.name < b.name; });
  return all;
}

}  // namespace wordladder
