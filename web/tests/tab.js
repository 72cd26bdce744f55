// Drives a browser tab as its user sees it: by its text, and by the names of its controls. Each look waits
// for the page, and asks the browser once a try, since Puppeteer's selectors take several calls each.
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

/** As in Puppeteer, "host >>> selector" looks inside a shadow root. */
function textsOf(selector) {
  const [inner, host] = selector.split(" >>> ").reverse();
  const within = host ? document.querySelector(host)?.shadowRoot : document;
  return [...(within?.querySelectorAll(inner) ?? [])].map((element) => ({
    text: element.textContent,
    isBusy: !!element.closest(".busy, .stale"),
  }));
}

function findControl(name, isForClick) {
  // Work that is still going on may move the control.
  if (isForClick && document.querySelector(".busy, .stale")) return undefined;
  // A test clicks faster than a person. After a key, the page takes no click for a double click's second.
  if (isForClick) dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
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

  /** Changes the address without loading the page again, and returns once the page has heard of it. */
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

  async all(selector) {
    return (await this.run(textsOf, selector)).map(({ text }) => text);
  }

  /** Returns the text, once the page is no longer busy with it. */
  shows(selector, wanted = "") {
    return eventually(async () => {
      const [found] = await this.run(textsOf, selector);
      const text = found && !found.isBusy ? found.text : null;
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

  async #find(name, isForClick) {
    const found = (await this.page.evaluateHandle(findControl, name, isForClick)).asElement();
    assert.ok(found, `there is no control named ${name}${isForClick ? ", or the page is busy" : ""}`);
    return found;
  }

  /** A name that ends in "…" is the start of one. */
  control(name) {
    return eventually(() => this.#find(name, false));
  }

  idle() {
    return this.lacks(".busy, .stale");
  }

  click(name, options) {
    return eventually(async () => (await this.#find(name, true)).click(options));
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

  /** Types each word into a game, with Enter. `box` is the name of the box that takes them. */
  async play(words, box = "Next word") {
    await this.control(box);
    for (const word of words.split(" ")) {
      await this.type(word);
      await this.press("Enter");
    }
  }

  async chooseFile(name, content, panel = "#lists") {
    writeFileSync(join(scratch, name), content);
    await (await this.page.$(`${panel} [type=file]`)).uploadFile(join(scratch, name));
  }

  /** Tells whether the whole of an element is on the screen, with nothing over its middle. */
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

  /** Gives the text of each page that the browser's own Print gives. */
  async printed(format = "A4") {
    const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await this.page.pdf({ format }) });
    return text.toString().split("\f").slice(0, -1);
  }
}
