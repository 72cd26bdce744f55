// The word that is being typed. A real text box lies unseen over its tiles, so that accents, input
// methods, pasting and screen readers all work as they do anywhere else.
import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const graphemes = new Intl.Segmenter();
const lettersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

export interface Entry {
  letters: string[];
  refused: boolean;
  attributes: InputHTMLAttributes;
  type: (letter: string) => void;
  erase: () => void;
  clear: () => void;
  submit: () => void;
}

/** `onWord` resolves to false if the word is refused. It then comes back, to be mended or typed over. */
export function useEntry(size: number, onWord: (word: string) => Promise<boolean>): Entry {
  const box = useRef<HTMLInputElement>(null);
  const refusedWord = useRef("");
  const [shown, setShown] = useState({ text: "", refused: false });
  const typed = (): string => box.current?.value ?? "";

  function show(text: string, refused = false): void {
    if (box.current && box.current.value !== text) box.current.value = text;
    refusedWord.current = refused ? text : "";
    setShown({ text, refused });
  }

  function take(text: string): void {
    const old = refusedWord.current;
    const startsAfresh = lettersOf(old).length === size && text.length > old.length && text.startsWith(old);
    show(
      lettersOf((startsAfresh ? text.slice(old.length) : text).trimStart())
        .slice(0, size)
        .join(""),
    );
  }

  async function submit(): Promise<void> {
    const word = typed().trim();
    if (!word) return;
    show("");
    if (!(await onWord(word)) && typed() === "") show(word, true);
  }

  // A letter that is typed anywhere else on the page goes to the tiles too.
  useLayoutEffect(() => {
    const redirect = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTyping = /^(\p{L}|\p{N}|Backspace|Dead)$/u.test(key) && !ctrlKey && !metaKey && !altKey;
      const isFree =
        target === document.body ||
        (isTyping && !(target as Element).closest("input, select, textarea, dialog[open]"));
      if (isFree && (isTyping || key === "Enter")) box.current?.focus();
    };
    if (!document.activeElement?.closest("select, dialog[open], footer"))
      box.current?.focus({ preventScroll: true });
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, []);

  return {
    letters: lettersOf(shown.text.toLowerCase()),
    refused: shown.refused,
    attributes: {
      ref: box,
      onInput: (event) => (event.isComposing ? setShown({ text: typed(), refused: false }) : take(typed())),
      oncompositionend: () => take(typed()),
      // The caret cannot be seen, so it stays at the end.
      onKeyDown: (event) =>
        /^(ArrowLeft|ArrowUp|Home)$/.test(event.key) &&
        !event.altKey &&
        !event.isComposing &&
        event.preventDefault(),
      onClick: () => box.current?.setSelectionRange(typed().length, typed().length),
    } as InputHTMLAttributes,
    type: (letter) => take(typed() + letter),
    erase: () => show(lettersOf(typed()).slice(0, -1).join("")),
    clear: () => show(""),
    submit: () => void submit(),
  };
}
