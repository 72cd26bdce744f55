// For the benchmark. Prints, as JSON, one of:
//   node measure.js query FROM TO    the seconds that a warm query of the package takes, and its answer
//   node measure.js load ADDRESS     the gzipped bytes that the page loads before its first answer
import { join } from "node:path";
import { root } from "../../js/tests/native.js";
import { gzippedSize, holdServiceWorker, launch, serve, site } from "./browser.js";

const [what, ...words] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage();
const server = await serve(what === "query" ? join(root, "js/dist") : site);

async function timeQuery(from, to) {
  const english = await (await import("./index.js")).Dictionary.load();
  const [rounds, repeats] = [[], 1000];
  while (rounds.length < 15) {
    const begun = performance.now();
    for (let i = 0; i < repeats; i++) english.solve(from, to).toJSON();
    rounds.push((performance.now() - begun) / 1000 / repeats);
  }
  return { seconds: rounds.sort((a, b) => a - b)[7], answer: `${JSON.stringify(english.solve(from, to))}\n` };
}

if (what === "query") {
  await page.goto(`${server.origin}/addresses.js`);
  console.log(JSON.stringify(await page.evaluate(timeQuery, ...words)));
} else {
  await holdServiceWorker(page);
  await page.goto(`${server.origin}/${words[0]}`);
  await page.waitForSelector("#route li, #rungs li, #print");
  console.log(JSON.stringify({ bytes: gzippedSize(server.served) }));
}
await browser.close();
server.close();
