// A program written against release 1.0.0. It names every public function, type and field, in the
// ways that such a program could, and must go on compiling and passing unchanged.
#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <sstream>
#include <type_traits>

#include "wordladder/wordladder.hpp"

namespace wordladder::released {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Text = std::string_view;
using Words = std::vector<std::string>;
using Dict = const Dictionary&;
using Options = const GraphOptions&;
template <class... Arguments>
using Visit = const std::function<void(Arguments...)>&;

// A function that gained an overload or a parameter could no longer be passed by name.
template <class Signature, auto Function>
constexpr bool kIs = std::is_same_v<decltype(Function), Signature*>;

static_assert(kIs<Text(), version>);
static_assert(kIs<std::string(Text, Folding), normalize>);
static_assert(kIs<Words(Text, Folding), split_letters>);
static_assert(kIs<std::string(Text), printable> && kIs<std::string(Text), in_quotes>);
static_assert(kIs<Vocabulary(Text), parse_vocabulary> && kIs<Difficulty(Text), parse_difficulty>);
static_assert(kIs<int(Text, Text, Words), ladder_length>);
static_assert(kIs<Ladders(Text, Text, Words), find_ladders>);
static_assert(kIs<std::string(Dict, Text, Text, const Rules&), explain_no_ladder>);
static_assert(kIs<Words(Dict, Text), near_spellings>);
static_assert(kIs<std::vector<Remedy>(Dict, Text, Text, const Rules&,
                                      const std::vector<std::pair<Vocabulary, Dictionary>>&),
                  find_remedies>);
static_assert(kIs<std::vector<GraphStats>(Dict, Options, bool), graph_stats>);
static_assert(kIs<void(Dict, Options, Visit<const Words&>), for_each_component>);
static_assert(kIs<void(Dict, Options, Visit<const GraphStats::Longest&>), for_each_longest_pair>);
static_assert(kIs<std::vector<Hub>(Dict, Options, std::size_t), best_connected>);
static_assert(kIs<std::vector<Words>(Dict, Text, Options), explore>);
static_assert(kIs<LayeredGraph(Dict, Text, std::size_t, Options), neighborhood>);
static_assert(kIs<void(Dict, Text, Options, Visit<const Signpost&>), for_each_signpost>);
static_assert(kIs<void(Dict, Options, Text, Visit<const std::string&>,
                       Visit<const std::string&, const std::string&>),
                  walk_graph>);
static_assert(kIs<Verdict(Dict, const Words&, Moves, RequireListed), check_ladder>);
static_assert(kIs<std::optional<Hint>(Dict, const Words&, Text, Moves), find_hint>);
static_assert(
    kIs<std::vector<int>(Dict, const Pairs&, const Rules&, const Control&), ladder_lengths>);
static_assert(kIs<void(Dict, const Pairs&, const Rules&, const Control&, Visit<const Ladders&>),
                  solve_pairs>);
static_assert(kIs<PuzzleSet(Dict, const PuzzleOptions&), generate_puzzles>);
static_assert(kIs<std::uint64_t(Text), seed_of_date>);
static_assert(kIs<std::optional<Puzzle>(Dict, Text, Text, Moves), make_puzzle>);
static_assert(kIs<std::string(const PuzzleSet&), to_json>);
static_assert(kIs<OpenedPuzzles(const Source&, Dict), open_puzzles>);
static_assert(kIs<std::string(const LayeredGraph&, const Ladder&), to_svg>);
static_assert(kIs<std::string(const LayeredGraph&, const Ladder&), to_dot>);
static_assert(kIs<LayeredGraph(const Ladders&), drawable_graph>);
static_assert(kIs<std::vector<bool>(Text, Text), changed_letters>);
static_assert(kIs<std::string(Text, Text, const Style&), highlighted>);
static_assert(kIs<void(Dict, const Style&, const Writer&), write_reports>);
static_assert(kIs<void(const Verdict&, const Style&, const Writer&), write_verdict>);
static_assert(kIs<void(const std::optional<Hint>&, const Writer&), write_hint>);
static_assert(kIs<void(const std::vector<GraphStats>&, const Style&, const Writer&), write_stats>);
static_assert(kIs<void(const std::vector<Words>&, const Style&, const Writer&), write_levels>);
static_assert(kIs<void(Dict, Options, Text, Format, const Writer&), write_graph>);
static_assert(kIs<void(const PuzzleSet&, const Style&, const Writer&), write_puzzles>);
static_assert(kMaxLetters == 255 && kMaxPictureWords == 2000);
static_assert(std::is_same_v<Ladder, Words> && std::input_iterator<Ladders::Iterator>);
static_assert(std::is_base_of_v<std::runtime_error, Error> && std::is_base_of_v<Error, FileError> &&
              std::is_base_of_v<Error, Cancelled>);
static_assert(std::is_nothrow_move_constructible_v<Solver> &&
              std::is_nothrow_move_assignable_v<PairReader> &&
              std::is_nothrow_copy_constructible_v<Error> && std::is_copy_assignable_v<Game> &&
              std::is_copy_assignable_v<RowWriter> && std::is_copy_assignable_v<AnswerWriter>);
static_assert(Vocabulary::everyday < Vocabulary::standard &&
              Vocabulary::standard < Vocabulary::large);

Dictionary founding() {
  return Dictionary::from_words({"hit", "hot", "dot", "dog", "cog", "lot", "log"});
}

struct Sink {
  std::string text;
  Writer writer = [this](Text piece) { text += piece; };
};

std::string fixture(const std::string& name) {
  std::ostringstream content;
  content << std::ifstream(WORDLADDER_FIXTURES "/" + name).rdbuf();
  return content.str();
}

TEST(Released, FieldsKeepTheirNamesAndOrder) {
  const Moves moves{false, true, false, true};
  EXPECT_TRUE(!moves.change && moves.add && !moves.remove && moves.anagram);
  EXPECT_TRUE(moves == Moves::parse("add,anagram") && moves.resize() && !moves.two_way());
  EXPECT_EQ(moves.to_string(), "add,anagram");
  const Rules rules{moves, RequireListed::both, {"a"}, {"b"}, true, 3, {"?"}, 7};
  EXPECT_EQ(std::tie(rules.moves, rules.require_listed, rules.avoid[0], rules.via[0], rules.easiest,
                     *rules.steps, rules.pattern[0], rules.effort),
            std::tuple(moves, RequireListed::both, "a", "b", true, 3, "?", 7U));
  EXPECT_EQ(Rules().effort, 20'000'000U);
  const Control control{2, [](const Progress& at) { return at.stage == "s" && at.fraction == 1; }};
  EXPECT_TRUE(control.threads == 2 && control.progress({"s", 1}));
  const ReadOptions read{{true, false},     true, false, "e",    "c", false, "f", true,
                         Vocabulary::large, {},   4,     control};
  EXPECT_TRUE(read.folding.keep_case && !read.folding.ignore_accents && read.no_names &&
              !read.keep_punctuation && read.encoding == "e" && read.column == "c" &&
              read.header == false && read.frequency == "f" && read.ranked &&
              read.vocabulary == Vocabulary::large && read.exclude.empty() && read.letters == 4 &&
              read.control.threads == 2);
  const GraphOptions graph{3, moves, control};
  EXPECT_TRUE(graph.letters == 3 && graph.moves == moves && graph.control.threads == 2);
  const PuzzleOptions set{3, 4, 5, "f", true, Difficulty::hard, 6, moves, false, control};
  EXPECT_TRUE(set.letters == 3 && set.steps == 4 && set.number == 5 && set.from == "f" &&
              set.unique && set.difficulty == Difficulty::hard && set.seed == 6 &&
              set.moves == moves && !set.allow_offensive && set.control.threads == 2);
  const Puzzle puzzle{"a", "b", 1, {"a", "b"}, 2, 3, 4};
  EXPECT_TRUE(puzzle.from == "a" && puzzle.to == "b" && puzzle.par == 1 &&
              puzzle.solution.size() == 2 && puzzle.solutions == 2 && puzzle.detours == 3 &&
              puzzle.score == 4 && to_string(puzzle.difficulty()) == "hard");
  const Style style{Format::html, true, false};
  EXPECT_TRUE(style.format == Format::html && style.terminal && !style.color);
  const Selection selection{Selection::Mode::random, 2, 3};
  EXPECT_TRUE(selection.mode == Selection::Mode::random && selection.limit == 2U &&
              selection.seed == 3);
}

TEST(Released, ErrorsAreMadeAndCaughtAsBefore) {
  EXPECT_STREQ(Error("text").what(), "text");
  EXPECT_STREQ(Error(std::string("text")).what(), "text");
  EXPECT_EQ(FileError("text", 2).code(), 2);
  EXPECT_STREQ(Cancelled().what(), "cancelled");
  EXPECT_THROW(Dictionary::load("/nonexistent"), FileError);
  EXPECT_THROW(Source::file("/nonexistent"), FileError);
}

TEST(Released, DictionariesAnswerAsBefore) {
  const Dictionary words = Dictionary::read(
      {Source::bytes("a.txt", "hot\nit's\ncaf\xE9\n"), Source::words({"DOT"})}, {.ranked = true});
  EXPECT_TRUE(words.size() == 3 && words.contains("HOT") && words.knows_familiarity() &&
              !words.folding().keep_case);
  EXPECT_EQ(to_string(*words.vocabulary_of("hot")), "everyday");
  Words seen;
  words.for_each_word([&](const std::string& word) { seen.push_back(word); }, 3);
  EXPECT_THAT(seen, ElementsAre("dot", "hot"));
  const ReadReport& report = words.reports().at(0);
  EXPECT_EQ(std::tie(report.name, report.encoding, report.gzipped, report.accepted),
            std::tuple("a.txt", "WINDOWS-1252", false, 2U));
  const ReadReport::Skipped& skipped = report.skipped.at(0);
  EXPECT_EQ(std::tie(skipped.reason, skipped.count, skipped.example, skipped.line),
            std::tuple("has an apostrophe", 1U, "it's", 2U));
  const Words& notes = report.notes;
  EXPECT_THAT(notes, ElementsAre(HasSubstr("use --encoding.")));
  EXPECT_FALSE(report.format.empty());
  EXPECT_EQ(founding().fingerprint(), "66e4a8d4d80674a0");
  EXPECT_EQ(Dictionary::english().size(), Dictionary::read({Source::english()}).size());
  EXPECT_TRUE(Dictionary::english(Vocabulary::everyday).contains("cold"));
}

TEST(Released, SolversAndLaddersAnswerAsBefore) {
  Solver solver(founding(), Control());
  const Ladders ladders = solver.shortest("HIT", "cog");
  const Ladder first{"hit", "hot", "dot", "dog", "cog"};
  const Ladder second{"hit", "hot", "lot", "log", "cog"};
  EXPECT_TRUE(ladders.from() == "hit" && ladders.to() == "cog" && ladders.length() == 5 &&
              !ladders.empty() && ladders.complete() && ladders.graph_size() == 7);
  EXPECT_THAT(std::vector(ladders.begin(), ladders.end()), ElementsAre(first, second));
  EXPECT_TRUE(ladders[1] == second && ladders.most_familiar() == first);
  EXPECT_TRUE(ladders.count() == Count::parse("2") && ladders.count() < Count(10) &&
              ladders.count().to_uint64() == 2U && ladders.count().to_string() == "2");
  Random random(1);
  std::mt19937_64 engine(1);
  EXPECT_EQ(random.below(1000), 465U);
  EXPECT_EQ(ladders.sample(random), second);
  EXPECT_EQ(ladders.sample(engine), second);
  const LayeredGraph graph = ladders.graph();
  EXPECT_TRUE(graph.nodes[3].word == "lot" && graph.nodes[3].layer == 2 && graph.edges.size() == 7);
  EXPECT_EQ(solver.length("hit", "cog"), 5);
  EXPECT_EQ(solver.solve("hit", "cog", {.via = {"lot"}}).count(), 1U);
  EXPECT_TRUE(solver.for_each("hit", "cog", {.steps = 5}, [&](const Ladder& ladder) {
    EXPECT_EQ(solver.length(ladder[1], ladder[4]), 3);
    return true;
  }));
  EXPECT_THAT(solver.neighbors("hot"), ElementsAre("dot", "hit", "lot"));
  EXPECT_EQ(solver.dictionary().size(), 7U);
  const Remedy remedy = find_remedies(founding(), "hit", "cog", {.avoid = {"hot"}}).at(0);
  EXPECT_EQ(std::tie(remedy.option, remedy.value, remedy.length), std::tuple("avoid", "", 5));
}

TEST(Released, BatchesAndFiguresAnswerAsBefore) {
  Pairs pairs(Folding{});
  Words told;
  const auto tell = [&](const std::string& text) { told.push_back(text); };
  PairReader reader("p", pairs, PairReader::Options{"", false, {}, tell, tell, [] {}});
  reader.feed("HIT cog\nlone\n");
  reader.finish();
  EXPECT_THAT(told, ElementsAre(HasSubstr("p, line 2")));
  Pairs more(pairs.folding());
  more.add("hot", "dot");
  pairs.append(more);
  more.clear();
  EXPECT_TRUE(pairs.size() == 2 && pairs.from(0) == "hit" && pairs.to(1) == "dot" &&
              pairs.common_letters() == 3 && pairs.footprint() > more.footprint());
  EXPECT_THAT(ladder_lengths(founding(), pairs), ElementsAre(5, 2));

  const GraphStats s = graph_stats(founding(), {}, true).at(0);
  EXPECT_THAT((std::vector<std::uint64_t>{s.letters, s.words, s.edges, s.components,
                                          s.largest_component, s.isolated, s.max_degree}),
              ElementsAre(3, 7, 9, 1, 7, 0, 3));
  EXPECT_EQ(std::tie(s.longest.length, s.longest.from, s.longest.to), std::tuple(5, "cog", "hit"));
  EXPECT_THAT(s.histogram, ElementsAre(0, 0, 9, 8, 3, 1));
  const Hub hub = best_connected(founding(), {}, 1).at(0);
  EXPECT_TRUE(hub.word == "dog" && hub.degree == 3);
  Signpost last;
  for_each_signpost(founding(), "cog", {}, [&](const Signpost& post) { last = post; });
  EXPECT_TRUE(last.word == "hit" && last.steps == 4 && last.next == "hot");
  EXPECT_TRUE(explore(founding(), "hit").size() == 5 &&
              neighborhood(founding(), "hit", 1).nodes.size() == 2);
}

TEST(Released, WritersWriteAsBefore) {
  Sink sink;
  AnswerWriter answers({Selection::Mode::length}, {Format::csv}, sink.writer, true);
  Pairs pairs;
  pairs.add("a", "b");
  answers.write(pairs, std::vector{2});
  answers.write("c", "d", 0);
  AnswerWriter({Selection::Mode::all}, {Format::text}, sink.writer).write(Ladder{"a", "b"});
  AnswerWriter({Selection::Mode::count}, {Format::json}, sink.writer)
      .write(find_ladders("a", "b", {}));
  RowWriter rows({"a", "b", "c"}, Format::json, sink.writer);
  rows.write({RowWriter::Cell("\"\n"), std::uint64_t{1}, Words{"x"}});
  rows.finish();
  write_hint(Hint{"hot", 3}, sink.writer);
  EXPECT_EQ(sink.text, R"(from,to,length,steps
a,b,2,1
c,d,0,
a b
{"from":"a","to":"b","length":2,"steps":1,"count":"1","ladders":[]}
[
{"a":"\"\u000a","b":1,"c":["x"]}
]
{"word":"hot","steps_left":3}
)");
}

TEST(Released, GamesPlayAsBefore) {
  const Verdict verdict = check_ladder(founding(), split_ladder("hit, dot"));
  EXPECT_TRUE(verdict.ladder.size() == 2 && !verdict.valid && verdict.bad_step == 1 &&
              !verdict.reason.empty() && verdict.par == 0 && verdict.steps() == 1);
  EXPECT_THAT(split_ladder(Source::bytes("f", "a\nb\n")), ElementsAre("a", "b"));
  EXPECT_EQ(find_hint(founding(), {"hit"}, "cog")->word, "hot");
  Game game(founding(), *make_puzzle(founding(), "hit", "cog"), Moves());
  EXPECT_TRUE(!game.play("hot") && game.hint()->steps_left == 2 && game.undo());
  EXPECT_TRUE(game.steps() == 0 && game.hints() == 1 && game.state() == Game::State::playing &&
              game.moves() == Moves() && game.puzzle().par == 4 && game.ladder().size() == 1);
  game.give_up();
  EXPECT_EQ(game.result(), "Given up. Par was 4 steps.");
  const PuzzleSet set = generate_puzzles(founding(), {.letters = 3, .steps = 4, .seed = 1});
  EXPECT_TRUE(set.moves == Moves() && set.fingerprint.size() == 16 && set.puzzles.size() == 1);
  EXPECT_EQ(seed_of_date("2027-01-31"), 20270131U);
}

TEST(Released, StoredFormsOpenWholeAndAreWrittenAsBefore) {
  const OpenedPuzzles opened =
      open_puzzles(Source::file(WORDLADDER_FIXTURES "/puzzles-v1.json"), founding());
  EXPECT_TRUE(opened.warnings.empty());
  EXPECT_EQ(to_json(opened.set), fixture("puzzles-v1.json"));
  EXPECT_EQ(Game::restore(founding(), fixture("game-v1.json")).save(), fixture("game-v1.json"));

  const Dictionary words = Dictionary::from_words({"été", "ôté", "côté", "côte", "ôte"});
  const Game game = Game::restore(words, fixture("game-v1-given-up.json"));
  EXPECT_EQ(game.ladder(), (Ladder{"été", "ôté"}));
  EXPECT_TRUE(game.state() == Game::State::given_up && game.moves().add && game.hints() == 2);
  EXPECT_EQ(game.save(), fixture("game-v1-given-up.json"));
}

}  // namespace
}  // namespace wordladder::released
