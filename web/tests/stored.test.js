// What earlier releases stored must open whole.
import assert from "node:assert/strict";
import { fixture } from "../../js/tests/native.js";
import { scenario } from "./scenario.js";

/** Puts a fixture's games, notes and lists where the page that it was taken from had them. */
async function install(tab, name) {
  await tab.run(
    async ({ localStorage: items = {}, lists }) => {
      Object.assign(localStorage, items);
      const opening = indexedDB.open("wordladder");
      opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
      await new Promise((opened) => (opening.onsuccess = opened));
      const change = opening.result.transaction("lists", "readwrite");
      for (const [key, list] of Object.entries(lists))
        change.objectStore("lists").put({ ...list, content: new Blob([list.content]) }, key);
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
    await tab.shows("#worksheet >>> h1", "Class 3");
  },
  { now },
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
  },
);
