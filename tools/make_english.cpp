// Generates the source file that holds the built-in English list.
//
//     make_english SCOWL_FOLDER DATA_FOLDER BY_LENGTH.cpp COMPACT.cpp
//
// The first output groups the words by length, so that a query unpacks only its own. The second
// keeps them in one sequence, which gzips to little over half the size, for the web page.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

#include "text/encoding.hpp"
#include "text/spelling.hpp"
#include "text/utf8.hpp"
#include "text/word_patterns.hpp"
#include "words/english.hpp"

namespace {

namespace fs = std::filesystem;
using namespace wordladder::detail;  // NOLINT(google-build-using-namespace)
using Levels = std::map<std::string, int>;

std::string content_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  // SCOWL's own release is Latin-1; Debian's is UTF-8.
  return is_utf8(content.str()) ? content.str() : to_utf8(content.str(), kWestern, path.string());
}

// Accents go, as in word games: players type `cafe`.
Levels read_scowl(const fs::path& folder) {
  Levels levels;
  for (const int level : {10, 20, 35, 40, 50, 55, 60, 70, 80}) {
    for (const std::string spelling : {"english", "american", "british"}) {
      const std::string text = content_of(folder / (spelling + "-words." + std::to_string(level)));
      for_each_piece(text, "\n", [&](std::string_view entry) {
        const std::string word = spell(entry, {.keep_case = true, .ignore_accents = true}).text;
        if (std::all_of(word.begin(), word.end(), is_lower)) levels.emplace(word, level);
      });
    }
  }
  return levels;
}

// Each line is a level, then the words that get it.
void set_levels(Levels& levels, std::string_view text) {
  for_each_piece(text, "\n", [&](std::string_view line) {
    if (line.starts_with('#')) return;
    const auto fields = pieces(line, " ");
    for (std::size_t i = 1; i < fields.size(); ++i) {
      levels[std::string(fields[i])] = std::stoi(std::string(fields[0]));
    }
  });
}

std::string literal(std::string_view bytes) {
  constexpr std::size_t kPerLine = 60;
  std::string text = "\"";
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (i % kPerLine == 0) text += "\"\n\"";
    const auto byte = static_cast<unsigned char>(bytes[i]);
    const auto octal = [byte](int shift) { return static_cast<char>('0' + ((byte >> shift) & 7)); };
    text += is_lower(bytes[i]) ? std::string{bytes[i]}
                               : std::string{'\\', octal(6), octal(3), octal(0)};
  }
  return text + "\"";
}

Levels adjusted_levels(const fs::path& scowl, const fs::path& data) {
  const std::string sensitive = content_of(data / "sensitive.txt");
  const std::string unwanted =
      content_of(data / "offensive.txt") + content_of(data / "non-words.txt");
  const WordPatterns left_out(unwanted);
  const WordPatterns demoted(sensitive);
  Levels levels = read_scowl(scowl);
  set_levels(levels, content_of(data / "levels.txt"));
  std::erase_if(levels,
                [&](auto& entry) { return entry.first.empty() || left_out.matches(entry.first); });
  // A sensitive word is the very rarest of the standard ones, so a ladder avoids it if it can.
  constexpr int kStandardLevel = 70;
  for (auto& [word, level] : levels) {
    if (demoted.matches(word)) {
      level = std::max(level, kStandardLevel);
    } else if (level == kStandardLevel) {
      --level;
    }
  }
  return levels;
}

void write_source(const Levels& levels, const std::string& sensitive, bool by_length,
                  const fs::path& output) {
  constexpr std::size_t kDropAll = 127;
  std::vector<std::string> groups;
  std::vector<std::string> previous;
  for (const auto& [word, level] : levels) {
    const std::size_t group = by_length ? word.size() : 0;
    groups.resize(std::max(groups.size(), group + 1));
    previous.resize(groups.size());
    std::string& before = previous[group];
    const auto [dropped, added] =
        std::mismatch(before.begin(), before.end(), word.begin(), word.end());
    groups[group] += static_cast<char>(
        before.empty() ? kDropAll : static_cast<std::size_t>(before.end() - dropped));
    groups[group].append(added, word.end()) +=
        static_cast<char>(kLevelMark + static_cast<unsigned>(level));
    before = word;
  }

  std::string starts = "0";
  std::size_t total = 0;
  for (const std::string& words : groups) starts += ", " + std::to_string(total += words.size());
  std::ofstream file(output, std::ios::binary);
  file << "// Generated from SCOWL by make_english. See NOTICE for its licence.\n"
       << "#include \"words/english.hpp\"\n"
       << "namespace wordladder::detail {\n"
       << "static const char kEnglish[] = " << literal(joined(groups, "")) << ";\n"
       << "static const std::size_t kStarts[] = {" << starts << "};\n"
       << "std::string_view english_words(std::size_t letters) {\n"
       << "  if (" << (by_length ? "letters == 0" : "true") << ") return {kEnglish, " << total
       << "};\n"
       << "  if (letters >= " << groups.size() << ") return {};\n"
       << "  return {kEnglish + kStarts[letters], kStarts[letters + 1] - kStarts[letters]};\n}\n"
       << "std::string_view sensitive_words() { return " << literal(sensitive) << "; }\n}\n";
  if (!file.flush()) throw std::runtime_error("cannot write " + output.string());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 5) throw std::runtime_error("usage: make_english SCOWL DATA BY_LENGTH COMPACT");
    const fs::path data = argv[2];
    const Levels levels = adjusted_levels(argv[1], data);
    const std::string sensitive =
        content_of(data / "offensive.txt") + content_of(data / "sensitive.txt");
    write_source(levels, sensitive, true, argv[3]);
    write_source(levels, sensitive, false, argv[4]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "make_english: " << error.what() << "\n";
    return 1;
  }
}
