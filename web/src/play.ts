// The Play page. The rules and the saved form of a game are the engine's.
import { go, puzzleRequest, rewrite, seeded } from "./address.js";
import { byId, field, plural, rung, sentence, spelled } from "./dom.js";
import { ask } from "./engine.js";
import type { Board } from "./protocol.js";

const moveForm = byId<HTMLFormElement>("move-form");
const newForm = byId<HTMLFormElement>("new-form");
const wordInput = field(moveForm, "word");
const status = byId("play-status");
const actions = [...byId("actions").querySelectorAll("button")];

function storageKey(board: Board): string {
  return `wordladder-game ${board.from} ${board.to}`;
}

// A browser may refuse storage. The game then lasts only as long as the page.
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function showBoard(board: Board, message: string): void {
  const over = board.result !== "";
  const steps = board.rungs.length - 1;
  const hadFocus = document.activeElement;
  byId("rungs").replaceChildren(...board.rungs.map(rung));
  byId("goal").replaceChildren(...(board.won ? [] : [rung(board.goal)]));
  moveForm.hidden = over;
  for (const control of actions) {
    const action = control.dataset.action;
    control.hidden = over !== (action === "restart");
    control.disabled = action === "undo" && steps === 0;
  }
  const atPar = board.won && steps <= board.par;
  const solution = atPar || !board.solution.length ? "" : `\nOne solution: ${board.solution.join(" → ")}`;
  status.textContent = over ? board.result + solution : message;
  if (hadFocus?.closest("#play-page [hidden], :disabled")) (over ? actions.at(-1) : wordInput)?.focus();
}

function progress(board: Board): string {
  const steps = board.rungs.length - 1;
  return steps === 0 ? "" : `At ${spelled(board.rungs[steps] ?? [])}, after ${plural(steps, "step")}.`;
}

async function act(action: string, word = ""): Promise<void> {
  try {
    const board = await ask("act", { action, word });
    withStorage((storage) => storage.setItem(storageKey(board), board.saved));
    const hint = board.hint ? `Try “${board.hint}”.` : "This is a dead end. Undo a step.";
    showBoard(board, action === "hint" ? hint : sentence(board.refusal) || progress(board));
    if (board.refusal && wordInput.value === "") {
      wordInput.value = word;
      wordInput.select();
    }
  } catch (error) {
    status.textContent = sentence(error);
  }
}

moveForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const word = wordInput.value.trim();
  wordInput.value = "";
  if (word) void act("play", word);
});
for (const control of actions) {
  control.addEventListener("click", () => void act(control.dataset.action ?? ""));
}
newForm.addEventListener("submit", (event) => {
  event.preventDefault();
  go("play", seeded(newForm));
});

export async function showPlay(address: URLSearchParams): Promise<void> {
  if (!["date", "seed", "from"].some((name) => address.has(name))) {
    address.set("date", today());
    rewrite("play", address);
  }
  let open = true;
  try {
    const [from, to, date] = ["from", "to", "date"].map((name) => address.get(name) ?? "");
    let board = await (from
      ? ask("pairGame", { from, to: to ?? "" })
      : ask("newGame", puzzleRequest(address, newForm)));
    let message = "";
    const saved = withStorage((storage) => storage.getItem(storageKey(board)));
    try {
      if (saved) {
        const restored = await ask("restoreGame", { saved });
        [board, message] = [restored, restored.warning];
      }
    } catch (error) {
      message = `Starting afresh. ${sentence(error)}`;
    }
    const occasion = date === today() ? "Today’s puzzle: " : date && `Puzzle of ${date}: `;
    byId("puzzle-title").textContent = `${occasion}${board.from} to ${board.to}`;
    const par = board.par ? ` Par is ${plural(board.par, "step")} (${board.difficulty}).` : "";
    byId("puzzle-facts").textContent = `Change one letter at a time.${par}`;
    document.title = `Play ${board.from} to ${board.to} · Word ladders`;
    wordInput.value = "";
    showBoard(board, message || progress(board));
  } catch (error) {
    open = false;
    byId("puzzle-title").textContent = "No puzzle";
    status.textContent = sentence(error);
  }
  for (const id of ["board", "actions", "puzzle-facts"]) byId(id).hidden = !open;
}
