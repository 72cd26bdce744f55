// Counts the work of a long loop, and gives it regular chances to report progress and to be
// cancelled.
#pragma once

#include <cstdint>
#include <string_view>

#include "wordladder/control.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

inline void report_progress(const Control& control, std::string_view stage, double fraction) {
  if (control.progress && !control.progress({stage, fraction})) throw Cancelled();
}

// Returns a control for one part of a job, which reports its progress as running from `begin` to
// `end` of the whole. `whole` must outlive the result.
inline Control part_of(const Control& whole, double begin, double end) {
  return {
      whole.threads, [&whole, begin, end](const Progress& at) {
        return !whole.progress || whole.progress({at.stage, begin + at.fraction * (end - begin)});
      }};
}

class WorkMeter {
 public:
  WorkMeter() = default;  // This meter counts, but never reports.
  WorkMeter(const Control& control, std::string_view stage) : control_(&control), stage_(stage) {}

  // A unit of work is about one word or one link looked at.
  void add(std::uint64_t work = 1) {
    total_ += work;
    if (total_ < next_report_) return;
    next_report_ = total_ + kInterval;
    if (control_ != nullptr) report_progress(*control_, stage_, 0);
  }

  [[nodiscard]] std::uint64_t total() const { return total_; }

  // A meter for another stage of the same job.
  [[nodiscard]] WorkMeter at_stage(std::string_view stage) const {
    return control_ != nullptr ? WorkMeter(*control_, stage) : WorkMeter();
  }

 private:
  static constexpr std::uint64_t kInterval = 1 << 17;

  const Control* control_ = nullptr;
  std::string_view stage_;
  std::uint64_t total_ = 0;
  std::uint64_t next_report_ = kInterval;
};

}  // namespace wordladder::detail
