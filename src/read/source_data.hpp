// What a `Source` holds.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

// A file's content, mapped or copied, and whatever keeps it alive.
struct Bytes {
  std::string_view view;
  std::shared_ptr<const void> owner;

  static Bytes owning(std::string content) {
    auto owner = std::make_shared<const std::string>(std::move(content));
    return {*owner, owner};
  }
};

struct SourceData {
  enum class Kind { bytes, words, english };

  Kind kind = Kind::bytes;
  std::string name;
  Bytes content;
  Bytes affixes;
  std::vector<std::string> words;
};

}  // namespace wordladder::detail
