// Which word list an address names: `language=es`, or `list=ID&file=NAME` for one of the user's own,
// with the options that its file needs.
import { type Changes, changed, currentAddress, fragment, go } from "../address.js";
import { lastPlace } from "../places.js";
import { read, write } from "../storage.js";
import { type ListOptions, optionsAsQuery, optionsIn } from "./reading.js";
import type { OwnList } from "./shelf.js";

export const LANGUAGES = new Map([
  ["en", "English"],
  ["es", "Español"],
  ["fr", "Français"],
  ["de", "Deutsch"],
]);

export interface Choice {
  /** A language's code, or the id of an own list. */
  id: string;
  name: string;
  isOwn: boolean;
  options?: ListOptions;
}

/** A choice with all that the worker needs to open it. */
export interface List {
  id: string;
  own?: OwnList;
}

const PREFERENCE = "wordladder-list";
const NO_LIST = { language: null, list: null, file: null, ...optionsAsQuery() };

export function choiceIn(query: URLSearchParams): Choice {
  const own = query.get("list");
  if (own)
    return {
      id: own,
      name: query.get("file") || "a list of your own",
      isOwn: true,
      options: optionsIn(query, own),
    };
  const id = query.get("language")?.toLowerCase() || "en";
  return { id, name: LANGUAGES.get(id) ?? id, isOwn: false };
}

export function choiceOf({ id, label, options }: OwnList): Choice {
  return { id, name: label, isOwn: true, options };
}

/** Any file with the same words will do, but the one that is named comes first. */
export function ownListFor({ id, name }: Choice, shelf: OwnList[] = []): OwnList | undefined {
  const alike = shelf.filter((list) => list.id === id);
  return alike.find(({ label }) => label === name) ?? alike[0];
}

export function preferredList(): URLSearchParams {
  return new URLSearchParams(read(PREFERENCE) ?? "");
}

/** English is named only for someone whose bare address would mean another list. */
export function naming({ id, name, isOwn, options }: Choice): Changes {
  if (isOwn) return { ...NO_LIST, list: id, file: name, ...optionsAsQuery(options) };
  return { ...NO_LIST, language: id === "en" && String(preferredList()) === "" ? null : id };
}

/** A query for the list that is in use. */
export function withList(changes: Changes = {}): URLSearchParams {
  return changed(changes, naming(choiceIn(currentAddress().query)));
}

export function linkTo(page: string, changes: Changes = {}): string {
  return fragment(page, withList(changes));
}

export function withoutList(query: URLSearchParams): URLSearchParams {
  return changed(query, NO_LIST);
}

// Words of one language mean nothing in another, and only English has the rest.
const OF_ONE_LANGUAGE = ["from", "to", "via", "avoid", "vocabulary", "clues", "theme"];

function translated(query: URLSearchParams): URLSearchParams {
  const next = new URLSearchParams([...query].filter(([name]) => !OF_ONE_LANGUAGE.includes(name)));
  return next.get("kind") === "theme" ? changed(next, { kind: null, seed: null }) : next;
}

/** The page stays. Between languages, it shows what it last showed in that one. */
export function choose(choice: Choice): void {
  write(PREFERENCE, choice.id === "en" ? "" : String(changed(naming(choice))));
  const { page, query } = currentAddress();
  const before = choiceIn(query);
  const isTranslation = !choice.isOwn && !before.isOwn && choice.id !== before.id;
  const place = isTranslation ? (lastPlace(page || "solve", choice.id) ?? translated(query)) : query;
  const next = changed(place, naming(choice));
  if (next.get("vocabulary") === "children" && choice.id !== "en") next.delete("vocabulary");
  go(page, next, choice.id === before.id);
}

export function chooseLanguage(language: string): void {
  choose(choiceIn(new URLSearchParams({ language })));
}
