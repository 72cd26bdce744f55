// Marks, bases, meanings and ready lists.
#include <gmock/gmock.h>

#include <thread>

#include "language/built_in.hpp"
#include "language/language.hpp"
#include "reference.hpp"
#include "text/word_patterns.hpp"

namespace wordladder::testing {
namespace {

using ::testing::HasSubstr;

// A few dozen real words that are one another's neighbours, many of them marked, rated at random.
Dictionary rude_list(Random& random, bool ranked) {
  const Words pool{"bick", "buck", "cock", "deck", "dick", "dock", "duck", "hick", "kick",
                   "lick", "lock", "luck", "mick", "mock", "muck", "neck", "nick", "peck",
                   "pick", "pock", "puck", "rick", "rock", "sick", "sock", "suck", "feck",
                   "fuck", "dink", "kink", "pink", "punk", "dunk", "funk", "fink", "sink"};
  Words words;
  std::vector<std::uint32_t> rarities;
  for (const std::string& word : pool) {
    if (random.below(5) < 3) continue;
    words.push_back(word);
    if (ranked) rarities.push_back(static_cast<std::uint32_t>(1 + random.below(5)) << 28);
  }
  return Dictionary::from_rarities(words, rarities, {}, {"en"});
}

Mark worst_between(const Dictionary& dictionary, const Ladder& ladder) {
  Mark worst = Mark::none;
  for (std::size_t i = 1; i + 1 < ladder.size(); ++i)
    worst = std::max(worst, dictionary.mark_of(ladder[i]));
  return worst;
}

// Shorter first, then cleaner, then with a less rare worst word.
auto rank_of(const Dictionary& dictionary, const Ladder& ladder) {
  std::pair<Mark, std::uint32_t> worst{};
  for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
    worst = std::max(worst,
                     {dictionary.mark_of(ladder[i]), dictionary.rarity_of(ladder[i]).value_or(1)});
  }
  return std::pair(ladder.size(), worst);
}

template <class Check>
void for_rude_pairs(Check check) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Dictionary dictionary = rude_list(random, seed % 4 != 0);
    const Words words = words_of(dictionary);
    const Reference reference(words);
    for (int pair = 0; pair < 4; ++pair) {
      const std::string& from = words[random.below(words.size())];
      const std::string& to = words[random.below(words.size())];
      if (from != to) check(dictionary, reference, from, to);
    }
  }
}

TEST(Marks, CleanLadderWinsATieAndCountsStayExact) {
  int ties = 0;
  for_rude_pairs([&](auto& dictionary, const Reference& reference, auto& from, auto& to) {
    const std::vector<Ladder> shortest = reference.shortest(from, to);
    const Ladders ladders = Solver(dictionary).shortest(from, to);
    ASSERT_EQ(listed(ladders), shortest);
    for (const Ladder& other : shortest) {
      EXPECT_LE(rank_of(dictionary, ladders.most_familiar()), rank_of(dictionary, other));
      ties += worst_between(dictionary, other) > worst_between(dictionary, ladders.most_familiar());
    }
  });
  EXPECT_GT(ties, 3);
}

TEST(Marks, BestLaddersComeCleanestFirstWithOrWithoutSteps) {
  for_rude_pairs([](auto& dictionary, const Reference& reference, auto& from, auto& to) {
    if (reference.words().size() > 12) return;
    std::vector<decltype(rank_of(dictionary, {}))> all;
    for (const Ladder& ladder : reference.every(from, to))
      all.push_back(rank_of(dictionary, ladder));
    std::sort(all.begin(), all.end());
    all.resize(std::min<std::size_t>(all.size(), 6));
    for (Rules rules : {Rules{}, Rules{.steps = 1, .most_steps = 20}}) {
      rules.best = 6;
      decltype(all) found;
      for (const Ladder& ladder : Solver(dictionary).solve(from, to, rules))
        found.push_back(rank_of(dictionary, ladder));
      EXPECT_EQ(found, all);
    }
  });
}

TEST(Marks, EasiestGoesByRarityAlone) {
  for_rude_pairs([](const Dictionary& marked, const Reference&, auto& from, auto& to) {
    std::vector<std::uint32_t> rarities;
    for (const std::string& word : words_of(marked))
      rarities.push_back(marked.rarity_of(word).value_or(1));
    const Dictionary plain = Dictionary::from_rarities(words_of(marked), rarities);
    EXPECT_EQ(listed(Solver(marked).solve(from, to, {.easiest = true})),
              listed(Solver(plain).solve(from, to, {.easiest = true})));
  });
}

TEST(Marks, SignpostsFollowTheCleanestShortestWay) {
  for_rude_pairs([](auto& dictionary, const Reference& reference, auto&, auto& to) {
    std::map<std::string, std::string> next;
    for_each_signpost(dictionary, to, {},
                      [&](const Signpost& post) { next[post.word] = post.next; });
    for (const auto& [start, unused] : next) {
      Ladder way{start};
      while (way.back() != to) way.push_back(next.at(way.back()));
      for (const Ladder& other : reference.shortest(start, to)) {
        EXPECT_EQ(way.size(), other.size());
        EXPECT_LE(worst_between(dictionary, way), worst_between(dictionary, other));
      }
    }
  });
}

TEST(Marks, HintNeverDeniesALadderAndIsCleanWhereItCanBe) {
  for_rude_pairs([](auto& dictionary, const Reference& reference, auto& from, auto& to) {
    const Words words = words_of(dictionary);
    for (const Dictionary& list : {dictionary, Dictionary::from_words(words)})
      EXPECT_EQ(make_hint(list, {from}, to).has_value(), !reference.shortest(from, to).empty());
    std::set<std::string> clean(words.begin(), words.end());
    std::erase_if(clean, [&](auto& word) { return dictionary.mark_of(word) != Mark::none; });
    const std::vector<Ladder> ways = reference.shortest(from, to, &clean);
    if (ways.empty()) return;
    const Hint hint = make_hint(dictionary, {from}, to).value();
    EXPECT_TRUE(hint.word == to || clean.contains(hint.word));
    // Where rarity is known, the way goes round rare words too.
    if (dictionary.knows_familiarity())
      std::erase_if(clean, [&](auto& word) {
        return dictionary.details_of(word).value().vocabulary > Vocabulary::everyday;
      });
    const std::vector<Ladder> known = reference.shortest(from, to, &clean);
    if (known.empty()) return;
    EXPECT_EQ(hint.steps_left + 2, known.front().size());
  });
}

TEST(Marks, CleanTakesOutExactlyTheMarkedWords) {
  for (const Folding& folding : {Folding{}, Folding{.digraphs = LetterSet("ck,sh")}}) {
    const Dictionary all = Dictionary::read({Source::english()}, {.folding = folding});
    const Dictionary clean =
        Dictionary::read({Source::english()}, {.folding = folding, .clean = true});
    std::size_t marked = 0;
    for (const std::size_t letters : {3, 4, 9}) {
      all.for_each_word(
          [&](const std::string& word) {
            const bool is_clean = all.mark_of(word) == Mark::none;
            marked += is_clean ? 0 : 1;
            ASSERT_EQ(clean.rarity_of(word), is_clean ? all.rarity_of(word) : std::nullopt) << word;
          },
          letters);
    }
    EXPECT_GT(marked, 100U);
    EXPECT_EQ(clean.mark_of("Dick"), Mark::offensive);
  }
}

TEST(Marks, OwnListHasThemOnlyOnceItsLanguageIsNamed) {
  const Words words{"deck", "Dick", "slag", "FUCK"};
  EXPECT_EQ(Dictionary::from_words(words).mark_of("dick"), Mark::none);
  for (const bool keep_case : {false, true}) {
    ReadOptions options{.folding{.keep_case = keep_case}, .language = "en"};
    const Dictionary english = Dictionary::from_words(words, options);
    EXPECT_EQ(english.mark_of("Dick"), Mark::offensive);
    EXPECT_EQ(english.mark_of("slag"), Mark::unsuitable);
    options.clean = true;
    EXPECT_EQ(words_of(Dictionary::from_words(words, options)), Words{"deck"});
  }
}

TEST(Marks, PatternsMatchAsAPlainLoopWould) {
  const Words words = all_words({"a", "b"}, 4);
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    std::string text;
    std::set<std::string> expected;
    for (int i = 0; i < 4; ++i) {
      const std::string part = words[random.below(words.size())].substr(random.below(3));
      const bool open_start = random.below(4) == 0;
      const bool open_end = random.below(2) == 0;
      text += (open_start ? "*" : "") + part + (open_end ? "* " : "\n");
      for (const std::string& word : words) {
        for (std::size_t at = 0; at + part.size() <= word.size(); ++at) {
          if (word.compare(at, part.size(), part) == 0 && (open_start || at == 0) &&
              (open_end || at + part.size() == word.size()))
            expected.insert(word);
        }
      }
    }
    const detail::WordPatterns patterns(text);
    for (const std::string& word : words)
      EXPECT_EQ(patterns.matches(word), expected.contains(word)) << text << word;
  }
}

TEST(ReadyList, OneLengthIsThatPartOfTheWhole) {
  for (const std::string& language : languages()) {
    SCOPED_TRACE(language);
    const Dictionary whole = Dictionary::ready(language);
    const Dictionary part = Dictionary::read({Source::ready(language)}, {.letters = 4});
    Words expected;
    whole.for_each_word([&](const std::string& word) { expected.push_back(word); }, 4);
    ASSERT_EQ(words_of(part), expected);
    for (const std::string& word : expected) {
      ASSERT_EQ(part.rarity_of(word), whole.rarity_of(word));
      ASSERT_EQ(part.mark_of(word), whole.mark_of(word));
    }
  }
}

TEST(ReadyList, DetailsTellAChildrensWord) {
  EXPECT_EQ(Dictionary::english().details_of("cat").value().vocabulary, Vocabulary::children);
}

TEST(ReadyList, KnowsInflectionsFromWordsThatOnlyLookLikeThem) {
  const Dictionary english = Dictionary::english();
  const std::map<std::string, std::string> bases{
      {"dies", "die"},   {"swum", "swim"},     {"geese", "goose"}, {"Baked", "bake"},
      {"hoped", "hope"}, {"hopped", "hop"},    {"taller", "tall"}, {"founded", "found"},
      {"was", "be"},     {"vlogs", "vlog"},    {"news", "news"},   {"seed", "seed"},
      {"ring", "ring"},  {"number", "number"}, {"baker", "baker"}, {"zzyzx", "zzyzx"}};
  for (const auto& [word, base] : bases) EXPECT_EQ(english.base_of(word), base) << word;
}

TEST(ReadyList, TakesAnObscureWordForABaseOnlyIfNothingElseFits) {
  const Dictionary english = Dictionary::english();
  for (const char* word : {"rather", "during", "under", "greed", "kudos"})
    EXPECT_EQ(english.base_of(word), word);
  EXPECT_EQ(english.base_of("oboes"), "oboe");
  EXPECT_EQ(english.base_of("purred"), "purr");
  EXPECT_EQ(english.base_of("zobos"), "zobo");
}

TEST(ReadyList, DamagedFileIsRefusedOrReadWithoutHarm) {
  const std::string_view whole = detail::built_in_language();
  const std::size_t parts = whole.find("\n\n");
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    std::string file(seed % 10 == 0 ? whole.substr(0, random.below(whole.size())) : whole);
    const std::size_t reach = std::min(file.size(), seed % 3 == 0 ? parts : file.size());
    for (int i = seed % 3 == 0 ? 1 : 3000; i > 0; --i)
      file[random.below(reach)] = static_cast<char>(random.below(256));
    const std::string error = error_of([&] {
      const detail::Language language("xx", detail::Bytes::owning(file), "xx.language");
      language.for_each_word("words", 4, [](const std::string&, unsigned) {});
      return language.base_of("geese");
    });
    if (!error.empty()) {
      EXPECT_THAT(error, HasSubstr("xx.language is"));
      ++refused;
    }
  }
  EXPECT_GT(refused, 10);
}

TEST(Glossary, OwnDefinitionWinsForItsInflectionsToo) {
  const WordLists lists({Source::bytes("mine.txt", "Goose - a big bird\nswan - a bigger one\n")});
  const Glossary glossary(lists);
  for (const char* word : {"goose", "GEESE"}) {
    ASSERT_EQ(glossary.define(word).size(), 1U);
    EXPECT_EQ(glossary.define(word).front().text, "a big bird");
    EXPECT_EQ(glossary.define(word).front().list, "mine.txt");
  }
  EXPECT_TRUE(glossary.define("duck").empty());
  EXPECT_THAT(Glossary().with(glossary.define("goose")).define("duck").at(0).text,
              HasSubstr("bird"));
}

TEST(Glossary, OffensiveSenseComesLastAndOnlyIfItIsAllowed) {
  const std::vector<Meaning> all = Glossary({}, {.allow_offensive = true}).define("spades");
  EXPECT_EQ(Glossary().define("spades").size(), all.size() - 1);
  EXPECT_EQ(all.back().mark, Mark::offensive);
  EXPECT_EQ(all.front().mark, Mark::none);
  EXPECT_EQ(Glossary({}, {.clean = true}).define("spades").size(), all.size() - 1);
  EXPECT_TRUE(Glossary({}, {.clean = true}).define("slag").empty());
}

TEST(Threads, GlossaryAndBasesMayBeShared) {
  const Glossary glossary;
  const Dictionary english = Dictionary::read({Source::english()}, {.letters = 2});
  const auto ask = [&] {
    EXPECT_EQ(glossary.define("geese").front().word, "goose");
    EXPECT_EQ(english.base_of("swum"), "swim");
  };
  std::thread other(ask);
  ask();
  other.join();
}

}  // namespace
}  // namespace wordladder::testing
