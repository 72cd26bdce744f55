// A search for each pair costs the same for every pair, while a sweep costs the same for each batch
// of distinct FROM words however many pairs they start. A few searches are measured in links
// followed, and each component gets the cheaper way.
#include "analysis/bulk.hpp"

#include "analysis/dense.hpp"
#include "analysis/length_search.hpp"
#include "analysis/sweep.hpp"

namespace wordladder::detail {
namespace {

// A float holds every whole number below this exactly. Floats are used because a cache line holds
// twice as many of them as of doubles.
constexpr float kExactInFloat = 1 << 24;

template <class Lanes>
class BulkAnswerer {
 public:
  BulkAnswerer(const Neighbors& graph, const NumberedPairs& batch, const Control& control,
               BulkAnswers& answers)
      : components_(graph, control),
        graph_(components_.neighbors()),
        batch_(batch),
        control_(control),
        answers_(answers),
        ends_(batch.words.size()),
        demands_(components_.with_edges()) {
    WordMap<std::uint32_t> component_of(components_.range(), kAlone);
    for (std::uint32_t number = 0; number < components_.with_edges(); ++number) {
      for (const WordId word : components_[number]) component_of[word] = number;
    }
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      const WordId id = batch.words[i].id;
      ends_[i] = {id, components_.range().holds(id) ? component_of[id] : kOutside};
    }
  }

  void answer() {
    sort_out_pairs();
    std::vector<std::vector<WordId>> groups(demands_.size());
    WordMap<std::uint32_t> slots(components_.range(), kNotSwept);
    for (const End& end : ends_) {
      if (end.is_source && std::exchange(slots[end.id], 0) != 0)
        groups[end.component].push_back(end.id);
    }
    for (std::size_t number = 0; number < groups.size(); ++number) {
      if (groups[number].empty()) continue;
      demands_[number].complete = !radixes_if_complete(graph_, components_[number]).empty();
      if (!demands_[number].complete && sweeping_pays(number, groups[number].size())) continue;
      for (const WordId word : std::exchange(groups[number], {})) slots[word] = kNotSwept;
    }
    const auto batches = cluster_sources(graph_, groups, kLanes, control_);
    for (std::uint32_t batch = 0; batch < batches.size(); ++batch) {
      std::uint32_t slot = batch * kLanes;
      for (const WordId source : batches[batch]) slots[source] = slot++;
    }
    for (End& end : ends_) end.slot = end.is_source ? slots[end.id] : kNotSwept;
    sweep(batches);
    search_the_rest();
  }

 private:
  static constexpr bool kCounting = !std::is_same_v<Lanes, BitLanes>;
  static constexpr std::uint32_t kLanes = Lanes::kSize;
  static constexpr std::uint32_t kOutside = UINT32_MAX;  // In place of a component.
  static constexpr std::uint32_t kAlone = kOutside - 1;
  static constexpr std::uint32_t kNotSwept = UINT32_MAX;
  static constexpr std::size_t kTrials = 16;

  // One of the distinct words.
  struct End {
    WordId id = kNoWord;
    std::uint32_t component = kOutside;
    std::uint32_t slot = kNotSwept;  // Its batch and lane.
    bool is_source = false;
  };

  // What is asked of one component.
  struct Demand {
    std::uint64_t pairs = 0;
    std::vector<std::uint32_t> trials;  // Some of those pairs.
    bool complete = false;
  };

  // A question need not name its pair, since a batch's questions are in the order of their pairs.
  struct Question {
    WordId target;
    std::uint32_t lane;
  };
  struct Answer {
    int length;
    float count;
  };

  void record(std::uint32_t pair, int length, std::uint64_t count) {
    answers_.lengths[pair] = length;
    if (kCounting) answers_.counts[pair] = count;
  }

  // Answers the pairs that need no search, and notes the rest.
  void sort_out_pairs() {
    for (std::uint32_t pair = 0; pair < batch_.pairs.size(); ++pair) {
      End& from = ends_[batch_.pairs[pair].first];
      const End& to = ends_[batch_.pairs[pair].second];
      if (from.component == kOutside || to.component == kOutside) continue;
      if (from.id == to.id || from.component != to.component || from.component == kAlone) {
        record(pair, from.id == to.id ? 1 : 0, from.id == to.id ? 1 : 0);
        continue;
      }
      from.is_source = true;
      // Trials are picked ever further apart, so that the start of a sorted file does not speak for
      // all of it.
      Demand& demand = demands_[from.component];
      const std::uint64_t gap = std::bit_floor(++demand.pairs / kTrials | 1);
      if ((demand.pairs & (gap - 1)) == 0) demand.trials.push_back(pair);
    }
  }

  [[nodiscard]] bool sweeping_pays(std::size_t number, std::size_t sources) {
    constexpr std::size_t kFew = 64;
    // The cost of a search, in units of the time that a sweep takes for one link. Counting costs
    // more, since it builds a DAG.
    constexpr double kPerLink = kCounting ? 4 : 0.7;
    constexpr double kSetUp = kCounting ? 2000 : 50;
    // A word is active for about this share of a ladder's steps.
    constexpr double kWindow = kCounting ? 0.4 : 0.8;
    const Demand& demand = demands_[number];
    if (demand.pairs <= kFew) return false;
    double links = 0;
    for (const WordId word : components_[number])
      links += static_cast<double>(3 + graph_.for_each_new(word, [](WordId) {}));
    const std::uint64_t work_before = search_.work();
    double steps = 0;
    for (std::size_t trial = 0; trial < kTrials; ++trial)
      steps += length_of(demand.trials[demand.trials.size() - 1 - 2 * trial], search_) - 1;
    const auto searching = static_cast<double>(search_.work() - work_before) * kPerLink;
    const std::size_t sweeps = (sources - 1) / kLanes + 1;
    return static_cast<double>(sweeps) * links * steps * kWindow <
           (searching + kTrials * kSetUp) * static_cast<double>(demand.pairs);
  }

  int length_of(std::uint32_t pair, LengthSearch& search) const {
    return search.length(ends_[batch_.pairs[pair].first].id, ends_[batch_.pairs[pair].second].id);
  }

  void search_the_rest() {
    constexpr std::size_t kRun = 64;
    std::vector<std::unique_ptr<LengthSearch>> searches(thread_count(control_));
    const auto work = [&](std::size_t task, const Worker& worker) {
      std::unique_ptr<LengthSearch>& search = searches[worker.number];
      if (!search) search = std::make_unique<LengthSearch>(graph_);
      for (std::size_t i = task * kRun; i < std::min(searched_.size(), (task + 1) * kRun); ++i)
        answers_.lengths[searched_[i]] = length_of(searched_[i], *search);
    };
    parallel_for((searched_.size() + kRun - 1) / kRun, control_, kAnswering, work);
  }

  // Visits the pairs that `sort_out_pairs` left, each with its two ends.
  template <class Visit>
  void for_each_open_pair(Visit visit) {
    for (std::uint32_t pair = 0; pair < batch_.pairs.size(); ++pair) {
      const End& from = ends_[batch_.pairs[pair].first];
      const End& to = ends_[batch_.pairs[pair].second];
      if (from.is_source && from.component == to.component && from.id != to.id)
        visit(pair, from, to);
    }
  }

  // In a complete component, each letter that differs is changed once, in any order.
  void answer_by_letters(std::uint32_t pair) {
    constexpr std::size_t kLargestFactorial = 20;  // In 64 bits.
    const auto [from, to] = batch_.pairs[pair];
    const Lexicon& words = graph_.words();
    const std::size_t steps = words.packing().differing_letters(
        batch_.words[from].key.data(), batch_.words[to].key.data(), batch_.words[to].letters());
    std::uint64_t orders = 1;
    for (std::size_t step = 2; step <= steps; ++step) orders *= step;
    if (!kCounting || steps <= kLargestFactorial) record(pair, static_cast<int>(steps) + 1, orders);
  }

  // Answers are gathered by batch and dealt out afterwards. Written straight to their pairs, they
  // would push the sweep out of the cache.
  void sweep(const std::vector<SourceBatch>& batches) {
    std::vector<std::vector<Question>> questions(batches.size());
    for (auto& own : questions) own.reserve(batch_.pairs.size() / batches.size() * 9 / 8);
    for_each_open_pair([&](std::uint32_t pair, const End& from, const End& to) {
      if (from.slot != kNotSwept) {
        questions[from.slot / kLanes].push_back({to.id, from.slot % kLanes});
      } else if (demands_[from.component].complete) {
        answer_by_letters(pair);
      } else if (!kCounting) {
        searched_.push_back(pair);
      }
    });
    if (batches.empty()) return;
    std::vector<std::vector<Answer>> answers(batches.size());
    sweep_each<Lanes>(graph_, batches, control_, kAnswering,
                      [&](std::size_t batch, Sweep<Lanes>& sweep, const Worker& worker) {
                        answers[batch] = follow(sweep, std::move(questions[batch]), worker.control);
                      });
    std::vector<std::size_t> dealt(batches.size());
    for_each_open_pair([&](std::uint32_t pair, const End& from, const End&) {
      if (from.slot == kNotSwept) return;
      const auto [length, count] = answers[from.slot / kLanes][dealt[from.slot / kLanes]++];
      if (count < kExactInFloat) record(pair, length, static_cast<std::uint32_t>(count));
    });
  }

  static std::vector<Answer> follow(Sweep<Lanes>& sweep, const std::vector<Question> questions,
                                    const Control& control) {
    std::vector<Answer> answers(questions.size());
    // A question is opened at the first step that could answer it. A counting sort puts the
    // questions in that order.
    const auto step_of = [&](const Question& question) {
      return sweep.first_step(question.target);
    };
    std::vector<std::uint32_t> ends(sweep.last_first_step() + 2);
    for (const Question& question : questions) ++ends[step_of(question) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<std::uint32_t> order(questions.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) order[ends[step_of(questions[i])]++] = i;

    std::size_t closed = 0;
    for (std::size_t step = 1; closed < order.size() && sweep.step(); ++step) {
      // Every open question is given this step's answer, and stays open if its target is not yet
      // reached. That spares a branch.
      std::size_t kept = ends[std::min(step, ends.size() - 1)];
      for (std::size_t place = kept; place-- > closed;) {
        const std::uint32_t i = order[place];
        const auto reached = sweep.reached(questions[i].target)[questions[i].lane];
        answers[i].length = static_cast<int>(step) + 1;
        if (kCounting) answers[i].count = static_cast<float>(reached);
        order[kept - 1] = i;
        kept -= std::size_t{reached == 0};
      }
      closed = kept;
      report_progress(control, kAnswering, 0);
    }
    assert(closed == order.size() && "each pair lies within the component");
    return answers;
  }

  const Components components_;
  Neighbors graph_;
  const NumberedPairs& batch_;
  const Control& control_;
  BulkAnswers& answers_;
  std::vector<End> ends_;
  std::vector<Demand> demands_;  // By component.
  LengthSearch search_{graph_};
  std::vector<std::uint32_t> searched_;  // The pairs that get a search each.
};

}  // namespace

void answer_in_bulk(const Neighbors& graph, const NumberedPairs& pairs, const Control& control,
                    BulkAnswers& answers) {
  if (answers.counts.empty()) {
    BulkAnswerer<BitLanes>(graph, pairs, control, answers).answer();
  } else {
    BulkAnswerer<CountLanes<float>>(graph, pairs, control, answers).answer();
  }
}

}  // namespace wordladder::detail
