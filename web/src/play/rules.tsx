// Explains the rules and the colours. A newcomer sees this once without asking.
import { Dialog } from "../parts/dialog.js";
import { Tiles } from "../parts/tiles.js";
import { read, write } from "../storage.js";

const SEEN = "wordladder-rules-seen";

export const rulesWereSeen = (): boolean => read(SEEN) !== null;

const EXAMPLE = ["cat", "cot", "cog", "dog"].map((word, step, ladder) =>
  [...word].map((letter, place) => ({
    letter,
    changed: step > 0 && ladder[step - 1]?.[place] !== letter,
    placed: "dog"[place] === letter,
  })),
);

export function Rules({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="How to play" onClose={() => (write(SEEN, "1"), onClose())}>
      <p>
        Get from the top word to the bottom one. Change one letter at each step, and make a real word each
        time.
      </p>
      <div class="example">
        <ol aria-label="An example">
          {EXAMPLE.map((tiles) => (
            <li>
              <Tiles tiles={tiles} />
            </li>
          ))}
        </ol>
        <ul>
          <li>
            <b>Green</b> letters match the bottom word.
          </li>
          <li>
            The <b>underlined</b> letter is the one that changed.
          </li>
          <li>
            <b>Par</b> is the number of steps in our solution. You may take more.
          </li>
        </ul>
      </div>
      <p>
        Type the whole word, then Enter; or tap a letter of your last word, and then its replacement. A hint
        can tell you more and more, and still counts as one. There is a new puzzle every day.
      </p>
      <form method="dialog" class="row">
        <button class="primary">Play</button>
      </form>
    </Dialog>
  );
}
