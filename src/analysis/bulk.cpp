// A search for each pair costs the same for every pair, while a sweep costs the same for each batch
// of distinct FROM words however many pairs they start. A few searches are measured in links
// followed, and each component gets the cheaper way.
#include "analysis/bulk.hpp"

#include "analysis/dense.hpp"
#include "analysis/questions.hpp"
#include "search/length_search.hpp"

namespace wordladder::detail {
namespace {

class BulkAnswerer {
 public:
  BulkAnswerer(const Neighbors& graph, const NumberedPairs& batch, const Control& control,
               BulkAnswers& answers)
      : components_(graph, control),
        graph_(components_.neighbors()),
        batch_(batch),
        control_(control),
        answers_(answers),
        is_counting_(!answers.counts.empty()),
        ends_(batch.words.size()) {
    WordMap<std::uint32_t> component_of(components_.range(), kAlone);
    for (std::uint32_t number = 0; number < components_.with_edges(); ++number) {
      for (const WordId word : components_[number]) component_of[word] = number;
    }
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      const WordId id = batch.words[i];
      ends_[i] = {id, components_.range().holds(id) ? component_of[id] : kOutside};
    }
  }

  // Answers such of the open pairs as these lanes can.
  template <class Lanes>
  void answer() {
    constexpr std::size_t kWorthAThread = 1 << 16;
    slices_.assign(
        std::min<std::size_t>(thread_count(control_), batch_.pairs.size() / kWorthAThread + 1), {});
    for_each_slice([&](Slice& slice) { survey(slice); });
    const std::vector<SourceBatch> batches = choose_sweeps(Lanes::kSize);
    for_each_slice([&](Slice& slice) { ask<Lanes::kSize>(slice, batches.size()); });
    sweep_each<Lanes>(graph_, batches, control_, kAnswering,
                      [&](std::size_t batch, Sweep<Lanes>& sweep, const Worker& worker) {
                        std::vector<std::span<Question>> questions;
                        for (Slice& slice : slices_) questions.emplace_back(slice.questions[batch]);
                        answer_questions(sweep, questions, worker.control);
                      });
    if (!batches.empty()) for_each_slice([&](Slice& slice) { deal_out<Lanes>(slice); });
    search_the_rest();
  }

 private:
  static constexpr std::uint32_t kOutside = UINT32_MAX;  // In place of a component.
  static constexpr std::uint32_t kAlone = kOutside - 1;
  static constexpr std::uint32_t kNotSwept = UINT32_MAX;
  static constexpr std::size_t kTrials = 16;

  // One of the distinct words.
  struct End {
    WordId id = kNoWord;
    std::uint32_t component = kOutside;
    std::uint32_t slot = kNotSwept;  // Its batch and lane.
  };

  // What is asked of one component.
  struct Demand {
    std::uint64_t pairs = 0;
    std::vector<std::uint32_t> trials;  // Some of those pairs.
  };

  // One thread's run of the pairs.
  struct alignas(64) Slice {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::vector<Demand> demands;                   // By component.
    std::vector<std::uint8_t> is_source;           // By distinct word.
    std::vector<std::vector<Question>> questions;  // By batch, in the order of their pairs.
    std::vector<std::uint32_t> searched;           // The pairs that get a search each.
  };

  void for_each_slice(const std::function<void(Slice&)>& work) {
    parallel_for(slices_.size(), control_, kAnswering, [&](std::size_t i, const Worker&) {
      const std::uint64_t pairs = batch_.pairs.size();
      slices_[i].begin = static_cast<std::uint32_t>(pairs * i / slices_.size());
      slices_[i].end = static_cast<std::uint32_t>(pairs * (i + 1) / slices_.size());
      work(slices_[i]);
    });
  }

  // Visits the unanswered pairs whose ends are both in this graph, each with those ends.
  template <class Visit>
  void for_each_open_pair(const Slice& slice, Visit visit) const {
    const int* const lengths = answers_.lengths.data();
    const End* const ends = ends_.data();
    const auto pairs = batch_.pairs;
    for (std::uint32_t pair = slice.begin, end = slice.end; pair < end; ++pair) {
      if (lengths[pair] != kUnanswered) continue;
      const End& from = ends[pairs[pair].first];
      const End& to = ends[pairs[pair].second];
      if (from.component != kOutside && to.component != kOutside) visit(pair, from, to);
    }
  }

  void record(std::uint32_t pair, int length, std::uint64_t count) {
    answers_.lengths[pair] = length;
    if (is_counting_) answers_.counts[pair] = count;
  }

  // Answers the pairs that need no search, and notes the rest.
  void survey(Slice& slice) {
    slice.demands.resize(components_.with_edges());
    slice.is_source.resize(ends_.size());
    for_each_open_pair(slice, [&](std::uint32_t pair, const End& from, const End& to) {
      if (from.id == to.id) return record(pair, 1, 1);
      if (from.component != to.component || from.component == kAlone) return record(pair, 0, 0);
      slice.is_source[batch_.pairs[pair].first] = 1;
      // Trials are picked ever further apart, so that the start of a sorted file does not speak for
      // all of it.
      Demand& demand = slice.demands[from.component];
      const std::uint64_t gap = std::bit_floor(++demand.pairs / kTrials | 1);
      if ((demand.pairs & (gap - 1)) == 0) demand.trials.push_back(pair);
    });
  }

  // Gives a slot to each source whose component is worth sweeping, and returns their batches.
  std::vector<SourceBatch> choose_sweeps(std::size_t lanes) {
    std::vector<std::vector<WordId>> groups(components_.with_edges());
    WordMap<std::uint32_t> slots(components_.range(), kNotSwept);
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      const auto starts_there = [i](const Slice& slice) { return slice.is_source[i] != 0; };
      // A word may have come in several spellings.
      if (std::any_of(slices_.begin(), slices_.end(), starts_there) &&
          std::exchange(slots[ends_[i].id], 0) != 0)
        groups[ends_[i].component].push_back(ends_[i].id);
    }
    is_complete_.assign(groups.size(), false);
    for (std::size_t number = 0; number < groups.size(); ++number) {
      if (groups[number].empty()) continue;
      is_complete_[number] = !radixes_if_complete(graph_, components_[number]).empty();
      const std::size_t sweeps = (groups[number].size() - 1) / lanes + 1;
      if (!is_complete_[number] && sweeping_pays(number, sweeps)) continue;
      for (const WordId word : std::exchange(groups[number], {})) slots[word] = kNotSwept;
    }
    std::vector<SourceBatch> batches = cluster_sources(graph_, groups, lanes, control_);
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
      auto slot = static_cast<std::uint32_t>(batch * lanes);
      for (const WordId source : batches[batch]) slots[source] = slot++;
    }
    for (End& end : ends_) end.slot = end.component != kOutside ? slots[end.id] : kNotSwept;
    return batches;
  }

  [[nodiscard]] bool sweeping_pays(std::size_t number, std::size_t sweeps) {
    constexpr std::size_t kFew = 64;
    // The cost of a search, in units of a sweep's time for each link and each step of a ladder.
    // Counting costs more, since it builds a DAG. These fit English words of three to seven
    // letters.
    const double per_link = is_counting_ ? 2.3 : 0.8;
    const double set_up = is_counting_ ? 3000 : 60;
    Demand demand;
    for (const Slice& slice : slices_) {
      const auto& [pairs, trials] = slice.demands[number];
      demand.pairs += pairs;
      demand.trials.insert(demand.trials.end(), trials.begin(), trials.end());
    }
    if (demand.pairs <= kFew) return false;
    double links = 0;
    for (const WordId word : components_[number])
      links += static_cast<double>(3 + graph_.for_each_new(word, [](WordId) {}));
    if (!trial_search_) trial_search_ = new_search();
    const std::uint64_t work_before = trial_search_->work();
    double steps = 0;
    for (std::size_t trial = 0; trial < kTrials; ++trial)
      steps += length_of(demand.trials[demand.trials.size() - 1 - 2 * trial], *trial_search_) - 1;
    const auto searching = static_cast<double>(trial_search_->work() - work_before) * per_link;
    return static_cast<double>(sweeps) * links * steps <
           (searching + kTrials * set_up) * static_cast<double>(demand.pairs);
  }

  // Answers are gathered by batch and dealt out afterwards. Written straight to their pairs, they
  // would push the sweep out of the cache.
  template <std::uint32_t Lanes>
  void ask(Slice& slice, std::size_t batches) {
    slice.questions.resize(batches);
    for (auto& own : slice.questions) own.reserve((slice.end - slice.begin) / batches * 9 / 8);
    for_each_open_pair(slice, [&](std::uint32_t pair, const End& from, const End& to) {
      if (from.slot != kNotSwept) {
        slice.questions[from.slot / Lanes].push_back({to.id, from.slot % Lanes});
      } else if (is_complete_[from.component]) {
        answer_by_letters(pair, from.id, to.id);
      } else if (!is_counting_) {
        slice.searched.push_back(pair);
      }
    });
  }

  template <class Lanes>
  void deal_out(Slice& slice) {
    std::vector<const Question*> next;
    for (const auto& own : slice.questions) next.push_back(own.data());
    for_each_open_pair(slice, [&](std::uint32_t pair, const End& from, const End&) {
      if (from.slot == kNotSwept) return;
      const Question& answered = *next[from.slot / Lanes::kSize]++;
      if (answered.count() < Lanes::kExactBelow) record(pair, answered.length(), answered.count());
    });
  }

  // In a complete component, each letter that differs is changed once, in any order.
  void answer_by_letters(std::uint32_t pair, WordId from, WordId to) {
    constexpr std::size_t kLargestFactorial = 20;  // In 64 bits.
    const WordTable& table = graph_.words().table_of(from);
    const std::size_t steps =
        graph_.words().packing().differing_letters(table.key(from), table.key(to), table.letters);
    std::uint64_t orders = 1;
    for (std::size_t step = 2; step <= steps; ++step) orders *= step;
    if (!is_counting_ || steps <= kLargestFactorial)
      record(pair, static_cast<int>(steps) + 1, orders);
  }

  [[nodiscard]] std::unique_ptr<LengthSearch> new_search() const {
    auto search = std::make_unique<LengthSearch>(graph_.graph());
    search->select(graph_.moves(), graph_.words().table_of(graph_.range().first).letters, {});
    return search;
  }

  int length_of(std::uint32_t pair, LengthSearch& search) const {
    return search.length(ends_[batch_.pairs[pair].first].id, ends_[batch_.pairs[pair].second].id);
  }

  void search_the_rest() {
    constexpr std::size_t kRun = 64;
    std::vector<std::uint32_t> pairs;
    for (const Slice& slice : slices_)
      pairs.insert(pairs.end(), slice.searched.begin(), slice.searched.end());
    std::vector<std::unique_ptr<LengthSearch>> searches(thread_count(control_));
    const auto work = [&](std::size_t task, const Worker& worker) {
      std::unique_ptr<LengthSearch>& search = searches[worker.number];
      if (!search) search = new_search();
      for (std::size_t i = task * kRun; i < std::min(pairs.size(), (task + 1) * kRun); ++i)
        answers_.lengths[pairs[i]] = length_of(pairs[i], *search);
    };
    parallel_for((pairs.size() + kRun - 1) / kRun, control_, kAnswering, work);
  }

  const Components components_;
  Neighbors graph_;
  const NumberedPairs& batch_;
  const Control& control_;
  BulkAnswers& answers_;
  const bool is_counting_;
  std::vector<End> ends_;
  std::vector<Slice> slices_;
  std::vector<bool> is_complete_;  // By component.
  std::unique_ptr<LengthSearch> trial_search_;
};

}  // namespace

void answer_in_bulk(const Neighbors& graph, const NumberedPairs& pairs, const Control& control,
                    BulkAnswers& answers) {
  BulkAnswerer answerer(graph, pairs, control, answers);
  if (answers.counts.empty()) return answerer.answer<BitLanes>();
  // In a language, nearly every count fits a byte. Floats take on those that do not.
  answerer.answer<CountLanes<std::uint8_t>>();
  answerer.answer<CountLanes<float>>();
}

}  // namespace wordladder::detail
