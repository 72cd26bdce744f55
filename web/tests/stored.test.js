// What earlier releases stored must open whole, and a player can save all of it as a file.
import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixture } from "../../js/tests/native.js";
import { ENGLISH_CONTROLS, ONCE, scenario } from "./scenario.js";
import { scratch } from "./tab.js";

/** Puts a fixture's games, notes and lists where the page that it was taken from had them. */
async function install(tab, name) {
  await tab.run(
    async ({ localStorage: items = {}, lists }) => {
      Object.assign(localStorage, items);
      const opening = indexedDB.open("wordladder");
      opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
      await new Promise((opened) => (opening.onsuccess = opened));
      const change = opening.result.transaction("lists", "readwrite");
      for (const [key, { bytes, ...list }] of Object.entries(lists)) {
        const content = bytes ? Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)) : list.content;
        change.objectStore("lists").put({ ...list, content: new Blob([content]) }, key);
      }
      await new Promise((done) => (change.oncomplete = done));
    },
    JSON.parse(fixture(name)),
  );
  await tab.reload();
}

async function resume(tab, title, words) {
  await tab.follow("#archive");
  await tab.click(title);
  await tab.hasWords("#rungs", words);
}

/** Looks at all that page-storage-v1.json holds. */
async function hasEverything(tab) {
  await tab.follow("#archive");
  // One of these days was begun a day early, and one a minute after its midnight.
  await tab.shows("#record", "Played3Solved3Streak3");
  await tab.click("1 Mar 2027, solved");
  await tab.hasWords("#rungs", "leek leak lead bead bean");
  await tab.shows("#play-status", "Solved in 4 steps: 1 over par.");

  await resume(tab, "cat to dog", "cat cot");
  await tab.shows("#clue", "Wheel with teeth");
  await tab.shows("#play-status", "Try “cog”");
  await resume(tab, "cold to warm", "cold cord");
  await tab.shows("#play-status", "Birthday greeting");
  await resume(tab, "rojo to peña", "rojo roja");
  await tab.shows("#play-status", "1 hint");
  await resume(tab, "hit to cog", "hit hot lot");

  await tab.follow("#solve?from=gato&to=pata&list=53b18ca18cd1a540-es&file=animales.csv");
  await tab.hasWords("#route", "gato pato pata");
  await tab.click("Word list: …");
  assert.deepEqual([await tab.valueOf("Column"), await tab.valueOf("Language")], ["nombre", "es"]);
  await tab.follow("#solve?from=cat&to=dog&list=cf0a518b00473808-ranked&file=ranked.txt");
  await tab.hasWords("#route", "cat cot dot dog");
  assert.ok(await tab.valueOf("commonest words first"));
  await tab.follow("#solve?list=60fc6293fcdb34f4&file=plain.txt");
  await tab.shows("#solve-status", "4 steps (5 words). 1 shortest ladder.");
  await tab.shows("#list-name", "plain.txt (2)");
  assert.equal((await tab.all("header option")).filter((name) => /\.(txt|csv)/.test(name)).length, 4);
}

const now = "2027-03-04T12:00";

scenario(
  "games, notes, lists and the worksheet of version 1 open whole",
  "#archive",
  async (tab) => {
    await install(tab, "page-storage-v1.json");
    await hasEverything(tab);
    await tab.follow("#set");
    await tab.shows("#worksheet >>> .heading", "Class 3");
  },
  { now, stored: ENGLISH_CONTROLS },
);

const { localStorage: items } = JSON.parse(fixture("page-storage-v1.json"));

scenario(
  "a day leads to the game that was begun on it, though its puzzle is now another",
  "#play?date=2027-02-01&language=es",
  (tab) => tab.hasWords("#rungs", "rojo roja"),
  {
    stored: {
      "wordladder-game rojo peña es": items["wordladder-game rojo peña es"],
      "wordladder-note rojo peña es": items["wordladder-note rojo peña es"].replaceAll("03-04", "02-01"),
    },
    ...ONCE,
  },
);

async function saveRecord(tab) {
  await tab.run(() => {
    URL.createObjectURL = (file) => ((globalThis.savedFile = file), "#");
    HTMLAnchorElement.prototype.click = () => {};
    document.querySelector("#record-file").open = true;
  });
  await tab.click("Save to a file");
  await tab.shows("#record-status", "wordladder-record-");
  return tab.run(() => globalThis.savedFile.text());
}

async function restore(tab, name, content, told) {
  await tab.chooseFile(name, content, "#record-file");
  await tab.shows("#record-status", told);
}

const record = fixture("page-record-v1.json").toString();

scenario(
  "a record of version 1 is restored whole, however it was saved again",
  "#archive",
  async (tab) => {
    const crlf = `\ufeff${record.replaceAll("\n", "\r\n")}`;
    await restore(tab, "marked.json", crlf, "Restored 7 games and 6 lists.");
    await tab.shows("#record", "Streak3");
    await restore(tab, "wide.json", Buffer.from(crlf, "utf16le"), "wide.json adds nothing");
    await tab.reload();
    // A list's summary is the engine's, and is written afresh.
    const withoutSummaries = (text) =>
      JSON.parse(text, (key, value) => (key === "summary" ? undefined : value));
    assert.deepEqual(withoutSummaries(await saveRecord(tab)), { ...withoutSummaries(record), version: 2 });
    await resume(tab, "hit to cog", "hit hot lot");
  },
  { ...ONCE, now },
);

scenario(
  "restoring keeps the results and the newer games that are on the device",
  "#play?date=2027-03-01",
  async (tab) => {
    await tab.play("leak beak bean");
    await tab.shows("#record", "Streak0");
    await tab.follow("#play?date=2027-03-02");
    await tab.hasWords("#rungs", "neck");
    await tab.play("peck");
    await tab.hasWords("#rungs", "neck peck");
    // This game is older than the file's.
    await tab.run(() => globalThis.setClock("2027-02-01T12:00"));
    await tab.follow("#play?from=cold&to=warm");
    await tab.hasWords("#rungs", "cold");
    await tab.play("bold");
    await tab.hasWords("#rungs", "cold bold");
    await tab.run((time) => globalThis.setClock(time), now);

    await restore(tab, "record.json", record, "Restored");
    await tab.hasWords("#rungs", "cold cord");
    await resume(tab, "neck to line", "neck peck");
    await tab.shows("#puzzle-facts", "practice");
    await tab.follow("#archive");
    await tab.shows("#record", "Streak3");
    await tab.click("1 Mar 2027, at par");
    await tab.hasWords("#rungs", "leek leak beak bean");
  },
  { now, ...ONCE },
);

scenario(
  "a bad, huge or foreign record is refused, and changes nothing",
  "#archive",
  async (tab) => {
    for (const [name, content, told] of [
      ["empty.json", "", "is not a record"],
      ["game.json", fixture("game-v2.json"), "is not a record"],
      ["short.json", record.slice(0, -50), "is damaged"],
      ["note.json", record.replace('"day": "2027-03-01"', '"day": "soon"'), "is damaged"],
      ["list.json", record.replace('"content": "', '"content": "?'), "is damaged"],
      ["later.json", record.replace('"version": 1', '"version": 3'), "is from a later version"],
    ]) {
      await restore(tab, name, content, new RegExp(`^${name} ${told}.*Nothing was changed`));
    }
    const huge = join(scratch, "huge.json");
    writeFileSync(huge, record);
    truncateSync(huge, 201e6);
    await (await tab.page.$("#record-file [type=file]")).uploadFile(huge);
    await tab.shows("#record-status", "too large");
    const { games, lists } = JSON.parse(await saveRecord(tab));
    assert.deepEqual([games, lists], [[], []]);
  },
  ONCE,
);

scenario(
  "the browser is asked to keep the record after a win, and not after every one",
  "#play",
  async (tab) => {
    await tab.run(() => {
      globalThis.asked = 0;
      navigator.storage.persist = async () => !globalThis.asked++;
    });
    await tab.play("leak beak");
    await tab.hasWords("#rungs", "leek leak beak");
    assert.equal(await tab.run(() => globalThis.asked), 0);
    await tab.play("bean");
    await tab.shows("#record");
    await tab.chooseFile("two.txt", "cord\ncard\n");
    await tab.shows("#list-name", "two.txt");
    assert.equal(await tab.run(() => globalThis.asked), 1);
  },
  ONCE,
);

scenario("lists of version 2 open, each under its label", "#archive", async (tab) => {
  await install(tab, "page-lists-v2.json");
  await tab.follow("#solve?from=hit&to=cog");
  await tab.select("Language of the words", "plain.txt");
  await tab.shows("#solve-status", "4 steps (5 words). 2 shortest ladders.");
  await tab.select("Language of the words", "plain.txt (2)");
  await tab.shows("#list-status", "5 words");
});

scenario(
  "lists whose encoding or layout was guessed keep their words and their links",
  "#archive",
  async (tab) => {
    await install(tab, "page-lists-v2-guessed.json");
    const lists = Object.values(JSON.parse(fixture("page-lists-v2-guessed.json")).lists);
    const ladders = ["hït höt döt", "hit hot dot dog", "hit hot lot log cog", "hït hát", "hut hot lot"];
    for (const [place, { id, name, summary }] of lists.entries()) {
      const words = ladders[place].split(" ");
      await tab.follow(`#solve?from=${words[0]}&to=${words.at(-1)}&list=${id}&file=${name}`);
      await tab.hasWords("#route", ladders[place]);
      await tab.shows("#list-status", summary.split(";")[0]);
    }
  },
  ONCE,
);

scenario(
  "a list of version 3, and a record of version 2, open",
  "#archive",
  async (tab) => {
    await install(tab, "page-lists-v3.json");
    await restore(tab, "record.json", fixture("page-record-v2.json"), "adds nothing");
    await tab.follow("#solve?from=řeka&to=řeky");
    await tab.select("Language of the words", "reka.txt");
    await tab.hasWords("#route", "řeka řeky");
  },
  ONCE,
);
