// Tells what the page can do offline, and offers to keep the rest.
import { useEffect, useState } from "preact/hooks";
import { Status } from "../parts/status.js";
import { t } from "../translation/translate.js";
import { keep, type Kept } from "./versions.js";

interface Props {
  /** These are the languages of the words and of the controls. */
  words?: string;
  controls: string;
}

export function KeepOffline({ words = "en", controls }: Props) {
  const [state, setState] = useState<Kept | "busy" | "failed">("nothing");

  // The first visit loads its list and its sentences before there is a service worker to see that.
  useEffect(() => {
    const needed = [`${words}.words`, `${words}.clues`, `${words}.bases`, `${controls}.page.json`];
    void keep((name) => needed.includes(name)).then((kept) =>
      setState((now) => (now === "busy" ? now : kept)),
    );
  }, [words, controls]);

  async function keepAll(): Promise<void> {
    setState("busy");
    setState((await keep(() => true)) === "all" ? "all" : "failed");
  }

  if (state === "nothing") return null;
  const texts = {
    some: t("This page now works offline. From now on, meanings and other languages are kept as they load."),
    busy: "",
    all: t("Everything is kept for use offline."),
    failed: t("Not everything could be kept. Check the connection, and try again."),
  };
  return (
    <details id="offline">
      <summary>{t("Use it offline")}</summary>
      <Status plain busy={state === "busy"} busyText={t("Downloading…")}>
        {texts[state]}
      </Status>
      <p class="quiet">
        {t(
          "To give it an icon, choose Install or Add to Home Screen in your browser’s menu. The icon may have storage of its own, so save your record first, and restore it there.",
        )}
      </p>
      {state !== "all" && (
        <button onClick={keepAll}>{t("Keep everything now ({size} MB)", { size: 11 })}</button>
      )}
    </details>
  );
}
