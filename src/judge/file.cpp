// Judges a solution's file.
#include "base/access.hpp"
#include "judge/runner.hpp"
#include "judge/toolchains.hpp"
#include "read/input.hpp"
#include "text/utf8.hpp"

namespace wordladder {
namespace detail {
namespace {

// Bytes that are not UTF-8 are replaced. They can only be in a comment or in what is printed, where
// it does not matter what they were. Code that is copied from a page may have no-break spaces.
std::string source_in(const SourceData& data) {
  constexpr std::size_t kLongestSource = 1 << 20;
  constexpr std::int32_t kNoBreakSpace = 0xA0;
  ReadReport report{.name = data.name};
  WorkMeter meter;
  FileText file(data.content, "", report, meter);
  if (file.size() > kLongestSource)
    throw Error(data.name + " is past the limit of 1 MiB for a solution.");
  std::string source;
  for (std::string_view rest = file.whole(); !rest.empty();) {
    const std::int32_t c = take_code_point(rest);
    if (c == 0) throw Error(data.name + " has a zero byte, so it is not text. Save it as UTF-8.");
    append_code_point(source, c == kInvalidCodePoint ? 0xFFFD : c == kNoBreakSpace ? ' ' : c);
  }
  return source;
}

}  // namespace
}  // namespace detail

Judgement judge_file(const std::string& path, const JudgeOptions& options) {
  const std::string name = printable(path);
  const detail::Toolchain* const toolchain =
      detail::toolchain_for(detail::Input{"", path}.extension());
  if (toolchain == nullptr) {
    throw Error(name +
                " does not end in .py, .cpp, .java or .js.\n"
                "For a program that reads its input, run: wordladder judge -- COMMAND");
  }
  const Source file = Source::file(path);
  const std::string source = detail::source_in(detail::Access::impl(file));
  const detail::FunctionSignature signature =
      detail::find_signature(source, toolchain->language, options.task, name);

  detail::Workshop workshop(name, options.control);
  detail::CommandWords words = toolchain->build(source, signature, workshop);
  // The harness runs in the folder, whose own path may have letters that it cannot be given.
  workshop.scratch().write(detail::kCasesFile, "");
  words.insert(words.end(), {std::string(detail::kCasesFile), std::string(detail::kAnswerFile)});
  const os::Program harness = workshop.program(words);
  // With no case, the harness only loads the solution. A fault in that is no fault of any case.
  workshop.prepare_with(harness);
  const auto reworded = [&](std::string errors) { return workshop.reworded(std::move(errors)); };
  return detail::judge_with({workshop.scratch(), harness, true, reworded},
                            detail::settled_by(signature, options));
}

}  // namespace wordladder
