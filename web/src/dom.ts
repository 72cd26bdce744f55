// Builds and finds elements. Words only ever become text nodes.
import type { Tile } from "./protocol.js";

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function field(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(label: string, action: () => void): HTMLButtonElement {
  const made = element("button", "", label);
  made.addEventListener("click", action);
  return made;
}

/** A screen reader hears the word, not its letters one by one. */
export function rung(tiles: Tile[]): HTMLLIElement {
  const letters = tiles.map(({ letter, changed, placed }) =>
    element("span", `${changed ? "changed" : ""} ${placed ? "placed" : ""}`.trim(), letter),
  );
  const shown = element("div", "tiles", ...letters);
  shown.dir = "auto";
  shown.setAttribute("aria-hidden", "true");
  return element("li", "", element("span", "spoken", spelled(tiles)), shown);
}

export function spelled(tiles: Tile[]): string {
  return tiles.map((tile) => tile.letter).join("");
}

export function plural(count: number | bigint, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** The engine's messages start in lower case. */
export function sentence(message: unknown): string {
  const text = message instanceof Error ? message.message : String(message);
  return /^(the|this|a|no) /.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
