// These controls say how a file is to be read.
import { Checkbox, Menu, TextBox } from "../parts/fields.js";
import { LANGUAGES } from "../translation/languages.js";
import { t } from "../translation/translate.js";
import { EncodingMenu } from "./encodings.js";
import type { ListOptions } from "./file-options.js";

// These are the names by which the manual and the engine's messages know the formats.
const FORMATS = [
  "lines",
  "words",
  "definitions",
  "counts",
  "table",
  "markdown",
  "fields",
  "code",
  "json",
  "xml",
  "yaml",
  "hunspell",
  "knuth",
];

export function ListOptionFields({
  content,
  options,
  onChange,
}: {
  content: Blob;
  options: ListOptions;
  onChange: (options: ListOptions) => void;
}) {
  const set = (changes: ListOptions): void => onChange({ ...options, ...changes });
  const box = (label: string, name: "separator" | "column") => (
    <TextBox
      label={label}
      size={9}
      placeholder={t("automatic")}
      value={options[name]}
      onCommit={(text) => set({ [name]: text || undefined })}
    />
  );
  return (
    <div class="row">
      <Menu
        label={t("Read as")}
        value={options.readAs}
        options={[["", t("automatic")], ...FORMATS]}
        onChange={(format) => set({ readAs: format || undefined })}
      />
      {box(t("Separator"), "separator")}
      <TextBox
        label={t("Skip lines")}
        type="number"
        min={0}
        max={9999}
        placeholder={t("auto")}
        value={options.skip}
        onCommit={(text) => set({ skip: text === "" ? undefined : Number(text) })}
      />
      {box(t("Column"), "column")}
      <EncodingMenu
        content={content}
        value={options.encoding}
        onChange={(encoding) => set({ encoding: encoding || undefined })}
      />
      <Menu
        label={t("First row")}
        value={options.header?.toString()}
        options={[
          ["", t("automatic")],
          ["true", t("a header")],
          ["false", t("a word")],
        ]}
        onChange={(header) => set({ header: header === "" ? undefined : header === "true" })}
      />
      <Menu
        label={t("Language")}
        value={options.language}
        options={[["", t("unknown")], ...LANGUAGES]}
        onChange={(language) => set({ language: language || undefined })}
      />
      <Checkbox
        label={t("commonest words first")}
        checked={!!options.ranked}
        onChange={(ranked) => set({ ranked })}
      />
      <Checkbox
        label={t("keep punctuation")}
        checked={!!options.keepPunctuation}
        onChange={(keepPunctuation) => set({ keepPunctuation })}
      />
    </div>
  );
}
