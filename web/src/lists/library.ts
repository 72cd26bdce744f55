// The library holds the user's own lists, in IndexedDB, until she removes them.
//
// One file that is read with different options gives several lists. They share its label, and all are
// kept, so that a link to any of them goes on working.
import { createStore, del, entries, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { migrateLists } from "../migrations.js";
import { askToPersist } from "../storage.js";
import { labelAmong } from "./label.js";
import type { OwnList, ReadList } from "./list.js";

/** The newest list comes first. */
export type Library = OwnList[];

const store = createStore("wordladder", "lists");
const otherTabs = new BroadcastChannel("wordladder-lists");

/** The browser refused to store these lists, so they last as long as the page. */
const unsaved = new Map<string, OwnList>();
let onChange: (library: Library) => void = () => {};
let lastTask: Promise<unknown> = Promise.resolve();

function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const done = lastTask.then(task);
  lastTask = done.catch(() => {});
  return done;
}

async function listsByKey(): Promise<Map<string, OwnList>> {
  const stored = await (async () => entries<string>(store))().catch(() => []);
  // Migrating a list means reading it, which is done only once.
  return migrateLists(new Map([...stored, ...unsaved]), (key, list) => set(key, list, store));
}

export async function readLibrary(): Promise<Library> {
  return [...(await inTurn(listsByKey)).values()].sort((a, b) => b.stamp - a.stamp);
}

async function refresh(): Promise<void> {
  onChange(await readLibrary());
}

/** Only the topmost component may use this. It gives undefined until the library has been read. */
export function useLibrary(): Library | undefined {
  const [library, setLibrary] = useState<Library>();
  useEffect(() => {
    onChange = setLibrary;
    otherTabs.onmessage = refresh;
    void refresh();
  }, []);
  return library;
}

async function change<Result>(edit: (lists: Map<string, OwnList>) => Promise<Result>): Promise<Result> {
  const result = await inTurn(async () => edit(await listsByKey()));
  otherTabs.postMessage("changed");
  await refresh();
  return result;
}

/** Tells whether the library has this very file, read as this list. */
export async function isInLibrary(given: ReadList): Promise<boolean> {
  const library = await readLibrary();
  const label = await labelAmong(library, given);
  return library.some((list) => list.id === given.id && list.label === label);
}

/** `isKept` is false if the browser will not keep the list. */
export function addToLibrary(given: ReadList): Promise<{ list: OwnList; isKept: boolean }> {
  return change(async (lists) => {
    const label = await labelAmong([...lists.values()], given);
    const list: OwnList = { ...given, format: "wordladder-list", version: 3, label };
    const key = `${list.id} ${label}`;
    const [earlierKey = key] = [...lists].find(([, old]) => old.id === list.id && old.label === label) ?? [];
    try {
      await set(key, list, store);
      if (earlierKey !== key) await del(earlierKey, store);
      unsaved.delete(key);
      askToPersist();
    } catch {
      unsaved.set(key, list);
    }
    return { list, isKept: !unsaved.has(key) };
  });
}

/** Removes one file. The page shows it until it is gone, since closing the page may still undo that. */
export function removeFromLibrary(label: string): Promise<unknown> {
  return change((lists) => {
    const keys = [...lists].filter(([, list]) => list.label === label).map(([key]) => key);
    for (const key of keys) unsaved.delete(key);
    return Promise.allSettled(keys.map(async (key) => del(key, store)));
  });
}
