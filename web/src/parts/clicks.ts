// By the second half of a double click, the first may have put something else under the pointer.
// A phone counts no clicks, so the second is known by its time and place.

const LONGEST_GAP = 1000;
const FINGER_WIDTH = 40;

let first: MouseEvent | undefined;
let ignoresUntil = 0;

function filterClick(event: MouseEvent): void {
  if (event.detail === 0) return; // A key made it.
  const isNear = !!first && Math.hypot(event.x - first.x, event.y - first.y) < FINGER_WIDTH;
  if (isNear && performance.now() < ignoresUntil) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    first = event;
    ignoresUntil = 0;
  }
}

addEventListener("mousedown", filterClick, true);
addEventListener("click", filterClick, true);
addEventListener("keydown", () => (first = undefined), true);

/** For a moment, ignores clicks in the place of the last one. */
export function ignoreSecondClick(): void {
  ignoresUntil = performance.now() + LONGEST_GAP;
}
