// Words are dropped in runs, long ones first, as in Zeller's delta debugging. That cannot shorten a
// ladder, which needs all its words, so the ends are moved inwards along it too.
#include "exercise/shrink.hpp"

#include <algorithm>
#include <set>

#include "exercise/cases.hpp"

namespace wordladder::detail {
namespace {

class Shrinker {
 public:
  Shrinker(Problem problem, const std::function<bool(const Problem&)>& fails)
      : smallest_(std::move(problem)), fails_(fails) {}

  Problem run() && {
    for (Problem before; before != smallest_;) {
      before = smallest_;
      move_inwards(&Problem::to);
      move_inwards(&Problem::from);
      drop_runs();
      // The end goes last, since without it the case is about something else.
      Problem without_end = smallest_;
      std::erase(without_end.words, without_end.to);
      take_if_failing(std::move(without_end));
    }
    return std::move(smallest_);
  }

 private:
  bool take_if_failing(Problem smaller) {
    const bool is_new = tried_.insert(std::hash<std::string>()(as_input(smaller))).second;
    if (!is_new || smaller.words.empty() || smaller == smallest_ || !fails_(smaller)) return false;
    smallest_ = std::move(smaller);
    return true;
  }

  void drop_runs() {
    for (std::ptrdiff_t run = std::ssize(smallest_.words); run > 1;) {
      run = (run + 1) / 2;
      for (std::ptrdiff_t at = 0; at < std::ssize(smallest_.words);) {
        Problem smaller = smallest_;
        const auto first = smaller.words.begin() + at;
        const auto last = first + std::min(run, smaller.words.end() - first);
        smaller.words.erase(
            std::remove_if(first, last, [&](auto& word) { return word != smaller.to; }), last);
        if (!take_if_failing(std::move(smaller))) at += run;
      }
    }
  }

  void move_inwards(std::string Problem::*end) {
    const Ladders all = shortest_ladders_of(smallest_);
    if (all.empty()) return;
    Ladder ladder = *all.begin();
    if (end == &Problem::from) std::reverse(ladder.begin(), ladder.end());
    for (std::size_t steps = ladder.size() / 2; steps > 0;) {
      if (ladder.size() >= steps + 2 && take_if_failing(with_end_moved(end, ladder, steps))) {
        ladder.resize(ladder.size() - steps);
      } else {
        steps /= 2;
      }
    }
  }

  // `ladder` leads to that end. The new end is listed if the old one was.
  [[nodiscard]] Problem with_end_moved(std::string Problem::*end, const Ladder& ladder,
                                       std::size_t steps) const {
    Problem smaller = smallest_;
    const bool was_listed = std::erase(smaller.words, smaller.*end) > 0;
    for (std::size_t i = 1; i < steps; ++i)
      std::erase(smaller.words, ladder[ladder.size() - 1 - i]);
    smaller.*end = ladder[ladder.size() - 1 - steps];
    if (!was_listed) std::erase(smaller.words, smaller.*end);
    return smaller;
  }

  Problem smallest_;
  const std::function<bool(const Problem&)>& fails_;
  std::set<std::size_t> tried_;
};

}  // namespace

Problem shrunk(Problem problem, const std::function<bool(const Problem&)>& fails) {
  return Shrinker(std::move(problem), fails).run();
}

}  // namespace wordladder::detail
