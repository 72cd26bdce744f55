// Makes the engine's picture into one that can be used, and that suits the room it has.
import { t } from "../translation/translate.js";

/** A picture shrinks this far to fit. After that it scrolls, so that it stays readable. */
const LEAST_SCALE = 0.66;
/** The engine's picture has this gap between the words of a layer. */
const GAP = 14;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function boxOf(element: Element | null): Box {
  const side = (name: string): number => Number(element?.getAttribute(name));
  return { x: side("x"), y: side("y"), width: side("width"), height: side("height") };
}

/** Turns a picture that runs across into one that runs down, if that is narrower. Its words stay upright. */
function turnDownward(picture: Element, words: Element[]): void {
  const boxes = words.map((word) => boxOf(word.querySelector("rect")));
  const [first, last, whole] = [boxes[0], boxes.at(-1), boxOf(picture)];
  if (!first || !last || first.x === last.x) return;
  // An edge that ended at a word's side must end at its top, and the words of a layer must not touch.
  const [down, across] = [first.height / first.width, (first.width + GAP) / (first.height + GAP)];
  const [width, height] = [whole.height * across, whole.width * down];
  if (width >= whole.width) return;
  for (const [place, box] of boxes.entries()) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    words[place]?.setAttribute("transform", `translate(${y * across - x} ${x * down - y})`);
  }
  for (const edge of picture.querySelectorAll("path")) {
    edge.setAttribute("transform", `matrix(0 ${down} ${across} 0 0 0)`);
    edge.setAttribute("vector-effect", "non-scaling-stroke");
  }
  for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` }))
    picture.setAttribute(name, String(value));
}

/** `room` is a width in pixels. */
export function drawn(svg: string, room: number): Element {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const words = [...picture.querySelectorAll<SVGGElement>(".wl-word")];
  if (boxOf(picture).width * LEAST_SCALE > room) turnDownward(picture, words);
  picture.setAttribute("role", "group");
  // The engine's title is in English.
  const [from, to] = [words[0]?.dataset.word, words.at(-1)?.dataset.word];
  picture.querySelector("title")?.replaceChildren(t("Ladders from {from} to {to}", { from, to }));
  picture.style.minWidth = `${boxOf(picture).width * LEAST_SCALE}px`;
  for (const [place, node] of words.slice(1, -1).entries()) {
    node.setAttribute("role", "button");
    node.setAttribute("tabindex", place === 0 ? "0" : "-1");
    node.setAttribute("aria-label", node.dataset.word ?? "");
  }
  return picture;
}
