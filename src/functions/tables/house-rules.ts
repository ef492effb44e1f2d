import { listed, quote, refuse } from "../../rules/shared/refusal";
import { type Grid, isError } from "../cells";
import { checkHeadings, headerOf, topRows, type Wording, wordingsIn } from "../lists/headers";
import { checkKeptRows } from "../lists/list";
import { isBlank, isEmpty } from "../readers/blank";
import { inherited, unwrap } from "../reading";
import { pause, type Work } from "../work";
import { TABLES } from "./all";
import { BUILT_IN, type HouseRule, Rulebook } from "./rulebook";
import { type AnyTable, columnsOf } from "./table";

/** How many of a table's columns the row names: 0 without its key. */
function fit(table: AnyTable, wordings: readonly Wording[], row: number): number {
  const columns = columnsOf(table, BUILT_IN);
  const { fields, others } = headerOf(wordings, row, columns);
  if (!fields.has(Object.keys(columns)[0]!)) return 0;
  // The time chart's other columns may be difficulties that another house rule adds.
  return fields.size + (table.lookUp && others.length > 0 ? 1 : 0);
}

/** The table that a range's header fits best. Those in `preferred` win a tie. */
export function* tableIn(grid: Grid, preferred: readonly AnyTable[] = []): Work<HouseRule | undefined> {
  for (const headerRow of topRows(grid)) {
    const headings = grid[headerRow]!.filter((cell) => !isBlank(cell)).length;
    const wordings = wordingsIn(grid[headerRow]!);
    let best: HouseRule | undefined;
    let most = 1;
    for (const table of headings > 1 ? [...preferred, ...TABLES] : []) {
      yield* pause();
      const columns = fit(table, wordings, headerRow);
      if (columns > most) [best, most] = [{ table, grid, headerRow }, columns];
      if (most >= headings) break;
    }
    if (best) return best;
  }
  return undefined;
}

function refuseUnrecognised(grid: Grid, reads: readonly AnyTable[]): never {
  const [row = 0] = topRows(grid);
  const cells = grid[row]!;
  const error = cells.find(isError);
  if (error) unwrap(inherited("houseRules", error));
  const wordings = wordingsIn(cells);
  for (const table of reads.filter((one) => fit(one, wordings, row) > 0)) {
    const columns = columnsOf(table, BUILT_IN);
    checkHeadings(headerOf(wordings, row, columns), columns);
  }
  const got = cells.filter((cell) => !isBlank(cell)).map(String);
  const names = reads.slice(0, 4).map(({ name }) => name);
  refuse(
    `houseRules: ${quote(got.join(", "))} is no known header row. ` +
      `Give the key column and at least one more, as ARMORY.TABLE prints ${listed(names, "or")}.`,
  );
}

export function* readHouseRules(grids: readonly (Grid | null)[], reads: readonly AnyTable[]): Work<Rulebook> {
  const rules: HouseRule[] = [];
  for (const grid of grids) {
    if (grid === null || isEmpty(grid)) continue;
    const rule = (yield* tableIn(grid, reads)) ?? refuseUnrecognised(grid, reads);
    checkKeptRows(grid, rule.headerRow, "houseRules: ");
    rules.push(rule);
  }
  if (rules.length === 0) return BUILT_IN;
  const book = new Rulebook(rules);
  // A broken header is one error for the call, found now, and not one for every cell.
  for (const { table } of rules) yield* book.edit(table);
  return book;
}
