// Fills and checks a `PuzzleRequest` by the fields that the table names, so no option is named
// here.
#include "api/translate.hpp"
#include "base/strings.hpp"
#include "puzzle/set_puzzles.hpp"

namespace wordladder {
namespace api {
namespace {

// Reads one option into a field of any type that `PuzzleField` has.
struct FieldReader {
  void read(bool& field) const { field = true; }
  void read(std::uint64_t& field) const { field = request.number(name).value(); }
  void read(std::string& field) const { field = request.text(name); }
  void read(std::optional<Range>& field) const { field = request.range(name); }
  void read(Moves& field) const { field = Moves::parse(request.text(name)); }
  void read(std::optional<Source>& field) const { field = request.sources(name).front(); }
  void read(std::optional<Glossary>& field) const { field = glossary(); }

  void read(std::optional<std::size_t>& field) const {
    field = std::min<std::uint64_t>(request.number(name).value(), SIZE_MAX);
  }

  void read(std::vector<std::string>& field) const { field = request.words(name); }

  void read(std::optional<Country>& field) const { field = parse_country(request.text(name)); }

  void read(Difficulties& field) const {
    for (const std::string& each : request.words(name)) field.push_back(parse_difficulty(each));
  }

  void read(decltype(PuzzleRequest::pairs)& field) const {
    if (const auto ladders = request.ladders(name)) {
      field = *ladders;
    } else {
      field = request.sources(name).front();
    }
  }

  // A ready theme comes before a file of the same name, which `./NAME` reaches.
  void read(decltype(PuzzleRequest::theme)& field) const {
    const std::string text = request.text(name);
    field = text;
    if (!request.texts(name).empty() && (!request.strings_are_paths() || is_ready_theme(text)))
      return;
    try {
      field = request.sources(name).front();
    } catch (const FileError&) {
      // Anything but a path is a name, and the error for an unknown name lists the themes.
      if (text.find_first_of("/.") != std::string::npos) throw;
    }
  }

  [[nodiscard]] bool is_ready_theme(const std::string& text) const {
    const std::vector<Theme> ready = themes(language);
    return std::any_of(ready.begin(), ready.end(), [&](auto& theme) { return theme.name == text; });
  }

  const Request& request;
  std::string_view name;
  const std::string& language;
  const GlossaryMaker& glossary;
};

// Calls `visit` with the option's field, if it has one.
void with_field(const Option& option, auto visit) {
  std::visit(
      [&](auto field) {
        if constexpr (std::is_member_pointer_v<decltype(field)>) visit(field);
      },
      option.field);
}

template <class Value>
bool differs_from(const Value& value, const Value& usual) {
  if constexpr (requires { value.has_value(); }) {
    return value.has_value();
  } else if constexpr (requires { value.index(); }) {
    return value.index() != 0;
  } else {
    return value != usual;
  }
}

// A C++ caller has no other check of what it filled in.
void check_fields(const PuzzleRequest& request) {
  constexpr std::string_view kRequests = "puzzles generate";
  const PuzzleRequest usual;
  std::vector<std::string_view> given;
  for (const Option* option : options_of(kRequests, Caller::program)) {
    with_field(*option, [&]<class Value>(Field<Value> field) {
      const Value& value = request.*field;
      if (!differs_from(value, usual.*field)) return;
      given.push_back(option->name);
      if constexpr (std::is_same_v<Value, std::optional<Range>>) {
        if (field != &PuzzleRequest::steps || value != kAutoSteps) check_bounds(*option, *value);
      } else if constexpr (std::is_same_v<Value, std::optional<std::size_t>>) {
        check_bounds(*option, value, std::to_string(*value));
      }
    });
  }
  check_combinations(
      kRequests, Caller::program, [&](std::string_view name, std::string_view value) {
        if (name == "moves" && !value.empty()) {
          const std::string moves = request.moves.to_string();
          return detail::is_among(value, detail::joined(detail::pieces(moves, ","), " "));
        }
        return std::find(given.begin(), given.end(), name) != given.end();
      });
}

}  // namespace

PuzzleRequest puzzle_request_of(const Request& request, const std::string& language,
                                const GlossaryMaker& glossary) {
  PuzzleRequest puzzles;
  if (!request.has("date")) puzzles.seed = seed_of(request);
  for (const Option* option : request.options()) {
    if (!request.has(option->name)) continue;
    const FieldReader reader{request, option->name, language, glossary};
    with_field(*option, [&](auto field) { reader.read(puzzles.*field); });
  }
  if (!puzzles.taught.empty() && !request.has("moves"))
    puzzles.moves = {.add = true, .remove = true};
  if (puzzles.scramble && !puzzles.clues) puzzles.clues = glossary();
  puzzles.title = printable(puzzles.title);  // Typed bytes need not be text.
  return puzzles;
}

}  // namespace api

PuzzleSet make_puzzles(const Dictionary& dictionary, const PuzzleRequest& request) {
  api::check_fields(request);
  return detail::set_puzzles_that_fit(dictionary, request);
}

std::vector<PuzzleSize> sizes_that_fit(const Dictionary& dictionary, const PuzzleRequest& request) {
  api::check_fields(request);
  return detail::other_sizes(dictionary, request);
}

}  // namespace wordladder
