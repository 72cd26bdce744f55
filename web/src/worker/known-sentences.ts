// Translates the few sentences that the engine gives only as text and that a player meets often: why a
// word is refused, and why there is no ladder. They are known by their wording, so one that the engine
// comes to word otherwise is shown in English. ../../tests/translation.test.js tries the usual ones.
import { sentence } from "../text.js";
import { inEnglish, spoken, t } from "../translation/translate.js";

/** The pattern's groups come as `found`, in order. */
type Known = [RegExp, (...found: string[]) => string];

const figure = (text = ""): number => Number(text.replaceAll(",", ""));

const KNOWN: Known[] = [
  [/^“(.*)” is already in the ladder\.$/, (word) => t("“{word}” is already in the ladder.", { word })],
  [/^“(.*)” is not in the word list\.$/, (word) => t("“{word}” is not in the word list.", { word })],
  [
    /^“(.*)” has (\d+) letters?, but “(.*)” has (\d+)\.$/,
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
  [/^“(.*)” has no neighbours\.$/, (word) => t("“{word}” has no neighbours.", { word })],
  [
    /^“(.*)” lies on an island of ([\d,]+) words, and “(.*)” does not\.$/,
    (word, count, other) =>
      t("“{word}” lies on an island of {count:# word|# words}, and “{other}” does not.", {
        word,
        count: figure(count),
        other,
      }),
  ],
  [
    /^the words have different lengths: “(.*)” has (\d+) letters? and “(.*)” has (\d+)\.$/,
    (word, count, other, needed) =>
      t("“{word}” has {count:# letter|# letters}, but “{other}” has {needed}.", {
        word,
        count: figure(count),
        other,
        needed,
      }),
  ],
  [
    /^every ladder from “(.*)” to “(.*)” uses a word that is to be avoided\.$/,
    (from, to) => t("Every ladder from “{from}” to “{to}” uses a word that is to be avoided.", { from, to }),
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
