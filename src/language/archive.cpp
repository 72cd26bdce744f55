#include "language/archive.hpp"

#include <charconv>

#include "language/format.hpp"
#include "text/gzip.hpp"

namespace wordladder::detail {

Archive::Archive(std::string_view bytes, const std::string& name) {
  if (bytes.empty()) return;
  const std::size_t gap = bytes.find("\n\n");
  if (gap == kNowhere) throw damaged(name);
  std::string_view rest = bytes.substr(gap + 2);
  for (std::string_view lines = bytes.substr(0, gap + 1); !lines.empty();) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(line.size() + 1);
    const std::size_t space = line.find(' ');
    std::size_t size = kNowhere;
    std::from_chars(line.data() + (space + 1), line.data() + line.size(), size);
    if (size > rest.size()) throw damaged(name);
    parts_.push_back({line.substr(0, space), rest.substr(0, size)});
    rest.remove_prefix(size);
  }
}

const Archive::Part* Archive::find(std::string_view name) const {
  const auto found = std::partition_point(parts_.begin(), parts_.end(),
                                          [&](const Part& part) { return part.name < name; });
  return found != parts_.end() && found->name == name ? &*found : nullptr;
}

std::vector<std::string_view> Table::values_of(std::string_view key) const {
  const Archive::Part* part = packed_.find(shard_of(key));
  if (part == nullptr) return {};
  const Shard& shard = shards_[part - packed_.parts().data()].get([&] {
    Shard unpacked;
    Inflater(name_).feed(part->bytes, [&](std::string_view text) { unpacked.text += text; });
    if (!unpacked.text.ends_with('\n')) throw damaged(name_);
    for (std::size_t at = 0; at < unpacked.text.size(); at = unpacked.text.find('\n', at) + 1)
      unpacked.starts.push_back(static_cast<std::uint32_t>(at));
    return unpacked;
  });
  // A tab sorts before every letter, so lines compare as their keys do.
  const std::string start = std::string(key) + '\t';
  const auto from = [&](std::uint32_t at) { return std::string_view(shard.text).substr(at); };
  auto line = std::partition_point(shard.starts.begin(), shard.starts.end(),
                                   [&](std::uint32_t at) { return from(at) < start; });
  std::vector<std::string_view> values;
  for (; line != shard.starts.end() && from(*line).starts_with(start); ++line) {
    const std::string_view value = from(*line).substr(start.size());
    values.push_back(value.substr(0, value.find('\n')));
  }
  return values;
}

}  // namespace wordladder::detail
