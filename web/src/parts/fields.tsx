// Each of these controls comes with its label.
import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "none",
  // In lower case, Preact would set the browser's boolean property, to which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
  dir: "auto",
} as const;

interface MenuProps {
  label: string;
  value: string | null | undefined;
  /** Each option is a value, or a value and its label. */
  options: (string | readonly string[])[];
  onChange: (value: string) => void;
}

export function Menu({ label, value, options, onChange }: MenuProps) {
  return (
    <label>
      <span>{label}</span>
      <select value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => {
          const [own, text = own] = [option].flat();
          return (
            <option key={own} value={own}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="beside">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

interface CheckboxesProps {
  legend: string;
  names: readonly string[];
  labelOf: (name: string) => string;
  isChecked: (name: string) => boolean;
  /** It gets the checked names between commas, as in "easy,hard". */
  onChange: (names: string) => void;
}

export function Checkboxes({ legend, names, labelOf, isChecked, onChange }: CheckboxesProps) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {names.map((name) => (
        <Checkbox
          label={labelOf(name)}
          checked={isChecked(name)}
          onChange={(on) => onChange(names.filter((each) => (each === name ? on : isChecked(each))).join())}
        />
      ))}
    </fieldset>
  );
}

export function FileButton({
  label,
  multiple,
  onChoose,
}: {
  label: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}) {
  return (
    <label class="button">
      {label}
      <input
        class="spoken"
        type="file"
        multiple={multiple}
        onChange={({ currentTarget: chooser }) => {
          onChoose([...(chooser.files ?? [])]);
          chooser.value = ""; // Now the same file can be chosen again.
        }}
      />
    </label>
  );
}

interface TextBoxProps extends Pick<InputHTMLAttributes, "min" | "max" | "size" | "placeholder"> {
  label: string;
  value: string | number | null | undefined;
  type?: "text" | "number";
  rows?: number;
  /** The box also commits after a pause of so many milliseconds in typing. */
  pause?: number;
  /** The device may correct prose. It must not correct a puzzle's words or a column's name. */
  isProse?: boolean;
  class?: string;
  onCommit: (text: string) => void;
}

/** An action calls this so as not to miss what was typed just before it. */
export function commitTyping(): void {
  if (document.activeElement?.matches("textarea, input:is(:not([type]), [type=number])"))
    document.activeElement.dispatchEvent(new Event("change"));
}

/** What is being typed is the box's own until it is committed, so drawing the page never disturbs it. */
export function TextBox({
  label,
  value,
  rows,
  pause,
  isProse,
  onCommit,
  class: kind,
  ...attributes
}: TextBoxProps) {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const draft = useRef({ committed: "", timer: 0, onCommit });
  draft.current.onCommit = onCommit;

  const given = String(value ?? "");
  useLayoutEffect(() => {
    if (box.current && given !== draft.current.committed) box.current.value = draft.current.committed = given;
  }, [given]);
  useLayoutEffect(() => () => clearTimeout(draft.current.timer), []);

  function commit(): void {
    clearTimeout(draft.current.timer);
    if (!box.current || box.current.value === draft.current.committed || box.current.validity.badInput)
      return;
    draft.current.onCommit((draft.current.committed = box.current.value));
  }

  function onInput(): void {
    clearTimeout(draft.current.timer);
    if (pause === 0) commit();
    else if (pause) draft.current.timer = setTimeout(commit, pause);
  }

  const shared = { ...(isProse ? {} : AS_TYPED), ref: box, onInput, onChange: commit, dir: "auto" as const };
  return (
    <label class={kind}>
      <span>{label}</span>
      {rows ? (
        <textarea {...shared} rows={rows} placeholder={attributes.placeholder} />
      ) : (
        <input {...shared} {...attributes} />
      )}
    </label>
  );
}
