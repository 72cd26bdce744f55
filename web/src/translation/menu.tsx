// Offers the languages that the controls can speak.
import type { Controls } from "./controls.js";
import { LANGUAGES, SPOKEN } from "./languages.js";
import { t } from "./translate.js";

export function ControlsMenu({ chosen, choose }: Controls) {
  if (SPOKEN.length === 1) return null;
  return (
    <label id="controls-language" class="beside">
      <span>{t("Language of the page")}</span>
      <select
        class="small"
        value={SPOKEN.includes(chosen) ? chosen : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{t("same as the words")}</option>
        {SPOKEN.map((code) => (
          <option value={code} lang={code}>
            {LANGUAGES.get(code)}
          </option>
        ))}
      </select>
    </label>
  );
}
