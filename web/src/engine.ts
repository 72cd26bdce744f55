// The page's side of the worker.
import type { Calls, Method, Outcome } from "./protocol.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting: ((outcome: Outcome) => void)[] = [];
let failure: Outcome | undefined;

worker.onmessage = (event: MessageEvent<Outcome>) => waiting.shift()?.(event.data);
worker.onerror = () => {
  failure = { error: "the engine could not start in this browser." };
  for (const settle of waiting.splice(0)) settle(failure);
};

export async function ask<M extends Method>(method: M, request: Calls[M][0]): Promise<Calls[M][1]> {
  const outcome =
    failure ??
    (await new Promise<Outcome>((settle) => {
      waiting.push(settle);
      worker.postMessage({ method, request });
    }));
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.value as Calls[M][1];
}
