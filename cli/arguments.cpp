#include "arguments.hpp"

#include <getopt.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <random>
#include <utility>

#include "status.hpp"

namespace wordladder::cli {
namespace {

constexpr int kOperand = 1;
constexpr int kFirstOption = 256;

std::string flag(std::string_view name) { return "--" + std::string(name); }

std::string for_a_shell(const std::string& word) {
  if (word.find_first_of(" \"'`$&|;<>()[]{}*?!#~\\") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

// Each format's name, which is also an ending for its files, and then other endings.
constexpr std::array<std::pair<std::string_view, Format>, 10> kFormatNames{
    {{"text", Format::text},
     {"json", Format::json},
     {"csv", Format::csv},
     {"dot", Format::dot},
     {"svg", Format::svg},
     {"graphml", Format::graphml},
     {"html", Format::html},
     {"gv", Format::dot},
     {"htm", Format::html},
     {"xml", Format::graphml}}};

// Kinds of file that no command writes, and that would be broken with text in them.
constexpr std::string_view kOtherKinds =
    "pdf ps eps png jpg jpeg gif webp avif heic bmp tif tiff ico doc docx odt rtf pages epub xls "
    "xlsx ods numbers ppt pptx odp zip gz tgz bz2 xz zst 7z tar sqlite db parquet npy npz gexf gml";

std::optional<Format> format_named(std::string_view name) {
  for (const auto& [known, format] : kFormatNames) {
    if (known == name) return format;
  }
  return std::nullopt;
}

std::string unknown_option(std::string_view typed, const std::vector<Option>& options) {
  typed = typed.substr(0, typed.find('='));
  const std::string_view name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  std::vector<std::string_view> names;
  names.reserve(options.size());
  for (const Option& option : options) names.push_back(option.name);
  const std::string_view meant = closest(name, names);
  if (flag(meant) == typed) return flag(meant) + " takes no value.";
  return "unknown option " + in_quotes(typed) + "." +
         (meant.empty() ? "" : " Did you mean " + flag(meant) + "?");
}

}  // namespace

std::string_view closest(std::string_view typed, const std::vector<std::string_view>& candidates) {
  std::string_view best;
  std::size_t least = typed.size() > 4 ? 3 : 2;
  for (const std::string_view candidate : candidates) {
    const bool shortened = typed.size() > 2 && candidate.starts_with(typed) && candidate != typed;
    const std::size_t distance = shortened ? 1 : detail::edit_distance(typed, candidate);
    if (distance >= least) continue;
    least = distance;
    best = candidate;
  }
  return best;
}

Arguments::Arguments(const Command& command, std::vector<char*> words) : command_(command) {
  const std::vector<Option> options = command.all_options();
  std::vector<option> long_options;
  std::string letters = "-:";
  for (const Option& known : options) {
    long_options.push_back({known.name.data(),
                            known.value.empty() ? no_argument : required_argument, nullptr,
                            kFirstOption + static_cast<int>(long_options.size())});
    if (known.letter != '\0') (letters += known.letter) += known.value.empty() ? "" : ":";
  }
  long_options.push_back({});
  // An arrow between two words is not an option.
  std::string arrow = "→";
  std::replace_if(
      words.begin(), words.end(),
      [](std::string_view word) { return word == "->" || word == "-->"; }, arrow.data());

  const int count = static_cast<int>(words.size());
  while (optind < count) {
    const std::string_view typed = words[static_cast<std::size_t>(optind)];
    const option* table = long_options.data();
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
    const int found = getopt_long(count, words.data(), letters.c_str(), table, nullptr);
    if (found == -1) break;
    if (found == kOperand) {
      operands_.emplace_back(optarg);
      continue;
    }
    if (found == ':') throw usage_error(printable(typed) + " needs a value.");
    // Abbreviations are refused, since a later option could make them ambiguous.
    const auto known = std::find_if(options.begin(), options.end(), [&](const Option& candidate) {
      return found >= kFirstOption ? typed.substr(0, typed.find('=')) == flag(candidate.name)
                                   : found == candidate.letter;
    });
    if (known == options.end()) throw usage_error(unknown_option(typed, options));
    take(*known, optarg);
  }
  operands_.insert(operands_.end(), words.begin() + optind, words.end());
  const std::vector<std::string> paths = files();
  for (const std::string& path : all("for")) {
    if (std::find(paths.begin(), paths.end(), path) == paths.end())
      throw usage_error("--for " + in_quotes(path) + " is not a file that this command reads.");
  }
}

void Arguments::take(const Option& option, const char* value) {
  const std::string text = option.value.empty() ? "" : value;
  if (!option.value.empty() && text.empty())
    throw usage_error(flag(option.name) + " needs a value.");
  Given& given = has("for") && is_file_option(option.name) ? given_for_[this->text("for")] : given_;
  for (const auto& [name, earlier] : given) {
    if (name != option.name || option.repeats || earlier == text) continue;
    throw usage_error(
        flag(name) + " is given twice." +
        (is_file_option(name) ? " To give it for one file, put --for FILE before it." : ""));
  }
  const std::vector<std::string_view> choices = pieces(option.value, "|");
  if (choices.size() > 1 && std::find(choices.begin(), choices.end(), text) == choices.end()) {
    throw usage_error(flag(option.name) + " cannot be " + in_quotes(text) + ". Choose one of " +
                      joined(choices, ", ") + ".");
  }
  given.emplace_back(option.name, text);
}

bool Arguments::has(std::string_view option) const {
  return std::any_of(given_.begin(), given_.end(),
                     [&](const auto& entry) { return entry.first == option; });
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  std::vector<std::string> values;
  for (const auto& [name, value] : given_) {
    if (name == option) values.push_back(value);
  }
  return values;
}

std::vector<std::string> Arguments::words_in(const std::vector<std::string>& texts) const {
  std::vector<std::string> words;
  for (const std::string& each : texts) {
    for (const std::string_view word : pieces(each, has("keep-punctuation") ? "" : " ,;\t\n"))
      words.emplace_back(word);
  }
  return words;
}

std::string Arguments::text(std::string_view option) const {
  return has(option) ? all(option).back() : "";
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(option)) return std::nullopt;
  return to_number(text(option), option, least, most);
}

std::optional<std::pair<std::uint64_t, std::uint64_t>> Arguments::range(std::string_view option,
                                                                        std::uint64_t most) const {
  if (!has(option)) return std::nullopt;
  const std::string both = text(option);
  const std::size_t gap = std::min(both.find_first_not_of("0123456789"), both.size());
  const std::size_t second = both.find_last_not_of("0123456789") + 1;
  const std::string dash = both.substr(gap, second - std::min(second, gap));
  if (gap == 0 || second == both.size() ||
      !(dash.empty() || dash == "-" || dash == "–" || dash == ".."))
    throw usage_error(flag(option) + " needs a whole number, or a range such as 4-6, not " +
                      in_quotes(both) + ".");
  return std::pair(to_number(both.substr(0, gap), option, 0, most),
                   to_number(both.substr(second), option, 0, most));
}

std::uint64_t Arguments::to_number(std::string_view digits, std::string_view option,
                                   std::uint64_t least, std::uint64_t most) const {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size() || value < least ||
      value > most) {
    throw usage_error(flag(option) + " needs a whole number from " + std::to_string(least) +
                      (most == UINT64_MAX ? " up" : " to " + std::to_string(most)) + ", not " +
                      in_quotes(digits) + ".");
  }
  return value;
}

void Arguments::require_operands(std::size_t count) const {
  if (operands_.size() > count)
    throw usage_error("unexpected " + in_quotes(operands_[count]) + ".");
  if (operands_.size() < count) {
    throw usage_error(std::string(command_.name) +
                      (count == 1 ? " needs a word." : " needs two words."));
  }
}

void Arguments::allow_one_of(std::initializer_list<std::string_view> options) const {
  std::string_view first;
  for (const std::string_view option : options) {
    if (!has(option)) continue;
    if (!first.empty())
      throw usage_error(flag(first) + " and " + flag(option) + " do not go together.");
    first = option;
  }
}

void Arguments::require_with(std::string_view option, std::string_view needed) const {
  if (has(option) && !has(needed))
    throw usage_error(flag(option) + " goes with " + flag(needed) + ".");
}

Format Arguments::format() const {
  const std::vector<std::string_view> offered = pieces(command_.formats, "|");
  // `-o ladders.svg` says it already.
  const std::string path = detail::lowered(text("output"));
  const std::size_t dot = path.rfind('.');
  const std::string ending = dot == std::string::npos ? "" : path.substr(dot + 1);
  const std::optional<Format> implied = format_named(ending);
  const bool is_offered = std::any_of(offered.begin(), offered.end(),
                                      [&](auto name) { return format_named(name) == implied; });
  const std::vector<std::string_view> others = pieces(kOtherKinds, " ");
  if (!is_offered && (implied || std::count(others.begin(), others.end(), ending) > 0)) {
    throw Error(std::string(command_.name) + " cannot write a ." + ending + " file. It writes " +
                joined(offered, ", ") + ".");
  }
  if (has("format")) return format_named(text("format")).value();
  return implied.value_or(offered.empty() ? Format::text : format_named(offered.front()).value());
}

void Arguments::refuse_as_output(const std::string& input) const {
  const std::string output = text("output");
  struct stat in {};
  struct stat out {};
  const int failed = input == "-" ? ::fstat(STDIN_FILENO, &in) : ::stat(input.c_str(), &in);
  if (failed != 0 || output == "-" || ::stat(output.c_str(), &out) != 0) return;
  if (!S_ISREG(in.st_mode) || in.st_dev != out.st_dev || in.st_ino != out.st_ino) return;
  throw Error(
      "the result would replace " + printable(output) + ", which this command reads" +
      (input == output ? "" : " as " + (input == "-" ? "standard input" : printable(input))) +
      ". Give -o another file.");
}

Source Arguments::as_input(Source source) const {
  for (const std::string& path : source.paths()) refuse_as_output(path);
  return source;
}

Folding Arguments::folding() const {
  require_with("keep-letters", "ignore-accents");
  return {has("keep-case"), has("ignore-accents"), has("turkish-case"),
          LetterSet(text("keep-letters")), LetterSet(text("digraphs"))};
}

Moves Arguments::moves() const { return has("moves") ? Moves::parse(text("moves")) : Moves(); }

RequireListed Arguments::require_listed(RequireListed usual) const {
  if (!has("require-listed")) return usual;
  if (text("require-listed") == "none") return RequireListed::none;
  return text("require-listed") == "to" ? RequireListed::to : RequireListed::both;
}

std::optional<std::uint64_t> Arguments::effort() const {
  constexpr std::uint64_t kMillion = 1'000'000;
  const auto millions = number("effort", 0, kMillion);
  return millions ? std::optional(*millions * kMillion) : std::nullopt;
}

std::size_t Arguments::letters() const {
  return static_cast<std::size_t>(number("letters", 1, kMaxLetters).value_or(0));
}

std::uint64_t Arguments::seed() const {
  return has("seed") ? *number("seed", 0) : std::random_device()();
}

std::vector<std::string> Arguments::files() const {
  std::vector<std::string> paths;
  for (const auto& [name, value] : given_) {
    if (name == "dict" || name == "add" || name == "exclude" || name == "pairs" ||
        name == "problem" || name == "answer" || name == "practice" || name == "theme")
      paths.push_back(value);
  }
  if (operands_ == std::vector<std::string>{"-"}) paths.emplace_back("-");
  return paths;
}

FileOptions Arguments::file_options(const std::string& path) const {
  Arguments own = *this;
  if (!path.empty()) own.given_ = own.given_for_[path];
  own.allow_one_of({"header", "no-header"});
  FileOptions options{own.text("read-as"),
                      own.text("separator"),
                      own.number("skip", 0, UINT32_MAX),
                      {},
                      own.text("column"),
                      own.text("encoding"),
                      own.text("frequency"),
                      own.has("ranked")};
  if (own.has("header") || own.has("no-header")) options.header = own.has("header");
  return options;
}

std::string Arguments::worded(const Message& message) const {
  const std::vector<std::string> paths = files();
  const auto path = std::find_if(paths.begin(), paths.end(), [&](const std::string& each) {
    return message.file == (each == "-" ? "standard input" : printable(each));
  });
  const bool is_one_of_several = path != paths.end() && (paths.size() > 1 || operands_ == paths);
  return message.text([&](Setting setting) {
    if (setting.kind == Setting::Kind::plain) setting.value = for_a_shell(setting.value);
    const bool aimed = is_one_of_several && is_file_option(setting.option);
    return (aimed ? "--for " + for_a_shell(printable(*path)) + " " : "") + setting.as_flag();
  });
}

Error Arguments::usage_error(const std::string& what) const {
  return Error(what + "\nSee `wordladder " + std::string(command_.name) + " --help`.");
}

}  // namespace wordladder::cli
