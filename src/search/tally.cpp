#include "search/tally.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>

#include "text/ascii.hpp"
#include "wordladder/error.hpp"

namespace wordladder {
namespace detail {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

template <class Number>
Tally::Path descend_to(const Dag& dag, const std::vector<Number>& counts, Number index) {
  Tally::Path path{dag.top()};
  while (path.back() != 0) {
    for (const Dag::Index next : dag.successors(path.back())) {
      if (index < counts[next]) {
        path.push_back(next);
        break;
      }
      index -= counts[next];
    }
  }
  return path;
}

}  // namespace

struct Tally::Big {
  std::vector<BigInteger> counts;
};

Tally::Tally(const Dag& dag) : dag_(dag), small_(dag.size()) {
  small_[0] = 1;
  Dag::Index node = 1;
  for (bool overflow = false; node < dag.size(); ++node) {
    std::uint64_t sum = 0;
    for (const Dag::Index link : dag.links(node)) {
      overflow |= __builtin_add_overflow(sum, small_[link], &sum);
    }
    if (overflow) break;
    small_[node] = sum;
  }
  if (node == dag.size()) return;

  big_ = std::make_unique<Big>(Big{{small_.begin(), small_.end()}});
  small_ = std::vector<std::uint64_t>();
  for (; node < dag.size(); ++node) {
    for (const Dag::Index link : dag.links(node)) big_->counts[node] += big_->counts[link];
  }
}

Tally::~Tally() = default;

Count Tally::total() const {
  return big_ ? Count::parse(big_->counts.back().str()) : Count(small_.back());
}

Tally::Path Tally::path_at(const Count& index) const {
  if (big_) return descend_to(dag_, big_->counts, BigInteger(index.to_string()));
  return descend_to(dag_, small_, index.to_uint64().value());
}

Tally::Path Tally::sample(Random& random) const {
  if (!big_) return descend_to(dag_, small_, random.below(small_.back()));
  const BigInteger& total = big_->counts.back();
  const auto bits = static_cast<unsigned>(boost::multiprecision::msb(total)) + 1;
  while (true) {
    BigInteger index = 0;
    for (unsigned drawn = 0; drawn < bits; drawn += 64) index = index << 64 | random();
    index >>= (64 - bits % 64) % 64;
    if (index < total) return descend_to(dag_, big_->counts, index);
  }
}

}  // namespace detail

Count Count::parse(std::string_view digits) {
  if (!detail::all_digits(digits)) throw Error(in_quotes(digits) + " is not a whole number.");
  Count count;
  count.digits_ = digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return count;
}

std::optional<std::uint64_t> Count::to_uint64() const {
  std::uint64_t value = 0;
  const auto result = std::from_chars(digits_.data(), digits_.data() + digits_.size(), value);
  return result.ec == std::errc() ? std::optional(value) : std::nullopt;
}

}  // namespace wordladder
