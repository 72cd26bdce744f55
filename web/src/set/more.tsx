// Holds the worksheet's rarer options, folded away.
import { change } from "../address.js";
import { Checkbox, Checkboxes, Menu } from "../parts/fields.js";
import type { ScreenProps } from "../screen.js";
import { movePhrase } from "../translation/names.js";
import { t } from "../translation/translate.js";
import type { Shown } from "../worker/set.js";
import { askedIn, kindIn, movesOfferedBy } from "./kinds.js";

/** Most of the English-speaking world writes `colour`. A browser without English says nothing. */
export function browsersSpelling(): "us" | "uk" | null {
  const english = navigator.languages.find((tag) => /^en\b/i.test(tag));
  if (!english) return null;
  return /^en(-(us|ph))?$/i.test(english) ? "us" : "uk";
}

/** Letter is the paper of the United States, Canada, Mexico and the Philippines. */
export function browsersPaper(): "letter" | null {
  return /-(us|ca|mx|ph)$/i.test(navigator.languages[0] ?? "") ? "letter" : null;
}

function PaperMenu({ query }: { query: URLSearchParams }) {
  const paper = query.get("paper")?.toLowerCase().replace(/^a4$/, "") ?? "";
  const trims = new Set(["5.5x8.5", "6x9", "8x10", ...(paper.includes("x") ? [paper] : [])]);
  const inches = [...trims].map((size) => [size, t("{size} inches", { size: size.replace("x", " × ") })]);
  return (
    <Menu
      label={t("Paper")}
      value={paper}
      options={[["", "A4"], ["letter", "US Letter"], ...inches]}
      onChange={(chosen) => change({ paper: chosen }, true)}
    />
  );
}

/** It is undefined until the teacher has ticked or cleared the box. */
export const tick = (query: URLSearchParams, name: string): boolean | undefined =>
  query.has(name) ? query.get(name) !== "0" : undefined;

interface SupportProps {
  label: string;
  name: string;
  /** The box shows this until the teacher has ticked or cleared it. */
  usual?: boolean;
  query: URLSearchParams;
}

export function SupportBox({ label, name, usual = false, query }: SupportProps) {
  return (
    <Checkbox
      label={label}
      checked={tick(query, name) ?? usual}
      onChange={(on) => change({ [name]: on ? 1 : 0 }, true)}
    />
  );
}

export function MoreOptions({ query, list, shown }: ScreenProps & { shown: Shown }) {
  const kind = kindIn(query).name;
  const isPhonics = kind === "phonics";
  const moves = (askedIn(query).moves ?? (isPhonics ? "change,add,remove" : "change")).split(",");
  return (
    <details id="more">
      <summary>{t("More options")}</summary>
      <div class="row">
        <PaperMenu query={query} />
        <SupportBox label={t("as a book")} name="book" query={query} />
      </div>
      {kind !== "saved" && (
        <Checkboxes
          legend={t("A step may")}
          names={movesOfferedBy(kind)}
          labelOf={(move) => movePhrase(move, isPhonics)}
          isChecked={(move) => moves.includes(move)}
          onChange={(chosen) => change({ moves: chosen, date: null }, true)}
        />
      )}
      <fieldset>
        <legend>{t("On the pupil’s sheet")}</legend>
        <SupportBox
          label={t("say what to change")}
          name="instructions"
          usual={shown.instructions}
          query={query}
        />
        <SupportBox label={t("give each first letter")} name="first-letter" query={query} />
        {!isPhonics && <SupportBox label={t("hide the last word")} name="hide-last" query={query} />}
        <SupportBox label={t("climb from the bottom")} name="bottom-up" query={query} />
      </fieldset>
      {list.id === "en" && kind !== "saved" && (
        <Menu
          label={t("Spelling")}
          value={query.get("spelling")}
          options={[
            ["us", t("American (color)")],
            ["uk", t("British (colour)")],
            ["", t("only words spelt the same in both")],
          ]}
          onChange={(spelling) => change({ spelling }, true)}
        />
      )}
    </details>
  );
}
