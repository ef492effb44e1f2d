import { CellError, type Output, type Result } from "../cells";
import { Room } from "../room";
import type { Work } from "../work";
import type { AnyColumns } from "./columns";
import type { Fields, List } from "./list";

const BYTES_PER_PROBLEM = 64;

/** A table that lines up beside the list, ending in Problems: the row's errors, and whatever `compute` adds. */
export function* besideList<C extends AnyColumns>(
  list: List<C>,
  headers: readonly string[],
  compute: (fields: Fields<C>, problems: string[]) => Output[],
): Work<Result> {
  const width = headers.length + 1;
  const room = new Room(list.grid.length, width);
  const result: Result = new Array<Output[]>(list.grid.length);
  result[list.header.row] = [...headers, "Problems"];
  yield* list.forEach((fields, row) => {
    const problems: string[] = [];
    const computed = compute(fields, problems);
    const cells = computed.concat("");
    let said = problems.join(" ");
    let bytes = BYTES_PER_PROBLEM + said.length;
    for (let at = 0; at < computed.length; at++) {
      const cell = computed[at];
      if (!(cell instanceof CellError)) continue;
      const first = computed.indexOf(cell);
      if (first < at) cells[at] = cells[first]!;
      else {
        if (cell !== result[row - 1]?.[at]) cells[at] = room.keepError(cell);
        // Added, not joined, so that the text shares the messages and doesn't copy them.
        said = (said && `${said} `) + cell.message;
        bytes += BYTES_PER_PROBLEM;
      }
    }
    cells[computed.length] = room.keepProblems(said, bytes);
    result[row] = cells;
  });
  const blank = new Array<Output>(width).fill("");
  for (let row = 0; row < result.length; row++) result[row] ??= blank;
  return result;
}
