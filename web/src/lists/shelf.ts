// The user's own lists, which are kept in IndexedDB until she removes them.
//
// Each file has a label that no other file has. One file read with different options gives several
// lists, which share its label, so that a link to any of them goes on working.
import { createStore, del, set, values } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { askToPersist } from "../storage.js";
import type { ListOptions } from "./reading.js";

export interface Upload {
  name: string;
  content: Blob;
  affixes?: Blob;
  options: ListOptions;
  /** When it was chosen, which tells it from any other. */
  stamp: number;
}

export interface ReadList extends Upload {
  /** The same for everyone whose list sets the same puzzles. */
  id: string;
  summary: string;
}

export interface OwnList extends ReadList {
  format: "wordladder-list";
  version: 1 | 2;
  /** Its name, or "words.txt (2)" for a second file of that name. Version 1 gets one as it is read. */
  label: string;
}

const store = createStore("wordladder", "lists");
const otherTabs = new BroadcastChannel("wordladder-lists");
const keyOf = ({ version, id, label }: OwnList): string => (version === 1 ? id : `${id} ${label}`);

/** Those that the browser refused, by key. They last as long as the page. */
const unsaved = new Map<string, OwnList>();
let onChange: (lists: OwnList[]) => void = () => {};
let changes: Promise<unknown> = Promise.resolve();

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = changes.then(work);
  changes = done.catch(() => {});
  return done;
}

/** A file that the browser can no longer read is like no other. */
async function hasSameBytes(a = new Blob(), b = new Blob()): Promise<boolean> {
  if (a.size !== b.size) return false;
  const bytesOf = (file: Blob) =>
    file.arrayBuffer().then(
      (bytes) => new Uint8Array(bytes),
      () => null,
    );
  const [first, second] = [await bytesOf(a), await bytesOf(b)];
  return !!first && !!second && first.every((byte, place) => byte === second[place]);
}

async function labelAmong(others: OwnList[], { name, content, affixes }: Upload): Promise<string> {
  for (const other of others.filter((list) => list.name === name)) {
    if ((await hasSameBytes(content, other.content)) && (await hasSameBytes(affixes, other.affixes)))
      return other.label;
  }
  for (let number = 1; ; number++) {
    const label = number === 1 ? name : `${name} (${number})`;
    if (!others.some((list) => list.label === label)) return label;
  }
}

async function readAll(): Promise<OwnList[]> {
  const stored = await (async () => values<OwnList>(store))().catch(() => []);
  const lists = [
    ...stored.filter((list) => list.version === 2 && !unsaved.has(keyOf(list))),
    ...unsaved.values(),
  ];
  for (const list of stored.filter(({ version }) => version === 1).sort((a, b) => a.stamp - b.stamp))
    lists.push({ ...list, label: await labelAmong(lists, list) });
  return lists.sort((a, b) => b.stamp - a.stamp);
}

/** Newest first. */
export function ownLists(): Promise<OwnList[]> {
  return inTurn(readAll);
}

async function refresh(): Promise<void> {
  onChange(await ownLists());
}

/** For the one component at the top. Undefined until they are read. */
export function useOwnLists(): OwnList[] | undefined {
  const [lists, setLists] = useState<OwnList[]>();
  useEffect(() => {
    onChange = setLists;
    otherTabs.onmessage = refresh;
    void refresh();
  }, []);
  return lists;
}

async function change<Result>(work: (lists: OwnList[]) => Promise<Result>): Promise<Result> {
  const result = await inTurn(async () => work(await readAll()));
  otherTabs.postMessage("changed");
  await refresh();
  return result;
}

/** Whether that file is here, read as that list. */
export async function isShelved(given: ReadList): Promise<boolean> {
  const lists = await ownLists();
  const label = await labelAmong(lists, given);
  return lists.some((list) => list.id === given.id && list.label === label);
}

/** `isKept` is false if the browser will not keep it. */
export function shelve(given: ReadList): Promise<{ list: OwnList; isKept: boolean }> {
  return change(async (lists) => {
    const label = await labelAmong(lists, given);
    const same = lists.find((list) => list.id === given.id && list.label === label);
    const list: OwnList = { ...given, format: "wordladder-list", version: 2, label };
    try {
      await set(keyOf(list), list, store);
      if (same?.version === 1) await del(keyOf(same), store);
      unsaved.delete(keyOf(list));
      askToPersist();
    } catch {
      unsaved.set(keyOf(list), list);
    }
    return { list, isKept: !unsaved.has(keyOf(list)) };
  });
}

/** Removes one file. It is shown until it is gone, since closing the page may still undo that. */
export function unshelve(label: string): Promise<unknown> {
  return change((lists) => {
    const keys = lists.filter((list) => list.label === label).map(keyOf);
    for (const key of keys) unsaved.delete(key);
    return Promise.allSettled(keys.map(async (key) => del(key, store)));
  });
}
