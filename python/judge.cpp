// Judges a Python function. Each case runs in a forked copy of the interpreter, so it has the
// limits that a file has, and cannot harm the caller.
#include <unistd.h>

#include "api/translate.hpp"
#include "bindings.hpp"
#include "judge/list_type.hpp"
#include "judge/runner.hpp"

namespace wordladder::python {
namespace {

// The copy keeps the GIL. It runs no Python code until it has forked again, and mends its state
// then.
int fork_interpreter() {
  return or_sleep_for_ever([] {
    const PyGILState_STATE state = PyGILState_Ensure();
    PyOS_BeforeFork();
    const pid_t child = ::fork();
    if (child == 0) return child;
    const int error = errno;
    PyOS_AfterFork_Parent();
    PyGILState_Release(state);
    errno = error;
    return child;
  });
}

// What _judge.py has found out about the function.
using Facts = std::array<std::string, 4>;

detail::FunctionSignature signature_of(const Facts& facts) {
  const auto& [name, list_name, parameter, source] = facts;
  return {.task = detail::task_of_function(name).value_or(Task::length),
          .list_name = list_name,
          .takes_set = detail::asks_for_set(list_name, parameter, detail::Lexer(source), source,
                                            detail::SourceLanguage::python)};
}

// Returns the judgement as JSON and as a report, its rule, its reason and its advice.
py::tuple judge(const py::function& serve, const Facts& facts, const py::dict& given) {
  const detail::FunctionSignature signature = signature_of(facts);
  JudgeOptions options =
      detail::settled_by(signature, api::judge_options_of(request_of("judge", given)));
  Judgement judgement = interruptibly([&](const Control& control) {
    const detail::ScratchFolder scratch;
    const auto body = [&] {
      PyOS_AfterFork_Child();
      return serve(signature.takes_set, py::bytes(scratch.path_of(detail::kCasesFile)),
                   py::bytes(scratch.path_of(detail::kAnswerFile)))
          .cast<int>();
    };
    options.control = control;
    return detail::judge_with({scratch, {.body = body, .fork = fork_interpreter}, true}, options);
  });
  Failure none;
  Failure& failure = judgement.failure ? *judgement.failure : none;
  failure.advice = Message() + worded(failure.advice);
  const auto written = [&](Format format) {
    return all_written([&](const Writer& writer) {
      JudgementWriter({facts[0]}, format, writer).write(facts[0], judgement);
    });
  };
  return py::make_tuple(written(Format::json), written(Format::text),
                        api::name_of(judgement.require_listed), failure.reason,
                        failure.advice.text());
}

}  // namespace

void bind_judge(py::module_& module) {
  module.attr("harness") = detail::harness_text("harness.py");
  module.def("judge", judge);
}

}  // namespace wordladder::python
