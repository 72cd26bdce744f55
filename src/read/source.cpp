#include "wordladder/source.hpp"

#include "base/system/file.hpp"
#include "language/built_in.hpp"
#include "language/language.hpp"
#include "read/input.hpp"

namespace wordladder {
namespace detail {
namespace {

// Empty if there is none.
std::string affix_file_beside(std::string_view path) {
  if (path.ends_with(".gz")) path.remove_suffix(3);
  if (!lowered(path).ends_with(".dic")) return {};
  for (const char* ending : {"aff", "AFF", "aff.gz"}) {
    std::string candidate = std::string(path.substr(0, path.size() - 3)) + ending;
    if (os::facts_of(candidate)) return candidate;
  }
  return {};
}

}  // namespace

std::string text_of(const SourceData& source) {
  ReadReport report{.name = source.name};
  WorkMeter meter;
  FileText file(source.content, source.options.encoding, report, meter);
  const Input input{file.whole(), source.name};
  input.require_text(input.text);
  return std::string(input.text);
}

}  // namespace detail

using detail::SourceData;

Source::Source(SourceData data) : impl_(std::make_shared<SourceData>(std::move(data))) {}

Source Source::file(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : printable(path);
  SourceData data{.name = name, .content = detail::Content::of_file(path, name), .paths = {path}};
  if (const std::string affixes = detail::affix_file_beside(path); !affixes.empty()) {
    data.affixes = detail::Content::of_file(affixes, printable(affixes));
    data.paths.push_back(affixes);
  }
  return Source(std::move(data));
}

Source Source::bytes(std::string_view name, std::string content, std::string affixes) {
  if (content.size() > detail::kMaxListBytes) throw detail::too_large(printable(name));
  return Source({SourceData::Kind::bytes, printable(name), detail::Content(std::move(content)),
                 detail::Content(std::move(affixes))});
}

Source Source::words(std::vector<std::string> words) {
  const auto owner = std::make_shared<const std::vector<std::string>>(std::move(words));
  SourceData data = SourceData::of_strings(*owner);
  data.owner = owner;
  return Source(std::move(data));
}

Source Source::english() { return ready(detail::kBuiltInCode); }

Source Source::ready(std::string_view language) {
  const auto opened = detail::Language::open(language);
  const bool built_in = opened->code() == detail::kBuiltInCode;
  return Source(
      {.kind = SourceData::Kind::ready,
       .name = (built_in ? "the built-in " : "the ") + printable(opened->name()) + " list",
       .language = opened,
       .paths = built_in ? std::vector<std::string>() : std::vector{opened->where()}});
}

const std::vector<std::string>& Source::paths() const { return impl_->paths; }

Source Source::with(FileOptions options) const {
  SourceData data = *impl_;
  data.options = std::move(options);
  return Source(std::move(data));
}

}  // namespace wordladder
