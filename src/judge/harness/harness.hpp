// Calls a solution in C++, and writes what it returned. See src/judge/runner.hpp.
//
// This goes before the solution, whose macros might spoil it, and gives it the standard library.
#pragma once

#include <bits/stdc++.h>

namespace wordladder_harness {

inline char** arguments = nullptr;

template <class Value>
void write(std::ostream& out, const Value& value) {
  if constexpr (std::is_convertible_v<Value, std::string>) {
    out << std::quoted(std::string(value));
  } else if constexpr (std::ranges::range<Value>) {
    const char* gap = "";
    out << '[';
    for (const auto& each : value) write(out << std::exchange(gap, ","), each);
    out << ']';
  } else {
    out << value;
  }
}

// Gives the words as the first of these types that the solution takes. If it takes none, the last
// draws the compiler's own error.
template <class Words, class... Others, class Call>
void serve_as(Call call) {
  if constexpr (sizeof...(Others) > 0 &&
                !std::is_invocable_v<Call, std::string&, std::string&, Words&>) {
    serve_as<Others...>(call);
  } else {
    std::ifstream cases(arguments[1]);
    for (std::string from, to, line; std::getline(cases >> from >> to >> std::ws, line);) {
      std::istringstream each(line);
      Words words(std::istream_iterator<std::string>{each}, std::istream_iterator<std::string>{});
      const auto result = call(from, to, words);
      std::ofstream answer(arguments[2]);
      write(answer << std::boolalpha, result);
    }
  }
}

template <class Call>
void serve(Call call) {
  using std::string;
  serve_as<std::vector<string>, std::unordered_set<string>, std::set<string>, std::list<string>,
           std::deque<string>, std::vector<string>>(call);
}

// A line that is added to the solution's file defines this.
void call_solution();

}  // namespace wordladder_harness

int main(int, char** arguments) {  // NOLINT(misc-definitions-in-headers)
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog})
    stream->setstate(std::ios::badbit);
  wordladder_harness::arguments = arguments;
  wordladder_harness::call_solution();
  return 0;
}

// The solution may have a `main` of its own, for its author's tests.
#undef main
#define main wordladder_unused_main
using namespace std;  // NOLINT(google-build-using-namespace)
