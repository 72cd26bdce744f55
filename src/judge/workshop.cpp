#include "judge/workshop.hpp"

#include <cerrno>

#include "base/strings.hpp"
#include "base/work_meter.hpp"
#include "judge/runner.hpp"

namespace wordladder::detail {
namespace {

void replace_each(std::string& text, const std::string& old, const std::string& fresh) {
  if (old.empty()) return;
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size()))
    text.replace(at, old.size(), fresh);
}

}  // namespace

void Workshop::write_solution(const std::string& copy_name, std::string_view source) {
  copy_name_ = copy_name;
  scratch_.write(copy_name, source);
}

std::string Workshop::write_harness(std::string_view name) const {
  std::string path = "harness/" + std::string(name);  // A Java class may have the same name.
  scratch_.write(path, harness_text(name));
  return path;
}

os::Program Workshop::program(std::vector<std::string> words) const {
  // Python's sets then have one order, so a failure can be repeated while it is shrunk.
  return {.words = std::move(words),
          .folder = scratch_.path(),
          .environment = {
              {"TMPDIR", scratch_.path()}, {"TMP", scratch_.path()}, {"PYTHONHASHSEED", "0"}}};
}

std::string Workshop::prepare_with(const os::Program& tool) const {
  constexpr os::RunLimits kLimits{std::chrono::seconds(60), std::uint64_t{2} << 30, kOutputLimit};
  os::Finished finished;
  try {
    finished = os::run_program(tool, kLimits, [&] { report_progress(control_, "compiling", 0); });
  } catch (const FileError& error) {
    if (error.code() != ENOENT) throw;
    throw Error(name_ + " needs " + printable(tool.words[0]) + ", which is not on the PATH.");
  }
  if (finished.succeeded()) return finished.output;
  const bool has_errors = finished.how == os::Finished::How::exited && !finished.errors.empty();
  throw Error(name_ + " could not be run" +
              (has_errors ? ":\n" + excerpt(reworded(finished.errors), End::start, 30)
                          : ". " + ending_of(finished, kLimits)));
}

std::string Workshop::reworded(std::string errors) const {
  const std::string folder = scratch_.path_of("");
  std::string address = folder.substr(folder.starts_with('/') ? 1 : 0);
  std::replace(address.begin(), address.end(), '\\', '/');
  replace_each(errors, "file:///" + address, "");
  replace_each(errors, folder, "");
  replace_each(errors, copy_name_, name_);
  return errors;
}

}  // namespace wordladder::detail
