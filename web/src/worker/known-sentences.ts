// Translates the few sentences that the engine gives only as text and that are often met: why a word is
// refused, why there is no ladder, and what a worksheet lacks. They are known by their wording, so one that
// the engine comes to word otherwise is shown in English. ../../tests/translation.test.js tries the usual ones.
import { sentence } from "../text.js";
import { inEnglish, spoken, t } from "../translation/translate.js";

/** The pattern's groups come as `found`, in order. */
type Known = [RegExp, (...found: string[]) => string];

const figure = (text = ""): number => Number(text.replaceAll(",", ""));

const KNOWN: Known[] = [
  [/^“(.*)” is already in the ladder\.$/, (word) => t("“{word}” is already in the ladder.", { word })],
  [/^“(.*)” is not in the word list\.$/, (word) => t("“{word}” is not in the word list.", { word })],
  [
    /^(?:the words have different lengths: )?“(.*)” has (\d+) letters?(?:, but| and) “(.*)” has (\d+)\.$/,
    (word, count, other, needed) =>
      t("“{word}” has {count:# letter|# letters}, but “{other}” has {needed}.", {
        word,
        count: figure(count),
        other,
        needed,
      }),
  ],
  [
    /^“(.*)” to “(.*)” changes (\d+) letters, not one\.$/,
    (from, to, count) =>
      t("“{from}” to “{to}” changes {count:# letter|# letters}, not one.", {
        from,
        to,
        count: figure(count),
      }),
  ],
  [/^It is a word, but too rare for this game\.$/, () => t("It is a word, but too rare for this game.")],
  [/^This game leaves it out as unsuitable\.$/, () => t("This game leaves it out as unsuitable.")],
  [/^Did you mean “(.*)”\?$/, (word) => t("Did you mean “{word}”?", { word })],
  [/^“(.*)” leads to no word\.$/, (word) => t("“{word}” leads to no word.", { word })],
  [
    /^“(.*)” leads to only ([\d,]+) words?\.$/,
    (word, count) => t("“{word}” leads to only {count:# word|# words}.", { word, count: figure(count) }),
  ],
  [
    /^every ladder from “(.*)” to “(.*)” uses a word that is to be avoided\.$/,
    (from, to) => t("Every ladder from “{from}” to “{to}” uses a word that is to be avoided.", { from, to }),
  ],
  [
    /^Your pairs, line (\d+): (.*)$/,
    (line, rest) => t("Line {line}: {rest}", { line, rest: translatedSentence(rest) }),
  ],
  [
    /^no puzzle from (\S+) to (\S+): (.*)$/i,
    (from, to, why) => t("No puzzle from {from} to {to}: {why}", { from, to, why: translatedSentence(why) }),
  ],
  [/^That line is left out\.$/, () => t("That line is left out.")],
  [
    /^step (\d+) is bad: (.*)$/,
    (step, why) => t("Step {step} is bad: {why}", { step, why: translatedSentence(why) }),
  ],
  [/^To allow it, use .*$/, () => t("To allow it, tick “any change” under More options.")],
  [
    /^Ticking .* joins more( words)?\.$/,
    () => t("Adding and taking away letters, under More options, joins more words."),
  ],
  [
    /^could not use (.*): on no ladder of familiar words.*$/i,
    (words) => t("No ladder of familiar words holds {words}.", { words }),
  ],
  [/^could not use (.*): not in the word list\.$/i, (words) => t("The word list lacks {words}.", { words })],
  [
    /^could not use (.*): no room in .*$/i,
    (words) => t("More puzzles are needed to hold {words}.", { words }),
  ],
  [
    /^printed as an end, not left blank: (.*)\.$/i,
    (words) => t("Printed as an end, not left blank: {words}.", { words }),
  ],
  [/^no such (fair puzzle|chain) exists in this list\.$/i, () => t("This list has no such puzzle.")],
  [
    /^only ([\d,]+) such .* in this list\.$/i,
    (count) => t("This list has only {count:# such puzzle|# such puzzles}.", { count: figure(count) }),
  ],
];

function translatedSentence(english: string): string {
  for (const [pattern, translate] of KNOWN) {
    const found = pattern.exec(english);
    if (found) return translate(...found.slice(1));
  }
  return inEnglish(sentence(english));
}

/** A first word in lower case stays so in English, where the text may follow a colon. */
export function translated(text: string): string {
  const quoted = text.replace(/"([^"]*)"/g, "“$1”");
  return spoken().language === "en"
    ? quoted
    : quoted
        .split(/(?<=[.?]) (?=[A-Z])/)
        .map(translatedSentence)
        .join(" ");
}
