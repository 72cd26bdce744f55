"""Pickling, forking, and exiting while threads are at work."""

import copy
import multiprocessing
import pickle
import subprocess
import sys

import pytest
import wordladder
from wordladder import Dictionary, Rules


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def run_script(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, b"")


def test_dictionary_is_pickled_without_its_file(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("hôt\nlot\nLOG\ndot\ndog\nit's\n", encoding="utf-8")
    words = Dictionary(path, ranked=True, ignore_accents=True, keep_punctuation=True)
    path.unlink()
    for other in (pickled(words), pickled(pickled(words)), copy.deepcopy(words)):
        assert list(other) == list(words) and other.report() == words.report()
        assert other.solve("HÍT", "cog").most_familiar() == "hit hot lot log cog".split()


@pytest.mark.parametrize("options", [{}, {"vocabulary": "everyday"}, {"add": ["zzz"]}])
def test_pickled_english_sets_the_same_puzzles(options):
    words = Dictionary(letters=3, **options)
    ours, theirs = (w.generate(9, letters=3, seed=1) for w in (words, pickled(words)))
    assert ours.to_json() == theirs.to_json() == pickled(ours).to_json()
    assert list(pickled(ours)) == list(ours) and pickled(ours).to_html() == ours.to_html()


@pytest.mark.parametrize(
    "start, end, rules",
    [
        ("cold", "warm", None),
        ("cold", "cold", Rules(require_listed="both")),
        ("xold", "warm", Rules(avoid="wold", moves="change,add,remove,swap")),
        ("cold", "xqzj", None),
        ("black", "white", Rules(easiest=True)),
        ("cold", "warm", Rules(via=["bold", "farm"])),
        ("cold", "warm", Rules(steps=6)),
        ("cold", "warm", Rules(steps=9, effort=50_000)),
    ],
)
def test_ladders_are_pickled_whole(start, end, rules):
    def facts(ladders):
        return repr(ladders), list(ladders), ladders.most_familiar()

    ladders = Dictionary().solve(start, end, rules)
    assert facts(pickled(ladders)) == facts(ladders)
    assert len(pickle.dumps(ladders)) < 10_000 or not ladders.complete


def test_ladders_are_pickled_with_the_rules_that_found_them():
    avoided = ["card"]
    ladders = Dictionary().solve("cold", "warm", Rules(avoid=avoided))
    avoided.append("cord")
    assert list(pickled(ladders)) == list(ladders)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_process_pool_returns_answers_and_errors(method):
    words = Dictionary()
    with multiprocessing.get_context(method).Pool(2) as pool:
        answers = pool.starmap(words.solve, [("cold", "warm"), ("cat", "dog")])
        assert list(answers[0]) == list(words.solve("cold", "warm")) and answers[1].length == 4
        with pytest.raises(wordladder.Error) as caught:
            pool.apply(words.length, ("cold", "warm", Rules(steps=12, effort=10)))
        assert caught.value.code == "cut-short"


@pytest.mark.parametrize(
    "call",
    [
        "words.solve('cold', 'warm').count",
        "words.solve('cold', 'warm', wordladder.Rules(steps=30, effort=0))",
        "words.hint('cold', 'warm')",
        "words.stats(4, histogram=True, threads=2, progress=lambda *_: time.sleep(0.001))",
        "wordladder.Dictionary()",
        "wordladder.Dictionary(time.sleep(0.001) or 'cold' for _ in range(9))",
    ],
)
def test_exit_while_a_daemon_thread_is_at_work(call):
    run_script(
        f"""
import sys, threading, time, wordladder
words = wordladder.Dictionary(letters=4)
def work():
    while True:
        {call}
class SlowToEnd:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
sys.modules["slow to end"] = SlowToEnd()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
    )


def test_child_forked_while_an_index_is_built_can_use_it():
    run_script(
        """
import os, signal, threading, time, warnings, wordladder
warnings.simplefilter("ignore")  # Python 3.12 warns of forking beside threads.
listed = [f"{n * 7919 % 10**9:09}" for n in range(150_000)]
for delay in (0.001, 0.004):
    words = wordladder.Dictionary(listed)
    ask = lambda: words.neighbors(listed[0], "change,anagram")
    threading.Thread(target=ask).start()
    time.sleep(delay)
    if (child := os.fork()) == 0:
        signal.alarm(30)
        ask()
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
"""
    )


def test_named_letters_survive_pickling():
    options = {"ignore_accents": True, "keep_letters": "ñ", "turkish_case": True}
    made = Dictionary(["llan", "llañ", "máñ", "KIZ"], digraphs=["ll", "dd"], **options)
    words = pickle.loads(pickle.dumps(made))
    assert "kız" in words and list(words.solve("LLAN", "mañ")) == [["llan", "llañ", "mañ"]]
    puzzles = pickle.loads(pickle.dumps(words.generate(start="llan", steps=2)))
    assert ">ll</tspan></text>" in type(puzzles)(puzzles).to_html()
