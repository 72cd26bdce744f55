#include "judge/scratch_folder.hpp"

#include "base/strings.hpp"
#include "base/system/file.hpp"
#include "base/system/path.hpp"
#include "base/system/process.hpp"

namespace wordladder::detail {

ScratchFolder::ScratchFolder() {
  std::error_code error;
  const std::filesystem::path above = std::filesystem::temp_directory_path(error);
  if (error) throw cannot("use", "the folder for temporary files", error.value());
  path_ = os::make_private_folder(os::text_of(std::filesystem::absolute(above / "wordladder-")));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(os::path_of(path_), ignored);
}

std::string ScratchFolder::path_of(std::string_view name) const {
  return os::text_of((os::path_of(path_) / os::path_of(name)).make_preferred());
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
  std::string path = path_of(name);
  std::error_code ignored;
  std::filesystem::create_directories(os::path_of(path).parent_path(), ignored);
  os::write_all(os::open_to_write(path, os::IfExists::replace).value(), content);
  return path;
}

}  // namespace wordladder::detail
