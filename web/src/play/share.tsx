// A result to share. It has no word, and no letter or place: only a square for each step.
import { useState } from "preact/hooks";
import { dayName, plural } from "../text.js";
import type { Board } from "../worker/play.js";
import type { Occasion } from "./game.js";

function summary(
  { state, ladder, par, hints, result }: Board,
  { list, day }: Occasion,
  isClued: boolean,
): string {
  const title = [
    "Word ladder",
    day && dayName(day),
    list.id !== "en" && !list.isOwn && list.name,
    isClued && "with clues",
  ];
  const squares = ladder
    .slice(1)
    .map((_, step) => (state !== "won" ? "⬜" : step < par || par === 0 ? "🟩" : "🟨"));
  const row = squares.join("") + (state === "won" ? "" : "❌") + "💡".repeat(hints);
  return [
    title.filter(Boolean).join(" · "),
    row,
    state === "won" ? result : `Gave up after ${plural(squares.length, "step")}.`,
  ].join("\n");
}

export function Share({ board, occasion, isClued }: { board: Board; occasion: Occasion; isClued: boolean }) {
  const [told, setTold] = useState("");
  const text = `${summary(board, occasion, isClued)}\n${location.origin}${location.pathname}${occasion.link}`;

  async function share(): Promise<void> {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setTold("Copied. Paste it anywhere.");
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
      getSelection()?.selectAllChildren(document.getElementById("shared") as HTMLElement);
      setTold("It is selected, for you to copy.");
    }
  }

  return (
    <div class="card share">
      <p id="shared">{text}</p>
      <div class="row">
        <button class="primary" onClick={share}>
          Share
        </button>
        <span role="status">{told}</span>
      </div>
    </div>
  );
}
