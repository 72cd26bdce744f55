// For the benchmark: prints the seconds that one warm query takes in Chromium, and its answer.
//   node time-query.js FROM TO
import { start } from "./browser.js";

const [from, to] = process.argv.slice(2);
const { browser, origin, stop } = await start();
const page = await browser.newPage();
await page.goto(`${origin}/NOTICE.txt`);
const result = await page.evaluate(async (ends) => {
  const engine = await (await import("./wordladder.js")).default();
  const query = { ...ends, vocabulary: "standard", moves: "change", via: [], avoid: [] };
  const repeats = 1000;
  const rounds = Array.from({ length: 15 }, () => {
    const begun = performance.now();
    for (let i = 0; i < repeats; i++) engine.answer(query);
    return (performance.now() - begun) / 1000 / repeats;
  });
  return { seconds: rounds.sort((a, b) => a - b)[7], answer: engine.answer(query).value };
}, { from, to });
console.log(JSON.stringify(result));
await stop();
