// Runs the engine away from the page. It keeps nothing that a request does not bring again, so the
// page may stop it at any time.
import { type Catalogue, speak, t } from "../translation/translate.js";
import type { Calls } from "./calls.js";

export interface Reply {
  id: number;
  value?: unknown;
  error?: string;
  /** This worker is of no more use. */
  fatal?: boolean;
}

// The calls are imported late, since requests come while the engine is still loading.
const loaded = import("./calls.js");

self.onmessage = async ({
  data: { id, name, args, catalogue },
}: MessageEvent<{ id: number; name: keyof Calls; args: unknown[]; catalogue: Catalogue }>) => {
  speak(catalogue);
  let reply: Reply;
  try {
    const { run } = await loaded;
    reply = await run(name, args).then(
      (value) => ({ id, value }),
      (error: Error) => ({ id, error: error.message, fatal: error instanceof WebAssembly.RuntimeError }),
    );
  } catch (error) {
    reply = {
      id,
      error: t("The engine could not start: {reason}", { reason: (error as Error).message }),
      fatal: true,
    };
  }
  self.postMessage(reply);
};
