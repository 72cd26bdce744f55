// Shows a game's heading, and below it the board or the result.
import { useLayoutEffect, useState } from "preact/hooks";
import { isEmbedded } from "../embedding.js";
import { linkTo } from "../lists/choice.js";
import type { List } from "../lists/list.js";
import { Confirm, type Question } from "../parts/dialog.js";
import { lazy } from "../parts/lazy.js";
import { Status } from "../parts/status.js";
import { useTitle } from "../parts/title.js";
import { dayName, today, writtenEnds } from "../text.js";
import { difficultyName, movePhrase } from "../translation/names.js";
import { rich } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import type { Setup } from "../worker/play.js";
import { BoardView } from "./board.js";
import { layoutFor } from "./keyboard.js";
import type { PuzzleOrigin } from "./origin.js";
import { Rules, rulesWereSeen } from "./rules.js";
import { Session, type View } from "./session.js";
import { takeEarlyKeys, useTypingAhead } from "./typing.js";

const Result = lazy(async () => (await import("./result.js")).Result);

interface Props {
  setup: Setup;
  list: List;
  origin: PuzzleOrigin;
  onEnd?: () => void;
}

export function Game({ setup, list, origin, onEnd }: Props) {
  const { puzzle } = setup;
  const isPlain = puzzle.moves.join() === "change";
  const [{ board, message }, setView] = useState<View>({});
  const [session] = useState(() => new Session(puzzle, list, origin, setView));
  const [question, setQuestion] = useState<Question>();
  const [showsRules, setShowsRules] = useState(() => !rulesWereSeen() && !isEmbedded && isPlain);
  useLayoutEffect(() => {
    const catchUp = (): void => void session.catchUp();
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }, []);
  const { from, to } = writtenEnds(puzzle);
  useTitle(t("Play {from} to {to}", { from, to }));

  const isOver = !!board && board.state !== "playing";
  // The result's code is fetched during the game, so that a win does not wait for the network.
  const hasMoved = (board?.ladder.length ?? 0) > 1;
  useLayoutEffect(() => void (hasMoved && import("./result.js").catch(() => {})), [hasMoved]);
  useTypingAhead(!board && !message);
  useLayoutEffect(() => void (isOver && (takeEarlyKeys(), onEnd?.())), [isOver]);
  const isToday = origin.day === today();
  // A new board, or a result, begins at the top; but not while the user is at work on her list.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("footer")) scrollTo(0, 0);
  }, [isOver]);

  // The browser would leave the focus on the page's body, or on a button that Enter presses again.
  function closeRules(): void {
    setShowsRules(false);
    document.querySelector<HTMLElement>("#entry input, #result #play-status")?.focus({ preventScroll: true });
  }

  const askToGiveUp = (): void =>
    setQuestion({
      title: t("Give up?"),
      text:
        isToday && !session.isPractice
          ? t("You will see a solution, and today will not count towards your streak.")
          : t("You will see a solution."),
      yes: t("Give up"),
      no: t("Keep playing"),
      action: () => void session.act("give-up"),
    });
  const askToRestart = (): void =>
    setQuestion({
      title: t("Start again?"),
      text: origin.day
        ? t("This ladder will be cleared. Your first result stays in the archive.")
        : t("This ladder will be cleared."),
      yes: t("Start again"),
      no: t("Keep my result"),
      action: () => void session.act("restart"),
    });

  const { day } = origin;
  const mostLetters = Math.max(
    ...(board?.solutionRungs ?? []).map(({ length }) => length),
    board?.goal.length ?? 4,
  );
  const year = day?.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const { isPractice } = session;
  const ends = { from: <bdi>{from}</bdi>, to: <bdi>{to}</bdi> };
  const bank = origin.sheet?.hasBank ? (puzzle.written ?? puzzle.solution).slice(1, -1).sort() : [];
  // A teacher leads her class along one ladder, so shorter ones are beside the point.
  const isLed = !!origin.sheet && (!!puzzle.instructions || bank.length > 0);
  const facts = [
    puzzle.title,
    board?.par &&
      (board.canBeBeaten && !isLed
        ? t("Par {par:# step|# steps} (rarer words can beat it)", { par: board.par })
        : t("Par {par:# step|# steps}", { par: board.par })),
    puzzle.clues ? t("with clues") : !isLed && difficultyName(puzzle.difficulty),
    puzzle.theme && t("Theme: {theme}", { theme: puzzle.theme }),
    !isPlain &&
      !puzzle.instructions &&
      `${t("A step may")}: ${puzzle.moves.map((move) => movePhrase(move)).join(", ")}`,
    isPractice && t("practice"),
  ];
  return (
    <div class={isOver ? "game over" : "game"} style={{ "--letters": mostLetters }}>
      <div class="game-heading">
        <div>
          <h2 id="puzzle-title">
            {day
              ? rich("{day}: {from} to {to}", {
                  day: isToday ? t("Today") : dayName(day, { day: "numeric", month: "short", year }),
                  ...ends,
                })
              : rich("{from} to {to}", ends)}
          </h2>
          <p id="puzzle-facts" class="quiet">
            {facts.filter(Boolean).join(" · ")}
          </p>
        </div>
        {!isEmbedded && !origin.sheet && (
          <a class="button small" href={linkTo(isToday ? "archive" : "play")}>
            {isToday ? t("Archive") : t("Today")}
          </a>
        )}
        {isPlain && (
          <button class="small" aria-label={t("How to play")} onClick={() => setShowsRules(true)}>
            ?
          </button>
        )}
      </div>
      {bank.length > 0 && !isOver && (
        <p id="bank">
          <span class="quiet">{t("word bank")}:</span> <bdi>{bank.join(" · ")}</bdi>
        </p>
      )}
      {!board ? (
        <Status id="play-status" busy={!message}>
          {message}
        </Status>
      ) : isOver ? (
        <Result
          board={board}
          setup={setup}
          list={list}
          origin={origin}
          isPractice={isPractice}
          onRestart={askToRestart}
        />
      ) : (
        <BoardView
          board={board}
          message={message}
          isClued={!!puzzle.clues || !!puzzle.instructions}
          keys={layoutFor(list, setup.alphabet)}
          act={(action) => session.act(action)}
          onGiveUp={askToGiveUp}
        />
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
      {showsRules && <Rules list={list} onClose={closeRules} />}
    </div>
  );
}
