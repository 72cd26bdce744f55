// Languages, and the user's own lists.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { fixture, native } from "../../js/tests/native.js";
import { ENGLISH_CONTROLS, ONCE, scenario } from "./scenario.js";
import { eventually } from "./tab.js";

const fourLetters = native(["words", "--letters=4", "--vocabulary=everyday"]);

scenario(
  "the language switch changes every page, and is remembered",
  "#play",
  async (tab, { otherVisitor }) => {
    const daily = (language) => {
      const saved = native(["generate", "--date=2027-03-01", `--language=${language}`, "--format=json"]);
      const [{ written }] = JSON.parse(saved).puzzles;
      return `${written[0]} to ${written.at(-1)}`;
    };
    for (const [name, code] of [
      ["Español", "es"],
      ["Français", "fr"],
      ["Deutsch", "de"],
    ]) {
      await tab.select("Language of the words", name);
      await tab.shows("#puzzle-title", daily(code));
      await tab.click("Solve");
      await tab.shows("#solve-status", "shortest ladder");
      await tab.click("Play");
      await tab.shows("#puzzle-title", daily(code));
    }
    await tab.click("Set");
    await tab.shows("#worksheet >>> .heading", "Wortleitern");
    await tab.load("#play");
    await tab.shows("#puzzle-title", daily("de"));
    const link = await tab.address;

    // A link means the same to everyone, whatever she last chose.
    await tab.follow("#play?date=2027-03-01");
    await tab.shows("#puzzle-title", "leek to bean");
    await tab.click("Solve");
    await tab.shows("#route", "warm");
    await (await otherVisitor(link)).shows("#puzzle-title", daily("de"));
  },
  { stored: ENGLISH_CONTROLS, ...ONCE },
);

scenario(
  "an own list survives a reload, and its link says that it needs the list",
  "#play?seed=5",
  async (tab, { otherVisitor }) => {
    await tab.chooseFile("class.txt", fourLetters);
    const title = native(["generate", "-d", "-", "--seed=5"], fourLetters).split("\t", 2).join(" to ");
    await tab.shows("#puzzle-title", title);
    await tab.reload();
    await tab.shows("#puzzle-title", title);
    const link = await tab.address;
    await tab.load("#solve");
    await tab.shows("#list-name", "class.txt");

    const friend = await otherVisitor(link);
    await friend.shows("#missing-list", "class.txt");
    assert.deepEqual(await friend.all("#rungs"), []);
    await friend.chooseFile("other.txt", fourLetters.slice(500));
    await friend.shows("#list-status", "not the list that the link was made with");
    await friend.follow(link);
    await friend.shows("#missing-list");
    await friend.chooseFile("renamed.txt", fourLetters.toUpperCase().replaceAll("\n", "\r\n"));
    await friend.shows("#puzzle-title", title);

    await friend.click("Remove it from this device");
    await friend.shows("#list-name", "English");
    await eventually(async () => assert.ok(!(await friend.all("header option")).includes("renamed.txt")));
    await friend.load(link);
    await friend.shows("#missing-list");
  },
);

const inMenu = async (tab) => (await tab.all("header option")).slice(4, -1).sort();

scenario(
  "every file stays until it is removed, whatever its name or words",
  "#solve?from=cat&to=dog",
  async (tab, { otherTab }) => {
    const choose = async (name, words, label = name) => {
      await tab.chooseFile(name, words);
      await tab.shows("#list-name", label);
    };
    await choose("words.txt", "cot\ncog\n");
    await choose("words.txt", "cot\ndot\n", "words.txt (2)");
    await tab.click("commonest words first");
    await tab.control("Easiest");
    const copies = [..."abcdefghi"].map((letter) => `${letter}.txt`);
    for (const name of copies) await choose(name, "cot\ncog\n");
    const other = await otherTab("#archive");
    await eventually(async () =>
      assert.deepEqual(await inMenu(other), [...copies, "words.txt", "words.txt (2)"]),
    );

    await tab.page.bringToFront();
    await tab.select("Language of the words", "words.txt (2)");
    await tab.hasWords("#route", "cat cot dot dog");
    await tab.click("Remove it from this device");
    await eventually(async () => assert.deepEqual(await inMenu(other), [...copies, "words.txt"]));
    await tab.select("Language of the words", "words.txt");
    await tab.hasWords("#route", "cat cot cog dog");
  },
  ONCE,
);

scenario(
  "a link carries the options that its file needs",
  "#solve?from=cat&to=dog",
  async (tab, { otherVisitor }) => {
    const table = "junk\nname|latin\ncot|a\nco'g|b\ncog|c\n";
    await tab.chooseFile("table.csv", table);
    await tab.select("Read as", "table");
    await tab.idle();
    for (const [box, text] of Object.entries({ "Skip lines": "1", Separator: "|", Column: "name" })) {
      await tab.fill(box, text);
      await tab.press("Tab");
      await tab.idle();
    }
    await tab.click("keep punctuation");
    await tab.shows("#list-status", "3 words");
    const link = await tab.address;

    const friend = await otherVisitor(link);
    await friend.shows("#missing-list");
    await friend.chooseFile("table.csv", table);
    await friend.hasWords("#route", "cat cot cog dog");
    assert.equal(await friend.address, link);
  },
  ONCE,
);

scenario(
  "the same words will do for a link in a file that needs none of its options",
  "#solve?from=gato&to=pata&list=53b18ca18cd1a540-es&file=animales.csv&file.column=nombre",
  async (tab) => {
    await tab.shows("#missing-list");
    await tab.chooseFile("animales.txt", "gato\npato\npata\nrata\nniño\n");
    await tab.hasWords("#route", "gato pato pata");
    assert.equal(await tab.address, "#solve?from=gato&to=pata&list=53b18ca18cd1a540-es&file=animales.txt");
  },
  ONCE,
);

scenario("a stored list of version 1 opens", "#archive", async (tab) => {
  await tab.shows("#record");
  const record = JSON.parse(fixture("page-list-v1.json"));
  await tab.run(async (list) => {
    const opening = indexedDB.open("wordladder");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    await new Promise((opened) => (opening.onsuccess = opened));
    const change = opening.result.transaction("lists", "readwrite");
    change.objectStore("lists").put({ ...list, content: new Blob([list.content]) }, list.id);
    await new Promise((done) => (change.oncomplete = done));
  }, record);
  await tab.load(`#solve?from=hit&to=cog&list=${record.id}&file=seven.csv`);
  await tab.shows("#solve-status", "4 steps (5 words). 2 shortest ladders.");
});

scenario(
  "“commonest words first” gives the command line's answers",
  "#solve",
  async (tab) => {
    await tab.chooseFile("ranked.txt", fourLetters);
    await tab.click("commonest words first");
    await tab.control("Easiest");
    const { length, count, ladders } = JSON.parse(
      native(["solve", "cold", "warm", "-d", "-", "--ranked", "--format=json"], fourLetters),
    );
    await tab.shows("#solve-status", `(${length} words). ${count} shortest`);
    await tab.hasWords("#route", ladders[0].join(" "));
    assert.deepEqual(await tab.all("#unlisted-ends p"), []);
  },
  ONCE,
);

scenario(
  "the list that is named is the one in use",
  "#solve?from=cat&to=dog",
  async (tab) => {
    await tab.chooseFile("mine.txt", "cot\ncog\n");
    await tab.hasWords("#route", "cat cot cog dog");
    await tab.chooseFile("mine.txt", "cot\ndot\n");
    await tab.hasWords("#route", "cat cot dot dog");

    await tab.chooseFile("table.csv", "name;latin\ncag;a\ndag;b\n");
    await tab.shows("#list-status", /Choose one with “name” in the column box[^]*still mine.txt/);
    await tab.fill("Column", "name");
    await tab.press("Tab");
    await tab.hasWords("#route", "cat cag dag dog");
    await tab.chooseFile("other.csv", "word,count\ndat,5\ndot,3\n");
    await tab.hasWords("#route", "cat dat dot dog");
    assert.equal(await tab.valueOf("Column"), "");

    // The reset comes in the same task as the file, so it is certain to be still being read.
    await tab.run(() => {
      const files = new DataTransfer();
      files.items.add(new File(["cat\nzat\n".repeat(100_000)], "slow.txt"));
      const chooser = document.querySelector("[type=file]");
      chooser.files = files.files;
      chooser.dispatchEvent(new Event("change"));
      [...document.querySelectorAll("button")]
        .find((button) => button.textContent === "Use built-in English")
        .click();
    });
    await tab.hasWords("#route", native(["solve", "cat", "dog"]).trim());
    await tab.click("cat");
    await tab.shows("dialog .senses", "noun");
    assert.deepEqual(
      [await tab.all("#list-name"), await tab.all("#list-status")],
      [["built-in English"], [""]],
    );
  },
  ONCE,
);

scenario("a list is read by the same reader, chosen or dropped", "#solve?from=hït&to=cog", async (tab) => {
  await tab.chooseFile("mine.txt.gz", gzipSync(Buffer.from("\ufeffhot\ndot\ndog\n", "utf16le")));
  await tab.hasWords("#route", "hït hot dot dog cog");
  await tab.run(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.of(0x63, 0xef, 0x74, 10, 0x63, 0xef, 0x67)], "<b>.txt"));
    const drop = Object.defineProperty(new Event("drop", { bubbles: true }), "dataTransfer", {
      value: dataTransfer,
    });
    document.body.dispatchEvent(drop);
  });
  await tab.shows("#list-status", /line 1: .* is not UTF-8[^]*Under Encoding/);
  await tab.shows("#lists", /Western European: cït, cïg[^]*Central European: cďt, cďg/);
  await tab.select("Encoding", "Western European: cït, cïg");
  await tab.hasWords("#route", "hït cït cïg cog");
  await tab.shows("#list-name", /^<b>.txt$/);
});

scenario(
  "notes and errors name controls that work",
  "#solve?from=name&to=gate",
  async (tab) => {
    await tab.chooseFile("--column.csv", "name\ngame\ncord\n");
    await tab.shows("#list-status", /2 words[^]*--column.csv, line 1.* use “a word” under First row/);
    await tab.select("First row", "a word");
    await tab.shows("#list-status", "3 words");
    await tab.chooseFile("b.txt", "it's\nhe's\n");
    await tab.shows("#list-status", "“keep punctuation” keeps them");
    await tab.click("keep punctuation");
    await tab.shows("#list-status", "2 words");
    await tab.chooseFile("c.txt", "Animals\n\ncat\ndog\nbat\nrat\nemu\nsea lion\n");
    await tab.shows("#list-status", /5 words[^]*“0” in the skip box[^]*“sea lion” was left out/);
    await tab.select("Read as", "words");
    await tab.shows("#list-status", "7 words");
    await tab.fill("Skip lines", "0");
    await tab.press("Tab");
    await tab.shows("#list-status", "8 words");
    await tab.chooseFile("d.md", "# Pets\n\n- cat\n- dog\n");
    await tab.shows("#list-status", "2 words; Markdown");
  },
  ONCE,
);

scenario(
  "the engine knows every encoding of the menu",
  "#solve",
  async (tab) => {
    await tab.chooseFile("two.txt", "cord\ncard\n");
    await tab.shows("#lists", "Korean: cord, card");
    const menu = await tab.control("Encoding");
    const offered = await menu.evaluate(({ options }) => [...options].slice(1).map(({ value }) => value));
    assert.ok(offered.length > 10);
    for (const encoding of offered.filter((name) => !name.startsWith("utf-16"))) {
      await menu.select(encoding);
      await eventually(async () => assert.match(await tab.address, RegExp(`file.encoding=${encoding}`)));
    }
  },
  ONCE,
);

scenario(
  "Read as offers every format that the engine reads",
  "#solve",
  async (tab) => {
    await tab.chooseFile("two.txt", "cord\ncard\n");
    const menu = await tab.control("Read as");
    const offered = await menu.evaluate(({ options }) => [...options].slice(1).map(({ value }) => value));
    assert.throws(
      () => native(["words", "-d", "-", "--read-as=nonesuch"], "cord"),
      ({ stderr }) => {
        const formats = /formats are (.*)\./.exec(stderr)[1].split(/, | and /);
        assert.deepEqual(new Set(offered), new Set(formats));
        return true;
      },
    );
  },
  ONCE,
);

scenario(
  "a word that is typed without its accents gets them offered",
  "#solve",
  async (tab) => {
    await tab.chooseFile("famille.txt", "père\nmère\npare\n");
    await tab.shows("#list-status", "3 words");
    await tab.fill("To", "mère");
    await tab.fill("From", "pere");
    await tab.shows("#solve-status", "Did you mean “père”?");
  },
  ONCE,
);
