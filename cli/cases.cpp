#include <map>

#include "arguments.hpp"
#include "base/system/path.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

namespace fs = std::filesystem;

// Names start with a number, so that any judge runs the small cases first.
std::map<std::string, std::string> files_of(std::vector<Case> cases, Task task) {
  std::ranges::stable_sort(cases, {}, [](const Case& each) { return each.problem.words.size(); });
  const std::size_t digits = std::max<std::size_t>(std::to_string(cases.size()).size(), 2);
  std::map<std::string, std::string> files;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    std::string name = std::to_string(i + 1);
    name.insert(0, digits - name.size(), '0').append("-").append(cases[i].kind);
    files[name + ".in"] = as_input(cases[i].problem);
    files[name + ".ans"] = as_output(right_answer(cases[i].problem, task));
  }
  return files;
}

// A judge loads the whole folder, so a case that is left from another set would be graded too, and
// perhaps under another rule.
void refuse_earlier_cases(const fs::path& folder, const std::map<std::string, std::string>& files) {
  const std::vector<Case> every_kind = make_cases();
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = os::text_of(entry.path().filename());
    const bool is_ours =
        detail::is_digit(name[0]) && std::ranges::any_of(every_kind, [&](const Case& each) {
          return name.ends_with("-" + each.kind + ".in");
        });
    if (is_ours && !files.contains(name)) {
      throw Error(printable(os::text_of(folder)) + " has cases of another set, such as " +
                  printable(name) + ". Remove them, or give -o another folder.");
    }
  }
}

}  // namespace

ExitCode run_cases(const Arguments& arguments, Output&) {
  arguments.require_operands(0);
  if (!arguments.has("output") || arguments.text("output") == "-")
    throw usage_error("cases needs a folder to write in: -o DIR.");
  const fs::path folder = os::path_of(arguments.text("output"));
  const CaseOptions options = api::case_options_of(arguments);
  const std::map<std::string, std::string> files = files_of(make_cases(options), options.task);
  refuse_earlier_cases(folder, files);
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw detail::cannot("make the folder", printable(os::text_of(folder)), error.value());
  for (const auto& [name, text] : files) {
    Output file(os::text_of(folder / name), Format::text);
    file.write(text);
    file.finish(kFound);
  }
  note("wrote " + plural(options.number, "case") + " to " + printable(os::text_of(folder)) + ".");
  return kFound;
}

}  // namespace wordladder::cli
