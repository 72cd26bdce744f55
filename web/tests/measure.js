// For the benchmark. Prints, as JSON, one of:
//   node measure.js query FROM TO    the seconds that a warm query of the package takes, and its answer
//   node measure.js daily            the seconds that the package takes for a written and a generated day
//   node measure.js load ADDRESS     the gzipped bytes that the page loads before its first answer
import { join } from "node:path";
import { root } from "../../js/tests/native.js";
import { gzippedSize, holdServiceWorker, launch, serve, site } from "./browser.js";

const [what, ...words] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage();
const server = await serve(what === "load" ? site : join(root, "js/dist"));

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

async function timeDays() {
  const english = await (await import("./index.js")).Dictionary.load();
  const [each, pairs] = [28, new Set()];
  const month = async (year) => {
    const times = [];
    for (let day = 1; day <= each; day++) {
      const begun = performance.now();
      const [puzzle] = await english.generate({ date: `${year}-02-${String(day).padStart(2, "0")}` });
      times.push((performance.now() - begun) / 1000);
      pairs.add(`${puzzle.from} ${puzzle.to}`);
    }
    return times.sort((a, b) => a - b);
  };
  const [written, generated] = [await month(2028), await month(2035)];
  // The week has three sizes, and the first day of each is slow.
  const first = generated.at(-2);
  return { written: written[each / 2], generated: generated[each / 2], first, each, different: pairs.size };
}

if (what !== "load") {
  await page.goto(`${server.origin}/addresses.js`);
  console.log(JSON.stringify(await page.evaluate(what === "query" ? timeQuery : timeDays, ...words)));
} else {
  await holdServiceWorker(page);
  await page.goto(`${server.origin}/${words[0]}`);
  await page.waitForSelector("#route li, #rungs li, #print");
  console.log(JSON.stringify({ bytes: gzippedSize(server.served) }));
}
await browser.close();
server.close();
