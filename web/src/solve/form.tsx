// Asks for the two words and the rules.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { choices } from "wordladder/options";
import { change, changed, currentAddress, go } from "../address.js";
import type { List } from "../lists/list.js";
import { AS_TYPED, Checkbox, Checkboxes, Menu } from "../parts/fields.js";
import { moveName, vocabularyName } from "../translation/names.js";
import { t } from "../translation/translate.js";
import { type Query, queryIn } from "./query.js";

export function QueryForm({ query, list }: { query: Query; list: List }) {
  // A run of keys makes one entry in the history, and not one for each key.
  const typing = useRef(false);
  const endTyping = (): void => void (typing.current = false);
  useLayoutEffect(() => {
    addEventListener("popstate", endTyping);
    return () => removeEventListener("popstate", endTyping);
  }, []);

  function type(end: "from" | "to", word: string): void {
    const next = changed(currentAddress().query, { via: null, anyway: null });
    const ends = { ...queryIn(next), [end]: word };
    // An empty end is kept, since without one the example would come back.
    next.set("from", ends.from);
    next.set("to", ends.to);
    go("solve", next, typing.current);
    typing.current = true;
  }

  const isPlain = !query.vocabulary && query.moves.join() === "change" && !query.marked;
  const [startsOpen] = useState(() => !isPlain || matchMedia("(min-width: 700px)").matches);
  const usual = list.own ? "large" : "standard";
  const vocabularies = choices.vocabulary
    .filter((name) => name !== "children" || !list.own)
    .map((name) => [
      name === usual ? "" : name,
      name === usual && list.own ? t("every word") : vocabularyName(name),
    ]);
  return (
    <form id="solve-form" onSubmit={(event) => event.preventDefault()}>
      <div class="row ends">
        {(["from", "to"] as const).map((end) => (
          <label>
            <span>{end === "from" ? t("From") : t("To")}</span>
            <input
              {...AS_TYPED}
              name={end}
              value={query[end]}
              onInput={(event) => type(end, event.currentTarget.value)}
              onChange={endTyping}
            />
          </label>
        ))}
      </div>
      <details open={startsOpen}>
        <summary>{t("Words and moves")}</summary>
        <div class="row tight">
          <Menu
            label={t("Vocabulary")}
            value={query.vocabulary === usual ? "" : query.vocabulary}
            options={vocabularies}
            onChange={(vocabulary) => change({ vocabulary })}
          />
          <Checkboxes
            legend={t("Moves")}
            names={choices.moves}
            labelOf={moveName}
            isChecked={(move) => query.moves.includes(move)}
            onChange={(moves) => change({ moves: moves === "change" ? null : moves || "none" })}
          />
          {(!list.own || list.own.options.language) && (
            <Checkbox
              label={t("include words marked unsuitable")}
              checked={query.marked}
              onChange={(on) => change({ marked: on ? 1 : null })}
            />
          )}
        </div>
      </details>
    </form>
  );
}
