// The allowance of a search that could take exponential time.
#pragma once

#include "base/work_meter.hpp"

namespace wordladder::detail {

// Tries of a move and probes of an index take such different times that they are counted apart, and
// each gets the whole allowance. Neither count depends on what earlier queries have stored, so a
// search is always cut short at the same point.
class Effort {
 public:
  // An allowance of 0 is unlimited.
  Effort(std::uint64_t allowance, const WorkMeter& meter)
      : allowance_(allowance == 0 ? UINT64_MAX : allowance), meter_(meter) {}

  // Both return whether to go on.
  bool spend(std::uint64_t tries) { return add(tries_, tries); }
  bool probe(std::uint64_t places) { return add(probes_, places); }

  [[nodiscard]] bool spent() const { return std::max(tries_, probes_) > allowance_; }
  void renew() { tries_ = probes_ = 0; }

 private:
  bool add(std::uint64_t& count, std::uint64_t work) {
    meter_.add(work);
    count += work;
    return !spent();
  }

  std::uint64_t allowance_;
  WorkMeter meter_;
  std::uint64_t tries_ = 0;
  std::uint64_t probes_ = 0;
};

}  // namespace wordladder::detail
