#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "base/system/path.hpp"
#include "judge/scratch_folder.hpp"
#include "read/reader.hpp"
#include "read/rows.hpp"
#include "reference.hpp"

namespace wordladder::testing {
namespace {

using detail::ScanKernel;

// The words, or the error. Read without a length, the skipped entries and their lines too.
Words outcome(const std::string& text, ReadOptions options, std::optional<ScanKernel> kernel) {
  Words result;
  const std::size_t letters = options.letters;
  if (!kernel) options.letters = 0;
  const std::string error = error_of([&] {
    const detail::Reading reading =
        detail::read_sources({Source::bytes("list", text)}, options, kernel);
    const detail::WordTable& table = reading.lexicon.table(letters);
    for (auto id = table.first; id < (letters == 0 ? reading.lexicon.size() : table.end()); ++id) {
      result.push_back(reading.lexicon.text(id));
    }
    for (const auto& skipped : reading.reports[0].skipped) {
      if (letters == 0)
        result.push_back(skipped.reason + std::to_string(skipped.count * 1000 + skipped.line));
    }
  });
  return error.empty() ? result : Words{error};
}

void expect_general_readers_words(ScanKernel kernel) {
  const Words usual{"a", "b", "z", "A", "Z", "7", "ab", "abcd", "ż", "Ż", "я", "Σ", "'"};
  const Words odd{" ",
                  "\t",
                  ",",
                  ";",
                  "#",
                  "\"",
                  "-",
                  "é",
                  "e\u0301",
                  "@",
                  "[",
                  "{",
                  "`",
                  "\u00A0",
                  "\uFEFF",
                  "語",
                  "\x7F",
                  "\x1B",
                  "ґ",
                  "|",
                  ":",
                  "\r",
                  "\xC3\xA9",
                  "\xC3",
                  "\xA9",
                  std::string(1, '\0'),
                  std::string(61, 'w')};
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = 1500;
  const auto property = [&] {
    const std::size_t oddness = *rc::gen::element<std::size_t>(0, 1, 1, 8);
    const auto ending = *rc::gen::element<std::string>("\n", "\r\n", "\r");
    const auto lines = *rc::gen::container<std::vector<std::uint64_t>>(
        rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    const std::size_t choices = *rc::gen::element<std::size_t>(5, 8, usual.size());
    std::string text;
    for (const std::uint64_t seed : lines) {
      Random random(seed);
      for (std::uint64_t i = random.below(7); i > 0; --i) {
        text += random.below(100) < oddness ? odd[random.below(odd.size())]
                                            : usual[random.below(choices)];
      }
      text += ending;
    }
    if (!text.empty() && *rc::gen::arbitrary<bool>()) text.pop_back();
    ReadOptions options;
    options.letters = *rc::gen::element<std::size_t>(0, 1, 2, 3, 4, 5, 8, 9, 62, 63, 64);
    options.keep_punctuation = *rc::gen::arbitrary<bool>();
    options.folding.keep_case = *rc::gen::element(false, false, true);
    RC_ASSERT(outcome(text, options, kernel) == outcome(text, options, std::nullopt));
  };
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

TEST(Scan, PortableKernelGivesTheGeneralReadersWords) {
  expect_general_readers_words(ScanKernel::portable);
}

// A mark is taken off its word, so a line's size says nothing of the letters then.
TEST(Scan, NoSignBesideAWordHidesIt) {
  for (int byte = 1; byte < 128; ++byte) {
    const std::string sign(1, static_cast<char>(byte));
    for (const std::string& line : {sign + "cord", "cord" + sign, sign + "cord" + sign}) {
      const std::string text = "card\ncold\nward\nwarm\nword\n" + line + "\nworm\n";
      for (const ScanKernel kernel : {ScanKernel::portable, detail::best_scan_kernel()})
        EXPECT_EQ(outcome(text, {.letters = 4}, kernel), outcome(text, {.letters = 4}, {})) << line;
    }
  }
}

TEST(Scan, CountsTheLinesThatThePlainCursorFinds) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (std::uint64_t left = random.below(200); left > 0; --left)
      text += "ab \r\n"[random.below(5)];
    for (const ScanKernel kernel : {ScanKernel::portable, detail::best_scan_kernel()}) {
      const detail::LineCounts counts = detail::scan_lines(text, 2, kernel, [](auto) {});
      std::uint64_t filled = 0;
      for (detail::RowCursor cursor(text); cursor.next();) filled += cursor.row.empty() ? 0 : 1;
      ASSERT_EQ(counts.filled, filled) << printable(text);
      ASSERT_EQ(counts.breaks + 1, detail::line_at(text, text.size())) << printable(text);
    }
  }
}

TEST(LargeFile, IsReadInPiecesUntilItIsShortened) {
  const detail::ScratchFolder folder;
  for (const std::string ending : {"\n", "\r\n", "\r"}) {
    std::string text;
    for (int n = 0; n < 30'000; ++n)
      text += (n == 29'000 ? "a/" : "w") + std::to_string(n) + ending;
    const std::string path = folder.write("liste für große.txt", text);
    const Source source = Source::file(path);
    const Dictionary words = Dictionary::read({source}, {.letters = 6});
    EXPECT_EQ(words.size(), 19'999U);
    EXPECT_EQ(words.reports().at(0).messages.at(0).line, 29'001U);
    std::filesystem::resize_file(os::path_of(path), 100'000);
    for (const std::string format : {"", "table"}) {
      const std::string error = error_of([&] {
        Dictionary::read({source.with({.format = format, .separator = format.empty() ? "" : ","})});
      });
      EXPECT_NE(error.find("was shortened"), std::string::npos) << error;
    }
  }
}

class Avx2 : public ::testing::Test {
  void SetUp() override {
    if (detail::best_scan_kernel() != ScanKernel::avx2) GTEST_SKIP() << "this processor lacks AVX2";
  }
};

TEST_F(Avx2, KernelGivesTheGeneralReadersWords) { expect_general_readers_words(ScanKernel::avx2); }

// The command line's tests rely on this to reach the portable code.
TEST(Scan, Avx2IsTurnedOffByGlibcsTunables) {
#if __has_include(<sys/platform/x86.h>)
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // Starts the program afresh.
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs.
  ::setenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-AVX2", 1);
  EXPECT_EXIT(std::exit(detail::best_scan_kernel() == ScanKernel::portable ? 0 : 1),
              ::testing::ExitedWithCode(0), "");
  ::unsetenv("GLIBC_TUNABLES");
  // NOLINTEND(concurrency-mt-unsafe)
#else
  GTEST_SKIP() << "this C library has no such tunable";
#endif
}

TEST_F(Avx2, EveryByteIsClassedAlikeByBothKernels) {
  for (int first = 0; first < 256; ++first) {
    for (const int second : {0x61, 0x80, 0xBF, 0xC3, 0x0A}) {
      const std::string text = std::string(first % 70, 'x') + "\nab" + static_cast<char>(first) +
                               static_cast<char>(second) + "\n";
      const auto scanned = [&](ScanKernel kernel) {
        std::vector<std::pair<std::string_view, bool>> lines;
        detail::scan_lines(text, 0, kernel, [&](auto batch) {
          for (const detail::ScannedLine& line : batch) lines.emplace_back(line.text(), line.plain);
        });
        return lines;
      };
      ASSERT_EQ(scanned(ScanKernel::portable), scanned(ScanKernel::avx2)) << first;
    }
  }
}

}  // namespace
}  // namespace wordladder::testing
