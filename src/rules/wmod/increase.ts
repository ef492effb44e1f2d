import { type Damage, rollable } from "../dice/damage";
import { highest } from "../dice/dice";
import { rewrite } from "../dice/rewrite";
import { share } from "../shared/numbers";
import { quote, refuse } from "../shared/refusal";
import type { Difficulty, WeaponClass } from "./tables";

const SDC_PER_MD = 100;
const SDC = /s\.? ?d\.? ?c/i;
/** `S.D.C. targets` says what is hit, and is no label. */
const SCALE =
  /(?<![a-z])(?:(s\.? ?d\.? ?c)|m\.? ?d(?:\.? ?c)?|mega.?damage)(?![a-z]|[.c]* (?:target|structure|creature|being|object|armo))/gi;

/** The label after the dice counts, unless the text puts its labels first. `heading` is the column's, if any. */
function isSdc({ text, start, end }: Damage, heading: string): boolean {
  if (!SDC.test(text) && !(heading && SDC.test(heading))) return false;
  const labels = [...text.matchAll(SCALE)];
  const leads = labels[0] !== undefined && !/\d/.test(text.slice(0, labels[0].index));
  const before = labels.findLast(({ index }) => index < start);
  const after = labels.find(({ index }) => index >= end);
  const label = (leads ? before : after) ?? before ?? after ?? (heading ? [...heading.matchAll(SCALE)][0] : undefined);
  return label?.[1] !== undefined;
}

export function classOf(damage: Damage, classes: readonly WeaponClass[], heading = ""): WeaponClass {
  const most = highest(rollable(damage));
  if (most < 1) refuse(`${quote(damage.text)} has no class, as it does no harm. It must reach 1 or more.`);
  const megaDamage = isSdc(damage, heading) ? most / SDC_PER_MD : most;
  return classes.findLast(({ from }) => megaDamage >= from) ?? classes[0]!;
}

export function increase(weaponClass: WeaponClass, difficulty: Difficulty): number {
  return difficulty[weaponClass.name];
}

export function damageBonus(damage: Damage, fraction: number): number {
  return Math.round(share(highest(damage), fraction));
}

export function increasedDamage(damage: Damage, fraction: number): string {
  return rewrite(damage, { bonus: damageBonus(damage, fraction) });
}

export function increasedRange(range: number, fraction: number): number {
  return share(range, 1 + fraction);
}

export function increasedPayload(payload: number, fraction: number): number {
  return Math.round(share(payload, 1 + fraction));
}

export function partsCost(price: number, difficulty: Difficulty): number {
  return share(price, difficulty.parts);
}
