// Counts the ladders below each node of a DAG, which lets one be picked by its number.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "search/dag.hpp"
#include "wordladder/count.hpp"
#include "wordladder/random.hpp"

namespace wordladder::detail {

class PathCounts {
 public:
  explicit PathCounts(const Dag& dag) : dag_(dag), counts_(dag.size()) {
    counts_[0] = 1;
    for (Dag::Node node = 1; node < dag.size(); ++node) {
      for (const Dag::Node link : dag.links(node)) counts_[node] += counts_[link];
    }
  }

  // Boost's own `str` would bring all of the C++ locale into the web page.
  [[nodiscard]] Count total() const {
    constexpr unsigned kNineDigits = 1'000'000'000;
    std::string lower;
    Number rest = counts_.back();
    for (; rest >= kNineDigits; rest /= kNineDigits)
      lower.insert(0, std::to_string(kNineDigits + integer_modulus(rest, kNineDigits)), 1);
    return Count::parse(std::to_string(static_cast<unsigned>(rest)) + lower);
  }
  [[nodiscard]] Dag::Path path_at(const Count& index) const {
    return descend(Number(index.to_string()));
  }

  [[nodiscard]] Dag::Path sample(Random& random) const {
    const Number& total = counts_.back();
    const auto bits = static_cast<unsigned>(msb(total)) + 1;
    if (bits <= 64) return descend(random.below(static_cast<std::uint64_t>(total)));
    // Draws as many bits as the total has, until they make a smaller number.
    while (true) {
      Number index = 0;
      for (unsigned drawn = 0; drawn < bits; drawn += 64) index = index << 64 | random();
      index >>= (64 - bits % 64) % 64;
      if (index < total) return descend(index);
    }
  }

 private:
  using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;

  // At each node, passes over the successors whose ladders all come before the one wanted.
  [[nodiscard]] Dag::Path descend(Number index) const {
    assert(index < counts_.back());
    Dag::Path path{dag_.start()};
    while (path.back() != 0) {
      const std::vector<Dag::Node> successors = dag_.successors(path.back());
      auto next = successors.begin();
      for (; index >= counts_[*next]; ++next) index -= counts_[*next];
      path.push_back(*next);
    }
    return path;
  }

  const Dag& dag_;
  std::vector<Number> counts_;
};

}  // namespace wordladder::detail
