// A status line tells what has happened, or that the page is at work.
import type { ComponentChildren } from "preact";
import { Said } from "../translation/rich.js";
import { t } from "../translation/translate.js";

interface Props {
  id?: string;
  busy?: boolean;
  /** If there is no `busyText`, the earlier text stays while the page is busy. */
  busyText?: string;
  plain?: boolean;
  children?: ComponentChildren;
}

export function Status({ id, busy, busyText, plain, children }: Props) {
  const shown = busy ? (busyText ?? (children || t("Loading…"))) : children;
  return (
    <p id={id} class={`status ${plain ? "" : "strong"} ${busy ? "busy" : ""}`} role="status" tabIndex={-1}>
      {typeof shown === "string" && shown ? <Said text={shown} /> : shown}
    </p>
  );
}
