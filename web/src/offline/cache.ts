// The page and the service worker both use this cache. Every version of the page shares it, and their
// assets do not clash, since each has a digest in its name.

/** `folder` is the site's address. The page itself is kept under it. */
export const openCache = (folder: string): Promise<Cache> => caches.open(`wordladder ${folder}`);

/** The service worker leaves a request with this header to the network. */
export const DIRECT = "x-wordladder-direct";

export const DIGEST = /-[\w-]{8}(?=\.\w+$)/;

/** Some hosts answer for a missing file with their front page. */
export function isFile(response: Response): boolean {
  return (
    response.status === 200 && !response.redirected && !response.headers.get("content-type")?.includes("html")
  );
}
