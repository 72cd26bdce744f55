// The size of a puzzle: choosing one, and those that would fit where it does not.
import { change, type Changes } from "../address.js";
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import { plural } from "../text.js";
import { Menu, TextBox } from "./fields.js";
import { Status } from "./status.js";

interface FieldProps {
  query: URLSearchParams;
  onChange: (changes: Changes) => void;
  /** What an empty box stands for. */
  usual?: string;
  pause?: number;
}

export function LettersField({ query, onChange, usual = "4", pause }: FieldProps) {
  return (
    <TextBox
      label="Letters"
      type="number"
      min={1}
      max={30}
      placeholder={usual}
      pause={pause}
      value={query.get("letters")}
      onCommit={(letters) => onChange({ letters })}
    />
  );
}

export function StepsField({ query, onChange, pause }: FieldProps) {
  const steps = query.get("steps");
  return (
    <TextBox
      label="Steps"
      type="number"
      min={1}
      max={60}
      placeholder="auto"
      pause={pause}
      value={steps === "auto" ? "" : steps}
      onCommit={(text) => onChange({ steps: text || "auto" })}
    />
  );
}

export function DifficultyField({ query, onChange }: FieldProps) {
  return (
    <Menu
      label="Difficulty"
      value={query.get("difficulty")}
      options={[["", "any"], "easy", "medium", "hard"]}
      onChange={(difficulty) => onChange({ difficulty })}
    />
  );
}

export function SizesThatFit({ list, address }: { list: List; address: string }) {
  const { value: sizes = [], error, busy } = useAnswer("sizes", list, address);
  const none = "No other size was found that fits. Ask for fewer puzzles, or change another setting.";
  return (
    <div id="sizes">
      <Status plain busy={busy} busyText="Looking for sizes that fit…">
        {error ?? (sizes.length > 0 ? "These sizes fit:" : none)}
      </Status>
      <div class="row">
        {!busy &&
          sizes.map((size) => (
            <button onClick={() => change({ ...size })}>
              {plural(size.letters, "letter")}, {plural(size.steps, "step")}
            </button>
          ))}
      </div>
    </div>
  );
}
