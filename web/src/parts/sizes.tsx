// Asks for a puzzle's size, and offers other sizes where that gives too few puzzles. A box's text goes to
// the engine as it is, so it may be a range such as 3-5.
import { choices } from "wordladder/options";
import { change, type Changes } from "../address.js";
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import type { PuzzleQuery } from "../puzzle-query.js";
import { difficultyName } from "../translation/names.js";
import { t } from "../translation/translate.js";
import type { WordChoice } from "../worker/lists.js";
import { Checkboxes, TextBox } from "./fields.js";
import { Status } from "./status.js";

interface FieldProps {
  query: URLSearchParams;
  onChange: (changes: Changes) => void;
  /** An empty box stands for this. */
  usual?: string;
  pause?: number;
}

export function LettersField({ query, onChange, usual = "4", pause }: FieldProps) {
  return (
    <TextBox
      label={t("Letters")}
      class="short"
      placeholder={usual}
      pause={pause}
      value={query.get("letters")}
      onCommit={(letters) => onChange({ letters })}
    />
  );
}

export function StepsField({ query, onChange, usual = t("auto"), pause }: FieldProps) {
  const steps = query.get("steps");
  return (
    <TextBox
      label={t("Steps")}
      class="short"
      placeholder={usual}
      pause={pause}
      value={steps === "auto" ? "" : steps}
      onCommit={(text) => onChange({ steps: text || "auto" })}
    />
  );
}

export function DifficultyField({ query, onChange }: FieldProps) {
  return (
    <Checkboxes
      legend={query.get("difficulty") ? t("Difficulty") : t("Difficulty: any")}
      names={choices.difficulty}
      labelOf={difficultyName}
      isChecked={(name) => !!query.get("difficulty")?.toLowerCase().includes(name)}
      onChange={(difficulty) => onChange({ difficulty })}
    />
  );
}

export function SizesThatFit({
  list,
  words = {},
  query,
}: {
  list: List;
  words?: WordChoice;
  query: PuzzleQuery;
}) {
  const { value: sizes = [], error, busy } = useAnswer("sizes", list, words, query);
  const none = t("No other size was found that fits. Ask for fewer puzzles, or change another setting.");
  return (
    <div id="sizes">
      <Status plain busy={busy} busyText={t("Looking for sizes that fit…")}>
        {error ?? (sizes.length > 0 ? t("These sizes fit:") : none)}
      </Status>
      <div class="row">
        {!busy &&
          sizes.map((size) => (
            <button onClick={() => change({ ...size })}>
              {t("{letters:# letter|# letters}, {steps:# step|# steps}", { ...size })}
            </button>
          ))}
      </div>
    </div>
  );
}
