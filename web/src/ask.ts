// Sends the page's questions to the worker, which has the engine.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { firstAnswerIsIn } from "./offline/register.js";
import { spoken, t } from "./translation/translate.js";
import type { Calls } from "./worker/calls.js";
import type { Reply } from "./worker/main.js";

type Name = keyof Calls;
type Result<Called extends Name> = Awaited<ReturnType<Calls[Called]>>;

interface Request {
  message: object;
  settle: (reply: Reply) => void;
}

/** A slow call that is no longer wanted has so many milliseconds to end by itself. */
const ABANDON_AFTER = 1000;
const SLOW_CALLS: Name[] = ["puzzle", "worksheet", "sizes"];

const waiting = new Map<number, Request>();
let worker: Worker | undefined;
let lastId = 0;

function stop(): void {
  worker?.terminate();
  worker = undefined;
}

function failAll(error: string): void {
  stop();
  for (const [id, { settle }] of waiting) settle({ id, error });
}

function send(message: object): void {
  if (!worker) {
    worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.onerror = () =>
      failAll(t("The engine could not start. Check the connection, and reload the page."));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.fatal) failAll(data.error ?? "");
      else waiting.get(data.id)?.settle(data);
      if (!data.error) firstAnswerIsIn();
    };
  }
  worker.postMessage(message);
}

/** A search cannot be interrupted, so a new worker takes over the other requests. */
function abandon(id: number): void {
  const request = waiting.get(id);
  if (!request) return;
  request.settle({ id, error: "Stopped." });
  stop();
  for (const { message } of waiting.values()) send(message);
}

export function ask<Called extends Name>(
  name: Called,
  ...args: Parameters<Calls[Called]>
): Promise<Result<Called>> {
  const id = ++lastId;
  const message = { id, name, args, catalogue: spoken() };
  return new Promise((resolve, reject) => {
    const settle = ({ error, value }: Reply): void => {
      waiting.delete(id);
      if (error === undefined) resolve(value as Result<Called>);
      else reject(new Error(error));
    };
    waiting.set(id, { message, settle });
    send(message);
  });
}

export interface Answer<Value> {
  /** While the answer is `busy`, the value and the error belong to the question before. */
  value?: Value;
  error?: string;
  busy: boolean;
}

/** Asks whenever the arguments change. Those that come and go meanwhile, as in fast typing, are never asked. */
export function useAnswer<Called extends Name>(
  name: Called,
  ...args: Parameters<Calls[Called]>
): Answer<Result<Called>> {
  const question = JSON.stringify(args);
  const [latest, setLatest] = useState<{ question?: string; value?: Result<Called>; error?: string }>({});
  const turn = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let wanted = true;
    let id = 0;
    turn.current = turn.current.then(async () => {
      if (!wanted) return;
      const asked = ask(name, ...args);
      id = lastId;
      const outcome = await asked.then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      );
      if (wanted) setLatest({ question, ...outcome });
    });
    return () => {
      wanted = false;
      if (SLOW_CALLS.includes(name)) setTimeout(abandon, ABANDON_AFTER, id);
    };
  }, [question]);
  return { value: latest.value, error: latest.error, busy: latest.question !== question };
}
