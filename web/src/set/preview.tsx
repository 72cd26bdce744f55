// Shows the worksheet. It is part of the page rather than a frame, so that the browser's own Print
// gives it whole. A shadow root keeps its styles and the page's apart.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../translation/translate.js";

export function Preview({ html }: { html: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const host = paper.current as HTMLDivElement;
    const sheet = new DOMParser().parseFromString(html, "text/html");
    host.lang = sheet.documentElement.lang;
    (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(
      ...sheet.querySelectorAll("style"),
      sheet.body,
    );
  }, [html]);

  useLayoutEffect(() => {
    const PAPER_WIDTH = 740;
    const around = frame.current as HTMLDivElement;
    // The fit waits for the next frame, since zooming changes the height that is being watched.
    const fit = (): void =>
      around.style.setProperty("--zoom", String(Math.min(1, around.clientWidth / PAPER_WIDTH)));
    const watch = new ResizeObserver(() => requestAnimationFrame(fit));
    fit();
    watch.observe(around);
    return () => watch.disconnect();
  }, []);

  return (
    <section id="preview" ref={frame} aria-label={t("The worksheet")}>
      <div id="worksheet" ref={paper} />
    </section>
  );
}
