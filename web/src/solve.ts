// The Solve page.
import { currentAddress, go } from "./address.js";
import { button, byId, element, field, plural, rung, sentence } from "./dom.js";
import { ask } from "./engine.js";
import type { Answer, Details, Query, Remedy } from "./protocol.js";

const form = byId<HTMLFormElement>("solve-form");
const status = byId("solve-status");
const moveBoxes = [...form.querySelectorAll<HTMLInputElement>("[name=moves]")];

function queryOf(address: URLSearchParams): Query {
  return {
    from: address.get("from") ?? "cold",
    to: address.get("to") ?? "warm",
    vocabulary: address.get("vocabulary") ?? "standard",
    moves: address.get("moves") ?? "change",
    via: address.getAll("via"),
    avoid: address.getAll("avoid"),
  };
}

function change(changes: Partial<Query>, amend = false): void {
  const query = { ...queryOf(currentAddress().query), ...changes };
  const address = new URLSearchParams({ from: query.from, to: query.to });
  if (query.vocabulary !== "standard") address.set("vocabulary", query.vocabulary);
  if (query.moves !== "change") address.set("moves", query.moves);
  for (const word of query.via) address.append("via", word);
  for (const word of query.avoid) address.append("avoid", word);
  go("solve", address, amend);
}

/** For a control that the change removes: the keyboard goes on from the result. */
function changeAndRefocus(changes: Partial<Query>): void {
  status.tabIndex = -1;
  status.focus({ preventScroll: true });
  change(changes);
}

// A spell of typing makes one entry in the history, not one for each key.
let typing = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", () => (typing = false));
addEventListener("popstate", () => (typing = false));
form.addEventListener("input", (event) => {
  const { name, value } = event.target as HTMLInputElement;
  const isWord = name === "from" || name === "to";
  const moves = moveBoxes.filter((box) => box.checked).map((box) => box.value);
  const changes = name === "moves" ? { moves: moves.join() } : { [name]: value };
  change(isWord ? { ...changes, via: [] } : changes, typing && isWord);
  typing = isWord;
});

function showQuery(query: Query): void {
  for (const name of ["from", "to", "vocabulary"] as const) {
    if (field(form, name).value !== query[name]) field(form, name).value = query[name];
  }
  for (const box of moveBoxes) box.checked = query.moves.split(",").includes(box.value);
  const chips = (["via", "avoid"] as const).flatMap((kind) =>
    query[kind].map((word) => {
      const label = `${kind === "via" ? "through" : "avoiding"} ${word}`;
      const chip = button(`${label} ✕`, () =>
        changeAndRefocus({ [kind]: query[kind].filter((other) => other !== word) }),
      );
      chip.setAttribute("aria-label", `Stop ${kind === "via" ? "going " : ""}${label}`);
      return chip;
    }),
  );
  byId("constraints").replaceChildren(...chips);
}

function showGraph(svg: string, query: Query): void {
  byId("picture").hidden = svg === "";
  if (svg === "") return;
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  picture.setAttribute("role", "group");
  // It shrinks a little to fit, and scrolls rather than become unreadable.
  picture.style.minWidth = `${Number(picture.getAttribute("width")) * 0.75}px`;
  const nodes = [...picture.querySelectorAll<SVGGElement>(".wl-word")].slice(1, -1);
  const words = [...new Set(nodes.map((node) => node.dataset.word ?? ""))];
  for (const node of nodes) {
    const word = node.dataset.word ?? "";
    const choose = (): void => {
      const via = query.via.filter((other) => other !== word);
      if (document.querySelector<HTMLInputElement>("[name=choice]:checked")?.value === "avoid") {
        return changeAndRefocus({ via, avoid: [...query.avoid, word] });
      }
      // The words are in layer order, which is the order that the ladder must take them in.
      if (via.length === query.via.length) via.push(word);
      changeAndRefocus({ via: via.sort((a, b) => words.indexOf(a) - words.indexOf(b)) });
    };
    node.setAttribute("role", "button");
    node.setAttribute("tabindex", "0");
    node.setAttribute("aria-label", word);
    node.addEventListener("click", choose);
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    });
  }
  byId("graph").replaceChildren(picture);
}

function remedyButton({ option, value, length }: Remedy): HTMLButtonElement {
  const labels: Record<string, string> = {
    vocabulary: `Use the ${value} vocabulary`,
    moves: `Allow ${value.replaceAll(",", ", ")}`,
    via: "Drop the words to go through",
    avoid: "Stop avoiding words",
  };
  return button(`${labels[option]}: ${plural(length - 1, "step")}`, () =>
    changeAndRefocus({ [option]: value || [] }),
  );
}

function showAdvice(answer: Answer, details: Details): void {
  const rows = details.unlisted.map((word) => {
    const end = word === answer.from ? "from" : "to";
    const offered = details.slips.find((slip) => slip.word === word)?.meant ?? [];
    const note = `“${word}” is not in the word list.${offered.length ? " Did you mean:" : ""}`;
    const spellings = offered.map((other) => button(other, () => changeAndRefocus({ [end]: other })));
    return element("div", "", element("p", "quiet", note), element("div", "row", ...spellings));
  });
  const remedies = element("div", "row", ...details.remedies.map(remedyButton));
  byId("advice").replaceChildren(remedies, ...rows);
}

function summary(answer: Answer, details: Details): string {
  const cutShort = answer.complete === false;
  if (answer.length === 0) {
    return cutShort ? "The search was cut short. There may be a ladder." : `No ladder: ${details.reason}`;
  }
  const size = `${plural(answer.length - 1, "step")} (${plural(answer.length, "word")})`;
  const count = `${cutShort ? "At least " : ""}${plural(BigInt(answer.count), "shortest ladder")}`;
  return `${size}. ${count}${details.svg ? "" : ", with too many words to draw"}.`;
}

export async function showSolve(address: URLSearchParams, stale: () => boolean): Promise<void> {
  const query = queryOf(address);
  showQuery(query);
  try {
    if (!query.from.trim() || !query.to.trim()) throw new Error("Type two words.");
    if (!query.moves) throw new Error("Choose at least one move.");
    const answer = JSON.parse(await ask("answer", query)) as Answer;
    if (stale()) return;
    const details = await ask("details", query);
    if (stale()) return;
    status.textContent = summary(answer, details);
    byId("route").replaceChildren(...details.tiles.map(rung));
    showAdvice(answer, details);
    showGraph(details.svg, query);
    document.title = `${answer.from} to ${answer.to} · Word ladders`;
  } catch (error) {
    status.textContent = sentence(error);
    for (const id of ["route", "advice"]) byId(id).replaceChildren();
    showGraph("", query);
  }
}
