// Cargo's runner for wasm32-unknown-unknown: calls a module's `main`, and lends it output and a clock.
import { readFileSync, writeSync } from "node:fs";

const host = {
  print: (start, length) => writeSync(1, new Uint8Array(instance.exports.memory.buffer, start, length)),
  now: () => performance.now(),
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
Error.stackTraceLimit = 40; // A panic is a trap, and only its stack names the test.
instance.exports.print_panics?.();
process.exitCode = instance.exports.main(0, 0);
