// Lets the teacher write her own clues. Each belongs to a word, so it outlasts a change of puzzles.
import { currentAddress, go } from "../address.js";
import { TextBox } from "../parts/fields.js";
import { t } from "../translation/translate.js";
import type { Worksheet } from "../worker/set.js";

/** The address holds a clue as `clue.cat=Pet`. */
const CLUE = "clue.";

export function writtenClues(query: URLSearchParams): [string, string][] {
  return [...query]
    .filter(([name]) => name.startsWith(CLUE))
    .map(([name, clue]) => [name.slice(CLUE.length), clue]);
}

/** Null gives the word its usual clue again. An empty clue is kept, for a rung without one. */
function writeClue(word: string, clue: string | null): void {
  const query = new URLSearchParams(currentAddress().query);
  if (clue === null) query.delete(CLUE + word);
  else query.set(CLUE + word, clue);
  go("set", query, true);
}

export function ClueEditor({ puzzles, query }: { puzzles: Worksheet["puzzles"]; query: URLSearchParams }) {
  return (
    <details id="clues" class="card">
      <summary>{t("Edit the clues")}</summary>
      <p class="quiet">{t("Read them before you print. Your changes go with the worksheet’s link.")}</p>
      {puzzles.map(({ solution, clues = [] }, number) => (
        <fieldset>
          <legend>{t("Puzzle {number}", { number: number + 1 })}</legend>
          {solution.map((word, place) => (
            <div key={word} class="clue-row">
              <TextBox
                label={word}
                placeholder={t("No clue")}
                isProse
                pause={0}
                value={query.get(CLUE + word) ?? clues[place]}
                onCommit={(clue) => writeClue(word, clue === clues[place] ? null : clue)}
              />
              {query.has(CLUE + word) && (
                <button
                  class="small"
                  aria-label={t("Restore the clue for {word}", { word })}
                  onClick={() => writeClue(word, null)}
                >
                  {t("Restore")}
                </button>
              )}
            </div>
          ))}
        </fieldset>
      ))}
    </details>
  );
}
