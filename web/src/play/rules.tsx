// Explains the rules and the colours. A newcomer sees this once without asking.
import type { Tile } from "wordladder";
import { languageOfWords, type List } from "../lists/list.js";
import { Dialog } from "../parts/dialog.js";
import { Tiles } from "../parts/tiles.js";
import { read, write } from "../storage.js";
import { examplesOf } from "../translation/languages.js";
import { rich } from "../translation/rich.js";
import { t } from "../translation/translate.js";

const SEEN = "wordladder-rules-seen";

export const rulesWereSeen = (): boolean => read(SEEN) !== null;

const tilesOf = (ladder: string[]): Tile[][] =>
  ladder.map((word, step) =>
    [...word].map((letter, place) => ({
      letter,
      written: letter,
      changed: step > 0 && ladder[step - 1]?.[place] !== letter,
      placed: ladder.at(-1)?.[place] === letter,
    })),
  );

export function Rules({ list, onClose }: { list: List; onClose: () => void }) {
  return (
    <Dialog title={t("How to play")} onClose={() => (write(SEEN, "1"), onClose())}>
      <p>
        {t(
          "Get from the top word to the bottom one. Change one letter at each step, and make a real word each time.",
        )}
      </p>
      <div class="example">
        <ol aria-label={t("An example")}>
          {tilesOf(examplesOf(languageOfWords(list)).ladder).map((tiles) => (
            <li>
              <Tiles tiles={tiles} />
            </li>
          ))}
        </ol>
        <ul>
          <li>{rich("<b>Green</b> letters match the bottom word.")}</li>
          <li>{rich("The <b>underlined</b> letter is the one that changed.")}</li>
          <li>{rich("<b>Par</b> is the number of steps in our solution. You may take more.")}</li>
        </ul>
      </div>
      <p>
        {t(
          "Type the whole word, then Enter; or tap a letter of your last word, and then its replacement. A hint can tell you more and more, and still counts as one. There is a new puzzle every day.",
        )}
      </p>
      <form method="dialog" class="row">
        <button class="primary">{t("Play")}</button>
      </form>
    </Dialog>
  );
}
