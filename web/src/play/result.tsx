// Shows how a game ended: the player's ladder beside the best, and what its words mean.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Tile } from "wordladder";
import { freshSeed } from "../address.js";
import { useAnswer } from "../ask.js";
import { isEmbedded, mayTakeFocus } from "../embedding.js";
import { linkTo } from "../lists/choice.js";
import { languageOfWords, type List } from "../lists/list.js";
import { ignoreSecondClick } from "../parts/clicks.js";
import { MeaningDialog } from "../parts/meaning.js";
import { Status } from "../parts/status.js";
import { spelled, Word, written } from "../parts/tiles.js";
import { today } from "../text.js";
import { t } from "../translation/translate.js";
import type { Board, Setup } from "../worker/play.js";
import { StatisticsView } from "./archive.js";
import type { PuzzleOrigin } from "./origin.js";
import { Share } from "./share.js";
import { resultLine } from "./wording.js";

interface Props {
  board: Board;
  setup: Setup;
  list: List;
  origin: PuzzleOrigin;
  isPractice: boolean;
  onRestart: () => void;
}

function Column({
  id,
  title,
  rungs,
  onDefine,
}: {
  id: string;
  title: string;
  rungs: Tile[][];
  onDefine?: (word: string) => void;
}) {
  return (
    <div>
      <h3>
        {title} <span class="quiet">{t("{count:# step|# steps}", { count: rungs.length - 1 })}</span>
      </h3>
      <ol id={id}>
        {rungs.map((tiles) => (
          <li>
            <Word tiles={tiles} onDefine={onDefine} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Glossary({ list, rungs }: { list: List; rungs: Tile[][] }) {
  const shown = new Map(rungs.map((tiles) => [spelled(tiles), written(tiles)]));
  const words = [...shown.keys()];
  const { value: meanings = [], error, busy } = useAnswer("meanings", list, words, false);
  return (
    <>
      <h3>{t("What the words mean")}</h3>
      <Status plain busy={busy} busyText={t("Looking them up…")}>
        {error ?? (meanings.flat().length === 0 && t("No meanings are known for these words."))}
      </Status>
      <dl id="glossary">
        {meanings.map(
          ([first], place) =>
            first && (
              <div>
                <dt dir="auto">{shown.get(words[place] ?? "")}</dt>
                <dd dir="auto">
                  {first.word !== words[place] && (
                    <i class="quiet">{t("from {base}:", { base: first.word })} </i>
                  )}
                  <span lang={languageOfWords(list)}>{first.text}</span>
                </dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}

export function Result({ board, setup, list, origin, isPractice, onRestart }: Props) {
  const [word, setWord] = useState<string>();
  // A second Enter must do nothing, whether it is pressed or tapped.
  useLayoutEffect(() => {
    if (mayTakeFocus()) document.getElementById("play-status")?.focus({ preventScroll: true });
    ignoreSecondClick();
  }, []);
  const onDefine = setup.hasMeanings ? setWord : undefined;
  const { puzzle } = setup;
  const isUnderPar = board.state === "won" && board.ladder.length < board.solution.length;
  const another = { letters: board.goal.length, steps: "auto", clues: puzzle.clues && 1 };
  const [seed] = useState(freshSeed);
  return (
    <div id="result" class={board.state}>
      <Status id="play-status">{resultLine(board)}</Status>
      {!origin.sheet && (
        <Share board={board} origin={origin} isClued={!!puzzle.clues} isPractice={isPractice} />
      )}
      {origin.sheet && (
        <div class="row">
          {origin.sheet.next ? (
            <a class="button primary" href={origin.sheet.next}>
              {t("Next puzzle")}
            </a>
          ) : (
            t("That was the last puzzle.")
          )}
        </div>
      )}
      {origin.day && isPractice && (
        <p class="quiet">{t("Your first result for this day is the one that counts.")}</p>
      )}
      {origin.day && <StatisticsView listId={list.id} />}
      <div class="side-by-side">
        <Column id="rungs" title={t("Yours")} rungs={board.rungs} onDefine={onDefine} />
        {board.solution.length > 0 && (
          <Column
            id="best"
            title={puzzle.clues || board.canBeBeaten || isUnderPar ? t("Ours") : t("The best")}
            rungs={board.solutionRungs}
            onDefine={onDefine}
          />
        )}
      </div>
      {origin.day === today() && <p class="quiet">{t("The next daily puzzle comes at midnight.")}</p>}
      <div class="row">
        {!origin.sheet && !isEmbedded && (
          <>
            <a class="button" href={linkTo("play", { ...another, seed })}>
              {t("Play another")}
            </a>
            <a
              class="button"
              href={linkTo("solve", {
                from: puzzle.from,
                to: puzzle.to,
                vocabulary: !list.own ? "large" : null,
              })}
            >
              {t("See every way")}
            </a>
          </>
        )}
        <button onClick={onRestart}>{t("Start again")}</button>
      </div>
      {setup.hasMeanings && <Glossary list={list} rungs={[...board.solutionRungs, ...board.rungs]} />}
      {word && <MeaningDialog list={list} word={word} onClose={() => setWord(undefined)} />}
    </div>
  );
}
