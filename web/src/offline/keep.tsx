// What the page can do offline, and the control that keeps the rest.
import { useEffect, useState } from "preact/hooks";
import { LANGUAGES } from "../lists/choice.js";
import { Status } from "../parts/status.js";
import { canWorkOffline, keepFiles } from "./register.js";

const TEXTS = {
  some: "This page now works offline. Meanings and other languages do too, once you have used them.",
  busy: "",
  all: "Everything is kept for use offline.",
  failed: "Not everything could be kept. Check the connection, and try again.",
};

export function KeepOffline({ language = "en" }: { language?: string }) {
  const [state, setState] = useState<keyof typeof TEXTS>();

  // The first visit loads its list before there is a service worker to see that.
  useEffect(() => {
    if (!canWorkOffline || !LANGUAGES.has(language)) return;
    void keepFiles(new RegExp(`/${language}-.*\\.words$`)).then(
      (kept) => kept && setState((now) => now ?? "some"),
    );
  }, [language]);

  async function keepAll(): Promise<void> {
    setState("busy");
    setState((await keepFiles(/./)) ? "all" : "failed");
  }

  if (!state) return null;
  return (
    <details id="offline">
      <summary>Use it offline</summary>
      <Status plain busy={state === "busy"} busyText="Downloading…">
        {TEXTS[state]}
      </Status>
      <p class="quiet">To give it an icon, choose Install or Add to Home Screen in your browser’s menu.</p>
      {state !== "all" && <button onClick={keepAll}>Keep everything now (8 MB)</button>}
    </details>
  );
}
