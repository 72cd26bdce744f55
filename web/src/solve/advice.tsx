// Offers changes to a query, each as a button that makes it.
import type { Remedy } from "wordladder";
import type { Changes } from "../address.js";
import { moveName, vocabularyName } from "../translation/names.js";
import { Said } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import type { UnlistedEnd, Solved } from "../worker/solve.js";
import type { Query } from "./query.js";

export type Choose = (changes: Changes) => void;

export function Constraints({ query, choose }: { query: Query; choose: Choose }) {
  const chips = (["via", "avoid"] as const).flatMap((kind) =>
    query[kind].map((word) => {
      const [label, undoing] =
        kind === "via"
          ? [t("going through {word}", { word }), t("Stop going through {word}", { word })]
          : [t("avoiding {word}", { word }), t("Stop avoiding {word}", { word })];
      return (
        <button
          class="small"
          aria-label={undoing}
          onClick={() => choose({ [kind]: query[kind].filter((other) => other !== word) })}
        >
          {label} ✕
        </button>
      );
    }),
  );
  return (
    <div id="constraints" class="row">
      {chips}
    </div>
  );
}

/** While there is a `slip`, the page asks about that instead of answering. */
export function UnlistedEnds({
  solved,
  slip,
  choose,
}: {
  solved: Solved;
  slip?: UnlistedEnd;
  choose: Choose;
}) {
  const keeping = (word: string): string =>
    solved.length > 0
      ? t("Keep “{word}”: {count:# step|# steps}", { word, count: solved.length - 1 })
      : t("Keep “{word}”: no ladder", { word });
  return (
    <div id="unlisted-ends">
      {(slip ? [slip] : solved.unlistedEnds).map(({ end, word, note, meant, vocabulary }) => (
        <>
          {!slip && (solved.length > 0 || word !== solved.unlistedEnds[0]?.word) && (
            <p class="quiet">
              <Said text={note} />
            </p>
          )}
          <div class="row">
            {meant.map((other, place) => (
              <button class={slip && place === 0 ? "primary" : ""} onClick={() => choose({ [end]: other })}>
                {other}
              </button>
            ))}
            {vocabulary && (
              <button onClick={() => choose({ vocabulary })}>
                {t("Use the {vocabulary} vocabulary", { vocabulary: vocabularyName(vocabulary) })}
              </button>
            )}
            {slip && <button onClick={() => choose({ anyway: 1 })}>{keeping(word)}</button>}
          </div>
        </>
      ))}
    </div>
  );
}

function labelOf({ option, value, length }: Remedy): string | undefined {
  const count = length - 1;
  if (option === "vocabulary")
    return t("Use the {vocabulary} vocabulary: {count:# step|# steps}", {
      vocabulary: vocabularyName(value),
      count,
    });
  if (option === "moves")
    return t("Allow {moves}: {count:# step|# steps}", {
      moves: value.split(",").map(moveName).join(", "),
      count,
    });
  if (option === "via") return t("Drop the words to go through: {count:# step|# steps}", { count });
  return option === "avoid" ? t("Stop avoiding words: {count:# step|# steps}", { count }) : undefined;
}

export function Remedies({
  solved: { advice, lengthWithMarked },
  choose,
}: {
  solved: Solved;
  choose: Choose;
}) {
  return (
    <div id="remedies" class="row">
      {advice?.remedies.filter(labelOf).map((remedy) => (
        <button onClick={() => choose({ [remedy.option]: remedy.value })}>{labelOf(remedy)}</button>
      ))}
      {lengthWithMarked && (
        <button onClick={() => choose({ marked: 1 })}>
          {t("Include words marked unsuitable: {count:# step|# steps}", { count: lengthWithMarked - 1 })}
        </button>
      )}
    </div>
  );
}
