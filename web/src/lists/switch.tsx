// The language switch, and what is shown for a link whose list is not here.
import { type Choice, choiceOf, choose, chooseLanguage, LANGUAGES } from "./choice.js";
import { openListPanel } from "./panel.js";
import type { OwnList } from "./shelf.js";

const ANOTHER = "another";

const valueOf = ({ id, name, isOwn }: Choice): string => (isOwn ? `${id} ${name}` : id);

export function ListSwitch({ choice, own, shelf }: { choice: Choice; own?: OwnList; shelf: OwnList[] }) {
  // Of a file that was read in several ways, the one in use or else the newest.
  const files = shelf
    .filter(
      (list) => list === (list.label === own?.label ? own : shelf.find(({ label }) => label === list.label)),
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
      aria-label="Language of the words"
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
      <option value={ANOTHER}>Your own list…</option>
    </select>
  );
}

export function MissingList({ choice }: { choice: Choice }) {
  return (
    <section id="missing-list" class="card" role="alert">
      <h2>This link needs a word list that is not on this device</h2>
      <p>
        It was made with <bdi class="strong">{choice.name}</bdi>. A link does not carry its list, so ask the
        sender for that file. With any other list, the puzzles and answers may differ.
      </p>
      <div class="row">
        <button class="primary" onClick={() => openListPanel().click()}>
          Choose the file
        </button>
        <button onClick={() => chooseLanguage("en")}>Use English instead</button>
      </div>
    </section>
  );
}
