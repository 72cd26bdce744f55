// One game in play. Other tabs may have it open too, so storage is the truth: each turn starts from
// what is stored, and is dropped if that is not what the player was looking at.
import type { Puzzle } from "wordladder";
import { ask } from "../ask.js";
import type { Choice, List } from "../lists/choice.js";
import { askToPersist, read, write } from "../storage.js";
import { today } from "../text.js";
import type { Action, Board } from "../worker/play.js";
import { carryOver } from "./carry-over.js";
import { daysOf } from "./days.js";
import { copyForItsList, GAME, gameId, readNote, writeNote } from "./saved.js";

export interface View {
  board?: Board;
  /** It is told beside any refusal or hint, in place of the usual line on progress. */
  message?: string;
}

// One turn at a time, also from one session to the next.
let turns: Promise<unknown> = Promise.resolve();

export class Session {
  readonly id: string;
  readonly #opened = today();
  #board: Board | undefined;
  #seen: string | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly list: List,
    private readonly labels: { list: Choice; day?: string },
    private readonly onChange: (view: View) => void,
  ) {
    this.id = gameId(puzzle, list);
    void this.#inTurn(async () => {
      await carryOver();
      await this.#open();
    });
  }

  /** Whether the player had already seen how this puzzle ends, with clues or without. */
  get isPractice(): boolean {
    const first = this.labels.day ? daysOf(this.list.id).get(this.labels.day) : undefined;
    return !!readNote(this.id)?.restarted || (!!first?.outcome && !first.clued !== !this.puzzle.clues);
  }

  /** Shows what another tab has stored. */
  catchUp(): Promise<unknown> {
    return this.#inTurn(() => this.#wasOvertaken());
  }

  /** Resolves to the new board, if the action was taken. */
  act(action: Action): Promise<Board | undefined> {
    return this.#inTurn(async () => {
      const before = this.#board;
      if (!before || (await this.#wasOvertaken())) return undefined;
      if (before.state !== "playing" && action !== "restart") return undefined;
      const board = await ask("turn", this.list, before.saved, action);
      if (await this.#wasOvertaken()) return undefined;
      const isSafe = board.saved === before.saved || this.#store(board);
      this.#show(
        board,
        isSafe ? undefined : "This browser will not keep the game, so it lasts until the page is reloaded.",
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
    const saved = (this.#seen = read(GAME + this.id));
    const fresh = (): Promise<Board> => ask("turn", this.list, this.puzzle);
    if (saved === null) return this.#show(await fresh());
    try {
      const board = await ask("turn", this.list, saved);
      const note = readNote(this.id);
      if (note && !note.day && this.labels.day) writeNote(this.id, { ...note, day: this.labels.day });
      this.#show(board, message);
    } catch (error) {
      const board = await fresh();
      copyForItsList(this.id); // The first move will take its place.
      this.#show(board, `Starting afresh. ${(error as Error).message}`);
    }
  }

  async #wasOvertaken(): Promise<boolean> {
    const stored = read(GAME + this.id);
    if (stored === null || stored === this.#seen) return false;
    await this.#open("This game has moved on in another tab.");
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
      list: this.labels.list,
      day: note?.day ?? this.labels.day,
      clued: this.puzzle.clues && true,
      begun: note?.begun ?? this.#opened,
      playedAt: now,
      outcome: note?.outcome ?? ended,
      restarted: note?.restarted ?? (note?.outcome && !ended),
    });
    if (state === "won") askToPersist();
    this.#seen = saved;
    return write(GAME + this.id, saved);
  }
}
