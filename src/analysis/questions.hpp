// Reads the answers to many pairs off one sweep.
#pragma once

#include "analysis/bulk.hpp"
#include "analysis/sweep.hpp"

namespace wordladder::detail {

// How far is a word from one of a sweep's sources? There are millions of these, so the answer takes
// the question's place.
struct Question {
  std::uint32_t target_or_count;
  std::uint32_t lane_or_length;

  [[nodiscard]] std::uint32_t count() const { return target_or_count; }
  [[nodiscard]] int length() const { return static_cast<int>(lane_or_length); }
};

// Steps `sweep` until every question is answered. Each target must be in the sweep's component. A
// count is at most `Lanes::kExactBelow`, which stands for any larger one too.
template <class Lanes>
void answer_questions(Sweep<Lanes>& sweep, const std::vector<std::span<Question>>& lists,
                      const Control& control) {
  struct Open {
    Question* question;
    WordId target;
    std::uint32_t lane;
  };
  // A question is opened at the first step that could answer it. A counting sort puts the questions
  // in that order.
  std::vector<std::uint32_t> ends(sweep.last_first_step() + 2);
  for (const std::span<Question> list : lists) {
    for (const auto& [target, lane] : list) ++ends[sweep.first_step(target) + 1];
  }
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Open> order(ends.back());
  for (const std::span<Question> list : lists) {
    for (Question& question : list) {
      const auto [target, lane] = question;
      order[ends[sweep.first_step(target)]++] = {&question, target, lane};
    }
  }

  std::size_t closed = 0;
  for (std::uint32_t step = 1; closed < order.size() && sweep.step(); ++step) {
    // Every open question is given this step's answer, and stays open if its target is not yet
    // reached. That spares a branch.
    std::size_t kept = ends[std::min<std::size_t>(step, ends.size() - 1)];
    for (std::size_t place = kept; place-- > closed;) {
      const Open open = order[place];
      const std::uint32_t count = sweep.reached(open.target)[open.lane];
      *open.question = {count, step + 1};
      order[kept - 1] = open;
      kept -= std::size_t{count == 0};
    }
    closed = kept;
    report_progress(control, kAnswering, 0);
  }
  assert(closed == order.size() && "each pair lies within the component");
}

}  // namespace wordladder::detail
