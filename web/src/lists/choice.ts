// Reads and changes the word list that an address names. That is `language=es` for a ready list, or
// `list=ID&file=NAME` for one of the user's own, with the options that its file needs.
import { type Changes, changed, currentAddress, fragment, go } from "../address.js";
import { lastQuery } from "../last-address.js";
import { keysAfter, read, write } from "../storage.js";
import { browsersChoice, LANGUAGES } from "../translation/languages.js";
import { t } from "../translation/translate.js";
import { optionsAsQuery, optionsIn } from "./file-options.js";
import type { ListChoice, OwnList } from "./list.js";

const PREFERENCE = "wordladder-list";
const NO_LIST = { language: null, list: null, file: null, ...optionsAsQuery() };

export function choiceIn(query: URLSearchParams): ListChoice {
  const own = query.get("list");
  if (own)
    return {
      id: own,
      name: query.get("file") || t("a list of your own"),
      isOwn: true,
      options: optionsIn(query, own),
    };
  const id = query.get("language")?.toLowerCase() || "en";
  return { id, name: LANGUAGES.get(id) ?? id, isOwn: false };
}

export function choiceOf({ id, label, options }: OwnList): ListChoice {
  return { id, name: label, isOwn: true, options };
}

/** Any file with the same words will do, but the one that is named comes first. */
export function findOwnList({ id, name }: ListChoice, library: OwnList[] = []): OwnList | undefined {
  const alike = library.filter((list) => list.id === id);
  return alike.find(({ label }) => label === name) ?? alike[0];
}

/** The user's own list has a language only if she has named one. */
export function languageOf({ id, isOwn, options }: ListChoice): string | undefined {
  return isOwn ? options?.language : id;
}

/** A newcomer starts with the words of her browser's language. Whoever has been here before keeps English. */
export function preferBrowsersLanguage(): void {
  const language = browsersChoice([...LANGUAGES.keys()]);
  if (language === "en" || read(PREFERENCE) !== null) return;
  write(PREFERENCE, keysAfter("wordladder-").length > 0 ? "" : String(changed({ language })));
}

export function preferredList(): URLSearchParams {
  return new URLSearchParams(read(PREFERENCE) ?? "");
}

/** English is named only for someone whose bare address would mean another list. */
export function queryNaming({ id, name, isOwn, options }: ListChoice): Changes {
  if (isOwn) return { ...NO_LIST, list: id, file: name, ...optionsAsQuery(options) };
  return { ...NO_LIST, language: id === "en" && String(preferredList()) === "" ? null : id };
}

/** Makes a query that names the list in use. */
export function withList(changes: Changes = {}): URLSearchParams {
  return changed(changes, queryNaming(choiceIn(currentAddress().query)));
}

export function linkTo(screen: string, changes: Changes = {}): string {
  return fragment(screen, withList(changes));
}

export function withoutList(query: URLSearchParams): URLSearchParams {
  return changed(query, NO_LIST);
}

// Words of one language mean nothing in another, and nor do its themes and graphemes.
const OF_ONE_LANGUAGE = "from to via avoid theme taught focus shape spelling puzzles puzzle".split(" ");

function inAnotherLanguage(query: URLSearchParams): URLSearchParams {
  const next = new URLSearchParams([...query].filter(([name]) => !OF_ONE_LANGUAGE.includes(name)));
  return ["theme", "phonics", "saved"].includes(next.get("kind") ?? "")
    ? changed(next, { kind: null, seed: null })
    : next;
}

/** Changes the list and stays on the screen, which shows what it last showed in that language. */
export function choose(choice: ListChoice): void {
  write(PREFERENCE, choice.id === "en" ? "" : String(changed(queryNaming(choice))));
  const { screen, query } = currentAddress();
  const before = choiceIn(query);
  const isTranslation = !choice.isOwn && !before.isOwn && choice.id !== before.id;
  const kept = isTranslation ? (lastQuery(screen || "solve", choice.id) ?? inAnotherLanguage(query)) : query;
  const next = changed(kept, queryNaming(choice));
  if (next.get("vocabulary") === "children" && choice.isOwn) next.delete("vocabulary");
  go(screen, next, choice.id === before.id);
}

export function chooseLanguage(language: string): void {
  choose(choiceIn(new URLSearchParams({ language })));
}
