import { distance } from "fastest-levenshtein";
import { clamp, firstWhere } from "./numbers";
import { listed, quote } from "./refusal";

/** East Asian keyboards type ２ｄ６. Only these forms are folded, since a footnote's ² must not become a digit. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/**
 * What is left of a name when letter case, spaces, punctuation and footnote marks are gone. An accent counts alike
 * whether it was saved with its letter or after it, and the vowel signs of Thai or Hindi count as letters do.
 */
export function wordKey(text: string): string {
  return halfWidth(text)
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}]+|\p{Script=Inherited}/gu, "");
}

/** A slip of the keys, not another word: `Height` is no near miss of `Weight`. Takes two word keys. */
export function isNearMiss(typed: string, meant: string): boolean {
  if (meant.length < 4 || Math.abs(typed.length - meant.length) > 2) return false;
  if (typed[0] !== meant[0] && meant.length < 8 && typed !== meant.slice(1)) return false;
  // `Perks` is no slip for `Perk 4`.
  if (typed.replace(/\D/g, "") !== meant.replace(/\D/g, "") && /\d/.test(meant)) return false;
  const slips = distance(typed, meant);
  const swapped = [...typed].sort().join() === [...meant].sort().join();
  return slips <= (swapped || meant.length >= 10 ? 2 : 1);
}

const LONG_TABLE = 1000;
const NEIGHBOURS = 50;

const alphabetical = new WeakMap<readonly string[], (readonly [key: string, name: string])[]>();

/** The names that a slip is compared with. In a long table they are its alphabetical neighbours, to bound the work. */
export function candidates(typed: string, names: readonly string[]): readonly string[] {
  if (names.length <= LONG_TABLE) return names;
  let sorted = alphabetical.get(names);
  if (!sorted) {
    sorted = names.map((name) => [wordKey(name), name] as const).sort(([a], [b]) => (a < b ? -1 : +(a > b)));
    alphabetical.set(names, sorted);
  }
  const key = wordKey(typed);
  const place = firstWhere(sorted.length, (at) => sorted[at]![0] >= key);
  const start = clamp(place - NEIGHBOURS / 2, 0, sorted.length - NEIGHBOURS);
  return sorted.slice(start, start + NEIGHBOURS).map(([, name]) => name);
}

export function nearest(typed: string, names: readonly string[]): string | undefined {
  const key = typed.slice(0, 32).toLowerCase();
  let best: string | undefined;
  let fewest = Infinity;
  for (const name of candidates(typed, names)) {
    const whole = name.slice(0, 64).toLowerCase();
    const slips = key.length > 2 && whole.includes(key) ? 1.5 : distance(key, whole);
    if (slips < fewest) [best, fewest] = [name, slips];
  }
  return best;
}

/** Says what was typed, the nearest valid word, and the words that would work. */
export function unknownWord(typed: string, noun: string, names: readonly string[]): string {
  const problem = `${quote(typed)} is not a known ${noun}.`;
  if (names.length === 0) return problem;
  const choices = names.length > 1 && names.length <= 10 ? ` Use ${listed(names, "or")}.` : "";
  return `${problem} Did you mean ${nearest(typed, names)}?${choices}`;
}
