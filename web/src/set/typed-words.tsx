// Shows the words that were understood in the box for a spelling list. Each can be taken out.
import type { TypedWord } from "wordladder";
import { change } from "../address.js";
import { useAnswer } from "../ask.js";
import { t } from "../translation/translate.js";

/** Cutting one word out of the text could make a label or a clue into words, so it is written afresh. */
function textOf(words: TypedWord[]): string {
  const lines = words.map(({ word, clue }) => (clue ? `${word}\t${clue}` : word));
  return lines.join(words.some(({ clue }) => clue) ? "\n" : ", ");
}

export function TypedWords({ text }: { text: string }) {
  const { value: words = [], busy } = useAnswer("wordsTyped", text);
  if (words.length === 0) return null;

  function remove(unwanted: TypedWord, button: HTMLElement): void {
    if (busy) return;
    // The button is about to go, so the keyboard moves on to its neighbour.
    const item = button.closest("li");
    const next = (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector("button");
    (next ?? button.closest("form")?.querySelector("textarea"))?.focus();
    change({ practice: textOf(words.filter((each) => each !== unwanted)) });
  }

  return (
    <div id="typed-words">
      <p class="quiet">{t("{count:# word|# words} understood:", { count: words.length })}</p>
      <ul>
        {words.map((each) => (
          <li key={each.word}>
            <bdi>{each.word}</bdi>
            {each.clue && <bdi class="quiet">{each.clue}</bdi>}
            <button
              type="button"
              aria-label={t("Remove {word}", { word: each.word })}
              onClick={({ currentTarget }) => remove(each, currentTarget)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
