// Takes a coding judge's exercise as it is pasted, and grades the user's answer to it.
import { useState } from "preact/hooks";
import { change } from "../address.js";
import { useAnswer } from "../ask.js";
import { TextBox } from "../parts/fields.js";
import { Status } from "../parts/status.js";
import { sentence } from "../text.js";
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
      <summary>Paste a coding exercise</summary>
      <TextBox
        label="The exercise, with its ends and its words"
        rows={3}
        placeholder={EXAMPLE}
        pause={400}
        value={text}
        onCommit={take}
      />
      {text && (
        <div class="row">
          <button onClick={() => take("")}>Back to the word list</button>
        </div>
      )}
    </details>
  );
}

function Verdict({ exercise, answer }: { exercise: string; answer: string }) {
  const { value: grade, error, busy } = useAnswer("grade", exercise, answer);
  return (
    <>
      <Status id="grade" busy={busy}>
        {error ?? (grade && `${grade.correct ? "Right" : "Wrong"}: ${grade.summary}`)}
      </Status>
      <ul class="notes">
        {grade?.faults.map(({ number, reason }) => (
          <li>
            Ladder {number}: {sentence(reason)}
          </li>
        ))}
        {grade?.missing.map((ladder) => (
          <li>Missing: {ladder.join(" → ")}</li>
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
        Its judge asks for the number of {judged.countsSteps ? "steps" : "words"} in a shortest ladder, so the
        answer to the exercise as pasted is <b>{judged.answer}</b>.
      </p>
      <TextBox
        label="Check your own answer: a number, or all the shortest ladders"
        rows={2}
        pause={400}
        value={answer}
        onCommit={setAnswer}
      />
      {answer.trim() && <Verdict exercise={exercise} answer={answer} />}
    </div>
  );
}
