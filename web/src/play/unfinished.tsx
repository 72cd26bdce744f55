// Lists the games that were begun and not ended, in every list.
import type { Puzzle } from "wordladder";
import { changed, fragment } from "../address.js";
import { queryNaming } from "../lists/choice.js";
import { dayName, writtenEnds } from "../text.js";
import { rich } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import { unfinishedGames } from "./saved.js";
import { useGameUpdates } from "./updates.js";

export function UnfinishedGames({ except }: { except?: Puzzle }) {
  useGameUpdates();
  const isShown = ({ from, to, clues }: Puzzle): boolean =>
    from === except?.from && to === except.to && !clues === !except.clues;
  const games = unfinishedGames().filter(({ game }) => !isShown(game.puzzle));
  if (games.length === 0) return null;
  return (
    <section id="unfinished">
      <h2>{t("Unfinished games")}</h2>
      <ul>
        {games.map(({ game: { puzzle, ladder }, list, day }) => {
          const { from, to, clues } = puzzle;
          const shown = writtenEnds(puzzle);
          const query = changed(
            { ...(day ? { date: day } : { from, to }), clues: clues && 1 },
            queryNaming(list),
          );
          const facts = [
            t("{count:# step|# steps} so far", { count: ladder.length - 1 }),
            day && dayName(day),
            clues && t("with clues"),
            list.id !== "en" && list.name,
          ];
          return (
            <li>
              <a href={fragment("play", query)}>
                {rich("{from} to {to}", { from: <bdi>{shown.from}</bdi>, to: <bdi>{shown.to}</bdi> })}
              </a>{" "}
              <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
