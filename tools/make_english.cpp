// Generates the source file that holds the built-in English list.
//
//     make_english SCOWL_FOLDER DATA_FOLDER OUTPUT.cpp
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

void generate(const fs::path& scowl, const fs::path& data, const fs::path& output) {
  const std::string offensive = content_of(data / "offensive.txt");
  const std::string sensitive = content_of(data / "sensitive.txt");
  const std::string left_out_text = offensive + content_of(data / "non-words.txt");
  const WordPatterns left_out(left_out_text);
  const WordPatterns demoted(sensitive);
  Levels levels = read_scowl(scowl);
  set_levels(levels, content_of(data / "levels.txt"));

  std::vector<std::string> packed;
  std::vector<std::string> previous;
  for (const auto& [word, level] : levels) {
    if (word.empty() || left_out.matches(word)) continue;
    packed.resize(std::max(packed.size(), word.size() + 1));
    previous.resize(packed.size());
    const std::string& before = previous[word.size()];
    const auto shared =
        std::mismatch(before.begin(), before.end(), word.begin()).first - before.begin();
    // A sensitive word is the very rarest of the standard ones, so a ladder avoids it if it can.
    constexpr int kStandardLevel = 70;
    const int ordinary = level == kStandardLevel ? level - 1 : level;
    const int rated = demoted.matches(word) ? std::max(level, kStandardLevel) : ordinary;
    packed[word.size()] += std::string{static_cast<char>(rated), static_cast<char>(shared)} +
                           word.substr(static_cast<std::size_t>(shared));
    previous[word.size()] = word;
  }

  std::string starts = "0";
  std::size_t total = 0;
  for (const std::string& words : packed) starts += ", " + std::to_string(total += words.size());
  std::ofstream file(output, std::ios::binary);
  file << "// Generated from SCOWL by make_english. See NOTICE for its licence.\n"
       << "#include \"list/english_data.hpp\"\n"
       << "namespace wordladder::detail {\n"
       << "static const char kEnglish[] = " << literal(joined(packed, "")) << ";\n"
       << "static const std::size_t kStarts[] = {" << starts << "};\n"
       << "std::string_view english_words(std::size_t letters) {\n"
       << "  if (letters >= " << packed.size() << ") return {};\n"
       << "  return {kEnglish + kStarts[letters], kStarts[letters + 1] - kStarts[letters]};\n}\n"
       << "std::string_view sensitive_words() { return " << literal(offensive + sensitive)
       << "; }\n}\n";
  if (!file.flush()) throw std::runtime_error("cannot write " + output.string());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 4) throw std::runtime_error("usage: make_english SCOWL DATA OUTPUT");
    generate(argv[1], argv[2], argv[3]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "make_english: " << error.what() << "\n";
    return 1;
  }
}
