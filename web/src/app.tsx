// The frame, and the page that the address names.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { changed, currentAddress, fragment, go, useAddress } from "./address.js";
import { choiceIn, choiceOf, type List, naming, ownListFor, preferredList } from "./lists/choice.js";
import { ListPanel } from "./lists/panel.js";
import { useOwnLists } from "./lists/shelf.js";
import { ListSwitch, MissingList } from "./lists/switch.js";
import { KeepOffline } from "./offline/keep.js";
import { lastPlace, remember } from "./places.js";
import { Archive } from "./play/archive.js";
import { Play } from "./play/page.js";
import { RecordPanel } from "./record/panel.js";
import { SetPage } from "./set/page.js";
import { Solve } from "./solve/page.js";

export interface PageProps {
  query: URLSearchParams;
  list: List;
}

const PAGES = new Map<string, FunctionComponent<PageProps>>([
  ["play", Play],
  ["archive", Archive],
  ["set", SetPage],
  ["solve", Solve],
]);

const TABS = { play: "Play", set: "Set", solve: "Solve" };

export function App() {
  const address = useAddress();
  const { query } = address;
  const page = PAGES.has(address.page) ? address.page : "solve";
  const Page = PAGES.get(page) ?? Solve;
  const choice = choiceIn(query);
  const shelf = useOwnLists();
  const own = ownListFor(choice, shelf);

  // A restored record may change anything on the page, which therefore starts again.
  const [restores, setRestores] = useState(0);
  // A pasted exercise brings its own words.
  const lacksList = choice.isOwn && !own && !(page === "solve" && query.get("exercise"));

  // Only a bare address follows the list that was last chosen. Any other means the same to everyone.
  const preferred = preferredList();
  const redirects = String(query) === "" && String(preferred) !== "";
  useLayoutEffect(() => {
    if (redirects) go(page, preferred, true);
  });

  // Any address may be sent on, so it names the file that is in use here, with its options.
  useLayoutEffect(() => {
    const named = own && changed(query, naming(choiceOf(own)));
    if (named && String(named) !== String(query) && query === currentAddress().query)
      go(address.page, named, true);
  });

  useLayoutEffect(() => {
    if (!redirects) remember(page, choice.id, query);
  });
  // A tab leads back to what its page last showed. From Play itself, it leads to today's puzzle.
  const linkOf = (name: string): string => {
    const place = name !== page ? lastPlace(name, choice.id) : name === "play" ? null : query;
    return fragment(name, changed(place ?? {}, naming(choice)));
  };
  useLayoutEffect(() => scrollTo(0, 0), [page]);

  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Word ladders</span>
        </h1>
        <nav aria-label="Pages">
          {Object.entries(TABS).map(([name, label]) => (
            <a href={linkOf(name)} aria-current={name === page ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <ListSwitch choice={choice} own={own} shelf={shelf ?? []} />
      </header>
      <main>
        {redirects ? null : !lacksList ? (
          <Page key={`${choice.id} ${restores}`} query={query} list={{ id: choice.id, own }} />
        ) : (
          shelf && <MissingList choice={choice} />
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
