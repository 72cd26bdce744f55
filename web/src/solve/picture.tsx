// Shows the picture of every shortest ladder. It is one stop for Tab, and the arrow keys move within it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../translation/translate.js";
import type { Solved } from "../worker/solve.js";
import type { Choose } from "./advice.js";
import { drawn } from "./drawing.js";
import type { Query } from "./query.js";

interface Props {
  solved: Solved;
  query: Query;
  /** The picture belongs to the query before. */
  stale: boolean;
  choose: Choose;
  onDefine?: (word: string) => void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Finds the nearest word in a direction, where being out of line counts double. */
function towards(
  from: Element,
  nodes: SVGGElement[],
  [across, down]: [number, number],
): SVGGElement | undefined {
  const here = from.getBoundingClientRect();
  const placed = nodes.map((node) => {
    const there = node.getBoundingClientRect();
    const [x, y] = [there.x - here.x + (there.width - here.width) / 2, there.y - here.y];
    return { node, ahead: x * across + y * down, aside: Math.abs(x * down + y * across) };
  });
  const distance = ({ ahead, aside }: (typeof placed)[0]): number => ahead + 2 * aside;
  return placed.filter(({ ahead }) => ahead > 4).sort((a, b) => distance(a) - distance(b))[0]?.node;
}

/** Firefox does not scroll to a part of an SVG by itself. */
function reveal(node: Element, frame: HTMLElement): void {
  const MARGIN = 16;
  const beyond = (start: number, end: number, least: number, most: number): number =>
    Math.min(0, start - MARGIN - least) || Math.max(0, end + MARGIN - most);
  const [word, room] = [node.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    beyond(word.left, word.right, room.left, room.right),
    beyond(word.top, word.bottom, room.top, room.bottom),
  );
  const { top, bottom } = node.getBoundingClientRect();
  scrollBy(0, beyond(top, bottom, 0, innerHeight));
}

export function Picture({ solved: { svg, length }, query, stale, choose, onDefine }: Props) {
  const [use, setUse] = useState("via");
  const graph = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = graph.current;
    if (!frame) return;
    let shown: Element | undefined;
    const draw = (): void => {
      const picture = drawn(svg, frame.clientWidth);
      if (picture.getAttribute("width") === shown?.getAttribute("width")) return;
      frame.replaceChildren((shown = picture));
      // A picture that is still too wide opens at its first word.
      const [word, room] = [picture.querySelector(".wl-word") ?? picture, frame].map((it) =>
        it.getBoundingClientRect(),
      );
      if (word && room) frame.scrollLeft += word.x + word.width / 2 - room.x - room.width / 2;
    };
    draw();
    addEventListener("resize", draw);
    return () => removeEventListener("resize", draw);
  }, [svg]);
  if (!svg)
    return (
      <p>{length > 0 ? t("These ladders have too many words to draw.") : t("There is no ladder to draw.")}</p>
    );

  const nodes = (): SVGGElement[] => [
    ...(graph.current?.querySelectorAll<SVGGElement>("[role=button]") ?? []),
  ];

  function pick({ target }: Event): void {
    const word = (target as Element).closest<SVGGElement>("[role=button]")?.dataset.word;
    if (!word || stale) return;
    if (use === "define" && onDefine) return onDefine(word);
    const via = query.via.filter((other) => other !== word);
    if (use === "avoid") return choose({ via, avoid: [...query.avoid, word] });
    // The words are in layer order, which is the order that the ladder must take them in.
    const order = nodes().map((node) => node.dataset.word);
    if (via.length === query.via.length) via.push(word);
    choose({ via: via.sort((a, b) => order.indexOf(a) - order.indexOf(b)) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = event.target as SVGGElement;
    const arrow = ARROWS[event.key];
    if (event.altKey || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!arrow) return pick(event);
    const next = towards(from, nodes(), arrow);
    if (!next) return;
    for (const node of nodes()) node.tabIndex = node === next ? 0 : -1;
    next.focus({ preventScroll: true });
    reveal(next, event.currentTarget as HTMLElement);
  }

  const uses = { via: t("route through it"), avoid: t("avoid it"), define: t("see its meaning") };
  return (
    <div id="picture">
      <fieldset>
        <legend>{t("Choose a word to")}</legend>
        {Object.entries(uses)
          .filter(([name]) => name !== "define" || onDefine)
          .map(([name, label]) => (
            <label class="beside">
              <input type="radio" name="use" checked={name === use} onChange={() => setUse(name)} />
              <span>{label}</span>
            </label>
          ))}
      </fieldset>
      <p class="spoken">{t("The arrow keys move between the words of the picture.")}</p>
      <div id="graph" ref={graph} tabIndex={-1} onClick={pick} onKeyDown={onKeyDown} />
    </div>
  );
}
