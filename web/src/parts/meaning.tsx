// Shows what a word means.
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import { Dialog } from "./dialog.js";
import { Status } from "./status.js";

interface Props {
  list: List;
  word: string;
  withMarked?: boolean;
  onClose: () => void;
}

export function MeaningDialog({ list, word, withMarked = false, onClose }: Props) {
  const { value: [senses = []] = [], error, busy } = useAnswer("meanings", list, [word], withMarked);
  const advice =
    list.own && !list.own.options.language
      ? " If your list is in English, choose that as its Language, under Word list."
      : "";
  return (
    <Dialog title={<bdi>{word}</bdi>} onClose={onClose}>
      <Status plain busy={busy} busyText="Looking it up…">
        {error ?? (senses.length === 0 && `There is no meaning to show for this word.${advice}`)}
      </Status>
      <ol class="senses" aria-live="polite">
        {senses.map(({ word: base, partOfSpeech, text }) => (
          <li>
            <i class="quiet">{[partOfSpeech, base !== word && `from ${base}`].filter(Boolean).join(", ")}</i>{" "}
            <bdi>{text}</bdi>
          </li>
        ))}
      </ol>
      <form method="dialog" class="row">
        <button>Close</button>
      </form>
    </Dialog>
  );
}
