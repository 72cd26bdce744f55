// Draws sentences that are more than plain text.
import type { ComponentChildren } from "preact";
import { filled, translationOf } from "./translate.js";

/** This is like `t`, but a value may be an element, and the sentence may have `<b>bold</b>` parts. */
export function rich(english: string, values: Record<string, ComponentChildren> = {}): ComponentChildren {
  return translationOf(english)
    .split(/<\/?b>/)
    .map((part, place) => (place % 2 ? <b>{filled(part, values)}</b> : filled(part, values)));
}

/** Draws a message, of which `inEnglish` may have marked some parts. */
export function Said({ text }: { text: string }) {
  return (
    <>
      {text.split(/[\u2066\u2069]/).map((part, place) => (place % 2 ? <span lang="en">{part}</span> : part))}
    </>
  );
}
