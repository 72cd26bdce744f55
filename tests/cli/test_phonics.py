"""Phonics chains, checked against the pronouncing dictionary itself."""

import functools
import json
import re

import pytest
from conftest import existing, large, passages, puzzles, run

CMU = "/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict"

# What each stage adds, with the phones that a teacher gives each grapheme. This is written apart
# from data/en/phonics.txt, so that a slip there shows.
STAGES = {
    "satpin": "s=S a=AE t=T p=P i=IH n=N",
    "short-vowels": "m=M d=D g=G o=AA o=AO c=K k=K e=EH u=AH r=R h=HH b=B f=F l=L",
    "alphabet": "j=JH v=V w=W x=K+S y=Y z=Z qu=K+W ck=K ff=F ll=L ss=S zz=Z",
    "digraphs": "sh=SH ch=CH tch=CH th=TH th=DH wh=W ng=NG nk=NG+K",
    "split-digraphs": "a-e=EY e-e=IY i-e=AY o-e=OW u-e=Y+UW u-e=UW",
    "vowel-teams": "ai=EY ay=EY ee=IY ea=IY igh=AY ie=AY oa=OW ow=OW ow=AW ou=AW oo=UW oo=UH ue=UW "
    "ue=Y+UW ew=UW ew=Y+UW oi=OY oy=OY aw=AO",
    "r-vowels": "ar=AA+R or=AO+R ore=AO+R er=ER ir=ER ur=ER air=EH+R ear=IH+R ear=IY+R",
}
SAID_TWO_WAYS = set("bath path ask fast last grass class plant new tube tune live read bow".split())


@functools.cache
def pronunciations():
    lines = existing(CMU, "install pocketsphinx-en-us").read_text().splitlines()
    return dict(line.split(" ", 1) for line in lines)


def taught_by(stage):
    names = list(STAGES)
    pairs = " ".join(STAGES[name] for name in names[: names.index(stage) + 1]).split()
    return [(pair.split("=")[0], pair.split("=")[1].split("+")) for pair in pairs]


def spelt(graphemes):
    return re.sub(r"-e (\S+)", r"\1e", " ".join(graphemes)).replace(" ", "")


def sounds_of(graphemes, phones, taught):
    """The word's sounds, if the graphemes give exactly its phones. A vowel is one sound."""
    if not graphemes:
        return None if phones else []
    for name, own in taught:
        if name == graphemes[0] and phones[: len(own)] == own:
            rest = sounds_of(graphemes[1:], phones[len(own):], taught)
            if rest is not None:
                return ([" ".join(own)] if name[0] in "aeiou" else own) + rest
    return None


def is_one_edit(a, b):
    if len(a) == len(b):
        return sum(x != y for x, y in zip(a, b)) == 1
    short, long = sorted((a, b), key=len)
    return any(long[:at] + long[at + 1:] == short for at in range(len(long)))


def checked_sounds(puzzle, taught):
    words, graphemes = puzzle["solution"], puzzle["graphemes"]
    assert [spelt(each) for each in graphemes] == words and len(set(words)) == len(words)
    sounds = [sounds_of(g, pronunciations()[w].split(), taught) for w, g in zip(words, graphemes)]
    assert None not in sounds, puzzle
    for step in range(1, len(words)):
        assert is_one_edit(sounds[step - 1], sounds[step]), puzzle
        assert is_one_edit(graphemes[step - 1], graphemes[step]), puzzle
    return sounds


def said(instruction, sounds):
    """Does to the sounds what the script says."""
    sound = r"(?:the (first|last) )?/(\w+)/"

    def place_of(which, name):
        places = [at for at, each in enumerate(sounds) if each == name]
        assert (len(places) > 1) == bool(which)
        return places[-1 if which == "last" else 0]

    if found := re.fullmatch(f"Change {sound} to /(\\w+)/", instruction):
        at = place_of(found[1], found[2])
        return [*sounds[:at], found[3], *sounds[at + 1:]]
    if found := re.fullmatch(f"Take away {sound}", instruction):
        at = place_of(found[1], found[2])
        return sounds[:at] + sounds[at + 1:]
    found = re.fullmatch(f"Add /(\\w+)/ (?:at the (start|end)|after {sound})", instruction)
    ends = {"start": 0, "end": len(sounds)}
    at = ends[found[2]] if found[2] else place_of(found[3], found[4]) + 1
    return [*sounds[:at], found[1], *sounds[at:]]


@large
@pytest.mark.parametrize("stage", STAGES)
def test_fifty_chains_of_each_stage_keep_every_rule(stage, everyday):
    chains = puzzles("--taught", stage, "--number", 50, "--seed", 1)
    assert len(chains) == 50
    newest = {pair.split("=")[0] for pair in STAGES[stage].split()}
    for chain in chains:
        words, sounds = chain["solution"], chain["sounds"]
        checked_sounds(chain, taught_by(stage))
        assert len(words) == 11 == len({everyday[word]["base"] for word in words})
        assert {everyday[word]["vocabulary"] for word in words} == {"children"}
        assert not SAID_TWO_WAYS & set(words)
        assert newest & {grapheme for word in chain["graphemes"] for grapheme in word}
        for step, instruction in enumerate(chain["instructions"][1:]):
            assert said(instruction, sounds[step]) == sounds[step + 1]


def test_stages_are_those_that_the_error_names():
    told = run("generate", "--taught", "s,a,q,ing", code=2).err
    assert '"ing" is not a grapheme' in told and f"The stages are {', '.join(STAGES)}." in told


@pytest.mark.parametrize("word", ["was", "put", "is", "pins", "ball", "bath", "tube", "for"])
def test_word_with_an_untaught_sound_is_refused(word):
    done = run("generate", "--taught", "split-digraphs", "--from", word, code=2)
    assert f'"{word}" is not built of the sounds' in done.err


def test_other_sound_of_a_grapheme_has_a_key_word():
    (chain,) = puzzles("--taught", "S,A,T,P,I,N,s:his", "--from", "is", "--steps", 2, "--seed", 1)
    assert (chain["graphemes"][0], chain["sounds"][0]) == (["i", "s"], ["i", "z"])


@pytest.mark.parametrize("focus, shapes", [("sh", "CVC"), ("a_e", "cvc,ccvc"), ("ar", "CVC,CVCC")])
def test_focus_fills_a_third_and_shape_bounds_every_word(focus, shapes):
    options = ["--taught", "alphabet", "--focus", focus, "--shape", shapes, "--steps", "4-9"]
    focus = focus.replace("_", "-")
    taught = taught_by("alphabet") + [pair for pair in taught_by("r-vowels") if pair[0] == focus]
    chains = puzzles(*options, "--number", 12, "--seed", 2)
    assert sorted(len(chain["solution"]) - 1 for chain in chains) == sorted([*range(4, 10)] * 2)
    for chain in chains:
        assert 3 * sum(focus in word for word in chain["graphemes"]) >= len(chain["solution"])
        for sounds in checked_sounds(chain, taught):
            shape = "".join("V" if sound[0] in "AEIOU" else "C" for sound in sounds)
            assert shape in shapes.upper().split(",")


def test_graphemes_that_are_added_to_a_stage_are_favoured():
    for chain in puzzles("--taught", "alphabet,a-e,i-e", "--number", 10, "--seed", 1):
        assert {"a-e", "i-e"} & {grapheme for word in chain["graphemes"] for grapheme in word}


def test_short_o_is_one_sound_in_a_teachers_own_chain():
    (chain,) = puzzles("--taught", "alphabet", "--pairs", "-", stdin="cat cot dot dog log lot")
    assert chain["instructions"][3] == "Change /t/ to /g/"


def test_given_moves_replace_the_usual_three():
    for chain in puzzles("--taught", "digraphs", "--moves", "change", "--number", 5, "--seed", 1):
        assert len({len(word) for word in chain["graphemes"]}) == 1


@pytest.mark.parametrize(
    "options, told",
    [
        (["--focus", "sh"], "--focus goes with --taught"),
        (["--taught", "satpin", "--shape", "CXC"], '"CXC" is not a shape'),
        (["--taught", "satpin", "--moves", "change,anagram"], "do not go together"),
        (["--taught", "satpin", "--language", "es"], "no phonics for Spanish"),
    ],
)
def test_what_cannot_be_phonics_is_told(options, told):
    assert told in run("generate", *options, code=2).err


@pytest.mark.parametrize("ladder", ["sea see bee", "fog fox box", "saw sore more", "cat cot dog"])
def test_own_chain_must_change_exactly_one_sound(ladder):
    done = run("generate", "--taught", "r-vowels", "--pairs", "-", stdin=ladder, code=2)
    assert "line 1: the step to" in done.err and "exactly one sound" in done.err


def test_sheet_has_a_box_for_each_grapheme_a_script_and_cards(tmp_path):
    path = tmp_path / "set.json"
    ladder = "ship shop top tape shape"
    run("generate", "--taught", "split-digraphs", "--pairs", "-", "-o", path, stdin=ladder)
    page = run("generate", "--set", path, "--format", "html").out
    pupil = page.split("<svg")[1]
    boxes_and_arcs = re.search('stroke-width="25" d="(.*?)"', pupil)[1]
    assert passages(page, "given") == ["ship"] and ">sh</tspan>" in pupil
    assert (boxes_and_arcs.count("z"), boxes_and_arcs.count("c")) == (15, 2)
    assert "Change /i/ to /o/. What is the word? shop" in passages(page, "script")
    assert passages(page, "card") == ["a-e", "i", "o", "p", "sh", "t"]
    played = run("play", "--set", path, stdin="top\nshop\ntop\ntape\nshape\n").out
    assert '"ship" to "top" does more' in played and "Solved in 4 steps: par." in played

    stored = json.loads(path.read_text())
    stored["puzzles"][0]["solution"][1] = "shot"
    path.write_text(json.dumps(stored))
    assert "graphemes must spell" in run("generate", "--set", path, code=2).err
