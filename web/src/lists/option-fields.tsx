// These controls overrule the engine's guess about a file.
import { Checkbox, Menu, TextBox } from "../parts/fields.js";
import { LANGUAGES } from "./choice.js";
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
  "hunspell",
  "knuth",
];

export function ListOptionFields({
  options,
  onChange,
}: {
  options: ListOptions;
  onChange: (options: ListOptions) => void;
}) {
  const set = (changes: ListOptions): void => onChange({ ...options, ...changes });
  const box = (label: string, name: "separator" | "column" | "encoding") => (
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
      {box("Encoding", "encoding")}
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
