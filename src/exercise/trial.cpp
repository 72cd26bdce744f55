#include "exercise/trial.hpp"

#include <array>

#include "base/strings.hpp"
#include "base/work_meter.hpp"
#include "exercise/cases.hpp"
#include "exercise/shrink.hpp"

namespace wordladder {
namespace detail {
namespace {

// Each slow run costs the whole time limit, so only a few are made.
constexpr int kMostSlowCases = 3;
constexpr std::size_t kMostWordsOfAnEndlessLoop = 12;
constexpr std::chrono::seconds kTimeToShrink(60);

struct OutOfTime {};

Symptom symptom_of(const Grade& grade, const Answer& answer) {
  if (grade.length == 0) return Symptom::found_one;
  if (const auto* length = std::get_if<std::int64_t>(&answer)) {
    if (*length <= 0) return Symptom::found_none;
    return *length > grade.length ? Symptom::too_long : Symptom::too_short;
  }
  if (grade.faults.empty())
    return grade.missing_count == grade.count ? Symptom::found_none : Symptom::missing;
  constexpr std::array kByKind{Symptom::invalid, Symptom::too_long, Symptom::repeated};
  return kByKind.at(static_cast<std::size_t>(grade.faults[0].kind));
}

std::string reason_of(const Grade& grade, const Answer& answer) {
  std::string reason = grade.summary;
  if (const auto* length = std::get_if<std::int64_t>(&answer))
    return "It gave " + std::to_string(*length) + ", but " + reason.substr(reason.find(": ") + 2);
  reason[0] = 'T';  // Every summary starts with "the" or "there".
  if (grade.faults.empty() && grade.missing.empty()) return reason;
  if (grade.faults.empty()) {
    return reason + (grade.missing_count == 1 ? " That is " : " One is ") +
           in_quotes(joined(grade.missing[0], " ")) + ".";
  }
  const Grade::Fault& fault = grade.faults[0];
  return reason + " Ladder " + std::to_string(fault.number) + " is wrong: " + fault.reason;
}

class Trial {
 public:
  Trial(const Solution& solution, const JudgeOptions& options)
      : solution_(solution),
        options_(options),
        task_(options.task.value()),
        rule_(options.require_listed.value()) {}

  Judgement run() && {
    const std::vector<Case> cases = make_cases({task_, rule_, options_.seed});
    judgement_ = {.cases = cases.size(), .task = task_, .require_listed = rule_};
    std::vector<bool> passes(cases.size());
    int slow_cases = 0;
    for (std::size_t i = 0; i < cases.size() && slow_cases < kMostSlowCases; ++i) {
      progress_ = {"judging", static_cast<double>(i) / static_cast<double>(cases.size())};
      const Attempt attempt = attempt_at(cases[i].problem);
      passes[i] = attempt.symptom == Symptom::passed;
      slow_cases += attempt.symptom == Symptom::slow ? 1 : 0;
      if (!passes[i] && !has_failed()) record(cases[i], attempt);
    }
    judgement_.passed = std::count(passes.begin(), passes.end(), true);
    if (!has_failed() && solution_.is_function) try_second_call();
    if (!has_failed()) return judgement_;

    if (options_.shrink) shrink({failure_.kind, failure_.problem}, failure_.is_slow);
    for (const Problem& earlier : earlier_calls_) {
      failure_.reason = "This was a second call, after one from " + earlier.from + " to " +
                        earlier.to + " with the words " + joined(earlier.words, ", ") + ". " +
                        failure_.reason;
    }
    // The first two cases differ only in whether they list the start. To fail both says nothing
    // about that.
    const std::string_view kind =
        passes[0] || passes[1] ? std::string_view(failure_.kind) : kEveryCase;
    failure_.advice = usual_mistake(kind, symptom_, rule_);
    failure_.expected = right_answer(failure_.problem, task_);
    judgement_.failure = std::move(failure_);
    return judgement_;
  }

 private:
  [[nodiscard]] bool has_failed() const { return symptom_ != Symptom::passed; }

  [[nodiscard]] Attempt attempt_at(const Problem& problem) const {
    std::vector<Problem> calls = earlier_calls_;
    calls.push_back(problem);
    Attempt attempt = solution_.run(
        calls, [&] { report_progress(options_.control, progress_.stage, progress_.fraction); });
    if (attempt.symptom != Symptom::passed) return attempt;
    const Grade grade = grade_answer(problem.dictionary(), problem, attempt.answer);
    if (grade.correct) return attempt;
    return {Judgement::Verdict::wrong, symptom_of(grade, attempt.answer), attempt.answer,
            reason_of(grade, attempt.answer)};
  }

  void record(const Case& failed, const Attempt& attempt) {
    judgement_.verdict = attempt.verdict;
    symptom_ = attempt.symptom;
    failure_ = {.kind = failed.kind,
                .problem = failed.problem,
                .got = attempt.answer,
                .reason = attempt.reason,
                .errors = attempt.errors,
                .is_slow = attempt.symptom == Symptom::slow};
  }

  // Judges make all their calls in one process. The example counts as passed only if it is right
  // after another call too.
  void try_second_call() {
    const auto [earlier, later] = two_calls(rule_);
    earlier_calls_ = {earlier};
    const Attempt attempt = attempt_at(later.problem);
    if (attempt.symptom == Symptom::passed) return;
    --judgement_.passed;
    record({std::string(kSecondCall), later.problem}, attempt);
  }

  // A large slow case is left whole, since it would only shrink to whatever just takes too long.
  void shrink(const Case& failed, bool is_slow) {
    if (is_slow && failed.problem.words.size() > kMostWordsOfAnEndlessLoop) return;
    progress_ = {"shrinking the case"};
    const auto deadline = std::chrono::steady_clock::now() + kTimeToShrink;
    const auto fails = [&](const Problem& smaller) {
      if (std::chrono::steady_clock::now() > deadline) throw OutOfTime();
      if (!is_within_constraints(smaller, task_)) return false;
      const Attempt attempt = attempt_at(smaller);
      if (attempt.verdict != judgement_.verdict || (attempt.symptom == Symptom::slow) != is_slow)
        return false;
      record({failed.kind, smaller}, attempt);
      return true;
    };
    try {
      shrunk(failed.problem, fails);
      failure_.is_smallest = true;
    } catch (const OutOfTime&) {
      // The smallest so far is on record.
    }
  }

  const Solution& solution_;
  const JudgeOptions& options_;
  Task task_;
  RequireListed rule_;
  Progress progress_;
  std::vector<Problem> earlier_calls_;
  Judgement judgement_;
  Failure failure_;
  Symptom symptom_ = Symptom::passed;
};

}  // namespace

Judgement try_solution(const Solution& solution, const JudgeOptions& options) {
  return Trial(solution, options).run();
}

}  // namespace detail

std::string_view to_string(Judgement::Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames{"accepted", "wrong", "timeout", "crash"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace wordladder
