#include "input_files.hpp"

#include "arguments.hpp"
#include "base/system/file.hpp"

namespace wordladder::cli {
namespace {

std::string name_of(const std::string& path) {
  return path == "-" ? "standard input" : printable(path);
}

Error not_read(const std::string& path) {
  return usage_error("--for " + in_quotes(path) + " is not a file that this command reads.");
}

// Returns the name of an option of the request that describes a file, or nothing if it has none.
std::string any_description_in(const api::Request& request) {
  for (const api::Option* option : api::options_of("file", kCaller)) {
    if (request.has(option->name)) return std::string(option->name);
  }
  return {};
}

// A word list has one column of words, and a file of pairs has two.
bool names_two_columns(const FileOptions& options) {
  return pieces(options.column, ",").size() == 2;
}

}  // namespace

bool describes_a_file(std::string_view option) {
  return std::ranges::any_of(api::all_options(), [&](const api::Option& row) {
    return row.name == option && row.is_used_by("file", kCaller);
  });
}

api::Request& InputFiles::options_after_for(const std::string& path) {
  return described_.try_emplace(path, kListRequests, kCaller).first->second;
}

void InputFiles::check() const {
  if (std::ranges::count(files_, "-", &File::path) > 1)
    throw Error("standard input (-) can be read only once. Give one of them as a file.");
  for (const std::string& path : request_.texts("for")) {
    if (std::ranges::count(files_, path, &File::path) == 0) throw not_read(path);
    if (!described_.contains(path))
      throw usage_error("--for " + in_quotes(path) + " must come before the file's options.");
    // The table's rules apply as if this were the command's only file.
    api::Request alone = described_.at(path);
    for (const File& file : files_) {
      if (file.path == path && file.option != nullptr) alone.take_text(*file.option, path);
    }
    alone.check(path == "-" && has_piped_operand());
  }
}

void InputFiles::require_described_files_opened() const {
  for (const std::string& path : request_.texts("for")) {
    if (!opened_.contains(path)) throw not_read(path);
  }
  if (!opened_.empty()) return;
  if (const std::string option = any_description_in(request_); !option.empty())
    throw usage_error("--" + option + " describes a file, and this command reads none.");
}

bool InputFiles::has_piped_operand() const {
  return std::ranges::any_of(files_, [](const File& file) { return file.option == nullptr; });
}

bool InputFiles::has_standard_input() const {
  return std::ranges::count(files_, "-", &File::path) > 0;
}

Source InputFiles::open(std::string_view option, const std::string& path) const {
  const Source source = Source::file(path);
  const bool updates_a_set = option == "set" && request_.text("format") == "json";
  for (const std::string& part : source.paths()) {
    if (!updates_a_set) refuse_as_output(part);
  }
  opened_.insert(path);
  return source.with(options_for(option, path));
}

FileOptions InputFiles::options_for(std::string_view option, const std::string& path) const {
  const auto described = described_.find(path);
  FileOptions own;
  if (described != described_.end()) own = api::file_options_of(described->second);
  // The reader fills in what a word list lacks from `options_for_lists`.
  if (option == "dict" || option == "add" || option == "exclude") return own;

  const FileOptions common = api::file_options_of(request_);
  const bool holds_ladders = option.empty() || option == "answer" || option == "pairs";
  const bool takes_all = !has_word_list() && !(holds_ladders && request_.has("exclude"));
  if (own.encoding.empty() && takes_all) own.encoding = common.encoding;
  if (own.column.empty() && (takes_all || (option == "pairs" && names_two_columns(common))))
    own.column = common.column;
  if (!takes_all && option != "pairs") return own;
  if (own.format.empty()) own.format = common.format;
  if (own.separator.empty()) own.separator = common.separator;
  if (!own.skip) own.skip = common.skip;
  if (!own.header) own.header = common.header;
  return own;
}

FileOptions InputFiles::options_for_lists() const {
  FileOptions common = api::file_options_of(request_);
  if (!request_.has("pairs")) return common;
  // The options that say how rows are cut go to the file of pairs.
  return {.column = names_two_columns(common) ? "" : common.column,
          .encoding = common.encoding,
          .frequency = common.frequency,
          .ranked = common.ranked};
}

void InputFiles::refuse_as_output(const std::string& path) const {
  const std::string output = request_.text("output");
  if (output.empty() || output == "-") return;
  const std::optional<os::FileFacts> in = os::facts_of(path);
  const std::optional<os::FileFacts> out = os::facts_of(output);
  if (!in || !out || !in->is_regular || in->identity != out->identity) return;
  throw Error("the result would replace " + printable(output) + ", which this command reads" +
              (path == output ? "" : " as " + name_of(path)) + ". Give -o another file.");
}

std::string InputFiles::path_to_single_out(const Message& message) const {
  if (files_.size() == 1) return {};
  for (const File& file : files_) {
    if (name_of(file.path) == message.file) return file.path;
  }
  return {};
}

}  // namespace wordladder::cli
