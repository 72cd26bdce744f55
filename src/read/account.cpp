#include "read/account.hpp"

#include "read/table.hpp"
#include "read/typed_line.hpp"

namespace wordladder::detail {
namespace {

using Skipped = ReadReport::Skipped;

Skipped skipped_as(std::string_view reason, const ReadReport& report) {
  for (const Skipped& skipped : report.skipped) {
    if (skipped.reason == reason) return skipped;
  }
  return {};
}

// A reason starts as `a heading`, `has a space` or `no word in its row` does.
Message left_out(const Skipped& skipped, const Input& input, std::string code) {
  const auto& [reason, count, example, line] = skipped;
  const char* verb = reason.starts_with("has ") ? "" : reason.starts_with("no ") ? "has " : "is ";
  Message note = place(input.name, line, std::move(code)) + ": \"" + example +
                 "\" was left out, as it " + verb + reason + ".";
  if (count == 1) return note;
  return note + (count > 2 ? " So were " : " So was ") + grouped(std::to_string(count - 1)) +
         " more.";
}

}  // namespace

std::uint64_t lines_in_doubt(const ReadReport& report, const Collector& collector) {
  std::uint64_t lines = 0;
  for (const std::string& reason : collector.doubts()) lines += skipped_as(reason, report).count;
  return lines;
}

std::optional<Message> fault_of(ListFormat format, const Input& input, const ReadReport& report,
                                const Collector& collector) {
  // Unless the syntax or the user says where the entries are, one with signs in it may be anything.
  const bool is_unsure = (format == ListFormat::plain && !input.is_typed) ||
                         (format == ListFormat::markdown && input.given.format.empty());
  const Skipped unclear = skipped_as(kNotUnderstood, report);
  const Skipped signs = is_unsure ? skipped_as(kPunctuation, report) : Skipped();
  const Skipped phrases = is_unsure ? skipped_as(kPhrase, report) : Skipped();
  const auto refusal = [&](const Skipped& first, std::uint64_t count, const char* what) {
    return place(input.name, first.line, "not-understood") + ": \"" + first.example + "\" " + what +
           (count > 1 ? " That goes for " + grouped(std::to_string(count)) + " of its " +
                            counted(collector.entries(), "line") + "."
                      : "");
  };
  if (10 * (unclear.count + signs.count) > collector.entries())
    return refusal(unclear.count > 0 ? unclear : signs, unclear.count + signs.count,
                   "was not understood.");
  if (2 * phrases.count > collector.entries())
    return refusal(phrases, phrases.count,
                   "could be a phrase, several words, or a word and its meaning.");
  if (collector.saw_word() || collector.excluding()) return std::nullopt;
  Message message = place(input.name, 0) + " has no words.";
  for (const auto& [reason, count, example, line] : report.skipped) {
    message = message + "\nSkipped " + grouped(std::to_string(count)) + " (" + reason +
              "), such as \"" + example + "\" on line " + std::to_string(line) + ".";
  }
  return message;
}

Message with_remedies(Message fault, std::string_view top, bool is_markdown,
                      const std::function<std::optional<Yield>(const Setting&)>& read_with) {
  struct Remedy {
    Setting setting;
    std::string_view effect;
    Yield yield{};
  };
  std::vector<Remedy> found;
  const auto consider = [&](const Setting& setting, std::string_view effect) {
    const std::optional<Yield> yield = read_with(setting);
    const auto is_same = [&](const Remedy& other) { return other.yield == yield; };
    if (yield && yield->words > 0 && yield->left_out <= 2 * yield->words &&
        std::none_of(found.begin(), found.end(), is_same))
      found.push_back({setting, effect, *yield});
  };
  // Where one of these fits, any other would take keywords, tags or flags for words.
  if (has_any(top, "\"'")) consider({"read-as", "code"}, "takes a program's list");
  if (trim(top).starts_with('<')) consider({"read-as", "xml"}, "takes the items");
  if (has(top, "](")) consider({"read-as", "markdown"}, "takes the items");
  if (all_digits(trim(first_row(top))) && has(top, '/'))
    consider({"read-as", "hunspell"}, "takes the part before each slash");
  if (found.empty() || found[0].setting.value == "hunspell") {
    consider({"read-as", "lines"}, "takes only the lines that are one word");
    consider({"column", "1"}, "takes the first word of each line");
    if (const Cells cells = phrases_and_figures(first_row(top));
        std::any_of(cells.begin(), cells.end(), is_number))
      consider({"read-as", "counts"}, "takes the word among the numbers");
    consider({"column", "all"}, "takes every word");
  }
  // A file that is called Markdown may be plain lines.
  if (is_markdown && fault.code.empty()) {
    consider({"read-as", "definitions"}, "takes the first word of each line");
    consider({"read-as", "words"}, "takes every word");
  }
  if (found.empty()) consider({"keep-punctuation", "", Setting::Kind::on}, "keeps them");
  std::stable_sort(found.begin(), found.end(), [](const Remedy& a, const Remedy& b) {
    return a.yield.left_out < b.yield.left_out;
  });
  for (const auto& [setting, effect, yield] : found) {
    fault =
        fault + "\n" + setting + " " + std::string(effect) + ", which gives " +
        counted(yield.words, "word") +
        (yield.left_out > 0 ? " and leaves out " + grouped(std::to_string(yield.left_out)) : "") +
        ".";
    if (setting.option == "column") fault.code = "ambiguous-column";
    if (setting.option == "keep-punctuation") fault.code = "skipped-punctuation";
  }
  return fault;
}

void note_doubts(ListFormat format, const Input& input, ReadReport& report,
                 const Collector& collector) {
  for (const std::string& reason : collector.doubts()) {
    const Skipped skipped = skipped_as(reason, report);
    Message note = left_out(skipped, input, reason == kPhrase ? "skipped-phrases" : "dropped");
    // `gray/grey` can be split only if that would split no definition or phrase as well.
    const Cells words = words_of_row(skipped.example);
    const bool may_split =
        format == ListFormat::plain && (reason == kNotUnderstood || reason == kPunctuation) &&
        !report.has_definitions && skipped_as(kPhrase, report).count == 0 && words.size() > 1 &&
        std::all_of(words.begin(), words.end(), could_be_word);
    if (may_split)
      note = note + " To take every word of such a line, use " + Setting{"column", "all"} + ".";
    if (reason == kHeading)
      note = note + " If it is not, use " + Setting{"header", "", Setting::Kind::off} + ".";
    if (reason == kPhrase && !input.is_typed)
      note = note + " To keep phrases, use " + Setting{"keep-punctuation", "", Setting::Kind::on} +
             ".";
    report.messages.push_back(std::move(note));
  }
}

}  // namespace wordladder::detail
