// The Archive screen shows the player's record, and a month of daily puzzles.
import { change } from "../address.js";
import { linkTo } from "../lists/choice.js";
import { useTitle } from "../parts/title.js";
import type { ScreenProps } from "../screen.js";
import { dayName, daysAfter, today } from "../text.js";
import { t } from "../translation/translate.js";
import type { Note } from "./saved.js";
import { daysOf, statisticsOf } from "./streaks.js";
import { UnfinishedGames } from "./unfinished.js";
import { useGameUpdates } from "./updates.js";
import "../styles/play.css";

const SIGNS = { par: "★", solved: "✓", begun: "…", lost: "✕" };

// This day is a Monday.
const WEEK = Array.from({ length: 7 }, (_, day) => daysAfter("2024-01-01", day));

function stateOf(note: Note | undefined): keyof typeof SIGNS | undefined {
  if (!note?.outcome) return note && "begun";
  const { won, steps, par, hints } = note.outcome;
  return !won ? "lost" : steps <= par && hints === 0 && !note.clued ? "par" : "solved";
}

export function StatisticsView({ listId }: { listId: string }) {
  useGameUpdates();
  const { played, won, streak, best } = statisticsOf(daysOf(listId));
  return (
    <dl id="record">
      {[
        [t("Played"), played],
        [t("Solved"), won],
        [t("Streak"), streak],
        [t("Best streak"), best],
      ].map(([name, count]) => (
        <div>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

function Day({ day, note }: { day: string; note?: Note }) {
  const number = Number(day.slice(8));
  if (day > today()) return <span class="day future">{number}</span>;
  const state = stateOf(note);
  const names = { par: t("at par"), solved: t("solved"), begun: t("begun"), lost: t("given up") };
  const [sign, spoken] = state ? [SIGNS[state], names[state]] : ["", t("not played")];
  return (
    <a
      class={`day ${state ?? ""}`}
      href={linkTo("play", { date: day, clues: note?.clued ? 1 : null })}
      aria-label={`${dayName(day)}, ${spoken}`}
      aria-current={day === today() ? "date" : undefined}
    >
      {number}
      <small>{sign}</small>
    </a>
  );
}

export function ArchiveScreen({ query, list }: ScreenProps) {
  useGameUpdates();
  const days = daysOf(list.id);
  useTitle(t("Archive"));

  const thisMonth = today().slice(0, 7);
  const month = /^2\d{3}-(0[1-9]|1[0-2])$/.exec(query.get("month") ?? "")?.[0] ?? thisMonth;
  const first = `${month}-01`;
  const dates = Array.from({ length: 31 }, (_, day) => daysAfter(first, day)).filter((day) =>
    day.startsWith(month),
  );
  const turn = (by: number): void => change({ month: daysAfter(first, by).slice(0, 7) }, true);
  return (
    <section id="archive-screen">
      <h2>{t("Your daily puzzles")}</h2>
      <StatisticsView listId={list.id} />
      <div class="month">
        <button aria-label={t("The month before")} onClick={() => turn(-1)}>
          ‹
        </button>
        <h3 aria-live="polite">{dayName(first, { month: "long", year: "numeric" })}</h3>
        <button
          aria-label={t("The month after")}
          aria-disabled={month >= thisMonth}
          onClick={() => month < thisMonth && turn(31)}
        >
          ›
        </button>
      </div>
      <div class="calendar">
        {WEEK.map((day) => (
          <span class="quiet" aria-hidden="true">
            {dayName(day, { weekday: "short" })}
          </span>
        ))}
        {Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () => (
          <span />
        ))}
        {dates.map((day) => (
          <Day day={day} note={days.get(day)} />
        ))}
      </div>
      <p class="quiet">
        {t(
          "★ at par, with no hint or clue · ✓ solved · … begun · ✕ given up. A day adds to your streak if you begin its puzzle by the end of that day, and solve it.",
        )}
      </p>
      <UnfinishedGames />
    </section>
  );
}
