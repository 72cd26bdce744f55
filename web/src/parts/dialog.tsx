// A modal dialog is open for as long as it is drawn.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { ignoreSecondClick } from "./clicks.js";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A button of a `<form method="dialog">` inside closes it, and so does a tap outside. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    ignoreSecondClick();
    dialog.current?.showModal();
    dialog.current?.scrollTo(0, 0); // Its button has the focus, and may be far down.
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && dialog.current?.close()}
    >
      <div>
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
  action: () => void;
}

/** Enter and Escape both say no. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }) {
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <form method="dialog" class="row">
        <button>{question.no}</button>
        <button class="primary" onClick={question.action}>
          {question.yes}
        </button>
      </form>
    </Dialog>
  );
}
