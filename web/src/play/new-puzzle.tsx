// Asks for another puzzle.
import { useState } from "preact/hooks";
import { changed, type Changes, freshSeed, go } from "../address.js";
import { linkTo, withList } from "../lists/choice.js";
import { Checkbox } from "../parts/fields.js";
import { DifficultyField, LettersField, StepsField } from "../parts/sizes.js";
import { t } from "../translation/translate.js";

export function NewPuzzle({ query }: { query: URLSearchParams }) {
  const [wanted, setWanted] = useState(() =>
    changed({
      letters: query.get("letters") ?? 4,
      steps: query.get("steps") ?? "auto",
      difficulty: query.get("difficulty"),
      clues: query.get("clues"),
    }),
  );
  const field = {
    query: wanted,
    pause: 0,
    onChange: (changes: Changes) => setWanted((now) => changed(now, changes)),
  };

  function submit(event: Event): void {
    event.preventDefault();
    go("play", withList({ ...Object.fromEntries(wanted), seed: freshSeed() }));
    scrollTo(0, 0); // The busy sign is at the top.
  }

  return (
    <section>
      <h2>{t("Another puzzle")}</h2>
      <form id="new-form" class="row" onSubmit={submit}>
        <LettersField {...field} />
        <StepsField {...field} />
        <Checkbox
          label={t("with clues")}
          checked={wanted.has("clues")}
          onChange={(on) => field.onChange({ clues: on ? 1 : null })}
        />
        <DifficultyField {...field} />
        <button>{t("New puzzle")}</button>
      </form>
      <p class="row" onClick={() => scrollTo(0, 0)}>
        <a href={linkTo("play")}>{t("Today’s puzzle")}</a>
        <a href={linkTo("play", { clues: 1 })}>{t("Today’s, with clues")}</a>
        <a href={linkTo("archive")}>{t("Archive")}</a>
      </p>
    </section>
  );
}
