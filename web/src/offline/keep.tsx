// Tells what the page can do offline, and offers to keep the rest.
import { useEffect, useState } from "preact/hooks";
import { Status } from "../parts/status.js";
import { keep, type Kept } from "./versions.js";

const TEXTS = {
  some: "This page now works offline. From now on, meanings and other languages are kept as they load.",
  busy: "",
  all: "Everything is kept for use offline.",
  failed: "Not everything could be kept. Check the connection, and try again.",
};

export function KeepOffline({ language = "en" }: { language?: string }) {
  const [state, setState] = useState<Kept | keyof typeof TEXTS>("nothing");

  // The first visit loads its list before there is a service worker to see that.
  useEffect(() => {
    void keep((name) => name === `${language}.words`).then((kept) =>
      setState((now) => (now === "busy" ? now : kept)),
    );
  }, [language]);

  async function keepAll(): Promise<void> {
    setState("busy");
    setState((await keep(() => true)) === "all" ? "all" : "failed");
  }

  if (state === "nothing") return null;
  return (
    <details id="offline">
      <summary>Use it offline</summary>
      <Status plain busy={state === "busy"} busyText="Downloading…">
        {TEXTS[state]}
      </Status>
      <p class="quiet">
        To give it an icon, choose Install or Add to Home Screen in your browser’s menu. The icon may have
        storage of its own, so save your record first, and restore it there.
      </p>
      {state !== "all" && <button onClick={keepAll}>Keep everything now (8 MB)</button>}
    </details>
  );
}
