// The calls that are hot, or that make or use an object which the engine holds.
#include "calls.hpp"

#include "wordladder/wordladder.hpp"

namespace wordladder::js {
namespace {

using api::JsonWriter;

// The package knows an object by its address, and releases it.
std::uintptr_t hold(std::any object) {
  return reinterpret_cast<std::uintptr_t>(new std::any(std::move(object)));
}

const std::string& text_of(const Json& value) { return value.get_ref<const std::string&>(); }

void read(const Call& call, JsonWriter& json) {
  json.value(hold(Words(api::open_lists(call.request))));
}

void contains(const Call& call, JsonWriter& json) {
  json.value(call.words().dictionary.contains(text_of(call.request)));
}

// It comes as [from, to, rules]. Most queries have no rules, and those never meet the table.
struct Query {
  explicit Query(const Call& call)
      : solver(call.words().dictionary),
        from(text_of(call.request[0])),
        to(text_of(call.request[1])),
        rules(call.request[2].is_null() ? Rules()
                                        : api::rules_of(api::Request("rules", call.request[2]))) {}

  Solver solver;
  std::string_view from;
  std::string_view to;
  Rules rules;
};

void solve(const Call& call, JsonWriter& json) {
  auto [solver, from, to, rules] = Query(call);
  json.value(hold(solver.solve(from, to, rules)));
}

void length(const Call& call, JsonWriter& json) {
  auto [solver, from, to, rules] = Query(call);
  json.value(solver.length(from, to, rules));
}

void trace(const Call& call, JsonWriter& json) {
  auto [solver, from, to, rules] = Query(call);
  const Trace found = solver.trace(from, to, rules);
  json.open('{').key("levels").open('[');
  for (const Trace::Level& level : found.levels) {
    const std::string_view side = level.side == Trace::Level::Side::from ? "from" : "to";
    json.open('{').field("side", side).field("depth", level.depth);
    json.field("words", level.words).close('}');
  }
  json.close(']').field("met", found.met).field("kept", found.kept);
  json.field("ladders", hold(found.ladders)).close('}');
}

void facts(const Call& call, JsonWriter& json) {
  const Ladders& ladders = call.ladders();
  const auto cost = ladders.empty() ? std::nullopt : ladders.cost();
  json.open('{').field("from", ladders.from()).field("to", ladders.to());
  json.field("length", ladders.length()).field("complete", ladders.complete());
  json.field_if("cost", cost.has_value(), cost.value_or(0)).close('}');
}

// A count crosses as digits in both directions, since it can pass 64 bits.
void count(const Call& call, JsonWriter& json) { json.value(call.ladders().count().to_string()); }

void ladder_at(const Call& call, JsonWriter& json) {
  json.value(call.ladders()[Count::parse(text_of(call.request))]);
}

void most_familiar(const Call& call, JsonWriter& json) {
  json.value(call.ladders().most_familiar());
}

void sample(const Call& call, JsonWriter& json) {
  Random random(call.request.get<std::uint64_t>());
  json.value(call.ladders().sample(random));
}

void drawable(const Call& call, JsonWriter& json) {
  json.value(!call.ladders().empty() && call.ladders().graph_size() <= kMaxPictureWords);
}

void picture(const Call& call, JsonWriter& json) {
  const auto draw = text_of(call.request) == "dot" ? to_dot : to_svg;
  json.value(draw(drawable_graph(call.ladders()), call.ladders().most_familiar()));
}

void answer(const Call& call, JsonWriter& json) {
  AnswerWriter({}, {Format::json}, [&](auto piece) { json.verbatim(piece); }).write(call.ladders());
}

constexpr auto kDirectCalls = std::to_array<std::pair<std::string_view, DirectCall*>>({
    // These are about a dictionary.
    {"length", length},
    {"solve", solve},
    {"trace", trace},
    {"contains", contains},
    // These are about a set of ladders.
    {"facts", facts},
    {"count", count},
    {"ladder-at", ladder_at},
    {"most-familiar", most_familiar},
    {"sample", sample},
    {"drawable", drawable},
    {"picture", picture},
    {"answer", answer},
    // These are about nothing that is held.
    {"read", read},
    {"supply-file", supply_file},
});

}  // namespace

DirectCall* direct_call(std::string_view name) {
  for (const auto& [known, function] : kDirectCalls) {
    if (known == name) return function;
  }
  return nullptr;
}

}  // namespace wordladder::js
