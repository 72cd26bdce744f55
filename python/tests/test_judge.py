"""`wordladder.judge`, on functions."""

import ctypes
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import wordladder
from wordladder import Problem, judge


def right_length(beginWord, endWord, wordList):
    return wordladder.ladder_length(beginWord, endWord, wordList, require_listed="to")


class Solution:
    def __init__(self):
        self.found = []

    def find_ladders(self, start, end, dict):
        dict.add(end)
        print(dict)
        self.found += map(tuple, wordladder.find_ladders(start, end, dict))
        return self.found


def test_method_gets_the_task_the_rule_and_the_set_that_it_asks_for(capfd):
    solution = Solution()
    judgement = judge(solution.find_ladders, time_limit=20)
    assert judgement and (judgement.passed, judgement.problem) == (40, None)
    assert repr(judgement) == "accepted: find_ladders passes all 40 cases."
    assert solution.found == [] and capfd.readouterr() == ("", "")


def test_failure_is_a_problem_and_its_advice_names_the_argument():
    judgement = judge(right_length, require_listed="none", time_limit=20)
    assert not judgement and judgement.verdict == "wrong"
    assert judgement.problem == Problem("bat", "fit", ["bit"], require_listed=None)
    assert (judgement.expected, judgement.got) == (judgement.problem.solve().length, 0)
    assert judgement.advice.endswith('pass require_listed="to".')
    assert judgement.reason in str(judgement) and Problem.parse(str(judgement)) == judgement.problem


def swallow_everything():
    while True:
        try:
            threading.Event().wait()
        except BaseException:
            pass


@pytest.mark.parametrize(
    "fault, verdict, told",
    [
        (swallow_everything, "timeout", "did not finish in 1 second."),
        (lambda: {}["cot"], "crash", "KeyError: 'cot'"),
        (lambda: ctypes.string_at(0), "crash", "segmentation fault"),
        (lambda: os._exit(0), "crash", "It ended without returning."),
        (lambda: "4", "wrong", "It returned '4', which is not a whole number."),
        (lambda: True, "wrong", "It returned True"),
    ],
)
def test_no_fault_reaches_the_caller(fault, verdict, told):
    def solution(start, end, words):
        is_first_case = (start, words) == ("cat", ["cot", "dot", "dog"])
        return fault() if is_first_case else right_length(start, end, words)

    judgement = judge(solution, time_limit=1 if verdict == "timeout" else 20)
    assert judgement.verdict == verdict and told in judgement.report


def test_threads_may_judge_at_once():
    with ThreadPoolExecutor(2) as pool:
        judgements = list(pool.map(judge, [lambda *_: 0, lambda *_: 2]))
    assert [judgement.got for judgement in judgements] == [0, 2]


def test_ctrl_c_stops_it():
    caller = os.getpid()

    def interrupt(start, end, words):
        os.kill(caller, signal.SIGINT)
        swallow_everything()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        judge(interrupt, time_limit=600)
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("solution", [Solution, Solution(), Solution.find_ladders])
def test_what_is_not_the_function_gets_advice(solution):
    with pytest.raises(TypeError, match=r"Solution\(\).ladderLength"):
        judge(solution)
