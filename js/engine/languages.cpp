// Opens a language from the files that the package has fetched. It takes the place of
// src/language/installed.cpp.
#include <bzlib.h>

#include <map>

#include "calls.hpp"
#include "language/language.hpp"
#include "text/ascii.hpp"

// bzip2 leaves this to a program that builds it without stdio.
extern "C" void bz_internal_error(int /*code*/) { std::abort(); }

namespace wordladder::js {
namespace {

std::map<std::string, std::string>& fetched() {
  static std::map<std::string, std::string> files;
  return files;
}

std::string_view file_named(const std::string& name) {
  const auto found = fetched().find(name);
  if (found == fetched().end()) throw NotLoaded(name);
  return found->second;
}

std::string unzipped(std::string zipped, const std::string& name) {
  bz_stream stream{.next_in = zipped.data(), .avail_in = static_cast<unsigned>(zipped.size())};
  int status = BZ2_bzDecompressInit(&stream, 0, 0);
  std::string bytes;
  while (status == BZ_OK && stream.avail_out == 0) {
    constexpr unsigned kPiece = 1 << 20;
    bytes.resize(bytes.size() + kPiece);
    stream.next_out = &bytes[bytes.size() - kPiece];
    stream.avail_out = kPiece;
    status = BZ2_bzDecompress(&stream);
  }
  bytes.resize(stream.total_out_lo32);
  BZ2_bzDecompressEnd(&stream);
  if (status != BZ_STREAM_END) throw detail::damaged(name);
  return bytes;
}

}  // namespace

// A file is checked before it is kept, since a server may have sent a page of its own instead.
void supply_file(const Call& call, api::JsonWriter& json) {
  const auto& name = call.request[0].get_ref<const std::string&>();
  const std::vector<std::uint8_t>& content = call.request[1].get_binary();
  std::string bytes(reinterpret_cast<const char*>(content.data()), content.size());
  if (name.ends_with(".words")) {
    bytes = unzipped(std::move(bytes), name);
  } else if (detail::Archive(bytes, name).parts().empty()) {
    throw detail::damaged(name);
  }
  fetched().emplace(name, std::move(bytes));
  json.null();
}

}  // namespace wordladder::js

std::shared_ptr<const wordladder::detail::Language> wordladder::detail::Language::open(
    std::string_view code) {
  const std::string name = lowered(code);
  const std::string file = name + ".words";
  const auto table = [name](std::string_view part) {
    return js::file_named(file_of_table(name, part));
  };
  return std::make_shared<Language>(name, Bytes{js::file_named(file)}, file, table);
}
