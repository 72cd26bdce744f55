// Saves the player's record as a file, and restores it.
import { useState } from "preact/hooks";
import { download } from "../parts/download.js";
import { FileButton } from "../parts/fields.js";
import { Status } from "../parts/status.js";
import { today } from "../text.js";
import { t } from "../translation/translate.js";

// Few visits save or restore, so the code for that is loaded when it is needed.
const loadParts = () =>
  Promise.all([import("./device.js"), import("./file.js")]).catch(() => {
    throw new Error(t("A file could not be loaded. Check the connection, and reload the page."));
  });

async function save(): Promise<string> {
  const [{ gather }, { recordFile }] = await loadParts();
  const contents = await gather();
  const name = `wordladder-record-${today()}.json`;
  download(name, await recordFile(contents));
  const [games, lists] = [contents.games.length, contents.lists.length];
  return t("{name} has {games:# game|# games} and {lists:# list|# lists}.", { name, games, lists });
}

export function RecordPanel({ onRestored }: { onRestored: () => void }) {
  const [told, setTold] = useState({ text: "", busy: false });

  async function report(work: Promise<string>): Promise<void> {
    setTold({ text: "", busy: true });
    setTold({ text: await work.catch((error: Error) => error.message), busy: false });
  }

  async function restore(file: File): Promise<string> {
    const [{ merge }, { contentsOf }] = await loadParts();
    const contents = await contentsOf(file).catch((error: Error) => {
      throw new Error(`${error.message} ${t("Nothing was changed.")}`);
    });
    const { games, lists, isKept } = await merge(contents);
    if (games + lists === 0) return t("{name} adds nothing to what is here.", { name: file.name });
    onRestored();
    const restored = t("Restored {games:# game|# games} and {lists:# list|# lists}.", { games, lists });
    return isKept
      ? restored
      : `${restored} ${t("This browser will not keep it all, so some lasts until the page is reloaded.")}`;
  }

  return (
    <details id="record-file">
      <summary>{t("Save or restore your record")}</summary>
      <p class="quiet">
        {t(
          "Your games, streaks and lists are in this browser alone. Safari may clear them after a week away, and a page that is added to the home screen may start without them. Restoring a saved record adds to what is here.",
        )}
      </p>
      <div class="row">
        <button onClick={() => report(save())}>{t("Save to a file")}</button>
        <FileButton label={t("Restore from a file")} onChoose={([file]) => file && report(restore(file))} />
      </div>
      <Status id="record-status" plain busy={told.busy} busyText={t("Working…")}>
        {told.text}
      </Status>
    </details>
  );
}
