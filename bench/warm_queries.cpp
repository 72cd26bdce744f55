// One query on a dictionary that is already indexed, answered as JSON as the JavaScript package is
// timed.
#include <benchmark/benchmark.h>

#include "wordladder/wordladder.hpp"

namespace {

void warm_query(benchmark::State& state, const char* from, const char* to) {
  using wordladder::AnswerWriter;
  wordladder::Solver solver(wordladder::Dictionary::english());
  std::string json;
  solver.shortest(from, to);
  while (state.KeepRunning()) {
    json.clear();
    AnswerWriter({}, {wordladder::Format::json}, [&](std::string_view piece) {
      json += piece;
    }).write(solver.shortest(from, to));
  }
  state.SetLabel(json);
}

BENCHMARK_CAPTURE(warm_query, cold_warm, "cold", "warm");
BENCHMARK_CAPTURE(warm_query, black_white, "black", "white");

}  // namespace
