import QuickLRU from "quick-lru";
import { CellError, type Result } from "../functions/cells";
import type { Place } from "../taskpane/workbook";

const MOST_FORMULAS = 50_000;

const keyOf = ({ sheet, row, column }: Place): string => `${row},${column},${sheet}`;

/** Neither host lets the pane read an error's message from a cell, so each call's errors are noted by its address. */
export class ErrorNotes {
  private readonly byFormula = new QuickLRU<string, CellError[][]>({ maxSize: MOST_FORMULAS });

  note(formula: Place, result: Result): void {
    const columns: CellError[][] = [];
    result.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        if (cell instanceof CellError) (columns[column] ??= [])[row] = cell;
      });
    });
    if (columns.length > 0) this.byFormula.set(keyOf(formula), columns);
    else this.byFormula.delete(keyOf(formula));
  }

  /** `cell` is the formula's own cell or one that it spills into. */
  find(formula: Place, cell: Place): CellError | undefined {
    return this.byFormula.get(keyOf(formula))?.[cell.column - formula.column]?.[cell.row - formula.row];
  }
}
