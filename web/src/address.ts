// The address holds the page and its query, as in #solve?from=cold&to=warm. Being a fragment, it
// is never sent to a server.
import type { PuzzleRequest } from "./protocol.js";

export interface Address {
  page: string;
  query: URLSearchParams;
}

export function currentAddress(): Address {
  const [page = "", ...rest] = location.hash.slice(1).split("?");
  return { page, query: new URLSearchParams(rest.join("?")) };
}

export function rewrite(page: string, query: URLSearchParams): void {
  history.replaceState(null, "", `#${page}?${query}`);
}

/** Shows another address. With `amend`, it takes the place of this one in the history. */
export function go(page: string, query: URLSearchParams, amend = false): void {
  if (!amend) history.pushState(null, "");
  rewrite(page, query);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The form's settings with a fresh seed, which together name some puzzles for good. */
export function seeded(form: HTMLFormElement): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (value !== "") query.set(name, String(value));
  }
  query.set("seed", String(Math.floor(Math.random() * 1e9)));
  return query;
}

/** Also shows the settings in `form`. */
export function puzzleRequest(query: URLSearchParams, form: HTMLFormElement): PuzzleRequest {
  const number = (name: string, usual: number, most: number): number => {
    const text = query.get(name) ?? String(usual);
    if (!/^\d+$/.test(text) || Number(text) > most) {
      throw new Error(`The address needs ${name} to be a whole number up to ${most}.`);
    }
    return Number(text);
  };
  const request = {
    date: query.get("date") ?? "",
    letters: number("letters", 4, 30),
    steps: number("steps", 5, 60),
    number: number("number", 1, 200),
    seed: number("seed", 0, 2 ** 32 - 1),
    difficulty: query.get("difficulty") ?? "",
  };
  for (const [name, value] of Object.entries(request)) {
    const input = form.elements.namedItem(name) as HTMLInputElement | null;
    if (input) input.value = String(value);
  }
  return request;
}
