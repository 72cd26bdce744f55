import concurrent.futures
import dataclasses
import datetime
import json
import pickle

import pytest
import wordladder
from wordladder import Dictionary, Error, Puzzle, PuzzleSet

ENGLISH = Dictionary()


def test_own_pairs_and_ladders_with_clues_survive_saving(tmp_path):
    pairs = [("cold", "warm"), "Cat -> bat -> bag -> bog -> dog"]
    made = ENGLISH.generate(pairs=pairs, clues=True, title="Class 3")
    assert made[1].solution == ["cat", "bat", "bag", "bog", "dog"] and made[1].par == 3
    assert made[0].clues == [ENGLISH.clue(word) for word in made[0].solution]
    assert made[0].instructions[1] == "Change the third letter"
    (tmp_path / "set.json").write_text(made.to_json())
    for copy in (ENGLISH.open_puzzles(tmp_path / "set.json"), pickle.loads(pickle.dumps(made))):
        assert copy.to_json() == made.to_json() and copy[1].kept and copy.title == "Class 3"
    assert "Word bank" in made.to_html(word_bank=True) and "Word bank" not in made.to_html()


def test_clues_can_be_edited_before_printing():
    (puzzle,) = ENGLISH.generate(start="cat", end="dog", clues=True)
    edited = puzzle.with_clues(["Tom", *puzzle.clues[1:]])
    assert ">Tom</text>" in PuzzleSet([edited], title="Pets").to_html()
    with pytest.raises(Error, match="one clue for each word"):
        puzzle.with_clues(["Tom"])


def test_bad_ladder_raises_with_its_place(tmp_path):
    (tmp_path / "pairs.txt").write_text("cold warm\ncold cxld cxlt\n")
    with pytest.raises(Error) as caught:
        ENGLISH.generate(pairs=tmp_path / "pairs.txt")
    assert caught.value.line == 2
    with pytest.raises(Error, match="the pairs argument and the start argument do not go"):
        ENGLISH.generate(pairs=[("cat", "dog")], start="cat")


def test_spelling_words_with_definitions():
    with pytest.warns(UserWarning, match="could not use because"):
        made = ENGLISH.generate(practice={"cake": "yum", "lake": "wet", "because": ""}, clues=True)
    assert made.left_out == ["because"] and {"Yum", "Wet"} <= set(made[0].clues)


def test_themes_by_name_or_as_words():
    assert wordladder.themes()["body"] == "The body"
    for name in wordladder.themes():
        assert len(ENGLISH.generate(theme=name, seed=1)) == 1, name
    (puzzle,) = ENGLISH.generate(theme=["cat", "dog"])
    assert {puzzle.start, puzzle.end} == {"cat", "dog"}


def test_calendar_is_the_same_by_any_route():
    week = ENGLISH.generate(date="2026-12-31", days=7)
    assert (week[0].start, week[0].end) == ("hunt", "tool")
    assert week[1].date == datetime.date(2027, 1, 1) and week[1].theme
    assert ENGLISH.generate(date=week[1].date)[0].solution == week[1].solution
    banned = Dictionary(exclude=["aid"], letters=3)
    copy = pickle.loads(pickle.dumps(banned))
    asked = {"date": "2031-01-01", "days": 30, "letters": 3}
    assert list(copy.generate(**asked)) == list(banned.generate(**asked))


def test_hints_by_level():
    hints = [ENGLISH.hint("cold cord", "warm", level=level) for level in (1, 2, 3, 4)]
    assert [hint.position for hint in hints] == [None, 2, 2, 2]
    assert [hint.word for hint in hints] == [None, None, None, "card"]
    assert hints[2].clue == ENGLISH.clue("card")
    assert ENGLISH.hint("cold cord", "warm", avoid="card").word == "word"
    with pytest.raises(Error, match="from 1 to 4"):
        ENGLISH.hint("cold", "warm", level=5)


def test_game_remembers_its_hints_and_giving_up():
    game = ENGLISH.play(ENGLISH.generate(start="cold", end="warm")[0])
    assert game.hint().level == 1
    game = pickle.loads(pickle.dumps(game))
    assert (game.hint().level, game.hints) == (2, 1)
    game.give_up()
    game.restart()
    assert "changes 2 letters" in game.play("card")
    assert [game.play(word) for word in game.puzzle.solution[1:]] == [None] * 4
    assert (game.state, game.won_cleanly) == ("won", False)
    assert ENGLISH.restore_game(game.save()).result.endswith("with 1 hint, after giving up.")


def test_puzzle_is_all_in_its_fields():
    made = ENGLISH.generate(date="2027-03-01", days=2, clues=True)
    stored = json.loads(made.to_json())["puzzles"][1]
    assert (made[1].score, made[1].difficulty) == (stored["score"], stored["difficulty"])
    rebuilt = [Puzzle(**dataclasses.asdict(puzzle)) for puzzle in made]
    assert PuzzleSet(rebuilt, title=made.title).to_json() == made.to_json()
    (relabelled,) = PuzzleSet([dataclasses.replace(made[1], difficulty="hard")])
    assert (relabelled.difficulty, relabelled.score) == ("hard", made[1].score)


def test_game_is_played_by_its_puzzles_moves_and_its_lists_letters():
    words = Dictionary(["Ab", "Abc", "ab"], keep_case=True)
    (puzzle,) = words.generate(start="Ab", end="Abc", moves="change,add")
    assert puzzle.moves == ["change", "add"]
    own = Puzzle("Ab", "Abc", 1, ["Ab", "Abc"], 1, "easy")
    for game in (words.play(puzzle), words.play(own, "add")):
        assert (game.play("Abc"), game.state, game.ladder) == (None, "won", ["Ab", "Abc"])
    assert words.play(own).play("Abc") is not None


def test_threads_that_share_a_game_lose_no_turn():
    puzzle = ENGLISH.generate(start="cold", end="warm")[0]
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        for game in [ENGLISH.play(puzzle) for _ in range(20)]:
            levels = pool.map(lambda _: game.hint().level, range(4))
            assert sorted(levels) == [1, 2, 3, 4]


def test_phonics_chain_keeps_its_graphemes_and_title_in_another_set():
    (chain,) = ENGLISH.generate(taught=["alphabet", "sh"], pairs=["ship shop top"])
    assert chain.graphemes[0] == ["sh", "i", "p"] and chain.instructions[1] == "Change /i/ to /o/"
    copied = pickle.loads(pickle.dumps(dataclasses.replace(chain, title="Shopping")))
    page = wordladder.PuzzleSet([copied]).to_html(bottom_up=True)
    assert "Shopping" in page and "What is the word?" in page and "climb up" in page
    assert wordladder.stages()["satpin"] == list("satpin")


def test_spelling_is_kept_by_a_copy():
    british = pickle.loads(pickle.dumps(wordladder.Dictionary(spelling="uk", add=["zzzz"])))
    assert "grey" in british and "gray" not in british and british.check("gram gray tray").valid
    assert british.hint("mole", "told").word != "mold"


def test_set_is_written_as_a_book_a_picture_and_a_level_pack(tmp_path):
    made = ENGLISH.generate(8, steps=(3, 6), rising=True, scramble=True, with_words=True, seed=1)
    assert [each.score for each in made] == sorted(each.score for each in made)
    assert made[0].start in made.words["hints"] and ENGLISH.generate().words is None
    book = made.to_pdf(book=True, paper="6x9")
    assert book.startswith(b"%PDF") and book.endswith(b"%%EOF\n") and b"432 648" in book
    alone = PuzzleSet([pickle.loads(pickle.dumps(made[0]))])
    assert alone[0].scramble and "out of order" in alone.to_svg()
    with pytest.raises(Error, match="one puzzle"):
        made.to_svg()
    with pytest.raises(Error, match="HTML"):
        PuzzleSet(made, title="梯子").to_pdf()
    (tmp_path / "set.json").write_text(ENGLISH.generate(seed=1).to_json())
    assert all(ENGLISH.open_puzzles(tmp_path / "set.json", scramble=True)[0].clues)
