// The language switch, and what is shown for a link whose list is not here.
import { type Choice, choose, chooseLanguage, LANGUAGES } from "./choice.js";
import { openListPanel } from "./panel.js";
import type { OwnList } from "./shelf.js";

const ANOTHER = "another";

export function ListSwitch({ choice, shelf }: { choice: Choice; shelf: OwnList[] }) {
  // Of a file that was chosen several times, the one in use or else the newest.
  const own = shelf.filter((list) =>
    choice.isOwn && list.name === choice.name
      ? list.id === choice.id
      : list === shelf.find(({ name }) => name === list.name),
  );
  const isKnown = LANGUAGES.has(choice.id) || own.some(({ id }) => id === choice.id);

  function select(menu: HTMLSelectElement): void {
    const list = own.find(({ id }) => id === menu.value);
    if (list) return choose({ ...list, isOwn: true });
    if (menu.value !== ANOTHER) return chooseLanguage(menu.value);
    menu.value = choice.id;
    openListPanel();
  }

  return (
    <select
      id="language"
      aria-label="Language of the words"
      value={choice.id}
      onChange={(event) => select(event.currentTarget)}
    >
      {[...LANGUAGES].map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
      {[...own, ...(isKnown ? [] : [choice])].map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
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
