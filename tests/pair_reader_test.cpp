#include <gmock/gmock.h>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using namespace std::string_literals;

// Each pair, then each fault.
Words read_pairs(const std::string& bytes, std::size_t piece, bool with_notes = false) {
  Pairs pairs;
  Words faults;
  const auto on_message = [&](const Message& message, bool bad_row) {
    if (bad_row || with_notes) faults.push_back(message.text());
  };
  PairReader reader("pairs", pairs, {.control = {.threads = 3}, .on_message = on_message});
  for (std::size_t at = 0; at < bytes.size(); at += piece)
    reader.feed(std::string_view(bytes).substr(at, piece));
  reader.finish();
  Words result;
  for (std::size_t i = 0; i < pairs.size(); ++i)
    result.push_back(pairs.from(i) + ">" + pairs.to(i));
  result.insert(result.end(), faults.begin(), faults.end());
  return result;
}

TEST(PairReader, ReadsTypedAndSavedFilesInPiecesOfAnySize) {
  for (const std::string& bytes :
       {"ab cd\néf gh\n"s, "AB\tCD\r\n\r\nÉF\tGH"s,
        "\xEF\xBB\xBF"
        "From;To\rab;cd\r;\réf;gh\r"s,
        "My pairs for the club, 2027\n\nid,end word,start word\n1,cd,ab\n2,\"gh\",\"éf\"\n"s,
        "# pairs\n1. ab -> cd\n2.  éf ,  gh  # two\n"s, "ab,cd,5\néf,gh,0\n"s,
        "[{\"from\": \"ab\", \"to\": \"cd\"},\n[\"éf\", \"gh\"]]"s,
        "\xFF\xFE"
        "a\0b\0 \0c\0d\0\n\0\xE9\0f\0 \0g\0h\0"s}) {
    for (const std::size_t piece : {1U, 3U, 1000U}) {
      EXPECT_EQ(read_pairs(bytes, piece), (Words{"ab>cd", "éf>gh"}))
          << printable(bytes) << " by " << piece;
    }
  }
}

TEST(PairReader, HowTheBytesArriveChangesNothing) {
  const Words scraps{"cold", "warm", "Cat", "dogs", "from", "to",   "first", "last",         "1",
                     "\xE9", "é",    " ",   " ",    ",",    ",",    ";",     "\t",           "\"",
                     "#",    "\n",   "\n",  "\n",   "\r",   "\r\n", "sep=;", "My list, 2027"};
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string bytes;
    for (std::uint64_t left = random.below(30); left > 0; --left)
      bytes += scraps[random.below(scraps.size())];
    ASSERT_EQ(read_pairs(bytes, 1 + random.below(9), true), read_pairs(bytes, 1000, true))
        << printable(bytes);
  }
}

TEST(Threads, BadRowsKeepTheirLinesAcrossSlices) {
  std::string bytes;
  for (int line = 1; line <= 150'000; ++line)
    bytes += line % 70'000 == 0 ? "lone\r\n" : "cold warm\r\n";
  const Words result = read_pairs(bytes, bytes.size());
  ASSERT_EQ(result.size(), 150'000U);
  EXPECT_THAT(result[149'998], ::testing::StartsWith("pairs, line 70000: a row needs two words"));
  EXPECT_THAT(result[149'999], ::testing::StartsWith("pairs, line 140000:"));
}

}  // namespace
}  // namespace wordladder::testing
