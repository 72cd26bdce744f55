// By the second half of a double click, the first may have put something else under the pointer.

const LONGEST_GAP = 1000;

/** Handlers that ignore a second click, if it comes just after the time that `since` gives. */
export function ignoringSecondClick(
  since: () => number,
): Record<"onMouseDownCapture" | "onClickCapture", (event: MouseEvent) => void> {
  function ignore(event: MouseEvent): void {
    if (event.detail < 2 || performance.now() - since() > LONGEST_GAP) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return { onMouseDownCapture: ignore, onClickCapture: ignore };
}
