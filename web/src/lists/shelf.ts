// The user's own lists, which are kept in IndexedDB.
import { createStore, del, set, values } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";

export interface ListOptions {
  readAs?: string;
  separator?: string;
  skip?: number;
  column?: string;
  encoding?: string;
  header?: boolean;
  ranked?: boolean;
  keepPunctuation?: boolean;
  language?: string;
}

export interface Upload {
  name: string;
  content: Blob;
  affixes?: Blob;
  options: ListOptions;
  /** When it was chosen, which tells it from any other. */
  stamp: number;
}

export interface OwnList extends Upload {
  format: "wordladder-list";
  version: 1;
  /** The same for everyone whose list sets the same puzzles. */
  id: string;
  summary: string;
}

const MOST_KEPT = 10;
const store = createStore("wordladder", "lists");

let shelf: OwnList[] | undefined;
let onChange: (lists: OwnList[]) => void = () => {};

function show(lists: OwnList[]): void {
  onChange((shelf = lists.sort((a, b) => b.stamp - a.stamp)));
}

async function refresh(): Promise<void> {
  const stored = await (async () => values<OwnList>(store))().catch(() => []);
  const others = stored.filter(({ id, version }) => version === 1 && !shelf?.some((list) => list.id === id));
  if (others.length > 0 || !shelf) show([...(shelf ?? []), ...others]);
}

/** Newest first; undefined until they are read. */
export function useOwnLists(): OwnList[] | undefined {
  const [lists, setLists] = useState(shelf);
  useEffect(() => {
    onChange = setLists;
    void refresh();
    // Another tab may have added the list that a link names.
    addEventListener("hashchange", refresh);
  }, []);
  return lists;
}

export function idOf(fingerprint: string, { ranked, language }: ListOptions): string {
  return [fingerprint, ranked && "ranked", language].filter(Boolean).join("-");
}

export function partsOf(id: string): { fingerprint: string; options: ListOptions } {
  const [fingerprint = "", ...flags] = id.split("-");
  return {
    fingerprint,
    options: { ranked: flags.includes("ranked"), language: flags.find((flag) => flag !== "ranked") },
  };
}

/** False if the browser will not keep it. */
export async function shelve(list: OwnList): Promise<boolean> {
  const others = shelf?.filter(({ id }) => id !== list.id) ?? [];
  show([list, ...others.slice(0, MOST_KEPT - 1)]);
  try {
    await set(list.id, list, store);
    for (const { id } of others.slice(MOST_KEPT - 1)) await del(id, store);
    return true;
  } catch {
    return false;
  }
}

/** With its earlier versions. It is shown until it is gone, since closing the page may still undo that. */
export async function unshelve(name: string): Promise<void> {
  const gone = shelf?.filter((list) => list.name === name) ?? [];
  await Promise.allSettled(gone.map(async ({ id }) => del(id, store)));
  show(shelf?.filter((list) => !gone.includes(list)) ?? []);
}
