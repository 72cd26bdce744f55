// Gives each of the user's files a label that no other file has.
import type { OwnList, Upload } from "./list.js";

/** A file that the browser can no longer read is like no other. */
async function hasSameBytes(a = new Blob(), b = new Blob()): Promise<boolean> {
  if (a.size !== b.size) return false;
  const bytesOf = (file: Blob) =>
    file.arrayBuffer().then(
      (bytes) => new Uint8Array(bytes),
      () => null,
    );
  const [first, second] = [await bytesOf(a), await bytesOf(b)];
  return !!first && !!second && first.every((byte, place) => byte === second[place]);
}

/** A file that is already among `others` keeps its label. Any other gets the first that is free. */
export async function labelAmong(others: OwnList[], { name, content, affixes }: Upload): Promise<string> {
  for (const other of others.filter((list) => list.name === name)) {
    if ((await hasSameBytes(content, other.content)) && (await hasSameBytes(affixes, other.affixes)))
      return other.label;
  }
  for (let number = 1; ; number++) {
    const label = number === 1 ? name : `${name} (${number})`;
    if (!others.some((list) => list.label === label)) return label;
  }
}
