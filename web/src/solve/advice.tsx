// Offers changes to a query, each as a button that makes it.
import type { Remedy } from "wordladder";
import type { Changes } from "../address.js";
import { plural } from "../text.js";
import type { UnlistedEnd, Solved } from "../worker/solve.js";
import type { Query } from "./query.js";

export type Choose = (changes: Changes) => void;

export function Constraints({ query, choose }: { query: Query; choose: Choose }) {
  const chips = (["via", "avoid"] as const).flatMap((kind) =>
    query[kind].map((word) => {
      const label = `${kind === "via" ? "going through" : "avoiding"} ${word}`;
      return (
        <button
          class="small"
          aria-label={`Stop ${label}`}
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
  const outcome = solved.length > 0 ? plural(solved.length - 1, "step") : "no ladder";
  return (
    <div id="unlisted-ends">
      {(slip ? [slip] : solved.unlistedEnds).map(({ end, word, note, meant, vocabulary }) => (
        <>
          {!slip && (solved.length > 0 || word !== solved.unlistedEnds[0]?.word) && (
            <p class="quiet">{note}</p>
          )}
          <div class="row">
            {meant.map((other, place) => (
              <button class={slip && place === 0 ? "primary" : ""} onClick={() => choose({ [end]: other })}>
                {other}
              </button>
            ))}
            {vocabulary && (
              <button onClick={() => choose({ vocabulary })}>Use the {vocabulary} vocabulary</button>
            )}
            {slip && (
              <button onClick={() => choose({ anyway: 1 })}>
                Keep “{word}”: {outcome}
              </button>
            )}
          </div>
        </>
      ))}
    </div>
  );
}

function labelOf({ option, value }: Remedy): string | undefined {
  if (option === "vocabulary") return `Use the ${value} vocabulary`;
  if (option === "moves") return `Allow ${value?.replaceAll(",", ", ")}`;
  if (option === "via") return "Drop the words to go through";
  return option === "avoid" ? "Stop avoiding words" : undefined;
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
        <button onClick={() => choose({ [remedy.option]: remedy.value })}>
          {labelOf(remedy)}: {plural(remedy.length - 1, "step")}
        </button>
      ))}
      {lengthWithMarked && (
        <button onClick={() => choose({ marked: 1 })}>
          Include words marked unsuitable: {plural(lengthWithMarked - 1, "step")}
        </button>
      )}
    </div>
  );
}
