import { refuse } from "../../rules/shared/refusal";
import { unknownWord, wordKey } from "../../rules/shared/words";
import { type Grid } from "../cells";
import { checkHeadings, headerAt } from "../lists/headers";
import { type Field, List } from "../lists/list";
import { copyRecord, fillRecord, spoil } from "../lists/records";
import { isBlank } from "../readers/blank";
import { finish, type Work } from "../work";
import { type AnyTable, columnsOf, identity, keyPrinter, type Table } from "./table";

export interface HouseRule {
  readonly table: AnyTable;
  readonly grid: Grid;
  readonly headerRow: number;
}

interface Edition {
  readonly rows: object[];
  readonly names: string[];
  readonly keyOf: (row: object) => string[];
  /** Positions in `rows`, by identity, name and alias. */
  readonly index: Map<string, number>;
}

/** The tables in force: the built-in ones, with any house rules worked in when a table is first needed. */
export class Rulebook {
  private readonly editions = new Map<AnyTable, Edition>();

  constructor(readonly houseRules: readonly HouseRule[] = []) {}

  rows<Row extends object>(table: Table<Row>): readonly Row[] {
    return this.edition(table).rows as Row[];
  }

  names(table: AnyTable): readonly string[] {
    return this.edition(table).names;
  }

  find<Row extends object>(table: Table<Row>, name: string): Row | undefined {
    const { rows, index } = this.edition(table);
    return rows[index.get(wordKey(name)) ?? -1] as Row | undefined;
  }

  row<Row extends object>(table: Table<Row>, name: string): Row {
    const kind = table.open ? "unknown" : "invalid";
    return this.find(table, name) ?? refuse(unknownWord(name, table.noun, this.names(table)), kind);
  }

  /** Works a table's house rules in, which is otherwise done without a pause when the table is first needed. */
  *edit(table: AnyTable): Work<Edition> {
    const known = this.editions.get(table);
    if (known) return known;
    if (table.needs) yield* this.edit(table.needs);
    const edition: Edition = { rows: [], names: [], keyOf: keyPrinter(table, this), index: new Map() };
    for (const row of table.builtIn(this)) this.add(table, edition, row);
    for (const rule of this.houseRules) if (rule.table === table) yield* this.amend(edition, rule);
    this.editions.set(table, edition);
    return edition;
  }

  private edition(table: AnyTable): Edition {
    return this.editions.get(table) ?? finish(this.edit(table));
  }

  private add(table: AnyTable, { rows, names, keyOf, index }: Edition, row: object): void {
    const key = keyOf(row);
    for (const name of [key[0]!, ...(table.aliases?.(row) ?? [])].map(wordKey)) {
      if (!index.has(name)) index.set(name, rows.length);
    }
    index.set(identity(key), rows.length);
    names.push(key[0]!);
    rows.push(row);
  }

  private amend(edition: Edition, { table, grid, headerRow }: HouseRule): Work<void> {
    const columns = columnsOf(table, this);
    const header = headerAt(grid[headerRow]!, headerRow, columns);
    checkHeadings(header, columns);
    const visit = (byName: Readonly<Record<string, Field<unknown>>>, row: number): void => {
      const fields = Object.entries(byName);
      const [keys, values] = [fields.slice(0, table.keyColumns ?? 1), fields.slice(table.keyColumns ?? 1)];
      const first = keys[0]![1];
      // Tier 0 arrives as a blank.
      if (isBlank(first.cell) && edition.index.has("0")) first.cell = "0";
      const where = `House rules for ${table.name}, row ${row + 1}`;
      if (isBlank(first.cell)) refuse(`${where} has no ${first.column.header}. Name it, or clear the row.`);
      const added = {};
      fillRecord(added, keys, where);
      const key = edition.keyOf(added);
      const at = edition.index.get(identity(key));
      const record = at === undefined ? added : copyRecord(edition.rows[at]!);
      for (const [name, { column, cell }] of at === undefined ? values : []) {
        if (column.optional || !isBlank(cell)) continue;
        spoil(record, name, `${where}: ${key[0]} is new, so it needs its ${column.header}.`);
      }
      fillRecord(record, values, where);
      if (at === undefined) this.add(table, edition, record);
      else edition.rows[at] = record;
    };
    return new List(grid, columns, this, header).forEach(visit);
  }
}

export const BUILT_IN = new Rulebook();
