// What the worksheet should be. Each change shows at once.
import { change, type Changes, freshSeed } from "../address.js";
import type { ScreenProps } from "../screen.js";
import { useAnswer } from "../ask.js";
import { Checkbox, Menu, TextBox } from "../parts/fields.js";
import { DifficultyField, LettersField, StepsField } from "../parts/sizes.js";

const PAUSE = 500;

// Each kind starts from settings that suit it.
const KINDS: Record<string, { label: string; start: Changes }> = {
  "": { label: "Any words", start: { number: 12, letters: 4 } },
  theme: { label: "A theme", start: { number: 6, letters: null } },
  pairs: { label: "My own pairs", start: {} },
  practice: { label: "A spelling list", start: {} },
};

export function SetForm({ query, list }: ScreenProps) {
  const { value: themes = [] } = useAnswer("offer", list);
  const kind = query.get("kind") ?? "";
  // Other languages have no clues, but a teacher may write her own for her own words.
  const offersClues =
    list.id === "en" || !!list.own || ["pairs", "practice"].includes(kind) || query.has("clues");
  const amend = (changes: Changes): void => change(changes, true);
  const field = { query, onChange: amend, pause: PAUSE };
  const text = (name: string) => ({
    value: query.get(name),
    pause: PAUSE,
    onCommit: (value: string) => amend({ [name]: value }),
  });
  const toggle = (label: string, name: string, value = "1") => (
    <Checkbox
      label={label}
      checked={query.get(name) === value}
      onChange={(on) => amend({ [name]: on ? value : null })}
    />
  );

  function chooseKind(next: string): void {
    const theme = next === "theme" ? (query.get("theme") ?? "animals") : null;
    change({ kind: next, theme, steps: "auto", difficulty: null, date: null, ...KINDS[next]?.start });
  }

  function reseed(): void {
    change({ seed: freshSeed(), date: null });
  }

  return (
    <form id="set-form" class="screen-only" onSubmit={(event) => event.preventDefault()}>
      <h2>A worksheet to print</h2>
      <fieldset class="choices">
        <legend>Make puzzles from</legend>
        {Object.entries(KINDS)
          .filter(([name]) => name !== "theme" || themes.length > 0 || list.id === "en")
          .map(([name, { label }]) => (
            <label key={name}>
              <input type="radio" name="kind" checked={name === kind} onChange={() => chooseKind(name)} />
              <span>{label}</span>
            </label>
          ))}
      </fieldset>
      {kind === "theme" && (
        <Menu
          label="Theme"
          value={query.get("theme")}
          options={themes
            .map(({ name, title }) => [name, title] as const)
            .sort((a, b) => a[1].localeCompare(b[1]))}
          onChange={(theme) => amend({ theme })}
        />
      )}
      {kind === "pairs" && (
        <TextBox
          label="A pair, or a whole ladder, on each line"
          rows={5}
          placeholder={"cold warm\ncat bat bag bog dog"}
          {...text("pairs")}
        />
      )}
      {kind === "practice" && (
        <TextBox
          label="The words to practise"
          rows={5}
          placeholder="cake, lake, bike, like"
          {...text("practice")}
        />
      )}
      <div class="row">
        {(kind === "" || kind === "theme") && (
          <>
            <TextBox label="Puzzles" type="number" min={1} max={200} placeholder="1" {...text("number")} />
            <LettersField {...field} usual={kind === "theme" ? "any" : "4"} />
          </>
        )}
        <StepsField {...field} />
        {(kind === "" || kind === "theme") && <DifficultyField {...field} />}
      </div>
      <div class="row tight">
        {list.id === "en" && toggle("children’s words", "vocabulary", "children")}
        {offersClues && toggle("clues", "clues")}
        {toggle("word bank", "bank")}
      </div>
      <div class="row">
        <TextBox
          label="Title"
          isProse
          class="grows"
          placeholder="Word ladders"
          {...text("title")}
          pause={0}
        />
        {kind !== "pairs" && (
          <button type="button" onClick={reseed}>
            New worksheet
          </button>
        )}
      </div>
    </form>
  );
}
