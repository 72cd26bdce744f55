// The table of options, and of which go together. CONTRIBUTING.md says how to add one.
#include <algorithm>
#include <array>

#include "api/options.hpp"
#include "read/pair_rows.hpp"
#include "words/moves.hpp"

namespace wordladder::api {
namespace {

using detail::kMostSteps;
using enum Type;
using enum Caller;
using enum Combination::Kind;

// "change|add|…", so that a new move needs no edit here.
constexpr auto move_names(std::string_view more = {}) {
  std::array<char, 100> names{};
  auto end = names.begin();
  for (const detail::Move& move : detail::kMoves) {
    if (end != names.begin()) *end++ = '|';
    end = std::copy(move.name.begin(), move.name.end(), end);
  }
  std::copy(more.begin(), more.end(), end);
  return names;
}
constexpr auto kMoveNames = move_names();
constexpr auto kSettersMoveNames = move_names("|any");

// A row starts with the name, the type, the value's name, the requests, the help and the default.
// clang-format off
constexpr auto kOptions = std::to_array<Option>({
  // Setting puzzles.
  {"number", number, "N", "puzzles", "how many puzzles", "1", &PuzzleRequest::number, 1},
  {"letters", range, "N", "puzzles", "the letters in each word, or a range such as 3-5", "4",
   &PuzzleRequest::letters, 1, kMaxLetters},
  {"steps", range, "N", "puzzles", "the steps in each ladder, a range such as 4-6, or auto", "5",
   &PuzzleRequest::steps, 1, kMostSteps},
  {"chain", flag, "", "puzzles", "ladders of exactly so many steps, shortest or not; 10 by default", "",
   &PuzzleRequest::chain},
  {"taught", words, "LIST", "puzzles", "phonics chains of these graphemes, as in s,a,t, or of a stage", "",
   &PuzzleRequest::taught},
  {"focus", text, "GRAPHEME", "puzzles", "a grapheme for at least a third of a phonics chain's words", "",
   &PuzzleRequest::focus},
  {"shape", words, "LIST", "puzzles", "the patterns of sounds in a phonics chain, as in CVC,CCVC", "any",
   &PuzzleRequest::shape},
  {"moves", choices, kSettersMoveNames.data(), "puzzles",
   "the ways in which a word may follow another; any is for your own ladders", "change",
   &PuzzleRequest::moves},
  {"difficulty", choices, "easy|medium|hard", "puzzles", "only these, as in easy,hard", "any",
   &PuzzleRequest::difficulty},
  {"from", text, "WORD", "puzzles", "the first word of every puzzle", "", &PuzzleRequest::from},
  {"to", text, "WORD", "puzzles", "the last word of every puzzle", "", &PuzzleRequest::to},
  {"pairs", ladders, "FILE", "puzzles", "your own pairs or whole ladders, one a line", "",
   &PuzzleRequest::pairs},
  {"skip-bad-lines", flag, "", "puzzles", "leave out a bad line of the pairs, with a note", "",
   &PuzzleRequest::skip_bad_lines},
  {"practice", list, "FILE", "puzzles", "spelling words to work into the ladders", "",
   &PuzzleRequest::practice},
  {"theme", theme, "NAME", "puzzles", "related ends: animals, opposites and more, or your own list",
   "", &PuzzleRequest::theme},
  {"clues", flag, "", "puzzles opening", "give each rung a clue", "", &PuzzleRequest::clues},
  {"unique", flag, "", "puzzles", "only puzzles with exactly one shortest ladder", "",
   &PuzzleRequest::unique},
  {"seed", number, "N", "puzzles", "the same seed gives the same puzzles", "a random one",
   &PuzzleRequest::seed},
  {"date", date, "DAY", "puzzles", "the daily puzzle of a day such as 2027-01-31", "",
   &PuzzleRequest::date},
  {.name = "today", .type = flag, .requests = "puzzles", .help = "today's daily puzzle",
   .caller = command_line},
  {"days", number, "N", "puzzles", "a calendar of so many days, from the date on", "",
   &PuzzleRequest::days, 1, 36'600},
  {.name = "allow-offensive", .type = flag, .requests = "puzzles", .help = "let marked words appear",
   .field = &PuzzleRequest::allow_offensive, .caller = program},
  {.name = "spelling", .type = choice, .value = "us|uk", .requests = "puzzles",
   .help = "only American or only British spellings", .usual = "as the dictionary has it, or else the words that they share",
   .field = &PuzzleRequest::spelling, .caller = program},
  {.name = "set", .type = file, .value = "FILE", .requests = "puzzles",
   .help = "open a saved puzzle set instead", .caller = command_line},
  {"rising", flag, "", "puzzles opening", "put the set in order from easy to hard", "",
   &PuzzleRequest::rising},
  {"scramble", flag, "", "generate opening", "give the middle clues out of order, for the solver to sort", "",
   &PuzzleRequest::scramble},
  {"with-words", flag, "", "generate opening", "add the words that a game of these puzzles accepts, and hints at",
   "", &PuzzleRequest::with_words},
  {"title", text, "TEXT", "generate opening", "the worksheet's title", "the theme's, or a plain one",
   &PuzzleRequest::title},
  {"paper", text, "SIZE", "worksheet", "a4, letter, or a width and height in inches such as 6x9", "a4"},
  {"book", flag, "", "worksheet", "make a book, with a title page, sections and answers at the back"},
  {"word-bank", flag, "", "worksheet", "list each ladder's missing words on the worksheet",
   "where the pupil could not otherwise tell them"},
  {.name = "no-word-bank", .type = flag, .requests = "worksheet", .help = "never list them",
   .caller = command_line},
  {"instructions", flag, "", "worksheet", "say at each rung what to change",
   "beside clues, and where a step may be anything"},
  {.name = "no-instructions", .type = flag, .requests = "worksheet", .help = "never say it",
   .caller = command_line},
  {"first-letter", flag, "", "worksheet", "give the first letter of each missing word"},
  {"hide-last", flag, "", "worksheet", "leave each ladder's last word blank"},
  {"bottom-up", flag, "", "worksheet", "climb each ladder from the bottom"},
  {"puzzle", number, "N", "play turn", "the puzzle to begin at", "1", {}, 1},
  {"puzzle", number, "N", "picture", "the puzzle that a picture shows, if there are several", "", {}, 1},

  // What to show of an answer.
  {"length", flag, "", "solve", "print the length, in words"},
  {"count", flag, "", "solve", "print how many ladders there are"},
  {"all", flag, "", "solve", "print every ladder, in order"},
  {"limit", number, "N", "solve", "with --all, stop after N ladders", "no limit"},
  {"random", number, "N", "solve", "print N ladders, each drawn uniformly"},
  {"seed", number, "N", "solve", "with --random, make the draws repeatable", "a random one"},
  {"trace", flag, "", "solve", "show the search, level by level"},
  {"pairs", file, "FILE", "solve", "answer each pair in FILE, or - for standard input"},
  {.name = "problem", .type = file, .value = "FILE", .requests = "solve check",
   .help = "take the ends, the list and the rule from a pasted exercise", .caller = command_line},

  // What counts as a ladder.
  {"moves", choices, kMoveNames.data(), "rules moves",
   "the ways in which a word may follow another, as in change,add", "change"},
  {"require-listed", choice, "none|to|both", "rules check grade",
   "the ends that must be in the list; an exercise has its own rule", "none"},
  {"avoid", words, "WORDS", "rules hint", "words to keep out, as in card,cord"},
  {"via", words, "WORDS", "rules", "words to pass through, in order"},
  {"easiest", flag, "", "rules hint", "make the rarest word as familiar as possible"},
  {"steps", range, "N", "rules", "ladders of exactly so many steps, or of a range such as 4-6",
   "the fewest", {}, 0, kMostSteps},
  {"pattern", words, "RUNGS", "rules", "the words between the ends, as in '? c?rd ?'"},
  {"cost", choice, "alphabet|rarity", "rules",
   "the cheapest ladders, by how far letters move or how rare words are"},
  {"best", number, "N", "rules", "so many of the best ladders, of any lengths", "", {}, 1},
  {"effort", millions, "N", "rules puzzles", "give up after N million tries, or never for 0", "20",
   &PuzzleRequest::effort, 0, 1'000'000, command_line},
  {"effort", number, "N", "rules puzzles", "give up after so many tries, or never for 0", "20000000",
   &PuzzleRequest::effort, 0, UINT64_MAX, program},

  // Checking and hints.
  {.name = "each", .type = flag, .requests = "check",
   .help = "check one ladder a line, whatever their ends", .caller = command_line},
  {.name = "answer", .type = file, .value = "FILE", .requests = "check",
   .help = "with --problem, the length or the ladders to grade", .caller = command_line},
  {.name = "to", .type = text, .value = "TARGET", .requests = "hint",
   .help = "the target, instead of giving it last", .caller = command_line},
  {"level", number, "N", "hint", "1 for the steps left, 2 the letter to change, 3 a clue, 4 the word",
   "4", {}, 1, 4},

  // Judging solutions.
  {"task", choice, "length|ladders", "judge", "what a solution must give",
   "what its function's name says, or else length"},
  {"require-listed", choice, "none|to|both", "judge", "the ends that must be in the list",
   "none if the function calls its list dict, or else to"},
  {"time-limit", seconds, "SECONDS", "judge", "how long one case may take", "2", {}, 0, 3600},
  {.name = "output", .type = text, .value = "DIR", .requests = "cases",
   .help = "the folder for each case's NAME.in and NAME.ans", .caller = command_line, .letter = 'o'},
  {"number", number, "N", "cases", "how many cases", "40", {}, 1, 10'000},
  {"task", choice, "length|ladders", "cases", "what the answers are", "length"},
  {"require-listed", choice, "none|to|both", "cases", "the ends that must be in the list", "to"},
  {"seed", number, "N", "judge cases", "another seed gives other random cases", "1"},

  // Words, and their graph.
  {"letters", number, "N", "words stats export graph load", "only the words of so many letters",
   "all", {}, 1, kMaxLetters},
  {"details", flag, "", "words", "add each word's vocabulary, marks, base form and meaning"},
  {"report", flag, "", "words", "show the format, the encoding and what was skipped"},
  {.name = "limit", .type = number, .value = "N", .requests = "define",
   .help = "at most N senses of each word", .usual = "all", .least = 1, .caller = command_line},
  {.name = "radius", .type = number, .value = "N", .requests = "explore",
   .help = "how many steps a picture shows", .usual = "2", .most = kMaxPictureWords,
   .caller = command_line},
  {"histogram", flag, "", "stats", "add the number of pairs at each length"},
  {"no-longest", flag, "", "stats", "leave out the longest ladder, which can be slow to find"},
  {.name = "list", .type = choice,
   .value = "components|isolated|islands|hubs|longest|ideal|central|cut-words",
   .requests = "stats", .help = "list these instead of the figures", .caller = command_line},
  {.name = "limit", .type = number, .value = "N", .requests = "stats",
   .help = "with --list, stop after N rows", .usual = "20 hubs, or every other row", .least = 1,
   .caller = command_line},
  {"component", text, "WORD", "export", "only the words joined to this one"},
  {.name = "distances-to", .type = text, .value = "WORD", .requests = "export",
   .help = "each word's steps to WORD, and its best next word", .caller = command_line},

  // Output. Each command says which formats it offers.
  {"format", text, "FORMAT", "output", "how to write the result, if the ending of -o does not tell"},
  {.name = "output", .type = text, .value = "FILE", .requests = "output",
   .help = "write the result to FILE, whole or not at all", .usual = "standard output",
   .caller = command_line, .letter = 'o'},
  {"threads", number, "N", "threads", "how many threads to use", "one for each core", {}, 0, 256},
  {.name = "help", .type = flag, .requests = "help", .help = "show this help", .letter = 'h'},

  // The word list.
  {.name = "dict", .type = list, .value = "FILE", .requests = "lists", .help = "your own word list",
   .usual = "the language's ready list", .letter = 'd'},
  {"language", text, "CODE", "lists themes", "the ready list, such as es, or the language of yours",
   "en for the ready list"},
  {"spelling", choice, "us|uk", "lists", "only American or only British spellings; players may type either",
   "both, but puzzles keep to words that they share"},
  {"add", list, "FILE", "lists", "more words, on top of the ready list or your own"},
  {"exclude", list, "FILE", "lists", "words to take out"},
  {"vocabulary", choice, "children|everyday|standard|large", "lists", "how rare the words may be",
   "standard, but large for players and for your own list"},
  {"clean", flag, "", "lists", "leave out every word that is marked unsuitable or offensive"},
  {"allow-offensive", flag, "", "lists",
   "let offensive words and senses appear; in puzzles, unsuitable ones too", "",
   &PuzzleRequest::allow_offensive},
  {"keep-case", flag, "", "lists", "do not fold the upper and lower case of your own list"},
  {"turkish-case", flag, "", "lists", "pair the capital I with dotless i, and dotted I with i"},
  {"ignore-accents", flag, "", "lists", "treat accented letters as plain ones"},
  {"keep-letters", words, "LIST", "lists", "the accented letters that stay where accents are ignored"},
  {"digraphs", words, "LIST", "lists", "groups that count as one letter, as in ch,ll"},
  {"keep-punctuation", flag, "", "lists", "keep entries with an apostrophe, hyphen or space"},
  {"no-names", flag, "", "lists", "drop capitalised entries from a mixed-case list"},
  {.name = "for", .type = text, .value = "FILE", .requests = "lists",
   .help = "the options below that follow this one are for FILE alone", .caller = command_line},

  // How a file is written.
  {"read-as", text, "FORMAT", "file", "lines, words, definitions, table, code or another",
   "told from the file"},
  {"separator", text, "CHAR", "file", "a character, or tab, space, comma, semicolon or bar",
   "told from the file"},
  {"skip", number, "N", "file", "the number of lines above the header or the words",
   "told from the file", {}, 0, UINT32_MAX},
  {"header", flag, "", "file", "the first row is a header", "told from the file"},
  {.name = "no-header", .type = flag, .requests = "file", .help = "the first row is not a header",
   .caller = command_line},
  {"column", column, "NAME", "file", "the name or number of the words' column, or all",
   "told from the file"},
  {"encoding", text, "NAME", "file", "the file's encoding", "UTF-8, or what the file declares"},
  {"frequency", column, "COLUMN", "file", "the column that says how common each word is"},
  {"ranked", flag, "", "file", "the list has its commonest words first"},

  // What programs give by position. One that has no default must be given.
  {.name = "word", .type = text, .requests = "word", .caller = operand},
  {.name = "from", .type = text, .requests = "ends", .caller = operand},
  {.name = "to", .type = text, .requests = "ends hint", .caller = operand},
  {.name = "to", .type = text, .requests = "tiles", .usual = "none", .caller = operand},
  {.name = "ladder", .type = ladder, .requests = "check hint tiles", .caller = operand},
  {.name = "text", .type = file, .requests = "text", .caller = operand},
  {.name = "answer", .type = ladders, .requests = "grade", .caller = operand},
  {.name = "counts-steps", .type = flag, .requests = "grade", .usual = "false", .caller = operand},
  {.name = "set", .type = file, .requests = "set", .caller = operand},
  {.name = "set", .type = file, .requests = "turn", .usual = "none", .caller = operand},
  {.name = "word", .type = text, .requests = "turn", .usual = "none", .caller = operand},
  {.name = "game", .type = text, .requests = "turn", .usual = "none", .caller = operand},
  {.name = "action", .type = choice, .value = "play|undo|hint|reveal|told|give-up|restart",
   .requests = "turn", .usual = "none", .caller = operand},
});

constexpr auto kCombinations = std::to_array<Combination>({
  {"puzzles", "set", allows_only, "clues title rising scramble with-words allow-offensive"},
  {"puzzles", "pairs", allows_only,
   "skip-bad-lines number letters steps chain taught focus shape clues title rising scramble with-words moves effort seed spelling allow-offensive"},
  {"puzzles", "from+to", allows_only,
   "letters steps chain taught focus shape clues title rising scramble with-words moves effort seed spelling allow-offensive"},
  {"puzzles", "practice", allows_only,
   "number letters steps chain taught shape clues title rising scramble with-words moves effort seed spelling allow-offensive"},
  {"puzzles", "chain taught", excludes, "difficulty unique date today"},
  {"puzzles", "taught", excludes, "moves=anagram moves=swap moves=any"},
  {"puzzles", "focus shape", needs, "taught"},
  {"puzzles", "moves=any", needs, "pairs"},
  {"puzzles", "letters+pairs letters+from+to", needs, "chain taught"},
  {"puzzles", "today", excludes, "date seed set pairs from+to practice"},
  {"puzzles", "date", excludes, "seed"},
  {"puzzles", "days", excludes, "number"},
  {"puzzles", "days", needs, "date today"},
  {"puzzles", "skip-bad-lines", needs, "pairs"},
  {"puzzles", "rising", excludes, "days"},
  {"generate", "scramble", excludes, "taught moves=any instructions"},
  {"generate", "with-words", needs, "format=json"},
  {"generate", "title", needs, "format=pdf format=html format=svg format=json"},
  {"worksheet", "paper book", needs, "format=pdf format=html"},
  {"picture", "puzzle", needs, "format=svg"},
  {"worksheet", "word-bank no-word-bank instructions no-instructions first-letter hide-last bottom-up",
   needs, "format=pdf format=html format=svg"},
  {"worksheet", "word-bank", excludes, "no-word-bank"},
  {"worksheet", "instructions", excludes, "no-instructions"},
  {"play", "puzzle", needs, "set days number pairs practice"},
  {"turn", "set puzzle", excludes, "game"},
  {"turn", "action=play", needs, "word"},
  {"turn", "word", needs, "action=play"},

  {"solve", "length count all random best", excludes, "length count all random best"},
  {"solve", "length count limit random", excludes, "format=svg format=dot"},
  {"solve", "limit", needs, "all"},
  {"solve", "seed", needs, "random"},
  {"solve", "pairs", excludes, "problem trace"},
  {"solve", "trace", needs, "format=text format=json format=svg"},
  {"check", "problem", needs, "answer"},
  {"check", "answer", needs, "problem"},
  {"check", "problem", excludes, "each"},
  {"words", "report", excludes, "letters details"},
  {"explore", "radius", needs, "format=svg format=dot"},
  {"stats", "histogram no-longest", excludes, "list"},
  {"stats", "no-longest", excludes, "format=svg"},
  {"stats", "limit", needs, "list"},
  {"export", "letters component distances-to", excludes, "letters component distances-to"},
  {"export", "distances-to", needs, "format=csv format=json format=text"},
  {"export", "format=json format=text", needs, "distances-to"},

  {"lists", "problem", excludes, "dict"},
  {"lists", "keep-letters", needs, "ignore-accents"},
  {"lists", "keep-case no-names", needs, "dict add problem"},
  {"lists", "keep-case", excludes, "turkish-case"},
  {"lists", "keep-punctuation", needs, "dict add exclude problem"},
  {"lists", "ranked frequency", needs, "dict add"},
  {"lists", "encoding", needs, "dict add exclude pairs practice theme problem answer set -"},
  {"file", "header", excludes, "no-header"},
  {"lists", "read-as separator skip header no-header column", needs,
   "dict add exclude pairs practice theme answer -"},
});
// clang-format on

}  // namespace

std::span<const Option> all_options() { return kOptions; }
std::span<const Combination> all_combinations() { return kCombinations; }

}  // namespace wordladder::api
