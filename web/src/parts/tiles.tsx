// Draws words as rows of tiles.
import type { Tile } from "wordladder";
import { t } from "../translation/translate.js";

export function spelled(tiles: Tile[]): string {
  return tiles.map((tile) => tile.letter).join("");
}

/** Gives the word with its accents and capital. */
export function written(tiles: Tile[]): string {
  return tiles.map((tile) => tile.written).join("");
}

/** A screen reader hears the word, not its letters one by one. */
export function Tiles({ tiles, onTap }: { tiles: Tile[]; onTap?: (place: number) => void }) {
  return (
    <>
      <span class="spoken">{written(tiles)}</span>
      <span class="tiles" dir="auto" aria-hidden="true" translate={false}>
        {tiles.map(({ written: letter, changed, placed }, place) => (
          <span
            class={`${changed ? "changed" : ""} ${placed ? "placed" : ""}`}
            style={{ "--place": place }}
            onClick={onTap && (() => onTap(place))}
          >
            {letter}
          </span>
        ))}
      </span>
    </>
  );
}

/** With `onDefine`, a tap on the word asks for its meaning. */
export function Word({ tiles, onDefine }: { tiles: Tile[]; onDefine?: (word: string) => void }) {
  if (!onDefine) return <Tiles tiles={tiles} />;
  return (
    <button
      class="word"
      aria-haspopup="dialog"
      title={t("Show its meaning")}
      onClick={() => onDefine(spelled(tiles))}
    >
      <Tiles tiles={tiles} />
    </button>
  );
}
