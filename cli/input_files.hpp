// Opens the files that a command reads, each with the options that describe it.
//
// An option such as `--column` describes the word lists, or the command's other files if it has no
// list. After `--for FILE`, it describes that file alone.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "api/request.hpp"

namespace wordladder::cli {

class InputFiles {
 public:
  // `request` has the command's options, apart from those that follow `--for`.
  explicit InputFiles(const api::Request& request) : request_(request) {}

  // `option` is the one that names the file. It is null for an operand.
  void add(const api::Option* option, const std::string& path) { files_.push_back({option, path}); }

  // Returns the request that takes the options after `--for path`.
  api::Request& options_after_for(const std::string& path);

  // Throws `Error` if standard input is named twice, or if what follows a `--for` is of no use.
  void check() const;

  // A theme's name may prove to be no file. This throws `Error` if it was described as one.
  void require_described_files_opened() const;

  [[nodiscard]] bool has_piped_operand() const;
  [[nodiscard]] bool has_standard_input() const;

  // `option` is empty for an operand. Throws `Error` if `-o` would replace the file.
  [[nodiscard]] Source open(std::string_view option, const std::string& path) const;

  // A file that is opened in another way needs these two.
  [[nodiscard]] FileOptions options_for(std::string_view option, const std::string& path) const;
  void refuse_as_output(const std::string& path) const;

  // Returns what `ReadOptions::file` should hold.
  [[nodiscard]] FileOptions options_for_lists() const;

  // Returns the path that `--for` must name for an option to reach the message's file, if any.
  [[nodiscard]] std::string path_to_single_out(const Message& message) const;

 private:
  struct File {
    const api::Option* option;
    std::string path;
  };

  [[nodiscard]] bool has_word_list() const { return request_.has("dict") || request_.has("add"); }

  const api::Request& request_;
  std::vector<File> files_;
  std::map<std::string, api::Request> described_;  // The key is the path after `--for`.
  mutable std::set<std::string> opened_;
};

// Tells whether the option says how a file is written.
bool describes_a_file(std::string_view option);

}  // namespace wordladder::cli
