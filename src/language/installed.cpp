// Finds the files of the languages that are not built in. js/engine has its own way.
#include <set>

#include "base/system/file.hpp"
#include "base/system/host.hpp"
#include "base/system/path.hpp"
#include "language/built_in.hpp"
#include "language/language.hpp"
#include "text/file.hpp"

namespace wordladder {
namespace detail {
namespace {

std::vector<std::string> data_folders() {
  if (const std::string named = os::environment_variable("WORDLADDER_DATA"); !named.empty())
    return {named};
  const std::string own = os::own_folder();
  std::vector<std::string> folders = os::shared_data_folders();
  folders.insert(folders.begin(), {own + "/share/wordladder", own + "/../share/wordladder"});
  return folders;
}

Error not_installed(std::string_view code) {
  const Message here = Message{"no-such-language"} + "there is no word list for the language " +
                       in_quotes(code) + " here. There " +
                       (languages().size() == 1 ? "is only " : "are ") + joined(languages(), ", ");
  const std::vector<std::string_view> made = pieces(WORDLADDER_RECIPES, " ");
  if (std::find(made.begin(), made.end(), code) == made.end()) return Error(here + ".");
  return Error(here +
               ".\nIn wordladder's source, run `scripts/install-packages build`, then build " +
               "and install again. Or set WORDLADDER_DATA to the folder that holds " +
               std::string(code) + std::string(kLanguageEnding) + ".");
}

}  // namespace

std::shared_ptr<const Language> Language::open(std::string_view code) {
  const std::string name = lowered(code);
  if (name == kBuiltInCode)
    return std::make_shared<Language>(name, Bytes{built_in_language()}, "the built-in list");
  if (!name.empty() && std::all_of(name.begin(), name.end(), is_lower)) {
    for (const std::string& folder : data_folders()) {
      const std::string path = folder + "/" + name + std::string(kLanguageEnding);
      if (os::facts_of(path))
        return std::make_shared<Language>(name, map_file(path), printable(path));
    }
  }
  throw not_installed(name);
}

}  // namespace detail

std::vector<std::string> languages() {
  std::set<std::string> codes{std::string(detail::kBuiltInCode)};
  for (const std::string& path : detail::data_folders()) {
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(os::path_of(path), absent)) {
      const std::string name = os::text_of(entry.path().filename());
      if (name.ends_with(detail::kLanguageEnding)) codes.emplace(name.substr(0, name.rfind('.')));
    }
  }
  return {codes.begin(), codes.end()};
}

}  // namespace wordladder
