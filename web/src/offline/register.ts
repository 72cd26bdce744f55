// Starts the service worker, and keeps it running while the page is open.

const HEARTBEAT = 10_000;

let start = (): void => {};
const started = new Promise<void>((resolve) => (start = resolve));

/** The service worker waits for the first answer, so that it takes none of the network from that. */
export function firstAnswerIsIn(): void {
  start();
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  await started;
  await new Promise((later) => setTimeout(later, 1000));
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // Firefox stops a worker a minute after its last event, and with it any download that it carries.
    setInterval(() => registration.active?.postMessage({}), HEARTBEAT);
    return registration;
  } catch {
    return undefined; // Where it is missing or refused, the page still works online.
  }
}

export const registered = register();

/** Waits until the host's newest worker serves this tab. An earlier one may not know this version's files. */
export async function newestWorker(registration: ServiceWorkerRegistration): Promise<ServiceWorker> {
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker was not installed.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  worker.postMessage({});
  return worker;
}
