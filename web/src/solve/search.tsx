// "Watch the search" steps through a trace.
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import { Status } from "../parts/status.js";
import { rich } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import type { Search } from "../worker/solve.js";
import type { Query } from "./query.js";
import { scenesOf } from "./scenes.js";

const MOST_SHOWN = 24;
const MILLISECONDS_PER_SCENE = 2000;

function Level({
  depth,
  words,
  kept,
  isNew,
}: {
  depth: number;
  words: string[];
  kept: Set<string>;
  isNew: boolean;
}) {
  const first = words.filter((word) => kept.has(word));
  const shown =
    words.length > MOST_SHOWN
      ? [...first, ...words.filter((word) => !kept.has(word))].slice(0, MOST_SHOWN)
      : words;
  return (
    <li class={isNew ? "level new" : "level"}>
      <span class="quiet">{t("{count:# step|# steps}", { count: depth })}</span>
      {shown.map((word) => (kept.has(word) ? <mark dir="auto">{word}</mark> : <bdi>{word}</bdi>))}
      {words.length > shown.length && (
        <i class="quiet">{t("and {count} more", { count: words.length - shown.length })}</i>
      )}
    </li>
  );
}

function Player({ search }: { search: Search }) {
  const scenes = useMemo(() => scenesOf(search), [search]);
  const [at, setAt] = useState(0);
  const [running, setRunning] = useState(false);
  const last = scenes.length - 1;
  const isRunning = running && at < last;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setAt(at + 1), MILLISECONDS_PER_SCENE) : 0;
    return () => clearTimeout(timer);
  }, [at, isRunning]);

  function show(scene: number, run = false): void {
    setAt(Math.max(0, Math.min(scene, last)));
    setRunning(run);
  }

  const { text, levels, kept } = scenes[at] ?? { text: "", levels: 0, kept: [] };
  const [grown, onLadder] = [search.levels.slice(0, levels), new Set(kept)];
  return (
    <>
      <div class="row" hidden={last === 0}>
        <button aria-disabled={at === 0} onClick={() => show(at - 1)}>
          {t("Back")}
        </button>
        <button class="primary" aria-disabled={at === last} onClick={() => show(at + 1)}>
          {t("Next")}
        </button>
        <button onClick={() => (isRunning ? show(at) : show(at === last ? 0 : at + 1, true))}>
          {isRunning ? t("Pause") : t("Run")}
        </button>
        <input
          type="range"
          aria-label={t("Step of the search")}
          max={last}
          value={at}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Status id="scene">{text}</Status>
      <div class="sides">
        {(["from", "to"] as const).map((side) => (
          <div>
            <h2>{rich("From {word}", { word: <bdi>{search[side]}</bdi> })}</h2>
            <ol>
              {grown.map(
                (level, place) =>
                  level.side === side && <Level {...level} kept={onLadder} isNew={place + 1 === at} />,
              )}
            </ol>
          </div>
        ))}
      </div>
    </>
  );
}

export function WatchSearch({ list, query }: { list: List; query: Query }) {
  const { value, error, busy } = useAnswer("search", list, query);
  return <div id="search">{value ? <Player search={value} /> : <Status busy={busy}>{error}</Status>}</div>;
}
