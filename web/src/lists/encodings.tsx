// Offers the usual encodings, each with some of the file's words as it would show them.
import { useEffect, useState } from "preact/hooks";
import { Menu } from "../parts/fields.js";
import { t } from "../translation/translate.js";

// Both the engine and the browser know these names.
const encodings = (): Map<string, string> =>
  new Map([
    ["windows-1252", t("Western European")],
    ["windows-1250", t("Central European")],
    ["iso-8859-2", t("Central European, ISO")],
    ["windows-1257", t("Baltic")],
    ["windows-1254", t("Turkish")],
    ["windows-1251", t("Cyrillic")],
    ["koi8-r", t("Cyrillic, KOI8")],
    ["windows-1253", t("Greek")],
    ["windows-1255", t("Hebrew")],
    ["windows-1256", t("Arabic")],
    ["windows-1258", t("Vietnamese")],
    ["shift_jis", t("Japanese")],
    ["gb18030", t("Simplified Chinese")],
    ["big5", t("Traditional Chinese")],
    ["euc-kr", t("Korean")],
    ["utf-16le", "UTF-16"],
    ["utf-16be", "UTF-16, big-endian"],
  ]);

const PREVIEWED_BYTES = 1 << 18;

async function headOf(content: Blob): Promise<Uint8Array> {
  const head = new Uint8Array(await content.slice(0, PREVIEWED_BYTES).arrayBuffer());
  if (head[0] !== 0x1f || head[1] !== 0x8b) return head;
  const { value } = await content.stream().pipeThrough(new DecompressionStream("gzip")).getReader().read();
  return value ?? head;
}

/** Encodings differ only beyond ASCII, so such words come first. */
function preview(head: Uint8Array, encoding: string): string {
  const words = new TextDecoder(encoding).decode(head).match(/[^\s\0-@]{1,16}/g) ?? [];
  const telling = words.filter((word) => /[^ -~]/.test(word));
  return [...new Set(telling.length > 0 ? telling : words)].slice(0, 3).join(", ");
}

export function EncodingMenu({
  content,
  value = "",
  onChange,
}: {
  content: Blob;
  value?: string;
  onChange: (encoding: string) => void;
}) {
  const [previews, setPreviews] = useState(new Map<string, string>());
  useEffect(() => {
    let wanted = true;
    const show = (head: Uint8Array): void => {
      if (wanted) setPreviews(new Map([...encodings().keys()].map((name) => [name, preview(head, name)])));
    };
    // A damaged file has no preview, and the engine says what is wrong with it.
    headOf(content).then(show, () => show(new Uint8Array()));
    return () => (wanted = false);
  }, [content]);

  const labelled = [...encodings()].map(([name, label]) => [
    name,
    [label, previews.get(name)].filter(Boolean).join(": "),
  ]);
  // A link, or a stored list, may name any other that the engine knows.
  const other = value && !encodings().has(value) ? [value] : [];
  return (
    <Menu
      label={t("Encoding")}
      value={value}
      options={[["", t("UTF-8, or as the file says")], ...labelled, ...other]}
      onChange={onChange}
    />
  );
}
