// Reads the archives and tables of a language's file, without copying them. See format.hpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/lock_free.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

inline Error damaged(const std::string& name) {
  return Error(name + " is damaged, or is from another release. Install it again.");
}

class Archive {
 public:
  struct Part {
    std::string_view name;
    std::string_view bytes;
  };

  // Empty `bytes` have no parts. `name` is for errors.
  Archive(std::string_view bytes, const std::string& name);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const Part* find(std::string_view name) const;  // Null if there is none.
  [[nodiscard]] std::string_view operator[](std::string_view name) const {
    const Part* part = find(name);
    return part == nullptr ? "" : part->bytes;
  }

 private:
  std::vector<Part> parts_;  // Sorted by name.
};

// Unpacks a shard when one of its keys is first asked for. Any number of threads may use one table.
class Table {
 public:
  Table(std::string_view bytes, std::string name)
      : name_(std::move(name)), packed_(bytes, name_), shards_(packed_.parts().size()) {}

  [[nodiscard]] std::vector<std::string_view> values_of(std::string_view key) const;

 private:
  struct Shard {
    std::string text;
    std::vector<std::uint32_t> starts;  // Where each line starts in `text`.
  };

  std::string name_;
  Archive packed_;
  std::vector<Lazy<Shard>> shards_;
};

}  // namespace wordladder::detail
