// Lets the teacher write her own clues, and a title for each ladder. A clue belongs to a word, so it outlasts a
// change of puzzles.
import { currentAddress, revise } from "../address.js";
import { TextBox } from "../parts/fields.js";
import { writtenEnds } from "../text.js";
import { t } from "../translation/translate.js";
import type { Worksheet } from "../worker/set.js";

/** The address holds a clue as `clue.cat=Pet`, and the second ladder's title as `title.2=Pets`. */
export const CLUE = "clue.";
export const LADDER_TITLE = "title.";

export function valuesAfter(start: string, query: URLSearchParams): [string, string][] {
  return [...query]
    .filter(([name]) => name.startsWith(start))
    .map(([name, value]) => [name.slice(start.length), value]);
}

/** Null gives the usual clue or title again. An empty text is kept, for a rung or a ladder without one. */
function write(name: string, text: string | null): void {
  const query = new URLSearchParams(currentAddress().query);
  if (text === null) query.delete(name);
  else query.set(name, text);
  revise(query, true);
}

interface Props {
  puzzles: Worksheet["puzzles"];
  query: URLSearchParams;
}

export function TitleEditor({ puzzles, query }: Props) {
  return (
    <details id="titles" class="card">
      <summary>{t("Give each ladder a title")}</summary>
      <fieldset>
        {puzzles.map((puzzle, place) => (
          <div class="clue-row">
            <TextBox
              label={`${place + 1}. ${t("{from} to {to}", writtenEnds(puzzle))}`}
              isProse
              pause={0}
              value={query.get(LADDER_TITLE + (place + 1)) ?? puzzle.title}
              onCommit={(title) =>
                write(LADDER_TITLE + (place + 1), title === (puzzle.title ?? "") ? null : title)
              }
            />
          </div>
        ))}
      </fieldset>
    </details>
  );
}

export function ClueEditor({ puzzles, query }: Props) {
  const words = puzzles.flatMap(({ solution, clues }) => solution.filter((_, place) => !clues?.[place]));
  const count = new Set(words.filter((word) => !query.get(CLUE + word))).size;
  return (
    <details id="clues" class="card">
      <summary>
        {count > 0 ? t("Edit the clues ({count} still to write)", { count }) : t("Edit the clues")}
      </summary>
      <p class="quiet">{t("Read them before you print. Your changes go with the worksheet’s link.")}</p>
      {puzzles.map(({ solution, written = solution, clues = [] }, number) => (
        <fieldset>
          <legend>{t("Puzzle {number}", { number: number + 1 })}</legend>
          {solution.map((word, place) => (
            <div key={word} class="clue-row">
              <TextBox
                label={written[place] ?? word}
                placeholder={t("No clue")}
                isProse
                pause={0}
                value={query.get(CLUE + word) ?? clues[place]}
                onCommit={(clue) => write(CLUE + word, clue === clues[place] ? null : clue)}
              />
              {query.has(CLUE + word) && (
                <button
                  class="small"
                  aria-label={t("Restore the clue for {word}", { word })}
                  onClick={() => write(CLUE + word, null)}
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
