#include "arguments.hpp"

#include <getopt.h>

#include <array>
#include <ctime>

#include "base/system/console.hpp"
#include "formats.hpp"

namespace wordladder::cli {
namespace {

std::string dashed(std::string_view name) { return "--" + std::string(name); }

std::string today() {
  const std::time_t now = std::time(nullptr);
  const std::tm local = *std::localtime(&now);  // NOLINT(concurrency-mt-unsafe): no thread yet
  std::array<char, 16> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &local)};
}

std::string unknown_option(std::string_view typed, const std::vector<api::Option>& options) {
  typed = typed.substr(0, typed.find('='));
  const std::string_view name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  std::vector<std::string_view> names;
  names.reserve(options.size());
  for (const api::Option& option : options) names.push_back(option.name);
  const std::string_view meant = closest(name, names);
  if (dashed(meant) == typed) return dashed(meant) + " takes no value.";
  return "unknown option " + in_quotes(typed) + "." +
         (meant.empty() ? "" : " Did you mean " + dashed(meant) + "?");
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

Arguments::Arguments(const Command& command, std::vector<std::string> words)
    : Request(command.requests, kCaller, {[this](std::string_view option, const std::string& path) {
                return files_.open(option, path);
              }}),
      command_(command),
      rows_(command.options()),
      files_(*this) {
  parse(std::move(words));
  if (has("help")) return;
  take_operands();
  // The table's rules speak of the format, however it was chosen.
  const std::string_view implied = format_implied_by(output_file(), command);
  if (!has("format") && !command.formats.empty())
    take_text(row("format"), implied.empty() ? row("format").usual : implied);
  check(files_.has_piped_operand());
  files_.check();
  // This follows the check, whose messages should name `--today` if that was typed.
  if (has("today") || text("date") == "today") take_text(row("date"), today());
}

void Arguments::parse(std::vector<std::string> words) {
  constexpr int kOperand = 1;
  constexpr int kLongOption = 256;
  std::vector<option> long_options;
  std::string short_options = "-:";  // Operands come in their order, and getopt prints no errors.
  for (const api::Option& known : rows_) {
    const bool is_flag = known.type == api::Type::flag;
    long_options.push_back({known.name.data(), is_flag ? no_argument : required_argument, nullptr,
                            kLongOption + static_cast<int>(long_options.size())});
    if (known.letter != '\0') (short_options += known.letter) += is_flag ? "" : ":";
  }
  long_options.push_back({});
  if (command_.operands == Command::Operands::solutions) {
    const auto dashes = std::ranges::find(words, std::string_view("--"));
    program_.assign(dashes == words.end() ? dashes : dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  // An arrow between two words is not an option.
  std::ranges::replace_if(
      words, [](std::string_view word) { return word == "->" || word == "-->"; }, "→");
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  const int count = static_cast<int>(words.size());
  while (optind < count) {
    const std::string_view typed = words[static_cast<std::size_t>(optind)];
    const option* table = long_options.data();
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
    const int found = getopt_long(count, pointers.data(), short_options.c_str(), table, nullptr);
    if (found == -1) break;
    if (found == kOperand) {
      operands_.emplace_back(optarg);
      continue;
    }
    if (found == ':') throw usage_error(printable(typed) + " needs a value.");
    // Abbreviations are refused, since a later option could make them ambiguous.
    const auto known = std::ranges::find_if(rows_, [&](const api::Option& candidate) {
      return found >= kLongOption ? typed.substr(0, typed.find('=')) == dashed(candidate.name)
                                  : found == candidate.letter;
    });
    if (known == rows_.end()) throw usage_error(unknown_option(typed, rows_));
    take(*known, known->type == api::Type::flag ? "" : optarg);
  }
  operands_.insert(operands_.end(), words.begin() + optind, words.end());
}

void Arguments::take(const api::Option& option, const std::string& value) {
  if (option.type != api::Type::flag && value.empty())
    throw usage_error(dashed(option.name) + " needs a value.");
  const bool is_description = describes_a_file(option.name);
  Request& request = is_description && has("for") ? files_.options_after_for(text("for")) : *this;
  const std::vector<std::string> earlier = request.texts(option.name);
  request.take_text(option, value);
  if (!earlier.empty() && !repeats(option) && earlier.back() != request.text(option.name)) {
    throw usage_error(
        dashed(option.name) + " is given twice." +
        (is_description ? " To give it for one file, put --for FILE before it." : ""));
  }
  if (takes_a_file(option)) files_.add(&option, value);
}

void Arguments::take_operands() {
  if (command_.operands == Command::Operands::solutions) {
    for (const std::string& typed : std::exchange(operands_, {}))
      std::ranges::copy(os::files_matching(typed), std::back_inserter(operands_));
  }
  if (command_.operands == Command::Operands::ladder && operands_ == std::vector<std::string>{"-"})
    files_.add(nullptr, "-");
  if (command_.operands == Command::Operands::ends && !operands_.empty()) {
    require_operands(2);
    take(row("from"), operands_[0]);
    take(row("to"), operands_[1]);
  }
}

const api::Option& Arguments::row(std::string_view name) const {
  return *std::ranges::find(rows_, name, &api::Option::name);
}

void Arguments::require_operands(std::size_t count) const {
  if (operands_.size() > count)
    throw usage_error("unexpected " + in_quotes(operands_[count]) + ".");
  if (operands_.size() < count) {
    throw usage_error(std::string(command_.name) +
                      (count == 1 ? " needs a word." : " needs two words."));
  }
}

Format Arguments::format() const { return format_named(text("format")); }

std::string Arguments::worded(const Message& message) const {
  const std::string path = files_.path_to_single_out(message);
  return message.text([&](Setting setting) {
    if (setting.kind == Setting::Kind::plain) setting.value = os::quoted_for_shell(setting.value);
    const bool needs_for = !path.empty() && describes_a_file(setting.option);
    return (needs_for ? "--for " + os::quoted_for_shell(printable(path)) + " " : "") +
           setting.as_flag();
  });
}

}  // namespace wordladder::cli
