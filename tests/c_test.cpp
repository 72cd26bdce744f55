// The C interface, through its shared library.
#include <gmock/gmock.h>
#include <wordladder.h>

#include <thread>

#include "judge/scratch_folder.hpp"
#include "reference.hpp"
#include "text/json_writer.hpp"

namespace wordladder::testing {
namespace {

using ::testing::HasSubstr;
using CDictionary = std::unique_ptr<wordladder_dictionary, decltype(&wordladder_close)>;
using CLadders = std::unique_ptr<wordladder_ladders, decltype(&wordladder_close_ladders)>;

CDictionary c_open(const std::string& options, wordladder_error** error = nullptr) {
  return {wordladder_open(options.c_str(), error), wordladder_close};
}

CDictionary c_list(const Words& words) {
  return c_open(detail::JsonWriter().open('{').field("dict", words).close('}').take());
}

CLadders c_solve(const CDictionary& words, const std::string& from, const std::string& to,
                 const char* rules = nullptr) {
  return {wordladder_solve(words.get(), from.c_str(), to.c_str(), rules, nullptr),
          wordladder_close_ladders};
}

std::string taken(char* text) {
  const std::unique_ptr<char, decltype(&wordladder_free)> owner(text, wordladder_free);
  return text != nullptr ? text : "NULL";
}

Ladder taken(char** words) {
  Ladder ladder;
  while (words[ladder.size()] != nullptr) ladder.emplace_back(words[ladder.size()]);
  wordladder_free(words);
  return ladder;
}

// "code: text".
std::string taken(wordladder_error* error) {
  const std::unique_ptr<wordladder_error, decltype(&wordladder_free)> owner(error, wordladder_free);
  return error != nullptr ? error->code + std::string(": ") + error->text : "no error";
}

// The result, or else the error.
std::string c_ask(const CDictionary& words, const char* name, const std::string& options) {
  wordladder_error* error = nullptr;
  char* const result = wordladder_request(words.get(), name, options.c_str(), &error);
  return result != nullptr ? taken(result) : taken(error);
}

TEST(CInterface, GivesTheLibrarysLaddersInOrder) {
  const Words words = thinned(all_words({"a", "b", "ñ", "д"}, 4), 3);
  const CDictionary list = c_list(words);
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string& from = words[random.below(words.size())];
    const std::string& to = words[random.below(words.size())];
    const Ladders expected = find_ladders(from, to, words);
    const CLadders ladders = c_solve(list, from, to);
    EXPECT_EQ(wordladder_length(list.get(), from.c_str(), to.c_str(), nullptr, nullptr),
              expected.length());
    EXPECT_EQ(taken(wordladder_count(ladders.get(), nullptr)), expected.count().to_string());
    EXPECT_EQ(taken(wordladder_most_familiar(ladders.get(), nullptr)), expected.most_familiar());
    std::uint64_t index = 0;
    for (const Ladder& ladder : expected)
      EXPECT_EQ(taken(wordladder_ladder(ladders.get(), index++, nullptr)), ladder);
    EXPECT_EQ(taken(wordladder_ladder(ladders.get(), index, nullptr)), Ladder());
  }
}

TEST(CInterface, LaddersKeepToTheirRulesAndOutliveTheirDictionary) {
  CDictionary list = c_list({"hot", "dot", "dog", "lot", "log"});
  EXPECT_EQ(wordladder_contains(list.get(), "DOG", nullptr), 1);
  EXPECT_EQ(wordladder_contains(list.get(), "cog", nullptr), 0);
  EXPECT_EQ(wordladder_length(list.get(), "hit", "cog", R"({"require_listed": "to"})", nullptr), 0);
  const CLadders ladders = c_solve(list, "hit", "cog", R"({"avoid": ["dot"]})");
  list.reset();
  EXPECT_EQ(wordladder_is_complete(ladders.get(), nullptr), 1);
  EXPECT_EQ(taken(wordladder_ladder(ladders.get(), 0, nullptr)),
            (Ladder{"hit", "hot", "lot", "log", "cog"}));
}

TEST(CInterface, SearchThatIsCutShortSaysSo) {
  const CDictionary list = c_list(all_words({"a", "b", "c"}, 4));
  const CLadders ladders = c_solve(list, "aaaa", "cccc", R"({"steps": 20, "effort": 1000})");
  EXPECT_EQ(wordladder_is_complete(ladders.get(), nullptr), 0);
}

TEST(CInterface, ErrorIsTheLibrarysMessageWithOptionsAsJsonHasThem) {
  wordladder_error* error = nullptr;
  EXPECT_EQ(
      c_open(R"({"dict": {"name": "pets.csv", "content": "name;latin\ncat;felis\ndog;canis"}})",
             &error),
      nullptr);
  EXPECT_STREQ(error->file, "pets.csv");
  EXPECT_THAT(taken(error), ::testing::AllOf(::testing::StartsWith("ambiguous-column: pets.csv"),
                                             HasSubstr(R"(Choose one with "column": "name")")));
  EXPECT_NE(c_open("{}", &error), nullptr);
  EXPECT_EQ(error, nullptr);

  const detail::ScratchFolder folder;
  const std::string path = detail::json_string(folder.write("mañana.txt", "cat\nca\xF1\n"));
  EXPECT_EQ(c_open(R"({"dict": {"path": )" + path + "}}", &error), nullptr);
  EXPECT_EQ(error->line, 2U);
  EXPECT_THAT(taken(error), HasSubstr("mañana.txt, line 2"));
  const CDictionary list = c_open(R"({"dict": {"encoding": "cp1252", "path": )" + path + "}}");
  EXPECT_EQ(c_ask(list, "words", "{}"), R"(["cat","cañ"])");
}

TEST(CInterface, EveryMisuseIsAnErrorAndNoException) {
  const CDictionary list = c_list({"cat"});
  wordladder_error* error = nullptr;
  EXPECT_EQ(wordladder_length(nullptr, "a", "b", nullptr, &error), -1);
  EXPECT_EQ(taken(error), "wrong-type: the dictionary cannot be NULL.");
  EXPECT_EQ(wordladder_contains(list.get(), nullptr, &error), -1);
  EXPECT_EQ(taken(error), "wrong-type: the word cannot be NULL.");
  EXPECT_EQ(wordladder_solve(list.get(), "c\xFFt", "cat", nullptr, &error), nullptr);
  EXPECT_THAT(taken(error), HasSubstr("UTF-8"));
  EXPECT_EQ(wordladder_count(nullptr, nullptr), nullptr);
  EXPECT_EQ(c_ask(list, "fly", "{}"), R"(unknown-option: there is no request "fly".)");
  EXPECT_THAT(c_ask(list, "define", "{word: 1}"),
              HasSubstr("not valid JSON: parse error at line 1"));
  EXPECT_THAT(c_ask(list, "define", R"({"word": 1e999})"), HasSubstr("not valid JSON"));
  EXPECT_THAT(c_ask(list, "define", R"({"wrod": "cat"})"), HasSubstr("unknown-option"));
  EXPECT_THAT(c_ask(list, "define", "[]"), HasSubstr("must be an object"));
  const std::string nested = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(c_ask(list, "check", R"({"ladder": )" + nested + "}"), HasSubstr("wrong-type"));
  wordladder_free(nullptr);
}

TEST(CInterface, RequestThatLacksAnOperandNamesIt) {
  const CDictionary list = c_list({"cat"});
  EXPECT_EQ(c_ask(list, "define", "{}"), R"(wrong-type: the request "define" needs "word".)");
  EXPECT_THAT(c_ask(list, "hint", R"({"ladder": ["cat"]})"), HasSubstr(R"(needs "to".)"));
}

TEST(CInterface, StringIsNeverTakenForAPath) {
  const detail::ScratchFolder folder;
  const std::string path = detail::json_string(folder.write("own.txt", "secret\n"));
  const CDictionary list = c_list({"cat"});
  EXPECT_THAT(c_ask(list, "split", R"({"text": {"path": )" + path + "}}"), HasSubstr("secret"));
  EXPECT_THAT(c_ask(list, "split", R"({"text": )" + path + "}"),
              ::testing::Not(HasSubstr("secret")));
  wordladder_error* error = nullptr;
  EXPECT_EQ(c_open(R"({"dict": )" + path + "}", &error), nullptr);
  EXPECT_THAT(taken(error), HasSubstr(R"(an object with the "path")"));
}

TEST(CInterface, AdviceIsOnlyForEndsThatHaveNoLadder) {
  const CDictionary list = c_list({"cat", "cot"});
  EXPECT_EQ(c_ask(list, "advice", R"({"from": "cat", "to": "cot"})"), "null");
  EXPECT_THAT(c_ask(list, "advice", R"({"from": "cat", "to": "dog"})"),
              HasSubstr(R"({"reason":")"));
}

TEST(CInterface, AnyPuzzleOfASetIsPlayedButOnlyInItsOwnLanguage) {
  const CDictionary english = c_open("{}");
  const std::string made = c_ask(english, "generate", R"({"pairs": "cat dog\ncold warm"})");
  const std::size_t start = made.find(':') + 1;
  const std::string set = R"({"set": )" + made.substr(start, made.find(R"(,"complete":)") - start);
  EXPECT_THAT(c_ask(english, "turn", set + "}"), HasSubstr(R"("ladder":["cat"])"));
  EXPECT_THAT(c_ask(english, "turn", set + R"(, "puzzle": 2})"), HasSubstr(R"("ladder":["cold"])"));
  EXPECT_EQ(c_ask(english, "turn", set + R"(, "puzzle": 3})"),
            R"(bad-option: "puzzle" cannot be 3: the set has 2 puzzles.)");
  EXPECT_THAT(c_ask(english, "write-set", set + R"(, "format": "svg", "puzzle": 2})"),
              HasSubstr("<svg"));
  const CDictionary spanish = c_open(R"({"language": "es", "dict": ["gato"]})");
  EXPECT_THAT(c_ask(spanish, "turn", set + "}"),
              HasSubstr("other-language: the set is in another"));
}

TEST(CInterface, NoteHasItsText) {
  const CDictionary list = c_list({"cat", "cot"});
  EXPECT_THAT(
      c_ask(list, "generate", R"({"letters": 3, "steps": 9})"),
      ::testing::AllOf(HasSubstr(R"("notes":[{"text":")"), HasSubstr(R"("code":"too-few")")));
}

TEST(Threads, ShareOneHandleOfTheCInterface) {
  const CDictionary list = c_list(all_words({"a", "b", "c"}, 4));
  const CLadders ladders = c_solve(list, "aaaa", "bbbb");
  std::vector<std::jthread> threads(3);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      EXPECT_EQ(taken(wordladder_ladder(ladders.get(), 23, nullptr)).at(1), "baaa");
      EXPECT_EQ(wordladder_length(list.get(), "aaaa", "abcc", nullptr, nullptr), 4);
      EXPECT_THAT(c_ask(list, "hint", R"({"ladder": ["aaaa"], "to": "aaab", "level": 3})"),
                  HasSubstr(R"("steps_left":1)"));
    });
  }
}

}  // namespace
}  // namespace wordladder::testing
