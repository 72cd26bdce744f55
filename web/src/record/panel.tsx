// Saves the player's record as a file, and restores it.
import { useState } from "preact/hooks";
import { download } from "../parts/download.js";
import { FileButton } from "../parts/fields.js";
import { Status } from "../parts/status.js";
import { plural, today } from "../text.js";
import { gather, merge } from "./device.js";
import { contentsOf, recordFile } from "./file.js";

const sizeOf = (games: number, lists: number): string =>
  `${plural(games, "game")} and ${plural(lists, "list")}`;

async function save(): Promise<string> {
  const contents = await gather();
  const name = `wordladder-record-${today()}.json`;
  download(name, await recordFile(contents));
  return `${name} has ${sizeOf(contents.games.length, contents.lists.length)}.`;
}

export function RecordPanel({ onRestored }: { onRestored: () => void }) {
  const [told, setTold] = useState({ text: "", busy: false });

  async function report(work: Promise<string>): Promise<void> {
    setTold({ text: "", busy: true });
    setTold({ text: await work.catch((error: Error) => error.message), busy: false });
  }

  async function restore(file: File): Promise<string> {
    const contents = await contentsOf(file).catch((error: Error) => {
      throw new Error(`${error.message} Nothing was changed.`);
    });
    const { games, lists, isKept } = await merge(contents);
    if (games + lists === 0) return `${file.name} adds nothing to what is here.`;
    onRestored();
    const refusal = isKept
      ? ""
      : " This browser will not keep it all, so some lasts until the page is reloaded.";
    return `Restored ${sizeOf(games, lists)}.${refusal}`;
  }

  return (
    <details id="record-file">
      <summary>Save or restore your record</summary>
      <p class="quiet">
        Your games, streaks and lists are in this browser alone. Safari may clear them after a week away, and
        a page that is added to the home screen may start without them. Restoring a saved record adds to what
        is here.
      </p>
      <div class="row">
        <button onClick={() => report(save())}>Save to a file</button>
        <FileButton label="Restore from a file" onChoose={([file]) => file && report(restore(file))} />
      </div>
      <Status id="record-status" plain busy={told.busy} busyText="Working…">
        {told.text}
      </Status>
    </details>
  );
}
