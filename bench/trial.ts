import { setTimeout } from "node:timers/promises";
import { type Grid, isError } from "../src/functions/cells";
import { LIMITS } from "./limits";
import type { Measured, Trial } from "./measure";
import { RACES } from "./races";
import { type Outline, sweepTrial } from "./sweep";

function outline(result: Grid): Outline {
  const spoiled = result.filter((cells) => cells.some(isError));
  return { rows: result.length, errors: spoiled.length, message: spoiled[0]?.find(isError)?.message };
}

const [part, name = "", variant = "", rows] = process.argv.slice(2);

function trial(): Trial {
  if (part === "sweep") return sweepTrial(name, variant, Number(rows));
  if (part === "limits") return LIMITS[name]!;
  return RACES[Number(name)]![variant as "ours" | "theirs"];
}

function heapMegabytes(): number {
  gc!();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

const work = await trial()();
const before = heapMegabytes();
// The collector sweeps on in the background for a while.
await setTimeout(100);
let [busy, ticked] = [0, 0];
function tick(): void {
  busy = Math.max(busy, performance.now() - ticked);
  ticked = performance.now();
}
setInterval(tick, 1);
const start = (ticked = performance.now());
const result = await work();
const ms = performance.now() - start;
tick();
const megabytes = heapMegabytes() - before;
// A race may return a function, which reads its answer after the clock has stopped.
const value: unknown = typeof result === "function" ? (result as () => unknown)() : result;
const measured: Measured<unknown> = { ms, busy, megabytes, answer: part === "races" ? value : outline(value as Grid) };
process.stdout.write(JSON.stringify(measured), () => process.exit());
