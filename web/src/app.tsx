// Draws the frame, and in it the screen that the address names.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { changed, currentAddress, fragment, go, useAddress } from "./address.js";
import { isEmbedded } from "./embedding.js";
import { lastQuery, ownQuery, rememberQuery } from "./last-address.js";
import { choiceIn, choiceOf, queryNaming, findOwnList, languageOf, preferredList } from "./lists/choice.js";
import { useLibrary } from "./lists/library.js";
import { ListPanel } from "./lists/panel.js";
import { ListSwitch, MissingList } from "./lists/switch.js";
import { KeepOffline } from "./offline/keep.js";
import { lazy } from "./parts/lazy.js";
import { RecordPanel } from "./record/panel.js";
import type { ScreenProps } from "./screen.js";
import { useControls } from "./translation/controls.js";
import { ControlsMenu } from "./translation/menu.js";
import { spoken, t } from "./translation/translate.js";

const SolveScreen = lazy(async () => (await import("./solve/screen.js")).SolveScreen);
const SCREENS = new Map<string, FunctionComponent<ScreenProps>>([
  ["play", lazy(async () => (await import("./play/screen.js")).PlayScreen)],
  ["archive", lazy(async () => (await import("./play/archive.js")).ArchiveScreen)],
  ["set", lazy(async () => (await import("./set/screen.js")).SetScreen)],
  ["solve", SolveScreen],
]);

export function App() {
  const address = useAddress();
  const { query } = address;
  const screen = SCREENS.has(address.screen) ? address.screen : "solve";
  const Screen = SCREENS.get(screen) ?? SolveScreen;

  // Only a bare address follows the list that was last chosen. Any other means the same to everyone.
  const preferred = preferredList();
  const redirects = String(query) === "" && String(preferred) !== "";
  const controls = useControls(languageOf(choiceIn(redirects ? preferred : query)));
  const { language } = spoken();

  const choice = choiceIn(query);
  const library = useLibrary();
  const own = findOwnList(choice, library);

  // A restored record may change anything on the screen, which therefore starts again.
  const [restores, setRestores] = useState(0);
  // A pasted exercise brings its own words.
  const lacksList = choice.isOwn && !own && !(screen === "solve" && query.get("exercise"));

  useLayoutEffect(() => {
    if (redirects) go(screen, preferred, true);
  });

  // Any address may be sent on, so it names the file that is in use here, with its options.
  useLayoutEffect(() => {
    const named = own && changed(query, queryNaming(choiceOf(own)));
    if (named && String(named) !== String(query) && query === currentAddress().query)
      go(address.screen, named, true);
  });

  useLayoutEffect(() => {
    if (!redirects) rememberQuery(screen, choice.id, address);
  });
  // A tab leads back to what its screen last showed. From Play itself, it leads to today's puzzle,
  // and from someone else's worksheet to one's own.
  const linkOf = (name: string): string => {
    const leadsHome = name === "play" || (name === "set" && !address.isOwn && !!ownQuery(choice.id));
    const last = name !== screen ? lastQuery(name, choice.id) : leadsHome ? null : query;
    return fragment(name, changed(last ?? {}, queryNaming(choice)));
  };
  useLayoutEffect(() => scrollTo(0, 0), [screen]);

  // The first paint waits for the sentences. The empty element tells check-start.js that the page runs.
  const hasSpoken = useRef(false);
  if (!(hasSpoken.current ||= controls.isReady)) return <div />;

  const main = (
    <main>
      {redirects || !controls.isReady ? null : !lacksList ? (
        <Screen key={`${choice.id} ${restores} ${language}`} query={query} list={{ id: choice.id, own }} />
      ) : (
        library && <MissingList choice={choice} />
      )}
    </main>
  );
  if (isEmbedded) {
    return (
      <div class="embedded">
        {main}
        {lacksList && <ListPanel choice={choice} own={own} />}
        <a class="quiet" href="NOTICE.txt" target="_blank">
          {t("Licences and source")}
        </a>
      </div>
    );
  }

  const tabs = { play: t("Play"), set: t("Set"), solve: t("Solve") };
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>{t("Word ladders")}</span>
        </h1>
        <nav aria-label={t("Pages")}>
          {Object.entries(tabs).map(([name, label]) => (
            <a href={linkOf(name)} aria-current={name === screen ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <ListSwitch choice={choice} own={own} library={library ?? []} />
      </header>
      {main}
      <footer>
        <ListPanel choice={choice} own={own} />
        <RecordPanel onRestored={() => setRestores((count) => count + 1)} />
        <KeepOffline words={languageOf(choice)} controls={language} />
        <ControlsMenu {...controls} />
        <p class="quiet">
          {t("English words are from SCOWL, and meanings from WordNet.")}{" "}
          <a href="NOTICE.txt">{t("Licences and source")}</a>
        </p>
      </footer>
    </>
  );
}
