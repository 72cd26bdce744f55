// Asks what a class has been taught, and what its chains should practise.
import { useState } from "preact/hooks";
import type { Changes } from "../address.js";
import { useAnswer } from "../ask.js";
import { Checkboxes, Menu, TextBox } from "../parts/fields.js";
import { t } from "../translation/translate.js";

/** Each has a word to show what it means. */
const SHAPES = new Map([
  ["VC", "at"],
  ["CV", "see"],
  ["CVC", "ship"],
  ["CCVC", "stop"],
  ["CVCC", "hand"],
  ["CCVCC", "stamp"],
]);

interface Props {
  query: URLSearchParams;
  pause: number;
  onChange: (changes: Changes) => void;
}

export function PhonicsFields({ query, pause, onChange }: Props) {
  const { value: stages = [] } = useAnswer("phonicsStages");
  const taught = query.get("taught") ?? "";
  const focus = query.get("focus") ?? "";
  const stage = stages.findIndex(({ name }) => name === taught);
  // The box stays while she types, even if her text passes through a stage's name.
  const [isTyping, setTyping] = useState(false);
  const isOwn = isTyping || (stage < 0 && stages.length > 0);

  function choose(name: string): void {
    setTyping(name === "");
    const soFar = stages.slice(0, stage + 1).flatMap(({ graphemes }) => graphemes);
    onChange({ taught: name || soFar.join(" ") });
  }

  const all = stages.flatMap(({ graphemes }) => graphemes);
  const shapes = query.get("shape")?.toUpperCase().split(",") ?? [];
  return (
    <div id="phonics">
      <Menu
        label={t("Sounds taught so far")}
        value={isOwn ? "" : taught}
        options={[
          ...stages.map(({ name, graphemes }, place) => [
            name,
            `${place + 1}. ${place > 0 ? "+ " : ""}${graphemes.join(" ")}`,
          ]),
          ["", t("My own list…")],
        ]}
        onChange={choose}
      />
      {isOwn && (
        <TextBox
          label={t("Letters and letter groups")}
          rows={3}
          placeholder="s a t p i n sh a-e"
          pause={pause}
          value={taught}
          onCommit={(text) => onChange({ taught: text })}
        />
      )}
      <Menu
        label={t("Sound to practise")}
        value={focus}
        options={[["", t("none in particular")], ...new Set([...all, focus].filter(Boolean))]}
        onChange={(chosen) => onChange({ focus: chosen })}
      />
      <Checkboxes
        legend={shapes.length > 0 ? t("Word shapes") : t("Word shapes: any")}
        names={[...SHAPES.keys()]}
        labelOf={(shape) => `${shape} (${SHAPES.get(shape)})`}
        isChecked={(shape) => shapes.includes(shape)}
        onChange={(shape) => onChange({ shape })}
      />
    </div>
  );
}
