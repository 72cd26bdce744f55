// The address says what is shown, as in #solve?from=cold&to=warm. Being a fragment, it is never sent
// to a server.
import { useLayoutEffect, useState } from "preact/hooks";

export interface Address {
  screen: string;
  query: URLSearchParams;
  /** The user has changed something since she arrived here, so what is shown is her own work. */
  isOwn?: boolean;
}

/** An empty value drops its name. */
export type Changes = Record<string, string | number | readonly string[] | null | undefined>;

function parsed(fragment: string): Address {
  const [screen = "", ...rest] = fragment.slice(1).split("?");
  return { screen, query: new URLSearchParams(rest.join("?")) };
}

let current = parsed(location.hash);
let knownHash = location.hash;
let onChange: (address: Address) => void = () => {};
let retry = 0;

function visit(): void {
  clearTimeout(retry);
  knownHash = location.hash;
  onChange((current = parsed(location.hash)));
}

addEventListener("hashchange", visit);
// The browser says nothing of a link to where it already is, but #play may mean a new day by now.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")?.href === location.href) visit();
});

export function currentAddress(): Address {
  return current;
}

/** Only the topmost component may use this. */
export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  useLayoutEffect(() => {
    onChange = setAddress;
    setAddress(current);
  }, []);
  return address;
}

export function changed(query: URLSearchParams | Changes, changes: Changes = {}): URLSearchParams {
  const result =
    query instanceof URLSearchParams ? new URLSearchParams(query) : changed(new URLSearchParams(), query);
  for (const [name, value] of Object.entries(changes)) {
    const [first, ...others] = [value ?? []].flat().filter((each) => each !== "");
    if (first === undefined) result.delete(name);
    else result.set(name, String(first));
    for (const other of others) result.append(name, String(other));
  }
  return result;
}

export function fragment(screen: string, query: URLSearchParams): string {
  return String(query) ? `#${screen}?${query}` : `#${screen}`;
}

/** Shows another address. With `amend`, it takes the place of this one in the history. */
export function go(
  screen: string,
  query: URLSearchParams,
  amend = false,
  isOwn = screen === current.screen && current.isOwn,
): void {
  // A screen that has just loaded may amend an address that the visitor has left, before `hashchange` says so.
  if (amend && location.hash !== knownHash) return;
  clearTimeout(retry);
  const record = (): void => {
    history[amend ? "replaceState" : "pushState"](null, "", fragment(screen, query));
    knownHash = location.hash;
  };
  try {
    record();
  } catch {
    // A browser limits how often this may be done.
    retry = setTimeout(record, 10_000);
  }
  onChange((current = { screen, query, isOwn }));
}

/** Stays on the screen, and shows what the user has asked for. */
export function revise(query: URLSearchParams, amend = false): void {
  go(current.screen, query, amend, true);
}

/** The same, for some of the query. */
export function change(changes: Changes, amend = false): void {
  revise(changed(current.query, changes), amend);
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
