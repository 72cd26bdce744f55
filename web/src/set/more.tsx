// Holds the worksheet's rarer options, folded away.
import { change } from "../address.js";
import { Checkbox, Checkboxes, Menu } from "../parts/fields.js";
import type { ScreenProps } from "../screen.js";
import { t } from "../translation/translate.js";
import type { Shown } from "../worker/set.js";
import { askedIn, kindIn, movesOfferedBy } from "./kinds.js";

/** Most of the English-speaking world writes `colour`. A browser without English says nothing. */
export function browsersSpelling(): "us" | "uk" | null {
  const english = navigator.languages.find((tag) => /^en\b/i.test(tag));
  if (!english) return null;
  return /^en(-(us|ph))?$/i.test(english) ? "us" : "uk";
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
  const labels: Record<string, string> = {
    change: isPhonics ? t("change a sound") : t("change a letter"),
    add: isPhonics ? t("add a sound") : t("add a letter"),
    remove: isPhonics ? t("take a sound away") : t("take a letter away"),
    anagram: t("rearrange the letters"),
    swap: t("swap two letters"),
    any: t("any change"),
  };
  return (
    <details id="more">
      <summary>{t("More options")}</summary>
      <Checkboxes
        legend={t("A step may")}
        names={movesOfferedBy(kind)}
        labelOf={(move) => labels[move] ?? move}
        isChecked={(move) => moves.includes(move)}
        onChange={(chosen) => change({ moves: chosen, date: null }, true)}
      />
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
      {list.id === "en" && (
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
