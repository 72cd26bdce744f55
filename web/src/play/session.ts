// Plays one game. Other tabs may have it open too, so storage is the truth: each turn starts from
// what is stored, and is dropped if that is not what the player was looking at.
import type { Puzzle } from "wordladder";
import { ask } from "../ask.js";
import type { List } from "../lists/list.js";
import { migrateGames } from "../migrations.js";
import { askToPersist, read, write } from "../storage.js";
import { today } from "../text.js";
import { t } from "../translation/translate.js";
import type { Action, Board } from "../worker/play.js";
import type { PuzzleOrigin } from "./origin.js";
import { copyForItsList, GAME, gameId, readNote, writeNote } from "./saved.js";
import { daysOf } from "./streaks.js";

export interface View {
  board?: Board;
  /** The board shows this beside any refusal or hint, in place of the usual line on progress. */
  message?: string;
}

// Turns are taken one at a time, even where one session follows another.
let turns: Promise<unknown> = Promise.resolve();

export class Session {
  readonly id: string;
  readonly #dayOpened = today();
  #board: Board | undefined;
  #lastStored: string | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly list: List,
    private readonly origin: PuzzleOrigin,
    private readonly onChange: (view: View) => void,
  ) {
    this.id = gameId(puzzle, list, !!origin.sheet);
    void this.#inTurn(async () => {
      await migrateGames();
      await this.#open();
    });
  }

  /** It is practice if the player had already seen how this puzzle ends, with clues or without. */
  get isPractice(): boolean {
    const first = this.origin.day ? daysOf(this.list.id).get(this.origin.day) : undefined;
    return !!readNote(this.id)?.restarted || (!!first?.outcome && !first.clued !== !this.puzzle.clues);
  }

  /** Shows what another tab has stored. */
  catchUp(): Promise<unknown> {
    return this.#inTurn(() => this.#wasPlayedElsewhere());
  }

  /** Resolves to the new board, if the action was taken. */
  act(action: Action): Promise<Board | undefined> {
    return this.#inTurn(async () => {
      const before = this.#board;
      if (!before || (await this.#wasPlayedElsewhere())) return undefined;
      if (before.state !== "playing" && action !== "restart") return undefined;
      const board = await ask("turn", this.list, before.saved, action);
      if (await this.#wasPlayedElsewhere()) return undefined;
      const isSafe = board.saved === before.saved || this.#store(board);
      this.#show(
        board,
        isSafe
          ? undefined
          : t("This browser will not keep the game, so it lasts until the page is reloaded."),
      );
      return board;
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const done = turns
      .then(work)
      .catch((error: Error) => void this.onChange({ board: this.#board, message: error.message }));
    turns = done;
    return done;
  }

  #show(board: Board, message?: string): void {
    this.#board = board;
    this.onChange({ board, message });
  }

  async #open(message?: string): Promise<void> {
    const saved = (this.#lastStored = read(GAME + this.id));
    const fresh = (): Promise<Board> => ask("turn", this.list, this.puzzle);
    if (saved === null) return this.#show(await fresh());
    try {
      const board = await ask("turn", this.list, saved);
      const note = readNote(this.id);
      if (note && !note.day && this.origin.day) writeNote(this.id, { ...note, day: this.origin.day });
      this.#show(board, message);
    } catch (error) {
      const board = await fresh();
      copyForItsList(this.id); // The first move will take its place.
      this.#show(board, `${t("Starting afresh.")} ${(error as Error).message}`);
    }
  }

  async #wasPlayedElsewhere(): Promise<boolean> {
    const stored = read(GAME + this.id);
    if (stored === null || stored === this.#lastStored) return false;
    await this.#open(t("This game has moved on in another tab."));
    return true;
  }

  #store({ saved, state, ladder, par, hints }: Board): boolean {
    const note = readNote(this.id);
    const now = Date.now();
    const ended =
      state === "playing"
        ? undefined
        : { won: state === "won", steps: ladder.length - 1, par, hints, at: now };
    writeNote(this.id, {
      list: this.origin.list,
      day: note?.day ?? this.origin.day,
      clued: this.puzzle.clues && true,
      begun: note?.begun ?? this.#dayOpened,
      playedAt: now,
      outcome: note?.outcome ?? ended,
      restarted: note?.restarted ?? (note?.outcome && !ended),
    });
    if (state === "won") askToPersist();
    this.#lastStored = saved;
    return write(GAME + this.id, saved);
  }
}
