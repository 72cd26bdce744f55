// Shares a result. The text gives no word away, since it has only a square for each step.
import { useState } from "preact/hooks";
import { dayName } from "../text.js";
import { t } from "../translation/translate.js";
import type { Board } from "../worker/play.js";
import type { PuzzleOrigin } from "./origin.js";
import { resultLine } from "./wording.js";

interface Props {
  board: Board;
  origin: PuzzleOrigin;
  isClued: boolean;
  isPractice: boolean;
}

const SQUARES = { nearer: "🟩", level: "🟨", further: "⬜" };

function squaresOf({ headings, state, hints }: Board): string {
  return (
    headings.map((heading) => SQUARES[heading]).join("") + (state === "won" ? "" : "❌") + "💡".repeat(hints)
  );
}

function textOf({ board, origin: { list, day, link }, isClued, isPractice }: Props): string {
  const language = list.id !== "en" && !list.isOwn && list.name;
  const title = [
    t("Word ladder"),
    day && dayName(day),
    language,
    isClued && t("with clues"),
    isPractice && t("second try"),
  ];
  return [
    title.filter(Boolean).join(" · "),
    squaresOf(board),
    board.state === "won"
      ? resultLine(board)
      : t("Gave up after {count:# step|# steps}.", { count: board.ladder.length - 1 }),
    location.origin + location.pathname + link,
  ].join("\n");
}

export function Share(props: Props) {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const text = textOf(props);

  async function share(): Promise<void> {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch (error) {
      if ((error as Error).name !== "AbortError") setOutcome("refused");
    }
  }

  return (
    <div class="share">
      <div class="row">
        <span aria-hidden="true">{squaresOf(props.board)}</span>
        <button class="primary" onClick={share}>
          {t("Share")}
        </button>
      </div>
      <p role="status" class={outcome === "refused" ? "card" : "quiet"}>
        {outcome === "refused"
          ? text
          : outcome
            ? t("Copied. Paste it anywhere.")
            : t("A green step got nearer, a yellow one kept level, and a white one went away.")}
      </p>
    </div>
  );
}
