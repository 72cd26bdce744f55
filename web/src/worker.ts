// Runs the engine away from the page. Replies go out in the order of the requests.
import type { Method, Outcome } from "./protocol.js";
import createEngine from "./wordladder.js";

const loading = createEngine();

self.onmessage = async (event: MessageEvent<{ method: Method; request: unknown }>) => {
  let outcome: Outcome;
  try {
    outcome = (await loading)[event.data.method](event.data.request);
  } catch (error) {
    outcome = { error: `the engine failed (${String(error)}). Reload the page.` };
  }
  self.postMessage(outcome);
};
