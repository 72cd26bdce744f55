// Finds the files of the languages that are not built in. js/engine has its own way.
#include <dirent.h>
#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>
#include <set>

#include "language/built_in.hpp"
#include "language/language.hpp"
#include "text/file.hpp"

namespace wordladder {
namespace detail {
namespace {

// The folder of the program or the shared object that holds this code.
std::string own_folder() {
  Dl_info info{};
  ::dladdr(reinterpret_cast<void*>(&own_folder), &info);
  // For a program, `dladdr` gives only the name that it was called by, which may not be a path.
  const bool is_shared = info.dli_fname != nullptr && has(info.dli_fname, ".so");
  const std::unique_ptr<char, void (*)(void*)> path(
      ::realpath(is_shared ? info.dli_fname : "/proc/self/exe", nullptr), std::free);
  const std::string_view real = path ? path.get() : "";
  return std::string(real.substr(0, real.rfind('/')));
}

std::vector<std::string> data_folders() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the library never sets a variable.
  if (const char* named = std::getenv("WORDLADDER_DATA"); named != nullptr && *named != '\0')
    return {named};
  const std::string own = own_folder();
  return {own + "/share/wordladder", own + "/../share/wordladder", WORDLADDER_INSTALLED_DATA,
          "/usr/share/wordladder"};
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
      if (::access(path.c_str(), F_OK) == 0)
        return std::make_shared<Language>(name, map_file(path), printable(path));
    }
  }
  throw not_installed(name);
}

}  // namespace detail

std::vector<std::string> languages() {
  std::set<std::string> codes{std::string(detail::kBuiltInCode)};
  for (const std::string& path : detail::data_folders()) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(path.c_str()), ::closedir);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this folder open.
    while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
      const std::string_view name = entry->d_name;
      if (name.ends_with(detail::kLanguageEnding)) codes.emplace(name.substr(0, name.rfind('.')));
    }
  }
  return {codes.begin(), codes.end()};
}

}  // namespace wordladder
