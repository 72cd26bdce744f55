// The Set screen makes a worksheet. The address holds all of it, even its puzzles and edited clues, so a link
// gives it back.
import { useLayoutEffect, useState } from "preact/hooks";
import { changed, currentAddress, freshSeed, go } from "../address.js";
import { ownQuery } from "../last-address.js";
import { linkTo, withoutList } from "../lists/choice.js";
import { Status } from "../parts/status.js";
import { useTitle } from "../parts/title.js";
import type { ScreenProps } from "../screen.js";
import { t } from "../translation/translate.js";
import type { Shown } from "../worker/set.js";
import { SetForm } from "./form.js";
import { kindIn } from "./kinds.js";
import { browsersPaper, browsersSpelling } from "./more.js";
import { Sheet } from "./sheet.js";
import "../styles/set.css";

export function SetScreen({ query, list }: ScreenProps) {
  useTitle(query.get("title") || t("Worksheet"));
  const [shown, setShown] = useState<Shown>({});
  const isNew = !query.has("seed");
  const own = ownQuery(list.id);
  useLayoutEffect(() => {
    if (!isNew) return;
    const usual = {
      ...{ number: 12, letters: query.has("chain") ? null : 4, steps: "auto" },
      ...(query.has("kind") && { letters: null, ...kindIn(query).start }),
      seed: freshSeed(),
      spelling: list.id === "en" ? browsersSpelling() : null,
      paper: browsersPaper(),
    };
    const isBare = String(withoutList(query)) === "";
    go("set", changed((isBare && own) || usual, Object.fromEntries(query)), true, isBare || !own);
  });
  if (isNew) return null;

  const kind = kindIn(query);
  const prompt = !query.get(kind.options[0] ?? "puzzles")?.trim() && kind.prompt?.();
  const isAnothers = own && !currentAddress().isOwn && own.get("seed") !== query.get("seed");
  return (
    <section id="set-screen" aria-label={t("Set")}>
      <SetForm query={query} list={list} shown={shown} />
      <div>
        {isAnothers && (
          <p class="screen-only">
            <a href={linkTo("set")}>{t("Back to my own worksheet")}</a>
          </p>
        )}
        {prompt ? (
          <Status id="set-status">{prompt}</Status>
        ) : (
          <Sheet query={query} list={list} onShown={setShown} />
        )}
      </div>
    </section>
  );
}
