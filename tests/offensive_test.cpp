// A ready list's offensive words count only where they are named or allowed.
#include <gmock/gmock.h>

#include <thread>

#include "dictionary/dictionary.hpp"
#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::ElementsAre;

Dictionary four_letters(ReadOptions options = {}) {
  options.letters = 4;
  return Dictionary::read({Source::english()}, options);
}

std::vector<std::string> all_words_of(const Dictionary& dictionary) {
  std::vector<std::string> words;
  dictionary.for_each_word([&](const std::string& word) { words.push_back(word); });
  return words;
}

std::vector<Ladder> every(const Ladders& ladders) { return {ladders.begin(), ladders.end()}; }

TEST(Offensive, SearchIsThatOfTheWholeListWithThoseWordsAvoided) {
  const Dictionary whole = four_letters({.allow_offensive = true});
  const std::vector<std::string> words = all_words_of(whole);
  std::vector<std::string> offensive = words;
  std::erase_if(offensive, [&](auto& word) { return whole.mark_of(word) != Mark::offensive; });
  Solver usual(four_letters());
  ASSERT_EQ(usual.dictionary().size() + offensive.size(), whole.size());
  Random random(1);
  const auto one_of = [&](const auto& all) { return all[random.below(all.size())]; };
  int changed = 0;
  for (int i = 0; i < 300; ++i) {
    const std::string from = one_of(words);
    const std::string to = one_of(i % 3 == 0 ? offensive : words);
    Rules rules{.require_listed = RequireListed::both};
    if (i % 10 == 1) rules.via = {one_of(offensive)};
    Rules avoiding = rules;
    avoiding.avoid = offensive;
    std::erase_if(avoiding.avoid, [&](const std::string& word) {
      return word == from || word == to || std::count(rules.via.begin(), rules.via.end(), word) > 0;
    });
    const Ladders found = usual.solve(from, to, rules);
    const Ladders expected = Solver(whole).solve(from, to, avoiding);
    EXPECT_EQ(found.count(), expected.count()) << from << " " << to;
    EXPECT_EQ(found.most_familiar(), expected.most_familiar());
    EXPECT_EQ(usual.length(from, to, rules), expected.length());
    changed += found.count() != Solver(whole).solve(from, to, rules).count() ? 1 : 0;
  }
  EXPECT_GT(changed, 5);
}

TEST(Offensive, WordThatIsAddedIsListedAndOneThatIsExcludedCannotBeNamed) {
  const Dictionary added =
      Dictionary::read({Source::english(), Source::words({"cock"})}, {.letters = 4});
  EXPECT_TRUE(added.contains("cock"));
  EXPECT_FALSE(added.contains("dick"));
  const Dictionary strict = four_letters({.exclude = {Source::words({"cock"})}});
  EXPECT_FALSE(check_ladder(strict, {"rock", "cock", "cook"}).valid);
  EXPECT_TRUE(check_ladder(strict, {"dock", "dick", "pick"}).valid);
  EXPECT_FALSE(check_ladder(four_letters({.clean = true}), {"dock", "dick", "pick"}).valid);
}

TEST(Offensive, PlayerMayTypeOneButIsNeverHintedOne) {
  const Dictionary english = four_letters();
  Game game(english, puzzle_between(english, "dock", "pink"));
  EXPECT_FALSE(game.play("dick"));
  EXPECT_EQ(Game::restore(english, game.save()).warning(), "");
  EXPECT_EQ(english.mark_of(game.hint().value().word), Mark::none);
}

TEST(Offensive, OwnListStaysExactButACoarseWordLosesEveryTie) {
  const Dictionary own = Dictionary::from_words({"funk", "fuck", "punk", "puck"});
  const Ladders ladders = Solver(own).shortest("funk", "puck");
  EXPECT_EQ(ladders.count(), 2U);
  EXPECT_THAT(ladders.most_familiar(), ElementsAre("funk", "punk", "puck"));
  EXPECT_EQ(every(Solver(own).solve("funk", "puck", {.best = 1})),
            std::vector(1, ladders.most_familiar()));
  EXPECT_EQ(every(Solver(own).solve("funk", "puck", {.steps = 2, .best = 1})),
            std::vector(1, ladders.most_familiar()));
  for_each_signpost(own, "puck", {}, [](const Signpost& post) { EXPECT_NE(post.next, "fuck"); });
  EXPECT_EQ(own.mark_of("fuck"), Mark::none);
}

TEST(Threads, SolversShareTheMarksOfAListOfNoLanguage) {
  const Dictionary own = Dictionary::from_words({"funk", "fuck", "punk", "puck"});
  const auto ask = [&] {
    EXPECT_EQ(Solver(own).shortest("funk", "puck").most_familiar()[1], "punk");
  };
  std::thread other(ask);
  ask();
  other.join();
}

TEST(Vocabulary, NarrowingGivesWhatReadingDoes) {
  using enum Vocabulary;
  const Dictionary widest = four_letters({.vocabulary = large});
  for (const Vocabulary vocabulary : {children, everyday, standard, large}) {
    for (const bool clean : {false, true}) {
      const Dictionary read = four_letters({.vocabulary = vocabulary, .clean = clean});
      const Dictionary narrowed = detail::narrowed(widest, vocabulary, clean);
      EXPECT_EQ(narrowed.fingerprint(), read.fingerprint());
      EXPECT_EQ(narrowed.provenance().withheld, read.provenance().withheld);
    }
  }
}

TEST(Vocabulary, EverydayLadderIsTheShortestOfCleanEverydayWords) {
  Solver standard(four_letters());
  Solver everyday(four_letters({.vocabulary = Vocabulary::everyday, .clean = true}));
  const std::vector<std::string> words = all_words_of(everyday.dictionary());
  Random random(2);
  int offered = 0;
  for (int i = 0; i < 40; ++i) {
    const std::string& from = words[random.below(words.size())];
    const std::string& to = words[random.below(words.size())];
    const Ladders found = standard.shortest(from, to);
    const Ladder usual = found.most_familiar();
    const bool has_rare_word = std::any_of(usual.begin(), usual.end(), [&](auto& word) {
      return standard.dictionary().details_of(word).value().vocabulary > Vocabulary::everyday;
    });
    const Ladder instead = everyday_instead(found);
    EXPECT_EQ(instead, has_rare_word ? everyday.shortest(from, to).most_familiar() : Ladder());
    offered += instead.empty() ? 0 : 1;
  }
  EXPECT_GT(offered, 5);
}

}  // namespace
}  // namespace wordladder::testing
