import pickle

import networkx
import pytest
import wordladder
from wordladder import Dictionary, Level, Problem, Rules

EXERCISE = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]'


@pytest.fixture(scope="module")
def english():
    return Dictionary()


def test_exercise_is_solved_by_its_judges_rule(tmp_path):
    (tmp_path / "p.txt").write_text(EXERCISE, encoding="utf-16")
    problem = Problem.load(tmp_path / "p.txt")
    assert problem == Problem.parse(EXERCISE) == pickle.loads(pickle.dumps(problem))
    assert (problem.solve().count, problem.solve(Rules(avoid="dot")).count) == (2, 1)
    assert Problem.parse('"a"\n"c"\n[]').solve().length == 0
    assert Problem.parse('start = "a", end = "c", dict = []').solve().length == 2
    with pytest.raises(wordladder.Error, match="no last word"):
        Problem.parse('beginWord = "hit"')


def test_answers_are_graded_as_values_or_as_text():
    problem = Problem.parse(EXERCISE)
    first, second = problem.solve()
    assert problem.grade(5) and problem.grade("Output: 5") and problem.grade(problem.solve())
    assert not problem.grade(4) and not problem.grade(10**30)
    grade = problem.grade([first, first])
    assert (grade.count, grade.missing, grade.missing_count) == (2, [second], 1)
    assert [(fault.kind, fault.number) for fault in grade.faults] == [("repeated", 2)]
    assert problem.grade(first).missing == [second]
    with pytest.raises(TypeError):
        problem.grade(None)


def test_several_ladders_are_checked_each_alone(english):
    assert [bool(v) for v in english.check_each("cold cord\ncat dog")] == [True, False]
    assert [v.par for v in english.check_each([["cold", "cord"], ["cat"]])] == [1, 0]


def test_trace_has_levels_words_and_a_slide():
    trace = pickle.loads(pickle.dumps(Problem.parse(EXERCISE).trace()))
    assert trace.levels[:2] == [Level("start", 1, ["hot"]), Level("end", 1, ["dog", "log"])]
    assert (trace.met, trace.kept[1], trace.ladders.count) == (["dog", "log"], ["dot", "lot"], 2)
    assert "3 + 1 = 4 steps" in str(trace) and 'data-word="dot"' in trace.to_svg()


@pytest.mark.parametrize(
    "rules, lengths",
    [
        (Rules(best=8), {5, 6}),
        (Rules(steps=(0, 5)), {5, 6}),
        (Rules(steps=range(5, 7)), {6, 7}),
        (Rules(cost="alphabet"), {5}),
        (Rules(cost="rarity", best=3), {5, 7}),
    ],
)
def test_other_rules_survive_pickling(english, rules, lengths):
    ladders = english.solve("cold", "warm", rules)
    assert {len(ladder) for ladder in ladders} == lengths
    assert (ladders.cost is None) == (rules.cost is None)
    again = pickle.loads(pickle.dumps(ladders))
    assert (list(again), again.cost) == (list(ladders), ladders.cost)


def test_bad_rules_are_refused(english):
    for rules in (Rules(cost="price"), Rules(steps=range(9, 2, -1)), Rules(best=0)):
        with pytest.raises(wordladder.Error):
            english.solve("cold", "warm", rules)


def test_counts_are_those_of_each_query(english):
    assert english.counts([("cold", "warm"), ("cat", "horse")]) == [6, 0]
    with pytest.raises(wordladder.Error, match="Raise the effort argument"):
        english.counts([("cold", "warm")], Rules(steps=12, effort=1000))


def test_central_and_cut_words_agree_with_networkx():
    words = Dictionary(vocabulary="everyday", letters=3)
    graph = words.to_networkx()
    stages = set()
    central = words.central(progress=lambda stage, _: stages.add(stage))
    theirs = networkx.betweenness_centrality(graph, normalized=False)
    assert central == pytest.approx(theirs, abs=1e-6)
    assert next(iter(central)) == max(central, key=central.get) and stages
    assert set(words.cut_words(threads=2)) == set(networkx.articulation_points(graph))


def test_nodes_carry_familiarity_where_the_list_knows_it(english):
    ladders = english.solve("cold", "warm")
    for graph in (english.to_networkx(4), ladders.to_networkx(familiarity=True)):
        cold, wold = graph.nodes["cold"], graph.nodes["wold"]
        assert 0 <= wold["familiarity"] < cold["familiarity"] <= 1
        assert (cold["vocabulary"], wold["vocabulary"]) == ("everyday", "standard")
    assert Dictionary(["cat"]).to_networkx().nodes["cat"] == {}


def test_generate_says_when_its_effort_runs_out():
    words = Dictionary(vocabulary="everyday")
    with pytest.raises(wordladder.Error, match="raise the effort argument"):
        words.generate(steps=60, moves="change,add", effort=1000)
    with pytest.warns(UserWarning, match="cut short"):
        assert words.generate(10_000, steps=11, seed=0, effort=5000)
