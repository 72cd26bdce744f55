// Shows what a word means.
import { useAnswer } from "../ask.js";
import { languageOfWords, type List } from "../lists/list.js";
import { partOfSpeechName } from "../translation/names.js";
import { t } from "../translation/translate.js";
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
  const none =
    list.own && !list.own.options.language
      ? t(
          "There is no meaning to show for this word. If your list is in English, choose that as its Language, under Word list.",
        )
      : t("There is no meaning to show for this word.");
  return (
    <Dialog title={<bdi>{word}</bdi>} onClose={onClose}>
      <Status plain busy={busy} busyText={t("Looking it up…")}>
        {error ?? (senses.length === 0 && none)}
      </Status>
      <ol class="senses" aria-live="polite">
        {senses.map(({ word: base, partOfSpeech, text }) => (
          <li>
            <i class="quiet">
              {[partOfSpeech && partOfSpeechName(partOfSpeech), base !== word && t("from {base}", { base })]
                .filter(Boolean)
                .join(", ")}
            </i>{" "}
            <bdi lang={languageOfWords(list)}>{text}</bdi>
          </li>
        ))}
      </ol>
      <form method="dialog" class="row">
        <button>{t("Close")}</button>
      </form>
    </Dialog>
  );
}
