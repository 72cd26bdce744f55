// Draws the on-screen keyboard that a phone shows.
import type { List } from "../lists/list.js";
import { keyboardOf, LANGUAGES } from "../translation/languages.js";
import { t } from "../translation/translate.js";

const KEYS_IN_A_ROW = 11;
const MOST_KEYS = 4 * KEYS_IN_A_ROW - 3;

/** The user's own list gets a usual layout that has all its letters, or else those letters in order. */
export function layoutFor({ id, own }: List, alphabet: string[]): string[][] {
  const covers = (layout = ""): boolean =>
    alphabet.length > 0 && alphabet.every((letter) => letter !== " " && layout.includes(letter));
  const usual = own
    ? [own.options.language, ...LANGUAGES.keys()].map(keyboardOf).find(covers)
    : keyboardOf(id);
  if (usual) return usual.split(" ").map((row) => [...row]);
  if (alphabet.length === 0 || alphabet.length > MOST_KEYS) return [];
  // The last row also has Enter and Delete, which are as wide as three letters.
  const rows = Math.ceil((alphabet.length + 3) / KEYS_IN_A_ROW);
  const width = Math.ceil((alphabet.length + 3) / rows);
  return Array.from({ length: rows }, (_, row) => alphabet.slice(row * width, (row + 1) * width));
}

interface Props {
  keys: string[][];
  onLetter: (letter: string) => void;
  onEnter: () => void;
  onDelete: () => void;
}

/** Tab passes these keys by, since whoever presses Tab has a keyboard. */
export function Keyboard({ keys, onLetter, onEnter, onDelete }: Props) {
  return (
    <div
      id="keyboard"
      role="group"
      aria-label={t("Keyboard")}
      translate={false}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keys.map((row) => (
        <div>
          {row === keys.at(-1) && (
            <button class="wide primary" tabIndex={-1} onClick={onEnter}>
              {t("Enter")}
            </button>
          )}
          {row.map((letter) => (
            <button tabIndex={-1} onClick={() => onLetter(letter)}>
              {letter}
            </button>
          ))}
          {row === keys.at(-1) && (
            <button class="wide" tabIndex={-1} aria-label={t("Delete")} onClick={onDelete}>
              <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
                <path d="M8 5h14v14H8l-6-7zM11.5 9l6 6m0-6l-6 6" />
              </svg>
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
