// Decides which language the controls speak, and fetches its sentences.
import { useLayoutEffect, useState } from "preact/hooks";
import { read, write } from "../storage.js";
import { browsersChoice, sentencesAddress, SPOKEN } from "./languages.js";
import { type Catalogue, ENGLISH, speak } from "./translate.js";

const CHOICE = "wordladder-controls";

const fetched = new Map([["en", ENGLISH]]);

/** If the sentences cannot be had, as may happen offline, the page goes on in English. */
async function catalogueOf(language: string): Promise<Catalogue> {
  try {
    const response = await fetch(sentencesAddress(language) ?? "");
    if (!response.ok) return ENGLISH;
    const catalogue = { language, sentences: await response.json() };
    fetched.set(language, catalogue);
    return catalogue;
  } catch {
    return ENGLISH;
  }
}

/** English words say little about their reader, who may be learning English, so her browser decides. */
function languageFor(chosen: string, ofWords = "en"): string {
  if (SPOKEN.includes(chosen)) return chosen;
  if (ofWords === "en") return browsersChoice(SPOKEN);
  return SPOKEN.includes(ofWords) ? ofWords : "en";
}

export interface Controls {
  /** This is the visitor's own choice of language. It is empty if she has made none. */
  chosen: string;
  choose: (language: string) => void;
  /** While this is false, `t` still speaks the language before. */
  isReady: boolean;
}

/** Only the topmost component may use this. It sets the language for all that is drawn below it. */
export function useControls(languageOfWords?: string): Controls {
  const [chosen, setChosen] = useState(() => read(CHOICE) ?? "");
  const [latest, setLatest] = useState<{ wanted: string; catalogue: Catalogue }>();
  const wanted = languageFor(chosen, languageOfWords);
  useLayoutEffect(() => {
    if (fetched.has(wanted)) return;
    let isWanted = true;
    void catalogueOf(wanted).then((catalogue) => isWanted && setLatest({ wanted, catalogue }));
    return () => ((isWanted = false), setLatest(undefined));
  }, [wanted]);

  const catalogue = fetched.get(wanted) ?? (latest?.wanted === wanted ? latest.catalogue : undefined);
  if (catalogue) {
    speak(catalogue);
    document.documentElement.lang = catalogue.language;
  }
  return {
    chosen,
    choose: (language) => (write(CHOICE, language), setChosen(language)),
    isReady: !!catalogue,
  };
}
