// The engine's objects, which nobody has to free.
//
// One is released when its owner is garbage-collected. But the collector tells of that only between
// tasks, so one long loop could fill the engine's memory. Hence those that were used longest ago are
// also released once all together pass a budget, and one that is wanted after that is made again.
import { call, release } from "./engine.js";
import type { Plain } from "./values.js";

const BUDGET = 256 * 2 ** 20;
const LEAST_SIZE = 64 * 2 ** 10;
const ALWAYS_KEPT = 4; // The objects in use stay, even if they alone pass the budget.

interface Slot {
  handle: number;
  size: number;
}

const resident = new Set<Slot>(); // The most recently used is last.
let total = 0;
let newest: Slot | undefined;

function evict(slot: Slot): void {
  if (!resident.delete(slot)) return;
  release(slot.handle);
  total -= slot.size;
}

const collected = new FinalizationRegistry(evict);

export class Held {
  readonly #slot: Slot;
  readonly #remake: () => number;

  /** `remake` gives an object just like the one under `handle`. `size` is a guess, in bytes. */
  constructor(handle: number, remake: () => number, size = 0) {
    this.#slot = { handle, size: LEAST_SIZE + size };
    this.#remake = remake;
    this.#admit();
    collected.register(this, this.#slot);
  }

  /** Makes a call about this object. */
  ask<Result>(name: string, request: Plain = null): Result {
    const slot = this.#slot;
    if (!resident.has(slot)) {
      slot.handle = this.#remake();
      this.#admit();
    } else if (slot !== newest) {
      resident.delete(slot);
      resident.add((newest = slot));
    }
    return call(name, request, slot.handle);
  }

  #admit(): void {
    resident.add((newest = this.#slot));
    total += this.#slot.size;
    if (total <= BUDGET) return;
    // The total falls well below the budget, so that this is seldom done.
    for (const oldest of resident) {
      if (total <= BUDGET / 2 || resident.size <= ALWAYS_KEPT) break;
      evict(oldest);
    }
  }
}
