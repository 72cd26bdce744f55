// A browser tab as its user sees it: text, and controls by their names. Each look waits for the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE = Number(process.env.PATIENCE ?? 30_000);

export const scratch = mkdtempSync(join(tmpdir(), "wordladder-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Tries `check` until it no longer throws. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await pause(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

function findControl(name) {
  const nameOf = (control) =>
    control.ariaLabel ??
    (
      control.labels?.[0]?.querySelector("span") ??
      control.labels?.[0] ??
      control.querySelector(".spoken") ??
      control
    ).textContent;
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll("a, button, input, select, summary, textarea, [role=button]")].find(
    (control) =>
      control.checkVisibility() &&
      !control.closest("[inert]") &&
      (name.endsWith("…") ? nameOf(control).startsWith(name.slice(0, -1)) : nameOf(control).trim() === name),
  );
}

export class Tab {
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
    this.run = page.evaluate.bind(page);
  }

  get address() {
    return this.run(() => location.hash);
  }

  async load(address) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.origin}/${address}`);
  }

  /** Without loading the page again. Returns once the page has heard of it. */
  follow(address) {
    return this.run(async (hash) => {
      const before = location.href;
      location.hash = hash;
      if (location.href === before) return;
      await new Promise((heard) => addEventListener("hashchange", heard, { once: true }));
    }, address);
  }

  reload() {
    return this.page.reload();
  }

  back() {
    return this.run(() => history.back());
  }

  all(selector) {
    return this.page.$$eval(selector, (found) => found.map((element) => element.textContent));
  }

  /** Returns the text, once the page is no longer busy with it. */
  shows(selector, wanted = "") {
    return eventually(async () => {
      const text = await this.page.$eval(selector, (found) =>
        found.closest(".busy, .stale") ? null : found.textContent,
      );
      assert.ok(
        text !== null && (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted)),
        `${selector} has ${JSON.stringify(text)}, not ${wanted}`,
      );
      return text;
    });
  }

  hasWords(selector, words) {
    return eventually(async () => assert.equal((await this.all(`${selector} .spoken`)).join(" "), words));
  }

  lacks(selector) {
    return eventually(async () => assert.deepEqual(await this.all(selector), []));
  }

  /** A name that ends in "…" is the start of one. */
  control(name) {
    return eventually(async () => {
      const found = (await this.page.evaluateHandle(findControl, name)).asElement();
      assert.ok(found, `there is no control named ${name}`);
      return found;
    });
  }

  idle() {
    return this.lacks(".busy, .stale");
  }

  /** Work that is still going on may move the control, so this waits for it. */
  async click(name, options) {
    await this.control(name);
    await this.idle();
    // A test clicks faster than a person. After a key, the page takes no click for a double click's second.
    await this.run(() => void dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })));
    await eventually(async () => (await this.control(name)).click(options));
  }

  async valueOf(name) {
    return (await this.control(name)).evaluate((control) =>
      control.type === "checkbox" ? control.checked : control.value,
    );
  }

  async fill(name, text) {
    await (await this.control(name)).evaluate((box) => (box.focus(), box.select()));
    await (text === "" ? this.press("Backspace") : this.type(text));
  }

  async select(name, label) {
    const menu = await this.control(name);
    const value = await eventually(() =>
      menu.evaluate((it, text) => [...it.options].find((option) => option.text === text).value, label),
    );
    await menu.select(value);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async pressWithControl(key) {
    await this.page.keyboard.down("Control");
    await this.press(key);
    await this.page.keyboard.up("Control");
  }

  /** Types each word into a game, with Enter. */
  async play(words) {
    await this.control("Next word");
    for (const word of words.split(" ")) {
      await this.type(word);
      await this.press("Enter");
    }
  }

  async chooseFile(name, content, panel = "#lists") {
    writeFileSync(join(scratch, name), content);
    await (await this.page.$(`${panel} [type=file]`)).uploadFile(join(scratch, name));
  }

  /** Whether the whole of an element is on the screen, with nothing over its middle. */
  inView(selector) {
    return this.page.$eval(selector, (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return (
        top >= -1 &&
        left >= -1 &&
        bottom <= innerHeight + 1 &&
        right <= innerWidth + 1 &&
        element.contains(onTop)
      );
    });
  }

  /** The text of each page that the browser's own Print gives. */
  async printed(format = "A4") {
    const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await this.page.pdf({ format }) });
    return text.toString().split("\f").slice(0, -1);
  }
}
