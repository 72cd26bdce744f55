// The Play screen finds the puzzle that the address names.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAnswer } from "../ask.js";
import { isEmbedded } from "../embedding.js";
import { lazy } from "../parts/lazy.js";
import { SizesThatFit } from "../parts/sizes.js";
import { Status } from "../parts/status.js";
import type { ScreenProps } from "../screen.js";
import { today } from "../text.js";
import { t } from "../translation/translate.js";
import { Game } from "./game.js";
import { NewPuzzle } from "./new-puzzle.js";
import { originOf, puzzleQueryOf, withToday } from "./origin.js";
import { savedAt } from "./saved.js";
import { takeEarlyKeys, useTypingAhead } from "./typing.js";
import { UnfinishedGames } from "./unfinished.js";
import "../styles/play.css";

/** The day moves on when the player follows a link or comes back to the page, and not while she plays. */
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

const SheetScreen = lazy(async () => (await import("./sheet.js")).SheetScreen);

export function PlayScreen(props: ScreenProps) {
  return props.query.has("puzzles") ? <SheetScreen {...props} /> : <OnePuzzle {...props} />;
}

function OnePuzzle({ query: given, list }: ScreenProps) {
  const day = useToday(given);
  const query = withToday(given, day);
  const asked = puzzleQueryOf(query);
  const question = JSON.stringify(asked);
  const now = originOf(query);
  const saved = useMemo(() => savedAt(query, now.day, list), [question]);
  const { value: { setup, shortfall } = {}, error, busy } = useAnswer("puzzle", list, asked, saved);
  useTypingAhead(busy);
  useLayoutEffect(() => () => void takeEarlyKeys(), [question]);

  // While the next puzzle is being set, the old board keeps its own heading.
  const shown = useRef(now);
  if (!busy) shown.current = now;

  return (
    <section id="play-screen" aria-label={t("Play")}>
      {busy && (
        <div class="waiting">
          <Status id="play-busy" busy busyText={t("Setting the puzzle…")} />
        </div>
      )}
      {setup && (
        <div inert={busy} class={busy ? "stale" : ""}>
          <Game
            key={JSON.stringify([setup.puzzle, list, shown.current.day])}
            setup={setup}
            list={list}
            origin={shown.current}
          />
        </div>
      )}
      {!setup && busy && <div class="game" />}
      {!setup && !busy && (
        <div class="card">
          <h2 id="puzzle-title">{t("No puzzle")}</h2>
          <Status id="play-status">{error ?? shortfall}</Status>
          {shortfall && <SizesThatFit list={list} query={asked} />}
        </div>
      )}
      {!isEmbedded && <NewPuzzle key={String(given)} query={given} />}
      {!isEmbedded && <UnfinishedGames except={setup?.puzzle} />}
    </section>
  );
}
