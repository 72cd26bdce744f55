// Opens a saved set of puzzles as a worksheet.
import { changed, freshSeed, go } from "../address.js";
import { ask } from "../ask.js";
import { choiceIn, queryNaming, withList } from "../lists/choice.js";
import type { List } from "../lists/list.js";
import { browsersPaper } from "./more.js";

/** Throws an `Error` that says what is wrong with the file. */
export async function openSavedSet(file: File, list: List): Promise<void> {
  const { link, language, vocabulary, hasClues, isScrambled } = await ask("openSet", list, file);
  const query = withList({
    ...{ kind: "saved", seed: freshSeed(), vocabulary, paper: browsersPaper() },
    ...{ clues: hasClues ? 1 : null, scramble: isScrambled ? 1 : null },
  });
  const named = language ? queryNaming(choiceIn(new URLSearchParams({ language }))) : {};
  go("set", changed(query, { ...named, puzzles: link }), false, true);
}
