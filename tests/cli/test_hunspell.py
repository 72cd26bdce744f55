import itertools
import random
import subprocess

import pytest
from conftest import existing, large, run


def test_hunspell_affixes_follow_their_rules(write):
    affixes = (
        "SET ISO8859-2\nFLAG long\nNEEDAFFIX Na\nFORBIDDENWORD No\nCOMPOUNDFLAG Co\n"
        "PFX Un Y 1\nPFX Un 0 un .\nSFX Pl Y 2\nSFX Pl y ies [^aeiou]y\nSFX Pl 0 s [^y]\n"
        "SFX Er N 1\nSFX Er 0 er/Pl .\n"
    )
    write(affixes.encode("iso-8859-2"), "pl.aff")
    stems = "5\ntry/UnPl\nłąk/PlNa\ndo/UnEr po:verb\nsheep/Pl\nsheeps/No\n"
    done = run("words", "-d", write(stems.encode("iso-8859-2"), "pl.dic"))
    expected = "try tries untry untries łąks do undo doer doers sheep"
    assert set(done.out.split()) == set(expected.split())
    assert "compounds were not" in done.err
    write("SET\vUTF-8\nSET\n", "odd.aff")
    assert run("words", "-d", write("1\ncat\n", "odd.dic")).out == "cat\n"
    assert "only its stems" in run("words", "-d", write("2\ncat/S\ndog/S\n", "lone.dic")).err
    assert "--read-as hunspell" in run("words", "-d", "-", stdin="2\ncat/S\ndog/S\n", code=2).err


@large
def test_hunspell_agrees_with_the_hunspell_program():
    path = existing("/usr/share/hunspell/en_US.dic", "install hunspell-en-us")
    ours = set(run("words", "-d", path, "--keep-case").out.split())
    rivals = {a + w + b for w in ours if len(w) < 5 for a in ("", "un", "re") for b in ("s", "ed")}
    asked = {word for word in ours | rivals if word.isascii() and word.isalpha()}
    checker = ["hunspell", "-l", "-d", str(path.with_suffix(""))]
    refused = subprocess.run(checker, input="\n".join(asked), capture_output=True, text=True).stdout
    accepted = asked - set(refused.split())
    assert "cats" in ours and asked & ours <= accepted
    # Hunspell also accepts any word with its first letter raised.
    assert {word for word in accepted if word.islower()} <= ours


def expanded(write, affixes, stems, *options):
    write(affixes, "x.aff")
    return set(run("words", "-d", write(f"9\n{stems}\n", "x.dic"), *options).out.split())


def test_conversions_give_the_spelling_that_people_type(write):
    ligature = "SET UTF-8\nICONV 2\nICONV ij ĳ\nICONV cx ĉ\nSFX A Y 1\nSFX A 0 ĳ .\n"
    assert expanded(write, ligature, "wĳn\nĉu/A", "--letters", 4) == {"wijn", "ĉuij"}
    shorter = "SET UTF-8\nOCONV 2\nOCONV a x\nOCONV abc y\n"
    assert expanded(write, shorter, "abca\nab\nabcd", "--letters", 2) == {"yx", "xb", "yd"}


def test_forms_of_a_forbidden_stem_are_forbidden_unless_listed(write):
    affixes = "FORBIDDENWORD X\nSFX S Y 2\nSFX S 0 s .\nSFX S 0 ed .\nSFX T Y 1\nSFX T 0 os .\n"
    assert expanded(write, affixes, "g/T\ngo/XS\ngoed") == {"g", "goed"}


def test_list_without_words_of_one_length_still_has_words(write):
    assert expanded(write, "SFX S Y 1\nSFX S 0 s .\n", "elephant/S", "--letters", 3) == set()


def random_dictionary(rng):
    def text(least, most):
        return "".join(rng.choices("abé", k=rng.randint(least, most)))

    complex_prefixes = rng.random() < 0.3
    twofold, single = ("PFX", "SFX") if complex_prefixes else ("SFX", "PFX")
    lines = ["SET UTF-8", "NEEDAFFIX N", "COMPLEXPREFIXES" * complex_prefixes]
    for flag, kind in zip("ABCPQ", [twofold] * 3 + [single] * 2):
        lines.append(f"{kind} {flag} {rng.choice('YYN')} 3")
        for _ in range(3):
            strip = text(0, 2)
            more = rng.choice(["", "", "/B", "/C"] if kind == twofold else ["", "", "/A"])
            condition = strip or rng.choice([".", "[^a]", "[bé]", "[ab]é", "é"])
            lines.append(f"{kind} {flag} {strip or 0} {text(1, 2)}{more} {condition}")
    stems = {text(2, 6): "".join(rng.sample("ABCPQN", 3)) for _ in range(8)}
    return "\n".join(lines) + "\n", "\n".join(f"{stem}/{flags}" for stem, flags in stems.items())


@pytest.mark.parametrize("seed", range(40))
def test_words_of_each_length_are_those_that_the_hunspell_program_accepts(write, tmp_path, seed):
    files = random_dictionary(random.Random(seed))
    asked = ["".join(w) for size in range(1, 7) for w in itertools.product("abé", repeat=size)]
    ours = set().union(*(expanded(write, *files, "--letters", size) for size in range(1, 7)))
    assert ours == {word for word in expanded(write, *files) if len(word) < 7}
    checker = ["hunspell", "-G", "-i", "utf-8", "-d", tmp_path / "x"]
    answer = subprocess.run(
        checker, input="\n".join(asked).encode(), capture_output=True, env={"LC_ALL": "C.UTF-8"}
    )
    assert ours == set(answer.stdout.decode().split())


@large
def test_advice_does_not_wait_for_every_form(write):
    endings = ["".join(letters) for letters in itertools.product("abcdefghij", repeat=3)]
    rules = "".join(f"SFX A 0 {ending}/A .\n" for ending in endings)
    write(f"SFX A Y 1000\n{rules}", "x.aff")
    path = write("1000\n" + "".join(f"{stem}/A\n" for stem in endings), "x.dic")
    assert "leads to no word" in run("solve", "abc", "xyz", "-d", path, code=1, memory=1 << 30).err
