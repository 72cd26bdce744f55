// The Solve screen answers the query in the address.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { change, type Changes } from "../address.js";
import { useAnswer } from "../ask.js";
import { ignoreSecondClick } from "../parts/clicks.js";
import { lazy } from "../parts/lazy.js";
import { MeaningDialog } from "../parts/meaning.js";
import { Status } from "../parts/status.js";
import { useTitle } from "../parts/title.js";
import type { ScreenProps } from "../screen.js";
import { t } from "../translation/translate.js";
import type { Solved } from "../worker/solve.js";
import { Constraints, UnlistedEnds, Remedies } from "./advice.js";
import { Exercise, Judge } from "./exercise.js";
import { QueryForm } from "./form.js";
import { Easiest, NextBest, Route } from "./ladders.js";
import { Picture } from "./picture.js";
import { queryIn } from "./query.js";
import "../styles/solve.css";

const WatchSearch = lazy(async () => (await import("./search.js")).WatchSearch);

function summary({ length, count, complete, advice, unlistedEnds }: Solved): string {
  if (length === 0 && !complete) return t("The search was cut short. There may be a ladder.");
  if (length === 0 && unlistedEnds[0]) return `${t("No ladder.")} ${unlistedEnds[0].note}`;
  if (length === 0) return t("No ladder: {reason}", { reason: advice?.reason });
  const size = t("{steps:# step|# steps} ({words:# word|# words}).", { steps: length - 1, words: length });
  const ladders = complete
    ? t("{count:# shortest ladder|# shortest ladders}.", { count })
    : t("At least {count:# shortest ladder|# shortest ladders}.", { count });
  return `${size} ${ladders}`;
}

export function SolveScreen({ query: address, list }: ScreenProps) {
  const query = queryIn(address);
  const { value: solved, error, busy } = useAnswer("solve", list, query);
  const [word, setWord] = useState<string>();
  useTitle(solved ? t("{from} to {to}", { from: solved.from, to: solved.to }) : t("Solve"));

  // A control that changes the query may vanish with the change, or lie far below its result.
  const result = useRef<HTMLDivElement>(null);
  const isChoiceShown = useRef(true);
  function choose(changes: Changes): void {
    ignoreSecondClick();
    isChoiceShown.current = false;
    document.getElementById("solve-status")?.focus({ preventScroll: true });
    change(changes);
  }
  useLayoutEffect(() => {
    if (busy || isChoiceShown.current) return;
    isChoiceShown.current = true;
    if (result.current && result.current.getBoundingClientRect().top < 0) result.current.scrollIntoView();
  });

  const slip = address.has("anyway") ? undefined : solved?.unlistedEnds.find(({ meant }) => meant.length > 0);
  const onDefine = solved?.hasMeanings ? setWord : undefined;
  const labels = {
    picture: t("All shortest"),
    easiest: t("Easiest"),
    best: t("Next best"),
    search: t("Watch the search"),
  };
  const views = Object.entries(labels).filter(([name]) =>
    name === "easiest" ? solved?.knowsFamiliarity : true,
  );
  const view = views.find(([name]) => name === address.get("view"))?.[0] ?? "picture";
  const shared = { list, query, onDefine };
  return (
    <section id="solve-screen" aria-label={t("Solve")}>
      {!query.exercise && <QueryForm query={query} list={list} />}
      <Exercise text={query.exercise} />
      <div id="answer" ref={result}>
        <Constraints query={query} choose={choose} />
        <Status id="solve-status" busy={busy}>
          {error ??
            (slip
              ? `${slip.note} ${t("Did you mean “{word}”?", { word: slip.meant[0] })}`
              : solved && summary(solved))}
        </Status>
        {solved && <UnlistedEnds solved={solved} slip={slip} choose={choose} />}
        {solved && !slip && (
          <>
            <Remedies solved={solved} choose={choose} />
            <Route
              id="route"
              label={t("The most familiar ladder")}
              rungs={solved.route}
              onDefine={onDefine}
            />
            {solved.everyday.length > 0 && (
              <>
                <p>
                  {t("In everyday words, it takes {count:# step|# steps}:", {
                    count: solved.everyday.length - 1,
                  })}
                </p>
                <Route
                  id="everyday"
                  label={t("The shortest ladder of everyday words")}
                  rungs={solved.everyday}
                  onDefine={onDefine}
                />
              </>
            )}
            {onDefine && solved.length > 0 && <p class="quiet">{t("Tap a word for its meaning.")}</p>}
          </>
        )}
      </div>
      {solved?.judged && <Judge exercise={query.exercise} judged={solved.judged} />}
      {solved && !slip && (
        <>
          <div class="choices views" role="group" aria-label={t("More about this query")}>
            {views.map(([name, label]) => (
              <button
                key={name}
                aria-pressed={name === view}
                onClick={() => change({ view: name === "picture" ? null : name }, true)}
              >
                {label}
              </button>
            ))}
          </div>
          {view === "picture" && (
            <Picture solved={solved} query={query} stale={busy} choose={choose} onDefine={onDefine} />
          )}
          {view === "easiest" && <Easiest {...shared} shortest={solved.length} />}
          {view === "best" && <NextBest {...shared} />}
          {view === "search" && <WatchSearch key={JSON.stringify(query)} list={list} query={query} />}
        </>
      )}
      {word && (
        <MeaningDialog list={list} word={word} withMarked={query.marked} onClose={() => setWord(undefined)} />
      )}
    </section>
  );
}
