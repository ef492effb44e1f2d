import { spawnSync } from "node:child_process";
import { BUILD } from "./add-in";

/** Sets up untimed, and returns the work to time. */
export type Trial = () => Promise<() => unknown> | (() => unknown);

export interface Measured<Answer> {
  readonly ms: number;
  /** The longest time for which nothing else could run. */
  readonly busy: number;
  /** What the result keeps on the heap. */
  readonly megabytes: number;
  readonly answer: Answer;
}

/** Runs one trial in a process of its own. */
export function measure<Answer>(path: readonly string[], heapMegabytes?: number): Measured<Answer> {
  const heap = heapMegabytes ? [`--max-old-space-size=${heapMegabytes}`] : [];
  const args = ["--expose-gc", ...heap, `${BUILD}/trial.mjs`, ...path];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1e8 });
  if (status !== 0)
    throw new Error(`${path.join(", ")} failed: ${/FATAL ERROR.*/.exec(stderr)?.[0] ?? stderr.slice(-2000)}`);
  return JSON.parse(stdout) as Measured<Answer>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: value < 100 ? 2 : 3 });
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
