// Takes a coding judge's exercise as it is pasted, and grades the user's answer to it.
import { useState } from "preact/hooks";
import { change } from "../address.js";
import { useAnswer } from "../ask.js";
import { TextBox } from "../parts/fields.js";
import { Status } from "../parts/status.js";
import { sentence } from "../text.js";
import { rich } from "../translation/rich.js";
import { inEnglish, t } from "../translation/translate.js";
import type { Solved } from "../worker/solve.js";

const EXAMPLE = 'beginWord = "hit", endWord = "cog",\nwordList = ["hot","dot","dog","lot","log","cog"]';

export function Exercise({ text }: { text: string }) {
  const [wasGiven] = useState(text !== "");
  const take = (exercise: string): void =>
    change(
      { exercise: exercise.trim() && exercise, via: null, avoid: null, moves: null },
      !!text && !!exercise,
    );
  return (
    <details id="exercise" open={wasGiven || text !== "" || undefined}>
      <summary>{t("Paste a coding exercise")}</summary>
      <TextBox
        label={t("The exercise, with its ends and its words")}
        rows={3}
        placeholder={EXAMPLE}
        pause={400}
        value={text}
        onCommit={take}
      />
      {text && (
        <div class="row">
          <button onClick={() => take("")}>{t("Back to the word list")}</button>
        </div>
      )}
    </details>
  );
}

function Verdict({ exercise, answer }: { exercise: string; answer: string }) {
  const { value: grade, error, busy } = useAnswer("grade", exercise, answer);
  const summary = inEnglish(grade?.summary ?? "");
  return (
    <>
      <Status id="grade" busy={busy}>
        {error ??
          (grade &&
            (grade.correct ? t("Right: {summary}", { summary }) : t("Wrong: {summary}", { summary })))}
      </Status>
      <ul class="notes">
        {grade?.faults.map(({ number, reason }) => (
          <li>
            {rich("Ladder {number}: {reason}", { number, reason: <span lang="en">{sentence(reason)}</span> })}
          </li>
        ))}
        {grade?.missing.map((ladder) => (
          <li>{t("Missing: {ladder}", { ladder: ladder.join(" → ") })}</li>
        ))}
      </ul>
    </>
  );
}

export function Judge({ exercise, judged }: { exercise: string; judged: NonNullable<Solved["judged"]> }) {
  const [answer, setAnswer] = useState("");
  return (
    <div id="judge" class="card">
      <p>
        {judged.countsSteps
          ? rich(
              "Its judge asks for the number of steps in a shortest ladder, so the answer to the exercise as pasted is <b>{answer}</b>.",
              { answer: judged.answer },
            )
          : rich(
              "Its judge asks for the number of words in a shortest ladder, so the answer to the exercise as pasted is <b>{answer}</b>.",
              { answer: judged.answer },
            )}
      </p>
      <TextBox
        label={t("Check your own answer: a number, or all the shortest ladders")}
        rows={2}
        pause={400}
        value={answer}
        onCommit={setAnswer}
      />
      {answer.trim() && <Verdict exercise={exercise} answer={answer} />}
    </div>
  );
}
