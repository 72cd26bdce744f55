// Which language the controls speak, and what they say in it.
import assert from "node:assert/strict";
import { ENGLISH_CONTROLS, ONCE, scenario } from "./scenario.js";

const NARROW = { width: 360, height: 740 };

const browserIn =
  (...tags) =>
  (page) =>
    page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, "languages", { value }), tags);

const languageOf = (tab) => tab.run(() => document.documentElement.lang);
const cataloguesIn = ({ served }) => [
  ...new Set(served.flatMap((name) => /(\w+)\.page-/.exec(name)?.[1] ?? [])),
];

scenario(
  "a newcomer gets her browser's language, but a link keeps its words",
  "",
  async (tab, { server }) => {
    await tab.shows("#solve-status", /^3 pasos \(4 palabras\)\. \d+ escalera/);
    assert.equal(await tab.address, "#solve?language=es");
    assert.equal(await tab.page.title(), "De gato a pino · Escaleras de palabras");
    await tab.follow("#solve?from=cold&to=warm");
    await tab.shows("#route", "cord");
    assert.equal(await languageOf(tab), "es");
    assert.deepEqual(cataloguesIn(server), ["es"]);

    await tab.select("Idioma de las palabras", "English");
    await tab.load("#archive");
    await tab.shows(".month h3", "marzo de 2027");
    await tab.shows("#list-name", "English");
  },
  { before: browserIn("xx", "es-MX", "en"), isNewcomer: true, ...ONCE },
);

scenario(
  "the controls follow the words, until the visitor chooses their language",
  "#play?language=fr&from=chat&to=loup",
  async (tab, { server }) => {
    await tab.play("chut", "Mot suivant");
    await tab.shows("#play-status", "après 1 étape.");
    await tab.select("Langue de la page", "Deutsch");
    await tab.shows("#play-status", "Du bist bei „chut“, nach 1 Schritt.");
    await tab.reload();
    await tab.shows("#keyboard", /^azerty/);
    assert.equal(await languageOf(tab), "de");
    await tab.select("Sprache der Seite", "wie die Wörter");
    await tab.select("Langue des mots", "English");
    await tab.shows("#puzzle-title", "Today");
    assert.equal(await languageOf(tab), "en");
    assert.deepEqual(cataloguesIn(server), ["fr", "de"]);
  },
  ONCE,
);

scenario(
  "refusals, hints, results and reasons are translated, and the rest is marked as English",
  "#play?from=cold&to=warm",
  async (tab) => {
    for (const [word, refusal] of Object.entries({
      cold: "„cold“ steht schon in der Leiter.",
      colds: "„colds“ hat 5 Buchstaben, aber „cold“ hat 4.",
      card: "Von „cold“ zu „card“ änderst du 2 Buchstaben statt nur einen.",
      cöld: "„cöld“ steht nicht in der Wortliste. Meintest du „cold“?",
    })) {
      await tab.play(word, "Nächstes Wort");
      await tab.shows("#play-status", refusal);
    }
    await tab.click("Tipp");
    await tab.shows("#play-status", "Noch 4 Schritte.");
    await tab.click("Mehr Hilfe");
    await tab.shows("#play-status", /^Ändere den \w+ Buchstaben\.$/);
    await tab.play("cord card ward warm", "Nächstes Wort");
    await tab.shows("#play-status", "In 4 Schritten gelöst: Vorgabe geschafft, mit 1 Tipp.");

    for (const [query, reason] of Object.entries({
      "from=cat&to=warm": "„cat“ hat 3 Buchstaben, aber „warm“ hat 4.",
      "from=rhythm&to=banana": "„rhythm“ führt zu keinem Wort.",
      "from=opal&to=warm&vocabulary=everyday": "„opal“ führt nur zu 2 Wörtern",
      "from=opal&to=oral&avoid=opal": /^Keine Leiter\./,
    })) {
      await tab.follow(`#solve?${query}`);
      await tab.shows("#solve-status", reason);
    }
    await tab.shows("#solve-status [lang=en]", "is also to be avoided");
  },
  { stored: { "wordladder-controls": "de" }, ...ONCE },
);

scenario(
  "nothing is drawn before its sentences, and without them the page speaks English",
  "icon.svg",
  async (tab, { server }) => {
    const asked = new Promise((hold) => server.faults.set("de.page", hold));
    await tab.load("#solve?language=de");
    const response = await asked;
    assert.equal(await tab.run(() => document.body.innerText.trim()), "");
    response.writeHead(503).end();
    await tab.shows("#solve-status", "shortest ladder");
    assert.equal(await languageOf(tab), "en");
  },
  ONCE,
);

scenario(
  "the frame and the game fit a narrow phone in every language",
  "#play?from=love&to=hate",
  async (tab) => {
    await tab.shows("#rungs");
    const codes = await tab.page.$$eval("#controls-language [lang]", (all) => all.map(({ lang }) => lang));
    for (const code of codes) {
      await tab.page.select("#controls-language select", code);
      await tab.shows(`html[lang=${code}] #rungs`);
      const overflowing = await tab.page.$$eval(
        "html, header, nav, nav a, #actions button, #keyboard button",
        (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent.slice(0, 30)),
      );
      assert.deepEqual(overflowing, [], code);
      assert.ok(await tab.page.$eval("#language", (menu) => menu.offsetWidth > 90), code);
    }
  },
  { viewport: NARROW, stored: ENGLISH_CONTROLS, ...ONCE },
);
