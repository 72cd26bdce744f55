// Asks what the worksheet should be. Each change shows at once.
import { useState } from "preact/hooks";
import { change, changed, type Changes, freshSeed, revise } from "../address.js";
import { useAnswer } from "../ask.js";
import { languageOfWords } from "../lists/list.js";
import { Checkbox, FileButton, Menu, TextBox } from "../parts/fields.js";
import { DifficultyField, LettersField, StepsField } from "../parts/sizes.js";
import { Status } from "../parts/status.js";
import type { PuzzleOption } from "../puzzle-query.js";
import type { ScreenProps } from "../screen.js";
import { tabStorage } from "../storage.js";
import { examplesOf } from "../translation/languages.js";
import { t } from "../translation/translate.js";
import type { Shown } from "../worker/set.js";
import { withPuzzlesOf } from "./held.js";
import { type Kind, kindIn, KINDS, numberNameOf } from "./kinds.js";
import { MoreOptions, SupportBox } from "./more.js";
import { openSavedSet } from "./open.js";
import { PhonicsFields } from "./phonics.js";
import { TypedWords } from "./typed-words.js";

const TYPING_PAUSE = 500;
const OF_EVERY_KIND = ["vocabulary", "spelling"];
const CHAIN_SIZES = { number: 4, letters: null };

function SavedSetField({ list }: { list: ScreenProps["list"] }) {
  const [error, setError] = useState("");
  function open([file]: File[]): void {
    setError("");
    if (file) openSavedSet(file, list).catch(({ message }: Error) => setError(message));
  }
  return (
    <div id="saved-set">
      <FileButton label={t("Choose a file")} onChoose={open} />
      <Status>{error}</Status>
    </div>
  );
}

export function SetForm({ query, list, shown }: ScreenProps & { shown: Shown }) {
  const { value: themes = [] } = useAnswer("themesOf", list);
  const kind = kindIn(query);
  const language = languageOfWords(list);
  const examples = examplesOf(language);
  const offers = (option: PuzzleOption): boolean => kind.options.includes(option);
  const isChain = offers("taught") || query.has("chain");
  const lacks = { theme: themes.length === 0 && !!list.own, phonics: (language ?? "en") !== "en" };
  const amend = (changes: Changes): void => change(changes, true);
  // A day's sheet has no size to choose, so choosing one leaves the day.
  const resize = (changes: Changes): void => amend({ ...changes, date: null });
  const field = { query, onChange: resize, pause: TYPING_PAUSE };
  const text = (name: string) => ({
    value: query.get(name),
    pause: TYPING_PAUSE,
    onCommit: (value: string) => amend({ [name]: value }),
  });
  const toggle = (label: string, name: string, value = "1") => (
    <Checkbox
      label={label}
      checked={query.get(name) === value}
      onChange={(on) => amend({ [name]: on ? value : null })}
    />
  );

  // Each kind keeps its own choices and puzzles, for when the teacher comes back to it.
  function chooseKind({ name, start }: Kind): void {
    const keyOf = (each: string): string => `wordladder-kind ${list.id} ${each}`;
    tabStorage.write(keyOf(kind.name), String(query));
    const earlier = tabStorage.read(keyOf(name));
    if (earlier !== null) {
      const shared = Object.fromEntries(OF_EVERY_KIND.map((each) => [each, query.get(each)]));
      return revise(changed(withPuzzlesOf(new URLSearchParams(earlier), query), shared));
    }
    const usualTheme = themes.find((theme) => theme.name === examples.theme) ?? themes[0];
    const theme = name === "theme" ? (query.get("theme") ?? usualTheme?.name ?? examples.theme) : null;
    const taught = query.get("taught") ?? (name === "phonics" ? "short-vowels" : null);
    const asChains = query.has("chain") && name === "" && CHAIN_SIZES;
    change({
      kind: name,
      theme,
      taught,
      steps: "auto",
      difficulty: null,
      date: null,
      puzzles: null,
      ...start,
      ...asChains,
    });
  }

  // A long chain is hard to follow without clues.
  function chooseChains(on: boolean): void {
    const sizes = offers("letters") && (on ? CHAIN_SIZES : kind.start);
    resize({ chain: on ? 1 : null, steps: "auto", ...sizes, ...(on && { clues: 1 }) });
  }

  function reseed(): void {
    change({ seed: freshSeed(), date: null });
  }

  return (
    <form id="set-form" class="screen-only" onSubmit={(event) => event.preventDefault()}>
      <h2>{t("A worksheet to print")}</h2>
      <fieldset class="choices">
        <legend>{t("Make puzzles from")}</legend>
        {KINDS.filter(({ name }) => !(name === "theme" || name === "phonics") || !lacks[name]).map((each) => (
          <label key={each.name}>
            <input type="radio" name="kind" checked={each === kind} onChange={() => chooseKind(each)} />
            <span>{each.label()}</span>
          </label>
        ))}
      </fieldset>
      {kind.name === "saved" && <SavedSetField list={list} />}
      {offers("theme") && (
        <Menu
          label={t("Theme")}
          value={query.get("theme")}
          options={themes
            .map(({ name, title }) => [name, title] as const)
            .sort((a, b) => a[1].localeCompare(b[1]))}
          onChange={(theme) => amend({ theme })}
        />
      )}
      {offers("pairs") && (
        <TextBox
          label={t("A pair, or a whole ladder, on each line")}
          rows={5}
          placeholder={examples.pairs}
          {...text("pairs")}
        />
      )}
      {offers("practice") && (
        <TextBox
          label={t("The words to practise")}
          rows={5}
          placeholder={examples.practice}
          {...text("practice")}
        />
      )}
      {offers("practice") && <TypedWords text={query.get("practice") ?? ""} />}
      {offers("taught") && <PhonicsFields query={query} pause={TYPING_PAUSE} onChange={amend} />}
      <div class="row">
        {offers("number") && (
          <TextBox
            label={t("Puzzles")}
            type="number"
            min={1}
            placeholder={offers("practice") ? t("auto") : "1"}
            {...text(numberNameOf(kind.name))}
            onCommit={(number) => resize({ [numberNameOf(kind.name)]: number })}
          />
        )}
        {offers("letters") && (
          <LettersField {...field} usual={offers("theme") ? t("any") : isChain ? "3-5" : "4"} />
        )}
        {offers("steps") && <StepsField {...field} usual={isChain ? "10" : undefined} />}
        {offers("difficulty") && !isChain && <DifficultyField {...field} />}
      </div>
      <p id="size-help" class="quiet" hidden={!offers("steps")}>
        {offers("difficulty") && !isChain
          ? t("For a mix, type a range such as 3-5 in Letters or Steps, or tick several difficulties.")
          : t("Steps may be a range, such as 4-6.")}
      </p>
      <div class="row tight">
        {offers("chain") && <Checkbox label={t("long chains")} checked={isChain} onChange={chooseChains} />}
        {!list.own && offers("chain") && toggle(t("children’s words"), "vocabulary", "children")}
        {toggle(t("clues"), "clues")}
        {query.has("clues") && !offers("taught") && toggle(t("scramble the clues"), "scramble")}
        <SupportBox label={t("word bank")} name="bank" usual={shown.wordBank} query={query} />
      </div>
      <MoreOptions query={query} list={list} shown={shown} />
      <div class="row">
        <TextBox
          label={t("Title")}
          isProse
          class="grows"
          placeholder={examples.title}
          {...text("title")}
          pause={0}
        />
        {offers("steps") && (!offers("pairs") || isChain) && (
          <button type="button" onClick={reseed}>
            {t("New worksheet")}
          </button>
        )}
      </div>
    </form>
  );
}
