import type { NamedGrid, Shape } from "./broadcast";
import { type Cell, CellError, type Output, type Result } from "./cells";
import { isBlank } from "./readers/blank";
import { evaluate, RangeReader, readCell, type Source } from "./reading";
import { Recall } from "./recall";
import { Room } from "./room";
import type { Rulebook } from "./tables/rulebook";
import { each, type Work } from "./work";

/** An argument that changes from cell to cell. */
export interface Range extends NamedGrid {
  readonly index: number;
  readonly source: Source<unknown, unknown>;
}

export interface Call {
  /** Takes a value for each parameter, then the rulebook. */
  readonly body: (...values: readonly unknown[]) => Output | Output[] | Result | Work<Result>;
  readonly readings: unknown[];
  readonly ranges: readonly Range[];
  readonly book: Rulebook;
}

/** House rules can make any cell slow, as a table of theirs may be long. */
const strideFor = ({ book }: Call): number => (book.houseRules.length > 0 ? 1 : 64);

/** Makes the function that works out the result at a place in the spill. */
function solver<R>({ body, readings, ranges, book }: Call): (row: number, column: number) => R {
  const readers = ranges.map(({ source }) => new RangeReader(source, book));
  return (row, column) => {
    let failed = false;
    for (let at = 0; at < ranges.length; at++) {
      const { grid, index } = ranges[at]!;
      const cells = grid[grid.length === 1 ? 0 : row]!;
      const cell = cells[cells.length === 1 ? 0 : column];
      // After a bad cell, only a blank or another cell's error can change the result.
      const matters: boolean = !failed || typeof cell === "object" || isBlank(cell);
      failed = (readings[index] = matters ? readers[at]!.read(cell) : undefined) instanceof CellError || failed;
    }
    return evaluate(body, readings) as R;
  };
}

/**
 * An array for each row costs more than most answers do, so equal answers in a column share one. They are no literals,
 * because V8 throws away the loop's compiled code when it finds that a literal's arrays outlive a collection.
 */
class SharedRows {
  private readonly small = new Array<Output[] | undefined>(256);
  private readonly others: Recall<Output, Output[]>;

  constructor(room: Room) {
    this.others = new Recall((value) => Array.of(room.keep(value)));
  }

  get(value: Output): Output[] {
    // Most rolls, targets and counts are small whole numbers, which need no hashing.
    return typeof value === "number" && (value & 255) === value
      ? (this.small[value & 255] ??= Array.of(value & 255))
      : this.others.get(value);
  }
}

/** The commonest call: one column varies, so equal cells have equal results. */
function answersTo({ grid, index, source }: Range, call: Call, shared: SharedRows): (row: number) => Output[] {
  const { body, readings, book } = call;
  const answers = new Recall((cell: Cell | undefined) => {
    readings[index] = readCell(source, cell, book);
    return shared.get(evaluate(body, readings) as Output);
  });
  return (row) => answers.get(grid[row]![0]);
}

function columnOf(call: Call, room: Room): (row: number) => Output[] {
  const shared = new SharedRows(room);
  if (call.ranges.length === 1) return answersTo(call.ranges[0]!, call, shared);
  const valueAt = solver<Output>(call);
  return (row) => shared.get(valueAt(row, 0));
}

export function* spillValues(call: Call, { rows, columns }: Shape): Work<Result> {
  const room = new Room(rows, columns);
  const result: Result = new Array<Output[]>(rows);
  if (columns === 1) {
    const rowAt = columnOf(call, room);
    yield* each(rows, (row) => (result[row] = rowAt(row)), strideFor(call));
    return result;
  }
  const valueAt = solver<Output>(call);
  // The first argument is the costly one, such as the dice. Each of its cells is seen through while it is remembered.
  const byColumn = call.ranges[0]!.grid.length === 1;
  let [last, kept]: Output[] = [];
  const fill = (at: number): void => {
    const row = byColumn ? at % rows : Math.floor(at / columns);
    const column = byColumn ? Math.floor(at / rows) : at % columns;
    const value = valueAt(row, column);
    if (value !== last) kept = room.keep((last = value));
    (result[row] ??= new Array<Output>(columns))[column] = kept!;
  };
  yield* each(rows * columns, fill, strideFor(call));
  return result;
}

/** An error fills its row, so that no later formula takes a gap for an answer. */
export function* spillRows(call: Call, { rows }: Shape): Work<Result> {
  const rowAt = solver<Output | Output[]>(call);
  const results: (Output | Output[])[] = [];
  let width = 1;
  const room = new Room(rows, width);
  yield* each(rows, (row) => {
    const result = rowAt(row, 0);
    if (!Array.isArray(result)) return results.push(room.keep(result));
    if (result.length > width) room.widen((width = result.length));
    return results.push(result.map((cell) => room.keep(cell)));
  });
  return results.map((result) => {
    if (!Array.isArray(result)) return new Array<Output>(width).fill(result);
    return result.length === width ? result : result.concat(new Array<Output>(width - result.length).fill(""));
  });
}
