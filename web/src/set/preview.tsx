// Shows the worksheet. It is part of the page rather than a frame, so that the browser's own Print
// gives it whole. A shadow root keeps its styles and the page's apart.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../ask.js";
import { t } from "../translation/translate.js";

let fonts: Promise<void> | undefined;

/** The sheet does not wait for its font, since any other is held to the same widths. */
function loadFonts(): Promise<void> {
  return (fonts ??= ask("worksheetFonts").then(
    ({ regular, bold }) => {
      document.fonts.add(new FontFace("Andika", regular));
      document.fonts.add(new FontFace("Andika", bold, { weight: "bold" }));
    },
    () => void (fonts = undefined),
  ));
}

export function Preview({ html }: { html: string }) {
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
  // The font is large, so it leaves the network to the first answer.
  useEffect(() => void setTimeout(loadFonts, 500), []);

  return (
    <section id="preview" aria-label={t("The worksheet")}>
      {/* A rule for the paper has no effect inside a shadow root. */}
      <style>{/<style>\s*(@page .*)/.exec(html)?.[1]}</style>
      <div id="worksheet" ref={paper} />
    </section>
  );
}
