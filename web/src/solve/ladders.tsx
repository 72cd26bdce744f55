// Draws ladders in a line: the most familiar, the easiest and the next best.
import { useState } from "preact/hooks";
import type { Tile } from "wordladder";
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import { Status } from "../parts/status.js";
import { Word } from "../parts/tiles.js";
import { plural } from "../text.js";
import type { Query } from "./query.js";

type Define = ((word: string) => void) | undefined;

interface Props {
  list: List;
  query: Query;
  onDefine: Define;
}

export function Route({
  id,
  label,
  rungs,
  onDefine,
}: {
  id?: string;
  label: string;
  rungs: Tile[][];
  onDefine: Define;
}) {
  return (
    <ol id={id} class="route" aria-label={label}>
      {rungs.map((tiles) => (
        <li>
          <Word tiles={tiles} onDefine={onDefine} />
        </li>
      ))}
    </ol>
  );
}

export function Easiest({ list, query, onDefine, shortest }: Props & { shortest: number }) {
  const { value, error, busy } = useAnswer("otherLadders", list, query, "easiest");
  const [ladder] = value?.ladders ?? [];
  const extra = (ladder?.length ?? 0) - shortest;
  const size =
    ladder &&
    `${plural(ladder.length - 1, "step")}, ${extra > 0 ? `${extra} more than` : "as few as"} the shortest`;
  return (
    <div id="easiest">
      <Status plain busy={busy}>
        {error ??
          (value &&
            (ladder
              ? `The ladder whose rarest word is as familiar as can be: ${size}.`
              : "No ladder was found."))}
      </Status>
      {ladder && <Route label="The easiest ladder" rungs={ladder} onDefine={onDefine} />}
    </div>
  );
}

export function NextBest({ list, query, onDefine }: Props) {
  const [wanted, setWanted] = useState(10);
  const { value, error, busy } = useAnswer("otherLadders", list, query, wanted);
  const ladders = value?.ladders ?? [];
  const found =
    ladders.length === 0
      ? "No ladder was found."
      : "The best ladders: shorter first, and then more familiar.";
  return (
    <div id="next-best">
      <Status plain busy={busy}>
        {error ?? (value && `${found}${value.complete ? "" : " The search was cut short."}`)}
      </Status>
      {ladders.map((ladder, place) => (
        <>
          {ladder.length !== ladders[place - 1]?.length && <h2>{plural(ladder.length - 1, "step")}</h2>}
          <Route label={`Ladder ${place + 1}`} rungs={ladder} onDefine={onDefine} />
        </>
      ))}
      {(busy ? ladders.length > 0 : ladders.length === wanted) && (
        <button onClick={() => setWanted(ladders.length * 2)}>Show more</button>
      )}
    </div>
  );
}
