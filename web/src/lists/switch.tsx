// Draws the menu of word lists, and the notice for a link whose list is not on this device.
import { LANGUAGES } from "../translation/languages.js";
import { rich } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import { choiceOf, choose, chooseLanguage } from "./choice.js";
import type { Library } from "./library.js";
import type { ListChoice, OwnList } from "./list.js";
import { openListPanel } from "./panel.js";

const ANOTHER = "another";

const valueOf = ({ id, name, isOwn }: ListChoice): string => (isOwn ? `${id} ${name}` : id);

export function ListSwitch({
  choice,
  own,
  library,
}: {
  choice: ListChoice;
  own?: OwnList;
  library: Library;
}) {
  // A file that was read in several ways is offered once: as it is in use, or else as it was last read.
  const files = library
    .filter(
      (list) =>
        list === (list.label === own?.label ? own : library.find(({ label }) => label === list.label)),
    )
    .map(choiceOf);
  const isKnown = LANGUAGES.has(choice.id) || !!own;
  const value = valueOf(own ? choiceOf(own) : choice);

  function select(menu: HTMLSelectElement): void {
    const file = files.find((each) => valueOf(each) === menu.value);
    if (file) return choose(file);
    if (menu.value !== ANOTHER) return chooseLanguage(menu.value);
    menu.value = value;
    openListPanel();
  }

  return (
    <select
      id="language"
      aria-label={t("Language of the words")}
      value={value}
      onChange={(event) => select(event.currentTarget)}
    >
      {[...LANGUAGES].map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
      {[...files, ...(isKnown ? [] : [choice])].map((each) => (
        <option key={valueOf(each)} value={valueOf(each)}>
          {each.name}
        </option>
      ))}
      <option value={ANOTHER}>{t("Your own list…")}</option>
    </select>
  );
}

export function MissingList({ choice }: { choice: ListChoice }) {
  return (
    <section id="missing-list" class="card" role="alert">
      <h2>{t("This link needs a word list that is not on this device")}</h2>
      <p>
        {rich(
          "It was made with {name}. A link does not carry its list, so ask the sender for that file. With any other list, the puzzles and answers may differ.",
          { name: <bdi class="strong">{choice.name}</bdi> },
        )}
      </p>
      <div class="row">
        <button class="primary" onClick={() => openListPanel().click()}>
          {t("Choose the file")}
        </button>
        <button onClick={() => chooseLanguage("en")}>{t("Use English instead")}</button>
      </div>
    </section>
  );
}
