import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import type { Cell, Grid } from "../src/functions/cells";

export const BUILD = "scratch/bench";

export type Argument = Cell | Grid;
export type Call = (name: string, ...args: Argument[]) => Grid | Promise<Grid>;

export type Invocation = CustomFunctions.CancelableInvocation;

interface Metadata {
  readonly functions: readonly { name: string; parameters: readonly { repeating?: boolean }[] }[];
}

/** Like Excel's own, this is an Error with some fields, so that a column of errors costs what it would there. */
class ExcelError extends Error {
  readonly type = "Error";
  readonly basicType = "Error";
  readonly basicValue: string;

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
    this.basicValue = code;
  }
}

const asGrid = (value: Argument): Grid => (Array.isArray(value) ? (value as Grid) : [[value as Cell]]);

function inOneCell(thrown: unknown): Grid {
  if (thrown instanceof ExcelError) return [[thrown]];
  throw thrown;
}

/** Loads the built functions.js, and calls what it registers as Excel would. */
export function loadAddIn(invocation: Invocation = { address: "Sheet1!A1" }): Call {
  const { functions } = JSON.parse(readFileSync(`${BUILD}/functions.json`, "utf8")) as Metadata;
  const registered = new Map<string, (...args: unknown[]) => ReturnType<Call>>();
  Object.assign(globalThis, { CustomFunctions: { associate: registered.set.bind(registered), Error: ExcelError } });
  runInThisContext(readFileSync(`${BUILD}/functions.js`, "utf8"), { filename: "functions.js" });
  return (name, ...args) => {
    const grids = args.map((arg) => (arg === null ? null : asGrid(arg)));
    const { parameters } = functions.find((one) => one.name === name)!;
    const passed = parameters.map(({ repeating }, at) => (repeating ? grids.slice(at) : (grids[at] ?? null)));
    try {
      const result = registered.get(name)!(...passed, invocation);
      return result instanceof Promise ? result.catch(inOneCell) : result;
    } catch (thrown) {
      return inOneCell(thrown);
    }
  };
}

const BATCH = 100_000;

/** Text as a host delivers it: each cell its own flat string. Batches keep the heap from holding it all twice. */
export function delivered(rows: number, cells: (row: number) => readonly Cell[]): Grid {
  return Array.from({ length: Math.ceil(rows / BATCH) }, (_, batch) => {
    const first = batch * BATCH;
    return structuredClone(Array.from({ length: Math.min(BATCH, rows - first) }, (_, at) => cells(first + at)));
  }).flat();
}

export function column(rows: number, cell: (row: number) => Cell): Grid {
  return delivered(rows, (row) => [cell(row)]);
}
