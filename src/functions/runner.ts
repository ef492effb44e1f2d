import { refuse } from "../rules/shared/refusal";
import { broadcastShape, describe } from "./broadcast";
import { CellError, type Grid, isError, type Output, type Result } from "./cells";
import type { GridParameter, Parameter } from "./parameters";
import { BLANK, errorFrom, evaluate, inherited, readCell } from "./reading";
import { checkRepeatedText, checkResultSize } from "./room";
import { type Call, type Range, spillRows, spillValues } from "./spill";
import { readHouseRules, tableIn } from "./tables/house-rules";
import type { Rulebook } from "./tables/rulebook";
import type { AnyTable } from "./tables/table";
import type { Work } from "./work";

export interface Recipe {
  readonly name: string;
  readonly returns: "value" | "row" | "table";
  readonly parameters: readonly Parameter<unknown>[];
  readonly reads: readonly AnyTable[];
  readonly rewrites: boolean;
  readonly body: Call["body"];
}

function* checkNotHouseRule({ parameters, reads }: Recipe, index: number, grid: Grid): Work<void> {
  const { name, optional } = parameters[index]!;
  const found = optional && reads.length > 0 && grid[0]!.length > 1 ? yield* tableIn(grid, reads) : undefined;
  if (!found) return;
  const commas = parameters.length - index;
  const missing = commas === 1 ? "1 comma is" : `${commas} commas are`;
  refuse(
    `${name}: got a ${found.table.name} table. House rules go after the last argument, so ${missing} missing before it.`,
  );
}

function* readWhole({ name, readGrid }: GridParameter<unknown>, grid: Grid, book: Rulebook): Work<unknown> {
  const only = grid.length === 1 && grid[0]!.length === 1 ? grid[0]![0] : null;
  if (isError(only)) return inherited(name, only);
  try {
    return yield* readGrid(grid, book);
  } catch (thrown) {
    return errorFrom(thrown, name);
  }
}

function* prepare(recipe: Recipe, args: readonly (Grid | null)[]): Work<Call> {
  const { parameters, reads, body } = recipe;
  const book = yield* readHouseRules(args.slice(parameters.length), reads);
  const ranges: Range[] = [];
  const readings: unknown[] = [];
  for (const [index, parameter] of parameters.entries()) {
    const grid = args[index] ?? [];
    if ("readGrid" in parameter) readings.push(yield* readWhole(parameter, grid, book));
    else if (grid.length <= 1 && (grid[0]?.length ?? 0) <= 1) {
      readings.push(readCell(parameter.source(book), grid[0]?.[0], book));
    } else {
      yield* checkNotHouseRule(recipe, index, grid);
      ranges.push({ name: parameter.name, grid, index, source: parameter.source(book) });
      readings.push(BLANK);
    }
  }
  readings.push(book);
  return { body, readings, ranges, book };
}

function* spill({ name, returns, rewrites }: Recipe, call: Call): Work<Result> {
  const { body, readings, ranges } = call;
  const [first] = ranges;
  if (returns === "row") {
    const wide = ranges.find(({ grid }) => grid[0]!.length > 1);
    if (wide) refuse(`${describe(wide)}. ${name} returns a row, so give it one value or one column.`);
    return yield* spillRows(call, broadcastShape(ranges));
  }
  if (!first) {
    const result = evaluate(body, readings) as Output | Result | Work<Result>;
    if (typeof result !== "object" || result instanceof CellError) return [[result]];
    return Array.isArray(result) ? result : yield* result;
  }
  if (returns === "table") refuse(`${describe(first)}. ${name} returns a table, so give it one value.`);
  const shape = broadcastShape(ranges);
  checkResultSize(shape);
  if (rewrites && first.index === 0) checkRepeatedText(first, shape);
  return yield* spillValues(call, shape);
}

/** A cell's trip: blanks, broadcasting and errors, around the readers and the rule. */
export function* run(recipe: Recipe, args: readonly (Grid | null)[]): Work<Result> {
  try {
    return yield* spill(recipe, yield* prepare(recipe, args));
  } catch (thrown) {
    if (!(thrown instanceof Error)) return [[errorFrom(thrown)]];
    return [[new CellError("#VALUE!", `Armory has a fault here: ${thrown.message}`)]];
  }
}
