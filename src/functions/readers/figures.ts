import { tidy } from "../../rules/shared/numbers";
import { listed, quote, refuse } from "../../rules/shared/refusal";
import { halfWidth } from "../../rules/shared/words";

/** A number in printed text. */
export interface Figure {
  /** NaN if the digits have no one reading. */
  readonly value: number;
  readonly printed: string;
  /** The unit as typed, with the space before it. */
  readonly suffix: string;
  /** The unit in lower case, without its full stop. */
  readonly unit: string;
  readonly bracketed: boolean;
}

const MULTIPLES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    "k kc kcr kgl grand thousand thousands kilocredit kilocredits": 1e3,
    "mil mill mn mcr million millions megacredit megacredits": 1e6,
    "bn billion billions": 1e9,
    trillion: 1e12,
  }).flatMap(([words, size]) => words.split(" ").map((word) => [word, size])),
);

/** A message lists no more than this, so the search stops at the next. */
const MOST_FIGURES = 6;

const DIGITS = String.raw`\d+(?:[.,'’]\d+|[ \u00a0\u202f\u2009]\d{3}(?![\d/]))*|(?<![\p{L}.])\.\d+`;
const FRACTION = String.raw`(?:(\d{1,4})[ -]?)?([½¼¾⅛]|(?<!\d)(?:1\/(?:[23458]|1[06])|2\/[35]|3\/[458]|[57]\/8)(?![\d/]))`;
const MULTIPLE = String.raw`((?:\s?(?:${[...MULTIPLES.keys()].join("|")})(?!\p{L})){0,2})`;
const UNIT = String.raw`([\s+*-]{0,3}(?:(?:nautical|light) )?\p{L}+\.?|\s?['’′"”″%])?`;
const WITH_FRACTIONS = new RegExp(`(?:${FRACTION}|(${DIGITS}))${MULTIPLE}${UNIT}`, "giu");
const WITHOUT_FRACTIONS = new RegExp(`(?:(\\d{1,4} ?)?([½¼¾⅛])|(${DIGITS}))${MULTIPLE}${UNIT}`, "giu");
const MINUS_BEHIND = /(?:^ ?[-\u2010-\u2014\u2212] ?|[\s(:][-\u2010-\u2014\u2212])[$€£]?$/;

export function multipleNamed(word: string): number {
  return MULTIPLES.get(word) ?? 1;
}

/** A full stop before three digits is a decimal point in some countries and parts thousands in others. */
const TWO_READINGS = /^[1-9]\d{0,2}\.\d{3}(?![\d.,])/;

function digitsValue(digits: string): number {
  if (TWO_READINGS.test(digits)) return NaN;
  const plain = Number(digits);
  if (!Number.isNaN(plain)) return plain;
  const grouped = /^([1-9]\d{0,2}([^\d])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  if (grouped) return Number(`${grouped[1]!.replace(/\D/g, "")}.${grouped[3] ?? 0}`);
  return /^\d*,\d+$/.test(digits) ? Number(digits.replace(",", ".")) : NaN;
}

function refuseDigits(printed: string): never {
  const digits = TWO_READINGS.exec(printed)?.[0];
  if (!digits) refuse(`${quote(printed)} is not one number. Write a single figure, such as 1,600 or 0.5.`);
  const [decimal, thousands] = [String(Number(digits)), digits.replace(".", "")];
  const plain = decimal === digits ? `${digits}0` : decimal;
  refuse(`${digits} could be ${decimal} or ${thousands}. Write ${thousands}, or ${plain} for the decimal.`);
}

function multiplesValue(words: string): number {
  return words.split(/\s/).reduce((product, word) => product * multipleNamed(word.toLowerCase()), 1);
}

function fractionValue(whole: string | undefined, fraction: string): number {
  const [above, below] = fraction.normalize("NFKD").split(/\D/);
  return Number(whole ?? 0) + Number(above) / Number(below);
}

/** `fractions` reads `1/2` as a half, and not as two figures. */
export function findFigures(typed: string, fractions = false): Figure[] {
  // The one error code with a digit in it arrives as text when values are pasted.
  const text = halfWidth(typed).replace("#DIV/0!", "");
  const pattern = fractions ? WITH_FRACTIONS : WITHOUT_FRACTIONS;
  const figures: Figure[] = [];
  const bracket = text.search(/[([]/);
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found && figures.length <= MOST_FIGURES; found = pattern.exec(text)) {
    const [printed, whole, fraction, digits, multiple, suffix = ""] = found;
    const size = digits === undefined ? fractionValue(whole, fraction!) : digitsValue(digits);
    const sign = found.index > 0 && MINUS_BEHIND.test(text.slice(Math.max(0, found.index - 6), found.index)) ? -1 : 1;
    figures.push({
      value: tidy(sign * size * (multiple ? multiplesValue(multiple) : 1)),
      printed: printed.slice(0, printed.length - suffix.length),
      suffix,
      unit: suffix && suffix.replace(/^[\s+*-]+|\.$/g, "").toLowerCase(),
      bracketed: bracket >= 0 && bracket < found.index,
    });
  }
  return figures;
}

const MISREAD = /\b(?:d ?|[lio])\d|\d[lio]\b/i;

/** The text's one figure. `restates` tells when another only gives the first in other units. */
export function soleFigure(
  text: string,
  figures: readonly Figure[],
  example: string,
  restates?: (first: Figure, other: Figure) => boolean,
): Figure {
  const [first] = figures;
  if (!first) refuse(`${quote(text)} has no figure in it. Write a number, such as ${example}.`);
  if (figures.length <= MOST_FIGURES && figures.every((other) => other === first || restates?.(first, other))) {
    if (Number.isNaN(first.value)) refuseDigits(first.printed);
    // `d6`, `1O` and `l00` hold one figure, but it is not what was meant.
    if (MISREAD.test(text)) refuse(`${quote(text)} is not a plain number. Write one, such as ${example}.`);
    return first;
  }
  const found = figures.map(({ printed }, at) => (at < MOST_FIGURES ? printed.slice(0, 16) : "more"));
  refuse(`${quote(text)} has several figures, ${listed(found, "and")}. Keep the one that counts.`);
}
