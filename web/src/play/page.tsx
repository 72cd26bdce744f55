// The Play page: finds the puzzle that the address names.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { changed, fragment } from "../address.js";
import type { PageProps } from "../app.js";
import { useAnswer } from "../ask.js";
import { choiceIn, withoutList } from "../lists/choice.js";
import { SizesThatFit } from "../parts/sizes.js";
import { Status } from "../parts/status.js";
import { today } from "../text.js";
import { Game, type Occasion } from "./game.js";
import { NewPuzzle } from "./new-puzzle.js";
import { savedAt } from "./saved.js";
import { takeEarlyKeys, useTypingAhead } from "./typing.js";
import { UnfinishedGames } from "./unfinished.js";

/** It moves on when the player follows a link or comes back to the page, and not while she plays. */
function useToday(visit: URLSearchParams): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const update = (): void => setDay(today());
    update();
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, [visit]);
  return day;
}

/** An address with no date, seed or pair stands for today, and stays so for a bookmark. */
function pinned(query: URLSearchParams, day: string): URLSearchParams {
  if (["date", "seed", "from"].some((name) => query.get(name))) return query;
  return changed(query, { date: day, steps: query.get("steps") ?? (query.has("letters") ? "auto" : null) });
}

export function Play({ query: given, list }: PageProps) {
  const day = useToday(given);
  const query = pinned(given, day);
  const address = String(changed(withoutList(query), { number: null }));
  const isSized = ["letters", "steps", "difficulty", "from"].some((name) => query.get(name));
  const now: Occasion = {
    list: choiceIn(query),
    day: (!isSized && query.get("date")) || undefined,
    link: fragment("play", query),
  };
  const saved = useMemo(() => savedAt(query, now.day, list), [address]);
  const { value: setup, error, busy } = useAnswer("puzzle", list, address, saved);
  useTypingAhead(busy);
  useLayoutEffect(() => () => void takeEarlyKeys(), [address]);

  // While the next puzzle is being set, the old board keeps its own heading.
  const shown = useRef(now);
  if (!busy) shown.current = now;

  return (
    <section id="play-page" aria-label="Play">
      {busy && (
        <div class="waiting">
          <Status id="play-busy" busy busyText="Setting the puzzle…" />
        </div>
      )}
      {setup && (
        <div inert={busy} class={busy ? "stale" : ""}>
          <Game
            key={JSON.stringify([setup.puzzle, list, shown.current.day])}
            setup={setup}
            list={list}
            occasion={shown.current}
          />
        </div>
      )}
      {!setup && busy && <div class="game" />}
      {!setup && !busy && (
        <div class="card">
          <h2 id="puzzle-title">No puzzle</h2>
          <Status id="play-status">
            {error ?? "No fair puzzle of that size was found in this word list."}
          </Status>
          {!error && <SizesThatFit list={list} address={address} />}
        </div>
      )}
      <NewPuzzle key={String(given)} query={given} offersClues={!!list.own || list.id === "en"} />
      <UnfinishedGames except={setup?.puzzle} />
    </section>
  );
}
