// Puts a sentence into the language of the controls. The page and the worker both use this.
//
// The English sentence is its own key in a catalogue, so it must be written out in the call of `t`, and
// the call must not be made while a module loads. In it, `{word}` stands for a value, and
// `{count:# step|# steps}` for the form that suits a number, which takes the place of `#`.

export interface Catalogue {
  language: string;
  sentences: Record<string, string>;
}

export const ENGLISH: Catalogue = { language: "en", sentences: {} };

let catalogue = ENGLISH;

export function speak(next: Catalogue): void {
  catalogue = next;
}

export const spoken = (): Catalogue => catalogue;

/** Dates and numbers follow this. The page's English is British, with the day before the month. */
export const locale = (): string => (catalogue.language === "en" ? "en-GB" : catalogue.language);

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"] as const;

/** The forms are those that the language has, in the order above. The last serves for any that remain. */
function formFor(count: number, forms: string[]): string {
  const rules = new Intl.PluralRules(locale());
  const used = CATEGORIES.filter((category) => rules.resolvedOptions().pluralCategories.includes(category));
  return forms[Math.min(used.indexOf(rules.select(count)), forms.length - 1)] ?? "";
}

/** Gives the pieces of a text with its values in their places. */
export function filled<Value>(text: string, values: Record<string, Value>): (string | Value)[] {
  return text.split(/\{(.+?)\}/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const [name = "", forms] = piece.split(/:(.*)/);
    const value = values[name] ?? "";
    if (typeof value !== "number" && typeof value !== "bigint") return value;
    const figure = value.toLocaleString(locale());
    return forms ? formFor(Number(value), forms.split("|")).replace("#", figure) : figure;
  });
}

export const translationOf = (english: string): string => catalogue.sentences[english] || english;

export function t(
  english: string,
  values: Record<string, string | number | bigint | undefined> = {},
): string {
  return filled(translationOf(english), values).join("");
}

/**
 * Marks text that stays in English, so that `Said` can tell a screen reader. The marks are Unicode's
 * isolates, which are not seen wherever else the text may go.
 */
export function inEnglish(text: string): string {
  return catalogue.language === "en" ? text : `\u2066${text}\u2069`;
}
