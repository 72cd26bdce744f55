// Draws ladders in a line: the most familiar, the easiest and the next best.
import { useState } from "preact/hooks";
import type { Tile } from "wordladder";
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import { Status } from "../parts/status.js";
import { Word } from "../parts/tiles.js";
import { t } from "../translation/translate.js";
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
  const count = (ladder?.length ?? 0) - 1;
  const found =
    extra > 0
      ? t(
          "The ladder whose rarest word is as familiar as can be: {count:# step|# steps}, {extra} more than the shortest.",
          { count, extra },
        )
      : t(
          "The ladder whose rarest word is as familiar as can be: {count:# step|# steps}, as few as the shortest.",
          { count },
        );
  return (
    <div id="easiest">
      <Status plain busy={busy}>
        {error ?? (value && (ladder ? found : t("No ladder was found.")))}
      </Status>
      {ladder && <Route label={t("The easiest ladder")} rungs={ladder} onDefine={onDefine} />}
    </div>
  );
}

export function NextBest({ list, query, onDefine }: Props) {
  const [wanted, setWanted] = useState(10);
  const { value, error, busy } = useAnswer("otherLadders", list, query, wanted);
  const ladders = value?.ladders ?? [];
  const found =
    ladders.length === 0
      ? t("No ladder was found.")
      : t("The best ladders: shorter first, and then more familiar.");
  return (
    <div id="next-best">
      <Status plain busy={busy}>
        {error ?? (value && (value.complete ? found : `${found} ${t("The search was cut short.")}`))}
      </Status>
      {ladders.map((ladder, place) => (
        <>
          {ladder.length !== ladders[place - 1]?.length && (
            <h2>{t("{count:# step|# steps}", { count: ladder.length - 1 })}</h2>
          )}
          <Route label={t("Ladder {number}", { number: place + 1 })} rungs={ladder} onDefine={onDefine} />
        </>
      ))}
      {(busy ? ladders.length > 0 : ladders.length === wanted) && (
        <button onClick={() => setWanted(ladders.length * 2)}>{t("Show more")}</button>
      )}
    </div>
  );
}
