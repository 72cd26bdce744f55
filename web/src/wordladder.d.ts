// The module that Emscripten generates from engine/engine.cpp.
import type { Method, Outcome } from "./protocol.js";

export default function createEngine(): Promise<Record<Method, (request: unknown) => Outcome>>;
