"""A set of words, and every question that can be asked of it."""

from __future__ import annotations

import datetime
import json
import os
import random
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, overload

from . import _core
from ._arguments import Moves, Path, Progress, RequireListed, all_encoded, control, encoded
from ._arguments import flag, from_digits, move_names, natural, pair_list, required_ends, text
from ._arguments import as_pasted, comma_separated, whole
from ._definitions import Definitions, definitions_in
from ._games import Game, Hint, hint_from
from ._ladders import Ladders
from ._pickling import VERSION, check_version
from ._puzzles import Difficulty, Puzzle, PuzzleSet, compiled_with_moves, date_text
from ._results import Stats, Verdict, stats_from
from ._rules import Rules, checked, checked_effort
from ._sources import File, GivenPairs, Words, file_options, letter_set, pairs_of, source_of
from ._sources import theme_of
from ._trace import Trace, trace_from
from ._words import Mark, Meaning, Unlisted, Vocabulary, WordDetails

# What an older pickle's options lack.
_LATER_OPTIONS: dict[str, object] = {
    **file_options(File("")),
    "turkish_case": False,
    "keep_letters": b"",
    "digraphs": b"",
    "language": b"",
    "clean": False,
    "allow_offensive": False,
}


class _Usual(int):
    """A default that gives way where the rest of a request has a size of its own."""


def _ready_source(options: dict[str, Any]) -> _core.Source:
    return _core.ready_source(options["language"] or b"en")


def _ladder_words(ladder: str | Iterable[str]) -> list[bytes]:
    words = _core.split_ladder(encoded(ladder)) if isinstance(ladder, str) else ladder
    return all_encoded("the ladder", words)


class Dictionary:
    """An immutable set of words, safe to use from any number of threads, and to pickle.

    Long work releases the GIL and answers Ctrl-C. Where a method takes `progress`, it is called
    with the stage and the fraction done, and may raise to cancel. Bad input raises `Error`, and
    a file that cannot be read raises `OSError`.
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        add: Words | None = None,
        exclude: Words | None = None,
        vocabulary: Vocabulary | None = None,
        letters: int | None = None,
        keep_case: bool = False,
        ignore_accents: bool = False,
        keep_punctuation: bool = False,
        no_names: bool = False,
        encoding: str | None = None,
        column: str | int | None = None,
        header: bool | None = None,
        frequency: str | int | None = None,
        ranked: bool = False,
        read_as: str | None = None,
        separator: str | None = None,
        skip: int | None = None,
        turkish_case: bool = False,
        keep_letters: str | Iterable[str] | None = None,
        digraphs: str | Iterable[str] | None = None,
        language: str | None = None,
        clean: bool = False,
        allow_offensive: bool = False,
    ) -> None:
        """Reads `words`: a path, a `File`, any iterable of words, or None for a ready list.

        `language` chooses the ready list, English by default, or says what `words` are in. Where
        a mapping has strings for values, they are its words' definitions.
        `add` and `exclude` are further lists of any kind. `letters` keeps one word length, which
        is quicker to load. The rest are the command line's options of the same names. A guess
        about a file's format is reported as a warning.
        """
        code = text("language", language)
        first = _core.ready_source(code or b"en") if words is None else source_of("words", words)
        sources = [first] if add is None else [first, source_of("add", add)]
        options: dict[str, object] = {
            "exclude": [] if exclude is None else [source_of("exclude", exclude)],
            "vocabulary": text("vocabulary", vocabulary),
            "language": code,
            "clean": flag("clean", clean),
            "allow_offensive": flag("allow_offensive", allow_offensive),
            "letters": natural("letters", letters),
            "keep_case": bool(keep_case),
            "ignore_accents": bool(ignore_accents),
            "keep_punctuation": bool(keep_punctuation),
            "no_names": bool(no_names),
            "turkish_case": bool(turkish_case),
            "keep_letters": letter_set("keep_letters", keep_letters),
            "digraphs": letter_set("digraphs", digraphs),
            **file_options(
                File("", read_as, separator, skip, header, column, encoding, frequency, ranked)
            ),
        }
        # A file may change, so it is read for puzzles now. A ready list can wait.
        built_in = words is None and add is None and exclude is None
        self._built_in_options = options if built_in else None
        self._words, self._puzzle_words = _core.read(sources, options, not built_in)
        self._report: str | None = None
        defining = zip((words, add), sources, self._words.have_definitions())
        lists = [
            (given, source)
            for given, source, has in defining
            if given is not None and (has or isinstance(given, Mapping))
        ]
        self._definitions = Definitions(lists, options) if lists else None
        self._glossary: _core.Glossary | None = None
        for notes in self._words.notes():
            for note in notes:
                warnings.warn(note, stacklevel=2)

    def _for_puzzles(self) -> _core.Dictionary:
        if self._puzzle_words is None:
            options = self._built_in_options or {}
            _, self._puzzle_words = _core.read([_ready_source(options)], options, True)
        return self._puzzle_words or self._words

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        state: dict[str, Any] = {**vars(self), "_words": None, "_puzzle_words": None}
        del state["_glossary"]
        if self._built_in_options is None:
            state.update(_words=self._words.contents(None), _report=json.dumps(self.report()))
            if self._for_puzzles().size() > self._words.size():
                state.update(_puzzle_words=self._for_puzzles().contents(None))
        return VERSION, state

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        version, fields = state
        check_version(version)
        vars(self).update({"_definitions": None, "_glossary": None, **fields})
        if self._built_in_options is not None:
            options = self._built_in_options = {**_LATER_OPTIONS, **self._built_in_options}
            self._words, _ = _core.read([_ready_source(options)], options, False)
            return
        self._words = _core.from_contents(*fields["_words"])
        larger = fields["_puzzle_words"]
        self._puzzle_words = _core.from_contents(*larger) if larger else self._words

    def __len__(self) -> int:
        return self._words.size()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._words.contains(encoded(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

    def words(self, letters: int | None = None) -> list[str]:
        """The words, or those of one length: shortest first, then in code-point order."""
        return self._words.words(natural("letters", letters))

    def report(self) -> dict[str, Any]:
        """How each list was read, as `wordladder words --report --format json` gives it."""
        report = dict(json.loads(self._report or self._words.report()))
        for entry, notes in zip(report["lists"], self._words.notes()):
            entry["notes"] = notes
        return report

    @property
    def language(self) -> str | None:
        """The code of the words' language, if it is known."""
        return self._words.language() or None

    def define(self, word: str) -> list[Meaning]:
        """The meanings of any word, commonest first; for an inflected form, those of its base too.

        A definition in one of the dictionary's own lists wins. Only English has others, and a
        list of your own gets those only with `language="en"`.
        """
        return [
            Meaning(base, part or None, sense, mark or None, source or None)
            for base, part, sense, mark, source in self._meanings().define(encoded(word))
        ]

    def clue(self, word: str) -> str | None:
        """A short clue that holds no form of `word`; None if there is none."""
        return self._meanings().clue(encoded(word)) or None

    def _meanings(self) -> _core.Glossary:
        if self._glossary is None:
            own = self._definitions.read() if self._definitions else []
            self._glossary = _core.glossary(own, self._words)
        return self._glossary

    def base_of(self, word: str) -> str:
        """The base form: "die" for "dies". Any word that is no known inflection is its own."""
        return _core.base_of(self._words, encoded(word))

    def mark_of(self, word: str) -> Mark | None:
        """Whether any word of the language is "unsuitable" or "offensive"; None for a clean one."""
        return _core.mark_of(self._words, encoded(word)) or None

    def details(self, word: str) -> WordDetails | None:
        """All that is known of a word but its meanings; None if it is not listed."""
        found = _core.details(self._words, encoded(word))
        return found and WordDetails(*found[:3], found[3] or None, found[4] or None)

    def explain_unlisted(self, word: str) -> Unlisted | None:
        """What to tell someone who typed `word`; None if it is listed."""
        found = _core.explain_unlisted(self._words, encoded(word))
        return found and Unlisted(*found)

    def solve(self, start: str, end: str, rules: Rules | None = None) -> Ladders:
        """All the shortest ladders, or all that `rules` ask for. The ends need not be listed."""
        how = checked(rules)
        found = _core.solve(self._words, encoded(start), encoded(end), how)
        return Ladders._of(found, self._words, how)

    def length(self, start: str, end: str, rules: Rules | None = None) -> int:
        """The number of words in such a ladder; 0 if there is none."""
        return _core.length(self._words, encoded(start), encoded(end), checked(rules))

    def trace(self, start: str, end: str, rules: Rules | None = None) -> Trace:
        """The classic search as it ran. Its only rules are moves, avoid and require_listed."""
        how = checked(rules)
        found, *written = _core.trace(self._words, encoded(start), encoded(end), how)
        return trace_from(Ladders._of(found, self._words, how), *written)

    def why_no_ladder(self, start: str, end: str, rules: Rules | None = None) -> str | None:
        """One sentence that says why there is no ladder; None if there is one."""
        query = (self._words, encoded(start), encoded(end), checked(rules))
        return None if _core.length(*query) else _core.explain(*query)

    def lengths(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[int]:
        """`length` for each pair, on all cores. A large batch costs far less for each pair."""
        how = control(threads, progress)
        return _core.lengths(self._words, pair_list(pairs), checked(rules), *how)

    def counts(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[int]:
        """How many ladders each pair has, as `lengths` gives their length."""
        how = control(threads, progress)
        counts = _core.counts(self._words, pair_list(pairs), checked(rules), *how)
        return [from_digits(digits) for digits in counts]

    def solve_pairs(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[Ladders]:
        """`solve` for each pair, on all cores."""
        how = checked(rules)
        answers = _core.solve_pairs(self._words, pair_list(pairs), how, *control(threads, progress))
        return [Ladders._of(found, self._words, how) for found in answers]

    def neighbors(self, word: str, moves: Moves = "change") -> list[str]:
        """The listed words one move away."""
        return _core.neighbors(self._words, encoded(word), move_names(moves))

    def explore(self, word: str, moves: Moves = "change") -> list[list[str]]:
        """The words at each number of steps from `word`, which stands alone at 0."""
        return _core.explore(self._words, encoded(word), move_names(moves))

    def components(self, letters: int | None = None, moves: Moves = "change") -> list[list[str]]:
        """The islands of each word length, largest first."""
        return _core.components(self._words, natural("letters", letters), move_names(moves))

    def stats(
        self,
        letters: int | None = None,
        moves: Moves = "change",
        *,
        histogram: bool = False,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[Stats]:
        """The figures of each word length's graph, with its exact longest shortest ladder."""
        graph = (natural("letters", letters), move_names(moves))
        how = control(threads, progress)
        return stats_from(_core.stats(self._words, *graph, flag("histogram", histogram), *how))

    def central(
        self,
        letters: int | None = None,
        moves: Moves = "change",
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> dict[str, float]:
        """Each word's exact betweenness, highest first: over unordered pairs, not normalised."""
        graph = (natural("letters", letters), move_names(moves))
        return _core.central(self._words, *graph, *control(threads, progress))

    def cut_words(
        self,
        letters: int | None = None,
        moves: Moves = "change",
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> dict[str, int]:
        """The words whose loss splits a component, each with how many it cuts off, most first."""
        graph = (natural("letters", letters), move_names(moves))
        return _core.cut_words(self._words, *graph, *control(threads, progress))

    def to_networkx(
        self, letters: int | None = None, moves: Moves = "change", *, component: str | None = None
    ) -> Any:
        """The graph of all words, of one length, or of the words joined to `component`.

        It is a `networkx.Graph`, or a `networkx.DiGraph` if the moves are one-way. Where the list
        knows it, each node has its `familiarity`, from 0 to 1, and its smallest `vocabulary`.
        """
        import networkx

        words, edges, two_way = _core.graph(
            self._words, natural("letters", letters), move_names(moves), encoded(component or "")
        )
        graph = networkx.Graph() if two_way else networkx.DiGraph()
        graph.add_nodes_from((word, self._words.familiarity(word)) for word in words)
        graph.add_edges_from(edges)
        return graph

    def generate(
        self,
        number: int = _Usual(1),
        *,
        letters: int = _Usual(4),
        steps: int = _Usual(5),
        start: str | None = None,
        end: str | None = None,
        unique: bool = False,
        difficulty: Difficulty | None = None,
        seed: int | datetime.date | None = None,
        moves: Moves = "change",
        allow_offensive: bool = False,
        effort: float = 20_000_000,
        pairs: GivenPairs | None = None,
        theme: Words | None = None,
        practice: Words | None = None,
        date: datetime.date | str | None = None,
        days: int | None = None,
        clues: bool = False,
        title: str | None = None,
    ) -> PuzzleSet:
        """`number` fair puzzles, or all that exist if they are fewer.

        As on the command line, par in a ready list is set over its large vocabulary, unless the
        dictionary was given another.

        `pairs` are your own pairs or whole ladders. `theme` is one of `themes()`, or words that
        belong together. `practice` are words to work in. Each may be a file. A `date` gives that
        day's puzzle, as does a date for the `seed`, and with `days` a calendar. These choose their
        own sizes, unless you give some. What could not be done is reported as a warning.

        The search for each puzzle stops after `effort` tries (0 is never). It then warns, or raises
        `Error` if it has none.
        """
        if date is not None and seed is not None:
            raise _core.Error("date and seed do not go together.")
        if isinstance(seed, datetime.date):
            date, seed = seed, None
        glossary = self._meanings() if flag("clues", clues) else None
        for chosen in (theme, practice):
            if glossary and isinstance(chosen, Mapping):
                glossary = glossary.with_more(definitions_in(chosen))
        sizes = {"letters": letters, "steps": steps, "number": number}
        options: dict[str, object] = {
            **{name: None if type(n) is _Usual else natural(name, n) for name, n in sizes.items()},
            "days": None if days is None else natural("days", days),
            "start": encoded(start or ""),
            "end": encoded(end or ""),
            "unique": flag("unique", unique),
            "difficulty": text("difficulty", difficulty),
            "seed": random.getrandbits(64) if seed is None else whole("seed", seed) % 2**64,
            "moves": move_names(moves),
            "allow_offensive": flag("allow_offensive", allow_offensive),
            "effort": checked_effort(effort),
            "pairs": None if pairs is None else pairs_of(pairs),
            "theme": None if theme is None else theme_of(theme),
            "practice": None if practice is None else source_of("practice", practice),
            "date": date_text(date),
            "clues": glossary,
        }
        found = _core.generate(self._for_puzzles(), options)
        for note in found.notes():
            warnings.warn(note, stacklevel=2)
        if not found.complete():
            warnings.warn("the search was cut short. For more, raise effort.", stacklevel=2)
        return PuzzleSet._of(found if title is None else found.titled(text("title", title)))

    def open_puzzles(self, path: Path) -> PuzzleSet:
        """A saved set, as it was saved. Warns of a solution that this list does not allow."""
        source = _core.file_source(os.fsencode(path))
        opened, notes = _core.open_puzzles(source, self._for_puzzles())
        for note in notes:
            warnings.warn(note, stacklevel=2)
        return PuzzleSet._of(opened)

    def check(
        self,
        ladder: str | Iterable[str],
        moves: Moves = "change",
        *,
        require_listed: RequireListed = None,
    ) -> Verdict:
        """Checks a list of words, or a ladder as people paste it: "cold -> cord -> card".

        Like `hint`, it accepts the words with which puzzles are played.
        """
        rules = (move_names(moves), required_ends(require_listed))
        words, valid, par, step, reason = _core.check(
            self._for_puzzles(), _ladder_words(ladder), *rules
        )
        if valid:
            return Verdict(words, True, par, None, None)
        return Verdict(words, False, None, step, reason)

    def check_each(
        self,
        ladders: str | Iterable[Iterable[str]],
        moves: Moves = "change",
        *,
        require_listed: RequireListed = None,
    ) -> list[Verdict]:
        """`check` for several ladders, which may be pasted: as nested arrays, or one to a line."""
        given = as_pasted(ladders)
        each = _core.split_ladders(encoded(given)) if isinstance(given, str) else given
        return [self.check(ladder, moves, require_listed=require_listed) for ladder in each]

    @overload
    def hint(
        self,
        so_far: str | Iterable[str],
        target: str,
        moves: Moves = ...,
        *,
        level: None = ...,
        avoid: str | Iterable[str] = ...,
        easiest: bool = ...,
    ) -> str | None:
        ...

    @overload
    def hint(
        self,
        so_far: str | Iterable[str],
        target: str,
        moves: Moves = ...,
        *,
        level: int,
        avoid: str | Iterable[str] = ...,
        easiest: bool = ...,
    ) -> Hint | None:
        ...

    def hint(
        self,
        so_far: str | Iterable[str],
        target: str,
        moves: Moves = "change",
        *,
        level: int | None = None,
        avoid: str | Iterable[str] = (),
        easiest: bool = False,
    ) -> Hint | str | None:
        """A familiar next word that is not yet used; None at a dead end.

        With a `level`, it is a `Hint`: 1 has the steps left, 2 the letter to change, 3 a clue, and
        4 the word.
        """
        query = (self._for_puzzles(), _ladder_words(so_far), encoded(target), move_names(moves))
        told = 4 if level is None else natural("level", level)
        rules = (comma_separated("avoid", avoid), flag("easiest", easiest))
        found = hint_from(_core.hint(*query, told, *rules, self._meanings() if told == 3 else None))
        return found.word if found and level is None else found

    def play(self, puzzle: Puzzle, moves: Moves | None = None) -> Game:
        """A new game. A puzzle from a set remembers its `moves`."""
        return Game(self, _core.new_game(self._for_puzzles(), *compiled_with_moves(puzzle, moves)))

    def restore_game(self, saved: str) -> Game:
        """Opens what `Game.save` gave, as it was. Warns if this list lacks some of its words."""
        compiled = _core.restore_game(self._for_puzzles(), encoded(saved, "saved"))
        if compiled.warning():
            warnings.warn(compiled.warning(), stacklevel=2)
        return Game(self, compiled)
