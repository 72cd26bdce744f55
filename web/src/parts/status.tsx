// A status line tells what has happened, or that the page is at work.
import type { ComponentChildren } from "preact";

interface Props {
  id?: string;
  busy?: boolean;
  /** If there is no `busyText`, the earlier text stays while the page is busy. */
  busyText?: string;
  plain?: boolean;
  children?: ComponentChildren;
}

export function Status({ id, busy, busyText, plain, children }: Props) {
  return (
    <p id={id} class={`status ${plain ? "" : "strong"} ${busy ? "busy" : ""}`} role="status" tabIndex={-1}>
      {busy ? (busyText ?? (children || "Loading…")) : children}
    </p>
  );
}
