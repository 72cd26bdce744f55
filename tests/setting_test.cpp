// Puzzles made to order, against the reference.
#include <gmock/gmock.h>

#include <algorithm>

#include "reference.hpp"

namespace wordladder::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using PairOfWords = std::pair<std::string, std::string>;

struct SmallList {
  explicit SmallList(std::uint64_t seed, std::size_t most = 30)
      : maker(seed, seed % 3 == 0),
        words(maker.list(most)),
        moves(seed % 3 == 0 ? maker.moves() : Moves()),
        dictionary(Dictionary::from_words(words, {.file = {.ranked = seed % 2 == 0}})),
        reference(words, moves) {
    for (const std::string& word : words) {
      if (dictionary.details_of(word).value().vocabulary <= Vocabulary::everyday)
        everyday.insert(word);
    }
  }

  [[nodiscard]] bool is_familiar(const Ladder& ladder) const {
    return std::all_of(ladder.begin() + 1, ladder.end() - 1,
                       [&](const std::string& word) { return everyday.contains(word); });
  }

  WordMaker maker;
  Words words;
  Moves moves;
  Dictionary dictionary;
  Reference reference;
  std::set<std::string> everyday;
};

std::set<PairOfWords> pairs_in(const PuzzleSet& set) {
  std::set<PairOfWords> pairs;
  for (const Puzzle& puzzle : set.puzzles) pairs.insert(std::minmax(puzzle.from, puzzle.to));
  return pairs;
}

TEST(GivenPair, GetsAFamiliarLadderOfTheStepsAskedForJustWhereOneExists) {
  int longer_than_par = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    SmallList list(seed, 10);
    const std::string from = list.maker.word();
    const std::string to = list.maker.word();
    if (from == to) continue;
    const std::vector<Ladder> every = list.reference.every(from, to);
    for (int steps = 1; steps <= 6; ++steps) {
      std::vector<Ladder> wanted = every;
      std::erase_if(wanted, [&](auto& each) {
        return std::ssize(each) != steps + 1 || !list.is_familiar(each);
      });
      const PuzzleSet set = make_puzzles(
          list.dictionary, {.steps = steps, .from = from, .to = to, .moves = list.moves});
      ASSERT_EQ(set.puzzles.size(), wanted.empty() ? 0U : 1U) << steps;
      ASSERT_EQ(set.left_out.size(), wanted.empty() ? 1U : 0U);
      if (wanted.empty()) continue;
      const Puzzle& puzzle = set.puzzles[0];
      EXPECT_THAT(wanted, Contains(puzzle.solution));
      EXPECT_EQ(puzzle.par + 1, std::ssize(list.reference.shortest(from, to).at(0)));
      longer_than_par += steps > puzzle.par ? 1 : 0;
    }
  }
  EXPECT_GT(longer_than_par, 50);
}

TEST(GivenPair, GetsTheShortestFamiliarLadderOrElseAnyLadder) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    SmallList list(seed, 60);
    const std::string from = list.maker.word();
    const std::string to = list.maker.word();
    if (from == to) continue;
    const PuzzleSet set =
        make_puzzles(list.dictionary, {.from = from, .to = to, .moves = list.moves});
    ASSERT_EQ(set.puzzles.empty(), list.reference.shortest(from, to).empty());
    if (set.puzzles.empty()) continue;
    EXPECT_TRUE(check_ladder(list.dictionary, set.puzzles[0].solution, list.moves).valid);
    const std::vector<Ladder> familiar = list.reference.shortest(from, to, &list.everyday);
    if (familiar.empty()) continue;
    EXPECT_THAT(familiar, Contains(set.puzzles[0].solution));
  }
}

TEST(GivenPair, IsThePuzzleThatADrawGivesForIt) {
  std::size_t total = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const SmallList list(seed, 90);
    PuzzleSet drawn = make_puzzles(
        list.dictionary,
        {.letters = Range(1, 40), .steps = Range(1, 4), .number = 20, .moves = list.moves});
    std::vector<Ladder> pairs;
    for (const Puzzle& puzzle : drawn.puzzles) pairs.push_back({puzzle.from, puzzle.to});
    EXPECT_EQ(to_json(make_puzzles(list.dictionary, {.moves = list.moves, .pairs = pairs})),
              to_json(drawn));
    total += pairs.size();
  }
  EXPECT_GT(total, 400U);
}

TEST(GivenPair, WithARangeOfStepsKeepsItsFamiliarLadderIfThatFits) {
  const Dictionary words = Dictionary::from_words({"hit", "hot", "dot", "dog", "lot", "log"});
  const auto steps_for = [&](Range steps) {
    const PuzzleSet set = make_puzzles(words, {.steps = steps, .from = "hit", .to = "dog"});
    return set.puzzles.empty() ? 0 : set.puzzles[0].steps();
  };
  EXPECT_EQ(steps_for({2, 5}), 3);
  EXPECT_EQ(steps_for({4, 9}), 4);
  EXPECT_EQ(steps_for({1, 2}), 0);
}

TEST(GivenPairs, BadLinesAreAllNamedOrElseLeftOut) {
  const Dictionary words = Dictionary::from_words({"hit", "hot", "dot", "dog"});
  PuzzleRequest request{.pairs =
                            Source::bytes("mine", "hit dog\nhot hot\ndog\nhit dot dog\nhot dog\n")};
  const std::string error = error_of([&] { make_puzzles(words, request); });
  request.skip_bad_lines = true;
  const PuzzleSet set = make_puzzles(words, request);
  EXPECT_EQ(set.puzzles.size(), 2U);
  std::vector<std::uint64_t> lines;
  for (const Message& note : set.notes) {
    lines.push_back(note.line);
    EXPECT_THAT(error, ::testing::HasSubstr("line " + std::to_string(note.line)));
  }
  EXPECT_THAT(lines, ElementsAre(2, 3, 4));
}

TEST(FixedTarget, HasEveryFairFirstWord) {
  std::size_t total = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    SmallList list(seed, 60);
    const std::string to = list.maker.word();
    const int steps = 1 + static_cast<int>(seed % 3);
    const PuzzleSet set = make_puzzles(
        list.dictionary, {.steps = steps, .number = 1000, .to = to, .moves = list.moves});
    std::set<PairOfWords> fair;
    for (const std::string& from : list.everyday) {
      const std::vector<Ladder> shortest = list.reference.shortest(from, to);
      if (!shortest.empty() && std::ssize(shortest[0]) == steps + 1 &&
          std::any_of(shortest.begin(), shortest.end(),
                      [&](auto& each) { return list.is_familiar(each); }))
        fair.insert(std::minmax(from, to));
    }
    ASSERT_EQ(pairs_in(set), fair);
    for (const Puzzle& puzzle : set.puzzles)
      EXPECT_THAT(list.reference.shortest(puzzle.from, to), Contains(puzzle.solution));
    total += fair.size();
  }
  EXPECT_GT(total, 100U);
}

TEST(Chain, JoinsJustThePairsThatALadderOfItsStepsJoins) {
  std::size_t total = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const SmallList list(seed, 10);
    const Words fair(list.everyday.begin(), list.everyday.end());
    const Reference reference(fair, list.moves);
    const int steps = 2 + static_cast<int>(seed % 5);
    std::set<PairOfWords> joined;
    for (const std::string& from : fair) {
      for (const std::string& to : fair) {
        for (const Ladder& ladder :
             from == to ? std::vector<Ladder>() : reference.every(from, to)) {
          if (std::ssize(ladder) == steps + 1) joined.insert(std::minmax(from, to));
        }
      }
    }
    const PuzzleSet set = make_puzzles(
        list.dictionary,
        {.steps = steps, .number = 1000, .seed = seed, .moves = list.moves, .chain = true});
    ASSERT_TRUE(set.complete);
    ASSERT_EQ(pairs_in(set), joined);
    for (const Puzzle& puzzle : set.puzzles) {
      EXPECT_EQ(puzzle.steps(), steps);
      EXPECT_THAT(reference.every(puzzle.from, puzzle.to), Contains(puzzle.solution));
    }
    total += joined.size();
  }
  EXPECT_GT(total, 100U);
}

TEST(OwnTheme, HasEveryFairPairOfItsWords) {
  std::size_t total = 0;
  for (std::uint64_t seed = 1; seed < 100; seed += 2) {
    SCOPED_TRACE(seed);
    const SmallList list(seed, 60);
    if (list.words.size() < 8) continue;
    const Words theme(list.words.begin(), list.words.begin() + 8);
    const PuzzleSet set = make_puzzles(
        list.dictionary,
        {.steps = 2, .number = 1000, .moves = list.moves, .theme = Source::words(theme)});
    std::set<PairOfWords> fair;
    for (const std::string& from : theme) {
      for (const auto& [to, steps] : list.reference.distances(from)) {
        if (steps == 2 && std::count(theme.begin(), theme.end(), to) > 0)
          fair.insert(std::minmax(from, to));
      }
    }
    ASSERT_EQ(pairs_in(set), fair);
    ASSERT_EQ(set.puzzles.size(), fair.size());
    total += fair.size();
  }
  EXPECT_GT(total, 100U);
}

TEST(Practice, EachWordIsInAValidLadderOrIsNamed) {
  std::size_t used = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const SmallList list(seed, 40);
    if (list.words.size() < 6) continue;
    const std::set<std::string> week(list.words.end() - 6, list.words.end());
    const PuzzleSet set = make_puzzles(
        list.dictionary,
        {.steps = 2, .moves = list.moves, .practice = Source::words({week.begin(), week.end()})});
    std::set<std::string> unused = week;
    std::set<std::string> never_blank = week;
    for (const Puzzle& puzzle : set.puzzles) {
      EXPECT_TRUE(check_ladder(list.dictionary, puzzle.solution, list.moves).valid);
      EXPECT_EQ(puzzle.steps(), 2);
      const std::size_t before = unused.size() + never_blank.size();
      never_blank.erase(puzzle.solution.at(1));
      for (const std::string& word : puzzle.solution) {
        EXPECT_TRUE(week.contains(word) || list.everyday.contains(word));
        used += unused.erase(word);
      }
      EXPECT_LT(unused.size() + never_blank.size(), before);
    }
    EXPECT_EQ(std::set(set.left_out.begin(), set.left_out.end()), unused);
  }
  EXPECT_GT(used, 200U);
}

TEST(Practice, FirstWordHasTheLettersAskedForWhateverTheMoves) {
  const PuzzleSet set =
      make_puzzles(Dictionary::english(), {.letters = 5,
                                           .moves = Moves::parse("change,add,remove"),
                                           .practice = Source::words({"cake", "lake"})});
  ASSERT_FALSE(set.puzzles.empty());
  for (const Puzzle& puzzle : set.puzzles) EXPECT_EQ(puzzle.from.size(), 5U);
}

TEST(Calendar, DaysSheetStartsWithItsPuzzleAndKeepsToThatSize) {
  const Dictionary english = Dictionary::english(Vocabulary::large);
  const PuzzleSet sheet = make_puzzles(english, {.number = 3, .date = "2027-03-01"});
  EXPECT_THAT(sheet.puzzles.at(0).solution, ElementsAre("leek", "leak", "beak", "bean"));
  EXPECT_EQ(sheet.puzzles.at(2).steps(), 3);
}

TEST(Calendar, NeverRepeatsAndABanChangesOnlyTheDaysThatHeldTheWord) {
  int changed = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words words = all_words(split_letters("abcde"), 3);
    std::erase_if(words, [&](auto&) { return random.below(3) != 0; });
    const auto calendar = [&](const Words& banned, const std::string& date, std::size_t days) {
      const Dictionary dictionary =
          Dictionary::from_words(words, {.exclude = {Source::words(banned)}});
      const PuzzleSet set =
          make_puzzles(dictionary, {.letters = 3, .steps = 4, .date = date, .days = days});
      EXPECT_EQ(pairs_in(set).size(), set.puzzles.size());
      const Reference reference(words_of(dictionary));
      std::map<std::string, Ladder> by_date;
      for (const Puzzle& puzzle : set.puzzles) {
        const std::vector<Ladder> shortest = reference.shortest(puzzle.from, puzzle.to);
        EXPECT_THAT(shortest, Contains(puzzle.solution));
        EXPECT_EQ(puzzle.solutions, shortest.size());
        by_date[puzzle.date] = puzzle.solution;
      }
      return by_date;
    };
    const auto whole = calendar({}, "2027-12-01", 60);
    if (whole.size() < 40) continue;
    for (const auto& [date, ladder] : calendar({}, "2027-12-28", 9))
      EXPECT_EQ(whole.at(date), ladder);

    const std::string banned = whole.begin()->second[2];
    auto after = calendar({banned}, "2027-12-01", whole.size());
    for (const auto& [date, ladder] : whole) {
      const bool held_it = std::count(ladder.begin(), ladder.end(), banned) > 0;
      EXPECT_EQ(after[date] != ladder, held_it) << date;
      changed += held_it ? 1 : 0;
    }
  }
  EXPECT_GT(changed, 100);
}

TEST(Calendar, CopyOfADictionaryGivesTheSameDays) {
  const Dictionary original = Dictionary::read(
      {Source::english()}, {.exclude = {Source::words({"aid", "bat"})}, .letters = 3});
  const Words words = words_of(original);
  std::vector<std::uint32_t> rarities;
  for (const std::string& word : words) rarities.push_back(original.rarity_of(word).value());
  const Dictionary copy = Dictionary::from_rarities(words, rarities, {}, original.provenance());
  const PuzzleRequest request{.letters = 3, .steps = 4, .date = "2027-01-01", .days = 50};
  EXPECT_EQ(to_json(make_puzzles(copy, request)), to_json(make_puzzles(original, request)));
}

TEST(Clue, FromADefinitionHidesEveryFormAndIsShort) {
  const auto clue = [](const std::string& word, const std::string& defined,
                       const std::string& text) {
    return Glossary({{defined, "", text}}).clue(word);
  };
  EXPECT_EQ(clue("run", "run", "She ran, so we are running too. Run!"),
            "She ___, so we are ___ too. ___!");
  EXPECT_EQ(clue("sunny", "sunny", "when the sun shines"), "When the ___ shines");
  EXPECT_EQ(clue("ball", "ball", "a football, say"), "A foot___, say");
  EXPECT_EQ(clue("ear", "ear", "you hear with it"), "You hear with it");
  EXPECT_EQ(clue("geese", "goose", "a farm bird"), Glossary().clue("geese"));
  EXPECT_EQ(clue("abdicates", "abdicate", "give up a throne"), "Give up a throne (another form)");
  EXPECT_EQ(
      clue("cat", "cat", "a small pet (Felis catus) with fur; it purrs and it likes to chase mice"),
      "A small pet (Felis catus) with fur");
  EXPECT_EQ(clue("cat", "cat", "one two three four five six seven eight nine ten eleven"),
            "One two three four five six seven eight nine ten…");
  EXPECT_EQ(clue("été", "été", "Été: chaud"), "___: chaud");
  EXPECT_EQ(clue("cat", "cat", "cats"), Glossary().clue("cat"));
}

TEST(Hint, KeepsToKnownWordsAndCountsTheCost) {
  const Dictionary dictionary =
      Dictionary::read({Source::english()}, {.vocabulary = Vocabulary::large, .letters = 3});
  const Words words = words_of(dictionary);
  const Reference reference(words);
  Words known = words;
  std::erase_if(known, [&](auto& word) {
    return dictionary.details_of(word).value().vocabulary > Vocabulary::everyday ||
           dictionary.mark_of(word) != Mark::none;
  });
  const std::map<std::string, int> by_any = reference.distances("axe");
  const std::map<std::string, int> by_known = Reference(known).distances("axe");
  int dearer = 0;
  for (std::size_t i = 0; i < known.size(); i += 11) {
    if (!by_known.contains(known[i]) || known[i] == "axe") continue;
    const Hint hint = make_hint(dictionary, {known[i]}, "axe").value();
    EXPECT_EQ(hint.steps_left + 1, by_known.at(known[i]));
    EXPECT_EQ(hint.steps_left, by_known.at(hint.word));
    EXPECT_EQ(hint.extra_steps, by_known.at(known[i]) - by_any.at(known[i]));
    dearer += hint.extra_steps > 0 ? 1 : 0;
  }
  EXPECT_GT(dearer, 10);
}

Dictionary founding_words() {
  return Dictionary::from_words({"hit", "hot", "dot", "dog", "cog", "lot", "log"});
}

TEST(Game, EachRequestTellsMoreAndCountsOnceAcrossAReload) {
  const Dictionary dictionary = founding_words();
  Game game(dictionary, puzzle_between(dictionary, "hit", "cog"));
  std::vector<std::string> told;
  for (int i = 0; i < 5; ++i) {
    told.push_back(hint_text(game.next_hint(Glossary({{"hot", "", "not cold"}})).value(), "hit"));
    game = Game::restore(dictionary, game.save());
    EXPECT_EQ(hint_text(game.told(Glossary({{"hot", "", "not cold"}})).value(), "hit"),
              told.back());
  }
  EXPECT_THAT(told, ElementsAre("4 steps to go.", "Change the second letter.",
                                "Change the second letter: Not cold.", "Try hot.", "Try hot."));
  EXPECT_EQ(game.hints(), 1);
  EXPECT_FALSE(game.play("hot"));
  EXPECT_FALSE(game.told(Glossary()));
}

TEST(Game, WinAfterGivingUpIsNotClean) {
  const Dictionary dictionary = founding_words();
  for (const bool gives_up : {false, true}) {
    Game game(dictionary, puzzle_between(dictionary, "hit", "dot"));
    if (gives_up) game.give_up();
    game.restart();
    game = Game::restore(dictionary, game.save());
    for (const char* word : {"hot", "dot"}) EXPECT_FALSE(game.play(word));
    EXPECT_EQ(game.won_cleanly(), !gives_up);
    EXPECT_EQ(game.result(),
              gives_up ? "Solved in 2 steps: par, after giving up." : "Solved in 2 steps: par.");
  }
}

TEST(Game, SaysWhereEachStepWentOnlyOnceItIsOver) {
  using enum Game::Heading;
  const Dictionary dictionary = founding_words();
  Game game(dictionary, puzzle_between(dictionary, "hit", "cog"));
  for (const char* word : {"hot", "lot", "log", "dog", "dot"}) EXPECT_FALSE(game.play(word));
  EXPECT_THAT(game.headings(), IsEmpty());
  game.give_up();
  EXPECT_THAT(game.headings(), ElementsAre(nearer, nearer, nearer, level, further));
}

TEST(AutoSteps, AreOneMoreThanTheLettersOrTheNearestThatFit) {
  const auto steps_in = [](const Words& words) {
    const PuzzleRequest request{.letters = 3, .steps = kAutoSteps};
    return make_puzzles(Dictionary::from_words(words), request).puzzles.at(0).steps();
  };
  EXPECT_EQ(steps_in({"hit", "hot", "dot", "dog", "cog", "cob"}), 4);
  EXPECT_EQ(steps_in({"hit", "hot", "dot"}), 2);
}

TEST(SizesThatFit, EachGivesEnoughAndTheFirstHasTheMostStepsThatDo) {
  const Dictionary children = Dictionary::english(Vocabulary::children);
  const auto count = [&](PuzzleSize size) {
    return make_puzzles(children, {static_cast<int>(size.letters), size.steps, 6}).puzzles.size();
  };
  for (const PuzzleSize asked : {PuzzleSize{4, 30}, PuzzleSize{6, 12}, PuzzleSize{25, 60}}) {
    ASSERT_LT(count(asked), 6U);
    const std::vector<PuzzleSize> sizes =
        sizes_that_fit(children, {static_cast<int>(asked.letters), asked.steps, 6});
    ASSERT_FALSE(sizes.empty());
    for (const PuzzleSize size : sizes) EXPECT_EQ(count(size), 6U);
    EXPECT_EQ(sizes[0].letters == asked.letters, asked.letters != 25);
    EXPECT_LT(count({sizes[0].letters, sizes[0].steps + 1}), 6U);
  }
  EXPECT_THAT(sizes_that_fit(children, {7, 3, 6}),
              ElementsAre(PuzzleSize{4, 3}, PuzzleSize{5, 3}, PuzzleSize{3, 3}));
}

TEST(SizesThatFit, KeepAFixedEndAndLeaveGivenPairsAlone) {
  const Dictionary words = Dictionary::from_words({"hot", "dot", "dog", "cold", "cord"});
  EXPECT_THAT(sizes_that_fit(words, {.steps = 9, .from = "hot"}), ElementsAre(PuzzleSize{3, 2}));
  EXPECT_THAT(sizes_that_fit(words, {.steps = 9, .from = "hot", .to = "dog"}), IsEmpty());
}

TEST(Calendar, KeptCyclesGiveTheDaysThatAFreshDictionaryDoes) {
  const Words words = thinned(all_words(split_letters("abcdef"), 3), 4);
  const Dictionary kept = Dictionary::from_words(words);
  std::set<std::string> different;
  for (int round = 0; round < 2; ++round) {
    for (PuzzleRequest request : std::vector<PuzzleRequest>{{.steps = 3},
                                                            {.steps = 4},
                                                            {.steps = Range(3, 4)},
                                                            {.steps = 3, .unique = true},
                                                            {.steps = 3, .effort = 2000},
                                                            {.steps = 3, .from = words[9]}}) {
      request.letters = 3;
      request.date = "2035-01-01";
      request.days = 5;
      const std::string days = to_json(make_puzzles(kept, request));
      EXPECT_EQ(days, to_json(make_puzzles(Dictionary::from_words(words), request)));
      different.insert(days);
    }
  }
  EXPECT_EQ(different.size(), 6);
}

}  // namespace
}  // namespace wordladder::testing
