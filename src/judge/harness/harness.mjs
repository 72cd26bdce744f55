// Calls a solution in JavaScript, and writes what it returned. See src/judge/runner.hpp.
import { readFileSync, writeFileSync, writeSync } from "node:fs";

const [path, kind, cases, answer] = process.argv.slice(2);

// LeetCode gives its solutions a queue with these methods.
globalThis.Queue = class {
  #items;
  #first = 0;
  constructor(items = []) {
    this.#items = [...items];
  }
  enqueue(item) {
    this.#items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.#items[this.#first++];
  }
  push = this.enqueue;
  pop = this.dequeue;
  front = () => (this.isEmpty() ? null : this.#items[this.#first]);
  back = () => (this.isEmpty() ? null : this.#items.at(-1));
  size = () => this.#items.length - this.#first;
  isEmpty = () => this.size() === 0;
  toArray = () => this.#items.slice(this.#first);
};

for (const method of Object.keys(console)) console[method] = () => {};
process.stdout.write = process.stderr.write = () => true;

function written(value) {
  if (typeof value === "string") return JSON.stringify(value);
  return value?.[Symbol.iterator] ? `[${Array.from(value, written)}]` : String(value);
}

// A line that is added to the solution's file gives this its function, or its class and method.
let call;
globalThis.wordladderJudges = (owner, name) => {
  call = (...values) =>
    name ? (owner.prototype?.[name] ? new owner() : owner)[name](...values) : owner(...values);
};

try {
  await import(`../${path}`);
  const lines = readFileSync(cases, "utf8").split("\n");
  for (let at = 0; at + 2 < lines.length; at += 3) {
    const words = lines[at + 2].split(" ");
    const result = await call(lines[at], lines[at + 1], kind === "set" ? new Set(words) : words);
    writeFileSync(answer, written(result));
  }
  process.exit(0);
} catch (error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter((line) => !line.startsWith("    at ") || line.includes(path));
  writeSync(2, own.slice(0, 4).join("\n"));
  if (!call) writeSync(2, "\nCode outside the functions is run too, and its input is empty.");
  process.exit(1);
}
