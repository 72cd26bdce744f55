"""Markdown, XML, YAML and JSON give their items, and never their prose or tags."""

import pytest
from conftest import run
from test_kinds_of_file import WORDS, settled

HEAD = '<?xml version="1.0" encoding="ISO-8859-1"?>\n'


def each(form):
    return "".join(form % word for word in WORDS)


DOCUMENTS = {
    "nested.md": "Intro\n=====\n\nprose\n\n* cold\n  + **cord**\n\n  More prose.\n1) [card](x.md)\n"
    "2) `ward` - to guard\n\n```\n- code\n```\n\n> quoted\n",
    "tasks.md": "- [ ] cold\n- [x] cord\n\n|Word|n|\n|:-|-:|\n|card|1|\n|*ward*<br>|2|\n",
    "no header.md": "| | |\n|-|-|\n| 1 | cold |\n| 2 | cord |\n| 3 | card |\n| 4 | ward |\n",
    "windows.md": "\ufeff# Words\r\n\r\n- cold\r\n- cord\r\n- card\r\n- ward",
    "items.xml": "<list><!-- warm --><w>cold</w><w f='2'>co&#114;d</w>\n"
    "<w><![CDATA[card]]></w><w>\n ward\n</w></list>",
    "declared.txt": HEAD + "<a><title>My list</title>" + each("<b>%s</b>") + "</a>",
    "attributes.xml": "<a>" + each('<w text="%s" n="1"/>') + "</a>",
    "records.xml": "<a>" + each("<e><word>%s</word><pos>n</pos></e>") + "</a>",
    "groups.xml": '<a><g n="x"><word>cold</word></g><g n="y"><word>cord</word><word>card</word>'
    "<word>ward</word></g></a>",
    "apple.plist": HEAD + '<!DOCTYPE plist PUBLIC "x" "y.dtd">\n<plist version="1.0"><array>'
    + each("<string>%s</string>") + "</array></plist>",
    "keys.plist": HEAD + "<plist><dict>" + each("<key>%s</key><string>a b</string>")
    + "</dict></plist>",
    "records.plist": HEAD + "<plist><array>"
    + each("<dict><key>word</key><string>%s</string><key>n</key><true/></dict>")
    + "</array></plist>",
    "alternate.xml": "<a>" + each("<word>%s</word><def>a b</def>") + "</a>",
    "parted.xml": "<a><w>cold</w><w>cord</w><br/><w>card</w><w>ward</w></a>",
    "twice.xml": "<a><e><word>cold</word><n>1</n><word>cord</word></e><e><word>card</word></e>"
    "<e><word>ward</word></e></a>",
    "block.yaml": "words: |\n" + each("  %s\n"),
    "glossary.yaml": "- cold: not warm\n- cord\n- card: paper\n- ward: a room\n",
    "glossary.json": "[" + each('{"%s": "a b"},') + "]",
    "quiz.json": "[" + each('{"question": "a b", "answer": "%s"},') + "]",
    "by day.json": '{"01-01": "cold", "01-02": "cord", "01-03": "card", "01-04": "ward"}',
    "flow.yaml": "# Words\n[cold, 'cord', \"c\\x61rd\", ward]\n",
    "wrapped.yml": "title: My list\nversion: 2\nwords:\n  - &a cold\n  - cord # rope\n"
    "  - card\n  - ward\n",
    "records.yaml": each("- word: %s\n  clue: >\n    a long\n    clue\n"),
    "plain.yaml": "cold\ncord\ncard\nward\n",
    "levels.json": '[{"level": 1, "words": ["cold", "cord"]},'
    '{"level": 2, "words": ["card", "ward"]}]',
    "deep.json": '{"version": "2.0", "sets": {"all": [' + each('{"mot": "%s"},') + "]}}",
    "by letter.json": '{"c": {"cold": 1, "cord": 1, "card": 1}, "w": {"ward": 1}}',
    "numbered.json": '{"1": "cold", "2": "cord", "3": "card", "4": "ward"}',
}  # fmt: skip


@pytest.mark.parametrize("name", DOCUMENTS)
def test_document_gives_its_items(write, name):
    assert run("words", "-d", write(DOCUMENTS[name], name)).out.split() == WORDS


@pytest.mark.parametrize(
    "name, content, asks",
    [
        ("a.yaml", "pets: [cat]\nmine:\n  a: [cold, cord]\n  bc: [card, ward]\n", "--column mine"),
        ("a.md", "- cold, cord\n- card, ward, cold\n\nSome prose.\n", "--column all"),
        ("a.yaml", "---\n- cold\n- cord\n---\n- card\n- ward\n", "--column all"),
        ("a.md", "cold\ncord\ncard\nward\n", "--read-as lines"),
        ("a.xml", '<r><string-array name="pets"><i>cat</i></string-array>'
         '<string-array name="mine">'
         + each("<i>%s</i>") + "</string-array></r>", "--column mine"),
        ("a.json", '{"cold": {"like": ["icy"]}, "cord": {"like": []}, "card": {}, "ward": {}}',
         "--column keys"),
        ("a.yaml", "cold:\n  like: [icy]\ncord:\n  n: 1\ncard:\nward:\n", "--column keys"),
        ("a.json", '{"name": "Mine", "words": "cold, cord, card, ward"}', "--column words"),
        ("a.xml", "<a>" + each("<en>%s</en><fr>mot</fr>") + "</a>", "--column en"),
        ("a.csv", "name,type\nhot dog,food\n" + each("%s,thing\n"), "--column name"),
        ("a.csv", "name,type\n" + each("hot dog,%s\n"), "--column type"),
        ("a.js", "".join(f'w[{n}] = "{word}";\n' for n, word in enumerate(WORDS))
         + 'hues = ["red", "blue"];', "--column w"),
        ("a.txt", "cold - cord - card\nward - cold - cord\n", "--column all"),
        ("a.txt", "cold / cord\ncard / ward\n", "--column all"),
        ("a.txt", "cold、cord\ncard，ward\n", "--column all"),
        ("a.py", "A = ['cold']\nB = ['cord', 'card']\nALL = A + B + ['ward']\n", "--column ALL"),
    ],
)  # fmt: skip
def test_document_with_several_readings_asks(write, name, content, asks):
    assert settled("words", "-d", write(content, name), asks=asks).out.split() == WORDS


LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
FAULTS = {
    "line 3: the XML is not valid: mismatched tag": ("a.xml", "<a>\n<w>cold</w>\n</b>"),
    "line 1: the XML is nested past": ("a.xml", "<a>" * 100_000),
    "amplification": ("a.xml", f'<!DOCTYPE a [<!ENTITY e0 "x">{LAUGHS}]><a>&e11;</a>'),
    "a.xml has no words": ("a.xml", "<settings><width>3</width><mode>fast</mode></settings>"),
    "line 3: the YAML is not valid": ("a.yml", "- cold\n- cord\nward: x\n"),
    "line 1: the YAML is nested past": ("a.yml", "[" * 100_000),
    "limit of 256 columns": ("a.md", "|a" * 300 + "\n" + "|-" * 300 + "\n|b\n"),
    'line 5: "pets: cat dog"': ("a.md", "# Mine\n\n- cold\n\n- pets: cat dog\n"),
}


@pytest.mark.parametrize("message", FAULTS)
def test_fault_in_a_document_is_named_with_its_line(write, message):
    name, content = FAULTS[message]
    assert message in run("words", "-d", write(content, name), code=2, memory=512 << 20).err


def test_xml_reads_no_other_file(write):
    secret = write("secret\n", "secret.txt")
    document = f'<!DOCTYPE a [<!ENTITY s SYSTEM "file://{secret}">]><a><w>cold</w><w>&s;</w></a>'
    assert run("words", "-d", write(document, "a.xml")).out == "cold\n"


def test_option_comes_before_magic_bytes_and_those_before_the_extension(write):
    xml = write(HEAD + "<a><w>cold</w><w>cord</w></a>", "a.json")
    assert run("words", "-d", xml).out == "cold\ncord\n"
    assert "not understood" in run("words", "-d", write("pets: cat dog\n", "a.txt"), code=2).err
    yaml = write("pets: cat dog\n", "a.yml")
    assert run("words", "-d", yaml).out == "pets\n"
    assert run("words", "-d", yaml, "--read-as=words").out == "cat\ndog\n"
