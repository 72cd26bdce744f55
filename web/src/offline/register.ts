// Starts the service worker, and asks it to keep files.

export const canWorkOffline = "serviceWorker" in navigator;

let started = false;

/** Until then, the network is left to what the answer needs. */
export function firstAnswerIsIn(): void {
  if (started || !canWorkOffline) return;
  started = true;
  // Where it is refused, the page still works online.
  setTimeout(() => navigator.serviceWorker.register("service-worker.js").catch(() => {}), 1000);
}

export async function keepFiles(names: RegExp): Promise<boolean> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(names, [port2]);
  return new Promise((told) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => told(data)));
}
