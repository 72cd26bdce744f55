// Plays the puzzles of a worksheet in order. The address holds them, and `puzzle` is the number of the one in play.
import { useLayoutEffect, useState } from "preact/hooks";
import { change, changed, fragment } from "../address.js";
import { useAnswer } from "../ask.js";
import { choiceIn } from "../lists/choice.js";
import { Status } from "../parts/status.js";
import type { ScreenProps } from "../screen.js";
import { t } from "../translation/translate.js";
import { Game } from "./game.js";
import { gameId, readNote } from "./saved.js";
import { useGameUpdates } from "./updates.js";

export function SheetScreen({ query, list }: ScreenProps) {
  useGameUpdates();
  const [, redraw] = useState({});
  const { value: sheet, error, busy } = useAnswer("sheetToPlay", list, query.get("puzzles") ?? "");
  const setups = (!busy && sheet?.setups) || [];
  const outcomes = setups.map(({ puzzle }) => readNote(gameId(puzzle, list, true))?.outcome);
  const number = Number(query.get("puzzle"));
  const setup = setups[number - 1];
  // A pupil who comes back goes on where she stopped.
  useLayoutEffect(() => {
    if (!setup && setups.length > 0) change({ puzzle: Math.max(outcomes.indexOf(undefined), 0) + 1 }, true);
  });
  // Only the row scrolls. `scrollIntoView` would move a page that has this one in a frame.
  useLayoutEffect(() => {
    const link = document.querySelector<HTMLElement>("#sheet-puzzles [aria-current]");
    link?.parentElement?.scrollTo(link.offsetLeft - link.parentElement.clientWidth * 0.7, 0);
  }, [setup]);
  if (!sheet || !setup) {
    return (
      <Status id="play-status" busy={busy} busyText={t("Setting the puzzle…")}>
        {error ?? (setups.length === 0 && t("No puzzle"))}
      </Status>
    );
  }

  const linkOf = (puzzle: number): string => fragment("play", changed(query, { puzzle }));
  const origin = {
    list: choiceIn(query),
    link: linkOf(number),
    sheet: { hasBank: query.has("bank"), next: number < setups.length ? linkOf(number + 1) : undefined },
  };
  return (
    <section id="play-screen" class="of-sheet" aria-label={t("Play")}>
      <nav id="sheet-puzzles" aria-label={sheet.title || t("Worksheet")}>
        {sheet.title && <bdi class="strong">{sheet.title}</bdi>}
        {outcomes.map((outcome, place) => (
          <a
            class={outcome?.won ? "button small solved" : "button small"}
            href={linkOf(place + 1)}
            aria-current={place + 1 === number ? "step" : undefined}
            aria-label={
              outcome?.won
                ? t("Puzzle {number}, solved", { number: place + 1 })
                : t("Puzzle {number}", { number: place + 1 })
            }
          >
            {place + 1}
            {outcome?.won && "✓"}
          </a>
        ))}
      </nav>
      <Game
        key={JSON.stringify([setup.puzzle, list, number])}
        setup={setup}
        list={list}
        origin={origin}
        onEnd={() => redraw({})}
      />
    </section>
  );
}
