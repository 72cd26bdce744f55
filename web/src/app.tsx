// Draws the frame, and in it the screen that the address names.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { changed, currentAddress, fragment, go, useAddress } from "./address.js";
import { lastQuery, rememberQuery } from "./last-address.js";
import { choiceIn, choiceOf, queryNaming, findOwnList, preferredList } from "./lists/choice.js";
import { useLibrary } from "./lists/library.js";
import { ListPanel } from "./lists/panel.js";
import { ListSwitch, MissingList } from "./lists/switch.js";
import { KeepOffline } from "./offline/keep.js";
import { ArchiveScreen } from "./play/archive.js";
import { PlayScreen } from "./play/screen.js";
import { RecordPanel } from "./record/panel.js";
import type { ScreenProps } from "./screen.js";
import { SetScreen } from "./set/screen.js";
import { SolveScreen } from "./solve/screen.js";

const SCREENS = new Map<string, FunctionComponent<ScreenProps>>([
  ["play", PlayScreen],
  ["archive", ArchiveScreen],
  ["set", SetScreen],
  ["solve", SolveScreen],
]);

const TABS = { play: "Play", set: "Set", solve: "Solve" };

export function App() {
  const address = useAddress();
  const { query } = address;
  const screen = SCREENS.has(address.screen) ? address.screen : "solve";
  const Screen = SCREENS.get(screen) ?? SolveScreen;
  const choice = choiceIn(query);
  const library = useLibrary();
  const own = findOwnList(choice, library);

  // A restored record may change anything on the screen, which therefore starts again.
  const [restores, setRestores] = useState(0);
  // A pasted exercise brings its own words.
  const lacksList = choice.isOwn && !own && !(screen === "solve" && query.get("exercise"));

  // Only a bare address follows the list that was last chosen. Any other means the same to everyone.
  const preferred = preferredList();
  const redirects = String(query) === "" && String(preferred) !== "";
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
    if (!redirects) rememberQuery(screen, choice.id, query);
  });
  // A tab leads back to what its screen last showed. From Play itself, it leads to today's puzzle.
  const linkOf = (name: string): string => {
    const last = name !== screen ? lastQuery(name, choice.id) : name === "play" ? null : query;
    return fragment(name, changed(last ?? {}, queryNaming(choice)));
  };
  useLayoutEffect(() => scrollTo(0, 0), [screen]);

  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Word ladders</span>
        </h1>
        <nav aria-label="Pages">
          {Object.entries(TABS).map(([name, label]) => (
            <a href={linkOf(name)} aria-current={name === screen ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <ListSwitch choice={choice} own={own} library={library ?? []} />
      </header>
      <main>
        {redirects ? null : !lacksList ? (
          <Screen key={`${choice.id} ${restores}`} query={query} list={{ id: choice.id, own }} />
        ) : (
          library && <MissingList choice={choice} />
        )}
      </main>
      <footer>
        <ListPanel choice={choice} own={own} />
        <RecordPanel onRestored={() => setRestores((count) => count + 1)} />
        <KeepOffline language={choice.isOwn ? own?.options.language : choice.id} />
        <p class="quiet">
          English words are from SCOWL, and meanings from WordNet.{" "}
          <a href="NOTICE.txt">Licences and source</a>
        </p>
      </footer>
    </>
  );
}
