// These controls say how a file is to be read.
import { Checkbox, Menu, TextBox } from "../parts/fields.js";
import { LANGUAGES } from "./choice.js";
import { EncodingMenu } from "./encodings.js";
import type { ListOptions } from "./file-options.js";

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
      placeholder="automatic"
      value={options[name]}
      onCommit={(text) => set({ [name]: text || undefined })}
    />
  );
  return (
    <div class="row">
      <Menu
        label="Read as"
        value={options.readAs}
        options={[["", "automatic"], ...FORMATS]}
        onChange={(format) => set({ readAs: format || undefined })}
      />
      {box("Separator", "separator")}
      <TextBox
        label="Skip lines"
        type="number"
        min={0}
        max={9999}
        placeholder="auto"
        value={options.skip}
        onCommit={(text) => set({ skip: text === "" ? undefined : Number(text) })}
      />
      {box("Column", "column")}
      <EncodingMenu
        content={content}
        value={options.encoding}
        onChange={(encoding) => set({ encoding: encoding || undefined })}
      />
      <Menu
        label="First row"
        value={options.header?.toString()}
        options={[
          ["", "automatic"],
          ["true", "a header"],
          ["false", "a word"],
        ]}
        onChange={(header) => set({ header: header === "" ? undefined : header === "true" })}
      />
      <Menu
        label="Language"
        value={options.language}
        options={[["", "unknown"], ...LANGUAGES]}
        onChange={(language) => set({ language: language || undefined })}
      />
      <Checkbox
        label="commonest words first"
        checked={!!options.ranked}
        onChange={(ranked) => set({ ranked })}
      />
      <Checkbox
        label="keep punctuation"
        checked={!!options.keepPunctuation}
        onChange={(keepPunctuation) => set({ keepPunctuation })}
      />
    </div>
  );
}
