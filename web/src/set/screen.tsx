// The Set page. The address holds the whole worksheet, edited clues too, so a link gives it back.
import { useLayoutEffect } from "preact/hooks";
import { changed, freshSeed, go } from "../address.js";
import type { ScreenProps } from "../screen.js";
import { useAnswer } from "../ask.js";
import { withoutList } from "../lists/choice.js";
import type { List } from "../lists/list.js";
import { SizesThatFit } from "../parts/sizes.js";
import { Status } from "../parts/status.js";
import { useTitle } from "../parts/title.js";
import { lastQuery } from "../last-address.js";
import { plural } from "../text.js";
import { SheetActions, Slips } from "./actions.js";
import { CLUE, ClueEditor, writtenClues } from "./clues.js";
import { SetForm } from "./form.js";
import { Preview } from "./preview.js";

function Sheet({ query, list }: { query: URLSearchParams; list: List }) {
  const ofPuzzles = new URLSearchParams(
    [...query].filter(([name]) => !name.startsWith(CLUE) && name !== "title" && name !== "bank"),
  );
  // A day has one puzzle.
  const address = String(
    query.get("date") ? changed({ date: query.get("date"), clues: query.get("clues") }) : ofPuzzles,
  );
  const finish = { title: query.get("title") ?? "", wordBank: query.has("bank"), clues: writtenClues(query) };
  const { value: sheet, error, busy } = useAnswer("worksheet", list, address, finish);

  const count = sheet?.puzzles.length ?? 0;
  const isDrawn = !["pairs", "practice"].includes(query.get("kind") ?? "");
  const isShort = isDrawn && count < Number(new URLSearchParams(address).get("number") ?? 1);
  const none = isDrawn ? "No fair puzzle of that kind was found." : "No puzzle could be made.";
  const some = isShort
    ? `Only ${plural(count, "such fair puzzle")} could be found.`
    : `${plural(count, "puzzle")}, with the answers on their own page.`;
  return (
    <>
      <div class="screen-only">
        <Status id="set-status" busy={busy}>
          {error ?? (sheet && (count === 0 ? none : some))}
        </Status>
        {sheet && <Slips slips={sheet.slips} query={query} />}
        <ul id="set-notes" class="notes">
          {sheet?.notes.map((note) => (
            <li>{note}</li>
          ))}
        </ul>
        {sheet && !busy && isShort && <SizesThatFit list={list} address={address} />}
      </div>
      {sheet && count > 0 && (
        <div id="sheet" class={busy ? "stale" : ""}>
          <div class="screen-only">
            <SheetActions saved={sheet.saved} stale={busy} />
            {query.has("clues") && <ClueEditor puzzles={sheet.puzzles} query={query} />}
          </div>
          <Preview html={sheet.html} />
        </div>
      )}
    </>
  );
}

const PROMPTS: Record<string, string> = { pairs: "Type your pairs.", practice: "Type your spelling words." };

export function SetScreen({ query, list }: ScreenProps) {
  useTitle(query.get("title") || "Worksheet");
  const isNew = !query.has("seed");
  useLayoutEffect(() => {
    if (!isNew) return;
    const usual = { number: 12, letters: query.has("kind") ? null : 4, steps: "auto", seed: freshSeed() };
    const last = String(withoutList(query)) === "" ? lastQuery("set", list.id) : null;
    go("set", changed(last ?? usual, Object.fromEntries(query)), true);
  });
  if (isNew) return null;

  const kind = query.get("kind") ?? "";
  const prompt = Object.hasOwn(PROMPTS, kind) && !query.get(kind)?.trim() && PROMPTS[kind];
  return (
    <section id="set-screen" aria-label="Set">
      <SetForm query={query} list={list} />
      <div>{prompt ? <Status id="set-status">{prompt}</Status> : <Sheet query={query} list={list} />}</div>
    </section>
  );
}
