// Holds the word that is being typed. A real text box lies unseen over its tiles, so that accents, input
// methods, pasting and screen readers all work as they do anywhere else.
import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mayTakeFocus } from "../embedding.js";
import { isForTiles, takeEarlyKeys } from "./typing.js";

const graphemes = new Intl.Segmenter();
const lettersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

export interface Entry {
  /** The player may type too many letters. The game then refuses the word, and says why. */
  letters: string[];
  nextPlace: number;
  refused: boolean;
  attributes: InputHTMLAttributes;
  type: (letter: string) => void;
  /** Copies a word but for one letter. The next letter that is typed fills that, and enters the word. */
  openGap: (letters: string[], place: number) => void;
  erase: () => void;
  clear: () => void;
  submit: () => void;
}

/** `onWord` resolves to false if the word is refused. It then comes back, to be mended or typed over. */
export function useEntry(size: number, onWord: (word: string) => Promise<boolean>): Entry {
  const box = useRef<HTMLInputElement>(null);
  const refusedWord = useRef("");
  const gap = useRef<string[] | null>(null);
  const [shown, setShown] = useState({ text: "", refused: false });
  const typed = (): string => box.current?.value ?? "";

  function show(text: string, refused = false): void {
    if (box.current && box.current.value !== text) box.current.value = text;
    refusedWord.current = refused ? text : "";
    gap.current = null;
    setShown({ text, refused });
  }

  function take(text: string): void {
    const [first] = lettersOf(text.trim());
    if (gap.current && first) {
      show(gap.current.map((letter) => letter || first).join(""));
      return void submit();
    }
    const old = refusedWord.current;
    const startsAfresh = lettersOf(old).length >= size && text.length > old.length && text.startsWith(old);
    show((startsAfresh ? text.slice(old.length) : text).trim());
  }

  async function submit(): Promise<void> {
    const word = typed().trim();
    if (!word) return;
    show("");
    if (!(await onWord(word)) && typed() === "") show(word, true);
  }

  const type = (letter: string): void => take(typed() + letter);
  const erase = (): void => show(lettersOf(typed()).slice(0, -1).join(""));

  useLayoutEffect(() => {
    const redirect = (event: KeyboardEvent): void => void (isForTiles(event) && box.current?.focus());
    if (mayTakeFocus() && !document.activeElement?.closest("input, select, dialog[open], footer"))
      box.current?.focus({ preventScroll: true });
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, []);

  useLayoutEffect(() => {
    if (box.current?.closest("[inert]")) return; // The early keys are for the next board.
    for (const key of takeEarlyKeys()) {
      if (key === "Enter") void submit();
      else if (key === "Backspace") erase();
      else type(key);
    }
  });

  const letters = gap.current ?? lettersOf(shown.text.toLowerCase());
  return {
    letters,
    nextPlace: gap.current ? letters.indexOf("") : letters.length,
    refused: shown.refused,
    attributes: {
      ref: box,
      onInput: (event) => (event.isComposing ? setShown({ text: typed(), refused: false }) : take(typed())),
      oncompositionend: () => take(typed()),
      onKeyDown(event) {
        if (gap.current && /^(Backspace|Escape)$/.test(event.key)) show("");
        // The caret cannot be seen, so it stays at the end.
        if (/^(ArrowLeft|ArrowUp|Home)$/.test(event.key) && !event.altKey && !event.isComposing)
          event.preventDefault();
      },
      onClick: () => box.current?.setSelectionRange(typed().length, typed().length),
    } as InputHTMLAttributes,
    type,
    openGap(word, place) {
      show("");
      gap.current = word.map((letter, own) => (own === place ? "" : letter));
      box.current?.focus({ preventScroll: true });
    },
    erase,
    clear: () => show(""),
    submit: () => void submit(),
  };
}
