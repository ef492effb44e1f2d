import { listed, quote, refuse } from "../../rules/shared/refusal";
import { isNearMiss, wordKey } from "../../rules/shared/words";
import type { Cell, Grid } from "../cells";
import { isBlank } from "../readers/blank";
import { isUnit } from "../readers/quantities";
import { pause, type Work } from "../work";
import type { AnyColumns } from "./columns";

export interface Heading {
  readonly index: number;
  readonly text: string;
  /** The `kg` of `Weight (kg)`, or `""`. */
  readonly unit: string;
}

export interface Header {
  readonly row: number;
  readonly fields: ReadonlyMap<string, Heading>;
  readonly others: readonly Heading[];
  /** Two headings with an equal claim to one field. */
  readonly twins?: readonly [Heading, Heading] | undefined;
}

interface Claim {
  readonly field: string;
  /** The column's own header outranks its aliases, which rank in their order. */
  readonly rank: number;
}

const LONGEST_HEADING = 60;
/** How many rows that are not empty may stand above a header. */
const MOST_TITLE_ROWS = 50;

const claimsByColumns = new WeakMap<AnyColumns, Map<string, Claim>>();

function claimsOf(columns: AnyColumns): Map<string, Claim> {
  let claims = claimsByColumns.get(columns);
  if (!claims) {
    const all = Object.entries(columns).flatMap(([field, { header, aliases }]) =>
      [header, ...aliases].map((name, rank): [string, Claim] => [wordKey(name), { field, rank }]),
    );
    claimsByColumns.set(columns, (claims = new Map(all.sort((one, other) => other[1].rank - one[1].rank))));
  }
  return claims;
}

/** `Range (m)`, `Range in feet` and `weight_lb` are Range and Weight, with a unit. */
function splitUnit(text: string): readonly [name: string, unit: string] {
  const lower = text.toLowerCase();
  const bracket = /[([](?:in )?([^)\]]*)/.exec(lower);
  if (bracket) return [lower.slice(0, bracket.index), bracket[1]!.replace(/\.$/, "").trim()];
  const last = /(?: in)?[\s_,/](\p{L}+)\.?$/u.exec(lower);
  return last && isUnit(last[1]!) ? [lower.slice(0, last.index), last[1]!] : [lower, ""];
}

/** A cell that may be a heading, read once however many tables it is tried against. */
export interface Wording {
  readonly index: number;
  readonly text: string;
  readonly key: string;
  apart?: { readonly key: string; readonly unit: string };
}

export function wordingsIn(cells: readonly Cell[]): Wording[] {
  const wordings: Wording[] = [];
  cells.forEach((cell, index) => {
    if (typeof cell !== "string" || cell.length > LONGEST_HEADING || isBlank(cell)) return;
    wordings.push({ index, text: cell.trim(), key: wordKey(cell) });
  });
  return wordings;
}

function keyAndUnit(text: string): NonNullable<Wording["apart"]> {
  const [name, unit] = splitUnit(text);
  return { key: wordKey(name), unit };
}

export function headerAt(cells: readonly Cell[], row: number, columns: AnyColumns): Header {
  return headerOf(wordingsIn(cells), row, columns);
}

export function headerOf(wordings: readonly Wording[], row: number, columns: AnyColumns): Header {
  const claims = claimsOf(columns);
  const fields = new Map<string, Heading>();
  const ranks = new Map<string, number>();
  const twins = new Map<string, [Heading, Heading]>();
  const others: Heading[] = [];
  wordings.forEach((wording) => {
    const exact = claims.get(wording.key);
    const apart = exact ? undefined : (wording.apart ??= keyAndUnit(wording.text));
    const claim = apart ? claims.get(apart.key) : exact;
    const heading = { index: wording.index, text: wording.text, unit: apart?.unit ?? "" };
    if (!claim) return void others.push(heading);
    const best = ranks.get(claim.field) ?? Infinity;
    if (claim.rank === best) twins.set(claim.field, [fields.get(claim.field)!, heading]);
    if (claim.rank >= best) return;
    fields.set(claim.field, heading);
    ranks.set(claim.field, claim.rank);
    twins.delete(claim.field);
  });
  return { row, fields, others, twins: [...twins.values()][0] };
}

export function missingColumns({ fields }: Header, columns: AnyColumns): string[] {
  return Object.entries(columns)
    .filter(([field, { optional }]) => !optional && !fields.has(field))
    .map(([, { header }]) => header);
}

/** The numbers of the top rows that hold anything. */
export function* topRows(grid: Grid): Generator<number> {
  for (let row = 0, seen = 0; row < grid.length && seen <= MOST_TITLE_ROWS; row++) {
    if (grid[row]!.every(isBlank)) continue;
    seen++;
    yield row;
  }
}

/** The first row with every required column, or else the row that comes closest. A title has only one word. */
export function* likeliestHeader(grid: Grid, columns: AnyColumns): Work<Header> {
  let best: Header | undefined;
  for (const row of topRows(grid)) {
    yield* pause();
    const header = headerAt(grid[row]!, row, columns);
    if (header.fields.size > 1 && missingColumns(header, columns).length === 0) return header;
    if (!best || header.fields.size > best.fields.size) best = header;
  }
  return best ?? headerAt([], 0, columns);
}

/** Refuses a header that would make a column's values vanish without a word. */
export function checkHeadings({ fields, others, twins }: Header, columns: AnyColumns): void {
  if (twins) refuse(`the columns ${quote(twins[0].text)} and ${quote(twins[1].text)} mean the same. Rename one.`);
  for (const { text } of others) {
    const typed = keyAndUnit(text).key;
    for (const [key, { field }] of claimsOf(columns)) {
      if (fields.has(field) || !isNearMiss(typed, key)) continue;
      refuse(`the column ${quote(text)} is not known. Did you mean ${columns[field]!.header}? Rename it either way.`);
    }
  }
}

export function* findHeader(grid: Grid, columns: AnyColumns): Work<Header> {
  const header = yield* likeliestHeader(grid, columns);
  checkHeadings(header, columns);
  const missing = missingColumns(header, columns);
  if (missing.length === 0) return header;
  refuse(`found no ${listed(missing, "or")} column. Include the header row in the range, and name each column there.`);
}

export function fieldNamed(key: string, columns: AnyColumns): string | undefined {
  return claimsOf(columns).get(key)?.field;
}
