#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "reference.hpp"
#include "text/utf8.hpp"

namespace wordladder::testing {
namespace {

bool obeys(const Ladder& ladder, const Rules& rules) {
  auto place = ladder.begin();
  for (const std::string& word : rules.via) {
    if (ladder.size() < 3) return false;
    place = std::find(place + 1, ladder.end() - 1, word);
    if (place == ladder.end() - 1) return false;
  }
  for (const std::string& word : rules.avoid) {
    if (std::count(ladder.begin(), ladder.end(), word) > 0) return false;
  }
  const int steps = static_cast<int>(ladder.size()) - 1;
  if (rules.steps && (steps < *rules.steps || steps > rules.most_steps.value_or(*rules.steps)))
    return false;
  for (std::size_t rung = 0; rung < rules.pattern.size(); ++rung) {
    const Words wanted = split_letters(rules.pattern[rung]);
    const Words letters = split_letters(ladder[rung + 1]);
    const auto fits = [](const std::string& a, const std::string& b) { return a == "?" || a == b; };
    if (wanted != Words{"?"} &&
        !std::equal(wanted.begin(), wanted.end(), letters.begin(), letters.end(), fits)) {
      return false;
    }
  }
  return true;
}

template <class Cost>
void keep_cheapest(std::vector<Ladder>& ladders, Cost cost) {
  if (ladders.empty()) return;
  const auto least = cost(*std::min_element(ladders.begin(), ladders.end(),
                                            [&](auto& a, auto& b) { return cost(a) < cost(b); }));
  std::erase_if(ladders, [&](const Ladder& ladder) { return cost(ladder) != least; });
}

Rules random_rules(WordMaker& maker, const Words& words, Moves moves) {
  Rules rules;
  rules.moves = moves;
  for (std::size_t i = maker.below(3); i > 0; --i)
    rules.via.push_back(words[maker.below(words.size())]);
  if (maker.below(3) == 0) rules.avoid.push_back(maker.word());
  if (maker.below(3) == 0) rules.steps = static_cast<int>(maker.below(7));
  if (rules.steps > 1 && maker.below(2) == 0) {
    rules.pattern.assign(static_cast<std::size_t>(*rules.steps - 1), "?");
    const Words letters = split_letters(words[maker.below(words.size())]);
    rules.pattern[maker.below(rules.pattern.size())] =
        std::accumulate(letters.begin(), letters.end() - 1, std::string()) + "?";
  }
  if (rules.steps && rules.pattern.empty() && maker.below(2) == 0)
    rules.most_steps = *rules.steps + static_cast<int>(maker.below(4));
  rules.easiest = maker.below(3) == 0;
  return rules;
}

// A ranked list so small that every ladder between two of its words can be tried.
struct SmallCase {
  explicit SmallCase(std::uint64_t seed) : maker(seed, seed % 2 == 0) {
    for (int i = 0; i < 7; ++i) words.push_back(maker.word());
    // Among short words over three letters, even a tiny list is well connected.
    const Words small = all_words({"a", "b", "c"}, 2 + seed % 2);
    for (std::size_t i = 0; seed % 4 != 0 && i < (seed % 2 == 0 ? 7 : 13); ++i) {
      words.resize(std::max(i + 1, words.size()));
      words[i] = small[maker.below(small.size())];
    }
    moves = seed % 4 == 0 ? maker.moves() : Moves();
    from = words[maker.below(words.size())];
    to = seed % 8 == 0 ? maker.word() : words[maker.below(words.size())];
    every = Reference(words, moves).every(from, to);
  }

  // In order, shorter first.
  [[nodiscard]] std::vector<Ladder> obeying(const Rules& rules) const {
    std::vector<Ladder> kept;
    std::copy_if(every.begin(), every.end(), std::back_inserter(kept),
                 [&](const Ladder& ladder) { return obeys(ladder, rules); });
    std::stable_sort(kept.begin(), kept.end(),
                     [](auto& a, auto& b) { return a.size() < b.size(); });
    return kept;
  }

  WordMaker maker;
  Words words;
  Moves moves;
  std::string from;
  std::string to;
  std::vector<Ladder> every;
};

// Every way of asking gives `expected`.
void expect_ladders(Solver& solver, const SmallCase& small, const Rules& rules,
                    const std::vector<Ladder>& expected) {
  const Ladders ladders = solver.solve(small.from, small.to, rules);
  ASSERT_TRUE(ladders.complete());
  ASSERT_EQ(listed(ladders), expected);
  ASSERT_EQ(ladders.count(), expected.size());
  ASSERT_EQ(ladders.length(), expected.empty() ? 0 : std::ssize(expected.front()));
  ASSERT_EQ(solver.length(small.from, small.to, rules), ladders.length());
  std::vector<Ladder> streamed;
  solver.for_each(small.from, small.to, rules,
                  [&](const Ladder& ladder) { return streamed.push_back(ladder), true; });
  ASSERT_EQ(streamed, expected);
  if (expected.empty()) return;
  ASSERT_EQ(ladders[expected.size() - 1], expected.back());

  using Step = std::tuple<std::size_t, std::string, std::string>;
  std::set<Step> steps;
  for (const Ladder& ladder : expected) {
    for (std::size_t i = 1; i < ladder.size(); ++i) steps.emplace(i, ladder[i - 1], ladder[i]);
  }
  const LayeredGraph graph = ladders.graph();
  std::set<Step> drawn;
  for (const auto& [a, b] : graph.edges)
    drawn.emplace(graph.nodes[b].layer, graph.nodes[a].word, graph.nodes[b].word);
  ASSERT_EQ(drawn, steps);
  ASSERT_EQ(ladders.graph_size(), graph.nodes.size());
}

TEST(Rules, AgreeWithTryingEveryLadder) {
  std::size_t with_ladders = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    SmallCase small(seed);
    const Words& words = small.words;
    Solver solver(Dictionary::from_words(words, {.file = {.ranked = true}}));
    for (int trial = 0; trial < 8; ++trial) {
      SCOPED_TRACE(trial);
      const Rules rules = random_rules(small.maker, words, small.moves);
      const auto rarest = [&](const Ladder& ladder, bool counting_via) {
        std::ptrdiff_t worst = -1;
        for (std::size_t i = 1; i + 1 < ladder.size(); ++i) {
          if (!counting_via && std::count(rules.via.begin(), rules.via.end(), ladder[i]) > 0)
            continue;
          worst = std::max(worst, std::find(words.begin(), words.end(), ladder[i]) - words.begin());
        }
        return worst;
      };
      const auto size = [](const Ladder& ladder) { return ladder.size(); };
      std::vector<Ladder> expected = small.obeying(rules);
      if (rules.easiest)
        keep_cheapest(expected, [&](auto& ladder) { return rarest(ladder, false); });
      if (rules.easiest || !rules.most_steps) keep_cheapest(expected, size);
      ASSERT_NO_FATAL_FAILURE(expect_ladders(solver, small, rules, expected));
      if (expected.empty()) {
        ASSERT_FALSE(explain_no_ladder(solver.dictionary(), small.from, small.to, rules).empty());
        continue;
      }
      ++with_ladders;
      keep_cheapest(expected, size);
      keep_cheapest(expected, [&](auto& ladder) { return rarest(ladder, true); });
      ASSERT_THAT(expected,
                  ::testing::Contains(solver.solve(small.from, small.to, rules).most_familiar()));
    }
  }
  EXPECT_GT(with_ladders, 400U);
}

std::int64_t uneven_cost(const std::string& from, const std::string& to) {
  return (7 * from.back() + to.front() + 1024) %
         3;  // Some steps are free, and few alike both ways.
}

std::uint64_t plain_cost(const Ladder& ladder, const Rules& rules, const Dictionary& dictionary) {
  const auto first_code_point = [](std::string_view letter) {
    return detail::take_code_point(letter);
  };
  std::uint64_t sum = 0;
  for (std::size_t i = 1; i < ladder.size() && rules.cost.index() != 0; ++i) {
    if (std::holds_alternative<CostFunction>(rules.cost)) {
      sum += uneven_cost(ladder[i - 1], ladder[i]);
    } else if (std::get<Cost>(rules.cost) == Cost::rarity) {
      if (i + 1 < ladder.size()) sum += (dictionary.rarity_of(ladder[i]).value() + 0xFFFFFF) >> 24;
    } else {
      const Words before = split_letters(ladder[i - 1]);
      const Words after = split_letters(ladder[i]);
      int moved = 0;
      for (std::size_t p = 0; p < after.size(); ++p)
        moved += std::abs(first_code_point(before[p]) - first_code_point(after[p]));
      sum += std::max(moved, 1);
    }
  }
  return sum;
}

Rules with_random_cost(const Rules& rules, WordMaker& maker) {
  Rules costed{.moves = rules.moves, .avoid = rules.avoid, .cost = uneven_cost};
  if (maker.below(3) == 0) costed.cost = Cost::rarity;
  if (maker.below(3) == 0 && !rules.moves.resize()) costed.cost = Cost::alphabet;
  return costed;
}

TEST(Rules, CheapestAndBestAgreeWithSortingEveryLadder) {
  std::size_t of_several_lengths = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    SmallCase small(seed);
    // Few ranks, so that rarest words tie and the sum and the order matter.
    std::vector<std::uint32_t> rarities(small.words.size());
    for (std::uint32_t& rarity : rarities) rarity = (1 + small.maker.below(3)) << 24;
    const Dictionary dictionary = Dictionary::from_rarities(small.words, rarities);
    Solver solver(dictionary);
    for (int trial = 0; trial < 4; ++trial) {
      SCOPED_TRACE(trial);
      Rules rules = random_rules(small.maker, small.words, small.moves);
      rules.easiest = false;
      if (trial == 0) rules = {small.moves};
      if (trial == 1) rules = with_random_cost(rules, small.maker);
      std::vector<std::tuple<std::uint64_t, std::size_t, std::uint32_t, std::uint64_t, Ladder>>
          ranked;
      for (const Ladder& ladder : small.obeying(rules)) {
        auto& [cost, size, rarest, sum, words] =
            ranked.emplace_back(plain_cost(ladder, rules, dictionary), ladder.size(), 0, 0, ladder);
        for (std::size_t i = 1; i + 1 < size; ++i) {
          rarest = std::max(rarest, dictionary.rarity_of(ladder[i]).value());
          sum += dictionary.rarity_of(ladder[i]).value();
        }
      }
      std::sort(ranked.begin(), ranked.end());
      if (trial == 1) {
        std::vector<Ladder> cheapest = small.obeying(rules);
        keep_cheapest(cheapest, [&](auto& ladder) {
          return std::pair(plain_cost(ladder, rules, dictionary), ladder.size());
        });
        ASSERT_NO_FATAL_FAILURE(expect_ladders(solver, small, rules, cheapest));
        ASSERT_EQ(solver.solve(small.from, small.to, rules).cost(),
                  ranked.empty() ? 0 : std::get<0>(ranked[0]));
      }
      rules.best = 1 + small.maker.below(30);
      std::vector<Ladder> best;
      for (std::size_t i = 0; i < std::min<std::size_t>(*rules.best, ranked.size()); ++i)
        best.push_back(std::get<Ladder>(ranked[i]));
      ASSERT_NO_FATAL_FAILURE(expect_ladders(solver, small, rules, best));
      of_several_lengths += !best.empty() && best.front().size() != best.back().size() ? 1 : 0;
    }
  }
  EXPECT_GT(of_several_lengths, 100U);
}

TEST(Rules, BestLaddersMayComeBackThroughALargeClique) {
  const Words words = ideographs(40);
  const auto best =
      listed(Solver(Dictionary::from_words(words)).solve(words[0], words[1], {.best = 80}));
  ASSERT_EQ(best.size(), 80U);
  EXPECT_EQ(best[38], (Ladder{words[0], words[39], words[1]}));
  EXPECT_EQ(best[76], (Ladder{words[0], words[3], words[2], words[1]}));
}

TEST(Rules, BestLaddersEndWhereAHugeDeadEndAddsNone) {
  Words words = all_words({"a", "b", "c", "d"}, 5);
  words.insert(words.end(), {"aaaax", "aaayx"});
  const Ladders best =
      Solver(Dictionary::from_words(words))
          .solve("aaaaa", "aaayx", {.avoid = {"aaaab", "aaaac", "aaaad"}, .best = 5});
  EXPECT_EQ(listed(best), (std::vector<Ladder>{{"aaaaa", "aaaax", "aaayx"}}));
  EXPECT_TRUE(best.complete());
}

TEST(Rules, BadCostsAndRangesAreRefused) {
  Solver solver(Dictionary::from_words({"hot", "dot"}));
  const auto error = [&](const Rules& rules) {
    return error_of([&] { solver.solve("hit", "dog", rules); });
  };
  using ::testing::HasSubstr;
  EXPECT_THAT(error({.cost = [](auto&, auto&) { return -1; }}), HasSubstr("costs -1"));
  EXPECT_THAT(error({.cost = CostFunction()}), HasSubstr("empty"));
  EXPECT_THAT(error({.via = {"hot"}, .cost = Cost::rarity}), HasSubstr("--cost and --via"));
  EXPECT_THAT(error({.moves = {.add = true}, .cost = Cost::alphabet}), HasSubstr("adding"));
  EXPECT_THAT(error({.steps = 5, .most_steps = 3}), HasSubstr("upward"));
  EXPECT_THAT(error({.best = 0}), HasSubstr("at least 1"));
}

// On lists too large to try every ladder. The same query for each number of steps in turn has no
// flow in it, and an effort of 1 leaves nothing but the flow.
TEST(Rules, OneViaWordNeedsNoEffort) {
  std::size_t tangled = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words words = all_words(split_letters("abcd"), 4);
    std::erase_if(words, [&](auto&) { return random.below(6) != 0; });
    Solver solver(Dictionary::from_words(words));
    const auto any = [&] { return words[random.below(words.size())]; };
    const std::string from = seed % 5 == 0 ? "e" + any().substr(1) : any();
    const std::string to = seed % 7 == 0 ? any().substr(1) + "e" : any();
    Rules rules{.via = {any()}, .effort = 1};
    const Ladders one = solver.solve(from, to, rules);
    ASSERT_EQ(solver.length(from, to, rules), one.length());
    rules.effort = 0;
    const Ladders all = solver.solve(from, to, rules);
    rules.steps = 0;
    rules.most_steps = 60;
    ASSERT_EQ(solver.length(from, to, rules), one.length());
    if (one.empty()) continue;
    rules.most_steps = one.length() - 1;
    ASSERT_EQ(listed(all), listed(solver.solve(from, to, rules)));
    ASSERT_THAT(listed(all), ::testing::Contains(one.most_familiar()));
    tangled += one.complete() ? 0 : 1;
  }
  EXPECT_GT(tangled, 50U);
}

TEST(Rules, DrawsFromASearchThatWasCutShortAreUniformOverEveryLadder) {
  Words words = all_words({"a", "b", "c"}, 2);
  words.insert(words.end(), {"ad", "bd", "cd"});
  Solver solver(Dictionary::from_words(words));
  Rules rules{.steps = 4, .most_steps = 6};
  std::map<Ladder, double> draws;
  for (const Ladder& ladder : solver.solve("aa", "cc", rules)) draws[ladder] = 0;
  rules.effort = 1200;
  const Ladders some = solver.solve("aa", "cc", rules);
  ASSERT_LT(some.count(), draws.size());
  constexpr double kEach = 20;
  Random random(1);
  for (std::size_t drawn = 0; drawn < draws.size() * std::size_t{20};) {
    // So little effort also refuses some draws, which must not skew the others.
    drawn += error_of([&] { ++draws.at(some.sample(random)); }).empty() ? 1 : 0;
  }
  double chi_squared = 0;
  for (const auto& [ladder, times] : draws)
    chi_squared += (times - kEach) * (times - kEach) / kEach;
  const auto freedom = static_cast<double>(draws.size());
  EXPECT_LT(chi_squared, freedom + 4 * std::sqrt(2 * freedom));
}

TEST(Rules, DrawsThatCannotBeUniformAreRefused) {
  const Ladders some =
      Solver(Dictionary::english()).solve("cold", "warm", {.steps = 30, .effort = 500'000});
  Random random(1);
  ASSERT_FALSE(some.empty());
  EXPECT_THAT(error_of([&] { (void)some.sample(random); }), ::testing::HasSubstr("uniform"));
}

TEST(Rules, EffortCountsLookUpsAndNotWhatIsStored) {
  const Dictionary dictionary = Dictionary::english(Vocabulary::everyday);
  int reports = 0;
  const auto count = [&] {
    const Rules rules{.moves = Moves::all(), .steps = 20, .effort = 200'000};
    const Control control{1, [&](const Progress&) { return ++reports > 0; }};
    return Solver(dictionary, control).solve("cold", "warm", rules).count();
  };
  const Count before = count();
  EXPECT_LT(reports, 20);  // One for each 131,072 units of work.
  best_connected(dictionary, {.moves = Moves::all()}, 1);
  EXPECT_EQ(count(), before);
}

TEST(Rules, MostFamiliarBreaksTiesBySumThenOrder) {
  const auto favourite = [](const char* table) {
    ReadOptions options;
    options.file.frequency = "2";
    Solver solver(Dictionary::read({Source::bytes("list", table)}, options));
    return solver.shortest("hit", "cog").most_familiar()[2];
  };
  EXPECT_EQ(favourite("hot 9\ndot 9\ndog 1\nlot 2\nlog 2\n"), "lot");
  EXPECT_EQ(favourite("hot 1\ndot 5\ndog 5\nlot 5\nlog 6\n"), "lot");
  EXPECT_EQ(favourite("hot 1\nlot 5\nlog 5\ndot 5\ndog 5\n"), "dot");
}

TEST(Rules, RequiredEndsMustBeListed) {
  Solver solver(Dictionary::from_words({"hot", "dot"}));
  EXPECT_EQ(solver.length("hit", "dot", {.require_listed = RequireListed::to}), 3);
  EXPECT_EQ(solver.length("hit", "dot", {.require_listed = RequireListed::both}), 0);
  EXPECT_EQ(solver.length("dot", "hit", {.require_listed = RequireListed::to}), 0);
}

TEST(Rules, SearchThatIsCutShortSaysSo) {
  Solver solver(Dictionary::english());
  const Ladders some = solver.solve("cold", "warm", {.steps = 12, .effort = 500'000});
  EXPECT_FALSE(some.complete());
  EXPECT_EQ(some.length(), 13);
  const Rules hopeless{.steps = 12, .effort = 10};
  EXPECT_FALSE(solver.solve("cold", "warm", hopeless).complete());
  EXPECT_THAT(error_of([&] { solver.length("cold", "warm", hopeless); }),
              ::testing::HasSubstr("cut short"));
}

TEST(Rules, GreatestEffortIsAsGoodAsNoLimit) {
  Solver solver(Dictionary::english());
  const Ladders ladders = solver.solve("cold", "warm", {.steps = 6, .effort = UINT64_MAX});
  EXPECT_TRUE(ladders.complete());
  EXPECT_EQ(ladders.count(), solver.solve("cold", "warm", {.steps = 6, .effort = 0}).count());
}

TEST(Rules, EffortGoesAsFarWhateverOtherLengthsAreLoaded) {
  const auto count = [](std::size_t letters) {
    Solver solver(Dictionary::read({Source::english()}, {.letters = letters}));
    return solver.solve("cold", "warm", {.steps = 12, .effort = 300'000}).count();
  };
  EXPECT_GT(count(4), 0U);
  EXPECT_EQ(count(0), count(4));
}

TEST(Rules, ViaWordInABlindAlleyIsProvedImpossible) {
  Words words = all_words({"a", "b", "c", "d"}, 5);
  words.insert(words.end(), {"aaaax", "aaayx"});
  const Ladders ladders =
      Solver(Dictionary::from_words(words)).solve("bbbbb", "ccccc", {.via = {"aaayx"}});
  EXPECT_TRUE(ladders.empty());
  EXPECT_TRUE(ladders.complete());
}

TEST(Advice, NamesTheSmallerIslandAndOnlyRemediesThatWork) {
  const Dictionary dictionary =
      Dictionary::from_words({"cat", "cot", "cut", "dig", "dog", "dot1", "tac", "tic", "ti", "di"});
  EXPECT_EQ(explain_no_ladder(dictionary, "cat", "dog"), "\"dog\" leads to only 1 word.");
  EXPECT_EQ(explain_no_ladder(dictionary, "cat", "xyz"), "\"xyz\" leads to no word.");
  const std::vector<Remedy> remedies = find_remedies(dictionary, "cat", "dog", {});
  ASSERT_EQ(remedies.size(), 1U);
  EXPECT_EQ(remedies[0].value, "change,add,remove,anagram");
  EXPECT_EQ(remedies[0].length, 7);
  EXPECT_TRUE(find_remedies(dictionary, "cat", "xyz", {}).empty());
  EXPECT_THAT(near_spellings(dictionary, "dgo"), ::testing::ElementsAre("dog"));
}

}  // namespace
}  // namespace wordladder::testing
