import type { Output, Result } from "./cells";
import type { Declaration, Example, ParameterHelp } from "./declaration";
import type { Parameter } from "./parameters";
import { type Recipe, run } from "./runner";
import type { Rulebook } from "./tables/rulebook";
import type { AnyTable } from "./tables/table";
import type { Work } from "./work";
import { listed } from "../rules/shared/refusal";

type Parameters = readonly Parameter<unknown>[];
type Values<P extends Parameters> = { -readonly [Index in keyof P]: P[Index] extends Parameter<infer T> ? T : never };

interface Spec<P extends Parameters, R> {
  readonly name: string;
  readonly description: string;
  readonly parameters: P;
  /** The built-in tables that house rules can change. */
  readonly reads?: readonly AnyTable[];
  /** Whether each result is the text of the first argument, with changes. */
  readonly rewrites?: boolean;
  readonly example: Example;
  readonly body: NoInfer<(...values: [...Values<P>, Rulebook]) => R>;
}

function houseRules(tables: readonly string[]): ParameterHelp {
  const which = tables.length > 4 ? "any table" : listed(tables, "or");
  const description = `Ranges with a header row that change or add rows of ${which}.`;
  return { name: "houseRules", description, optional: true, repeating: true };
}

function declaring<R>(returns: Recipe["returns"]): <const P extends Parameters>(spec: Spec<P, R>) => Declaration {
  return ({ name, description, parameters, reads = [], rewrites = false, example, body }) => {
    const recipe: Recipe = { name, returns, parameters, reads, rewrites, body: body as unknown as Recipe["body"] };
    const tables = reads.map((table) => table.name);
    return {
      name,
      description,
      parameters: tables.length > 0 ? [...parameters, houseRules(tables)] : parameters,
      tables,
      returns,
      example,
      run: (args) => run(recipe, args),
    };
  };
}

/** Gives one value, and broadcasts both ways. */
export const valueFunction = declaring<Output>("value");
/** Gives a row, and broadcasts down columns. */
export const rowFunction = declaring<Output[]>("row");
/** Gives a table, and takes single values. One that can be long comes as work. */
export const tableFunction = declaring<Result | Work<Result>>("table");
