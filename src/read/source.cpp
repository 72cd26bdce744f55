#include "wordladder/source.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "read/foreign.hpp"
#include "read/gzip.hpp"
#include "read/limits.hpp"
#include "read/source_data.hpp"
#include "text/ascii.hpp"

namespace wordladder {
namespace detail {
namespace {

Bytes read_stream(int descriptor, const std::string& name) {
  constexpr std::size_t kPiece = 1 << 16;
  constexpr std::size_t kEnoughToJudge = 4096;
  std::string content;
  std::string piece(kPiece, '\0');
  while (true) {
    const ssize_t size = ::read(descriptor, piece.data(), piece.size());
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) throw cannot("read", name, errno);
    if (size == 0) return Bytes::owning(std::move(content));
    if (content.size() + static_cast<std::size_t>(size) > kMaxListBytes) throw too_large(name);
    const bool judged = content.size() >= kEnoughToJudge;
    content.append(piece, 0, static_cast<std::size_t>(size));
    // An endless device is refused now, rather than after two gigabytes.
    if (!judged && content.size() >= kEnoughToJudge && !is_gzip(content)) {
      refuse_foreign(content, name);
    }
  }
}

Bytes read_descriptor(int descriptor, const std::string& name) {
  struct stat status {};
  if (::fstat(descriptor, &status) != 0) throw cannot("read", name, errno);
  const bool whole_file = S_ISREG(status.st_mode) && ::lseek(descriptor, 0, SEEK_CUR) == 0;
  if (!whole_file || status.st_size == 0) return read_stream(descriptor, name);
  if (static_cast<std::uint64_t>(status.st_size) > kMaxListBytes) throw too_large(name);

  const auto size = static_cast<std::size_t>(status.st_size);
  void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (address == MAP_FAILED) return read_stream(descriptor, name);
  return {{static_cast<const char*>(address), size},
          std::shared_ptr<void>(address, [size](void* start) { ::munmap(start, size); })};
}

Bytes read_file(const std::string& path) {
  if (has(path, '\0')) throw cannot("read", printable(path), EINVAL);
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw cannot("read", path.empty() ? "\"\"" : printable(path), errno);
  const std::shared_ptr<void> closer(nullptr, [descriptor](void*) { ::close(descriptor); });
  return read_descriptor(descriptor, printable(path));
}

Bytes affixes_beside(std::string_view path) {
  if (path.ends_with(".gz")) path.remove_suffix(3);
  if (!lowered(path).ends_with(".dic")) return {};
  for (const char* ending : {"aff", "AFF", "aff.gz"}) {
    const std::string candidate = std::string(path.substr(0, path.size() - 3)) + ending;
    if (::access(candidate.c_str(), F_OK) == 0) return read_file(candidate);
  }
  return {};
}

}  // namespace
}  // namespace detail

using detail::SourceData;

Source Source::file(const std::string& path) {
  auto data = std::make_shared<SourceData>();
  if (path == "-") {
    data->name = "standard input";
    data->content = detail::read_descriptor(STDIN_FILENO, data->name);
  } else {
    data->name = printable(path);
    data->content = detail::read_file(path);
    data->affixes = detail::affixes_beside(path);
  }
  return Source(std::move(data));
}

Source Source::bytes(std::string_view name, std::string content, std::string affixes) {
  auto data = std::make_shared<SourceData>();
  data->name = printable(name);
  if (content.size() > detail::kMaxListBytes) throw detail::too_large(data->name);
  data->content = detail::Bytes::owning(std::move(content));
  data->affixes = detail::Bytes::owning(std::move(affixes));
  return Source(std::move(data));
}

Source Source::words(std::vector<std::string> words) {
  auto data = std::make_shared<SourceData>();
  data->kind = SourceData::Kind::words;
  data->name = "the given words";
  data->words = std::move(words);
  return Source(std::move(data));
}

Source Source::english() {
  auto data = std::make_shared<SourceData>();
  data->kind = SourceData::Kind::english;
  data->name = "the built-in English list";
  return Source(std::move(data));
}

}  // namespace wordladder
