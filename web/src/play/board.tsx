// Draws the board of a game that is going on.
import { useLayoutEffect, useRef } from "preact/hooks";
import { AS_TYPED } from "../parts/fields.js";
import { Status } from "../parts/status.js";
import { Tiles } from "../parts/tiles.js";
import { t } from "../translation/translate.js";
import type { Action, Board } from "../worker/play.js";
import { useEntry } from "./entry.js";
import { Keyboard } from "./keyboard.js";
import { hintLine, progressLine } from "./wording.js";

interface Props {
  board: Board;
  message?: string;
  isClued: boolean;
  /** These are the rows of the on-screen keyboard. If there are none, a phone shows its own. */
  keys: string[][];
  act: (action: Action) => Promise<Board | undefined>;
  onGiveUp: () => void;
}

const MOST_EXTRA_TILES = 3;

export function BoardView({ board, message, isClued, keys, act, onGiveUp }: Props) {
  const { goal, hint, clue, nextLength } = board;
  const entry = useEntry(nextLength, async (word) => !(await act({ word }))?.refusal);
  const rungs = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = rungs.current as HTMLOListElement;
    const showLast = new ResizeObserver(() => list.scrollTo(0, list.scrollHeight));
    showLast.observe(list);
    return () => showLast.disconnect();
  }, [board.ladder.length]);

  const places = Math.min(Math.max(nextLength, entry.letters.length), nextLength + MOST_EXTRA_TILES);
  const pointedAt = board.hasOtherMoves ? -1 : (hint?.position ?? clue?.position ?? 0) - 1;
  const news = [board.refusal, hint !== undefined && hintLine(hint, board), message]
    .filter(Boolean)
    .join("\n");
  const hasMore = hint && hint.level < 4;
  return (
    <>
      <ol id="rungs" ref={rungs} aria-label={t("Your ladder")} tabIndex={0}>
        {board.rungs.map((tiles, step) => (
          <li key={board.ladder[step]}>
            <Tiles
              tiles={tiles}
              onTap={
                tiles === board.rungs.at(-1)
                  ? (place) =>
                      entry.openGap(
                        tiles.map(({ letter }) => letter),
                        place,
                      )
                  : undefined
              }
            />
          </li>
        ))}
      </ol>
      <form
        id="entry"
        class={entry.refused ? "refused" : ""}
        style={{ "--letters": places }}
        onSubmit={(event) => (event.preventDefault(), entry.submit())}
      >
        <span
          class="tiles"
          dir={/\p{Script=Arab}|\p{Script=Hebr}/u.test(goal[0]?.letter ?? "") ? "rtl" : "ltr"}
          aria-hidden="true"
          translate={false}
        >
          {Array.from({ length: places }, (_, place) => (
            <span
              class={`${place === entry.nextPlace ? "next" : ""} ${place === pointedAt ? "pointed" : ""} ${entry.letters[place] ? "filled" : ""} ${place >= nextLength ? "extra" : ""}`}
            >
              {place === places - 1 && entry.letters.length > places ? "…" : entry.letters[place]}
            </span>
          ))}
        </span>
        <input
          {...AS_TYPED}
          {...entry.attributes}
          aria-label={t("Next word")}
          aria-describedby="puzzle-title clue"
          enterkeyhint="go"
          inputMode={keys.length > 0 ? "none" : "text"}
        />
      </form>
      <div id="goal">
        <span class="spoken">{t("The target:")} </span>
        <Tiles tiles={goal} />
      </div>
      <div class="told">
        <p id="clue" aria-live="polite" hidden={!isClued}>
          {clue ? (
            <bdi>{hintLine(clue, board)}</bdi>
          ) : (
            t("You have left the clued ladder. Undo to return to it, or go your own way.")
          )}
        </p>
        <Status id="play-status" plain={!board.refusal && hint === undefined}>
          {news || progressLine(board, isClued)}
        </Status>
      </div>
      {/* A click leaves the focus in the tiles, so that Enter still adds a word. */}
      <div id="actions" onMouseDown={(event) => event.preventDefault()}>
        <button aria-disabled={board.ladder.length < 2} onClick={() => (entry.clear(), act("undo"))}>
          {t("Undo")}
        </button>
        <button onClick={() => act("hint")}>{hasMore ? t("Tell me more") : t("Hint")}</button>
        <button onClick={onGiveUp}>{t("Give up")}</button>
      </div>
      {keys.length > 0 && (
        <Keyboard keys={keys} onLetter={entry.type} onEnter={entry.submit} onDelete={entry.erase} />
      )}
    </>
  );
}
