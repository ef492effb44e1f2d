import { tidy } from "../shared/numbers";
import { CRIT, FUMBLE, highestSuccess, score } from "../shared/percentile";

export type MissileResult = "Hit" | "Evaded" | "Missed";

export const USUAL_SHIFT = 15;
export const CHAFF_WORKS_UP_TO = 50;

export function pilotShift(handling: number, other: number, perTwo: number): number {
  return Math.max(0, Math.floor(tidy((tidy(handling - other) * perTwo) / 2)));
}

/** What the pilot's roll must beat: 0 for an unguided missile, and nothing for an inaccurate one. */
export function scoreToBeat(skill: number, roll: number, guided: boolean, chaffRoll?: number): number | undefined {
  const scored = score(skill, roll);
  if (scored === 0) return undefined;
  if (!guided) return 0;
  return chaffRoll !== undefined && chaffRoll <= CHAFF_WORKS_UP_TO ? Math.floor(scored / 2) : scored;
}

export function missileResult(toBeat: number | undefined, pilotSkill: number, pilotRoll: number): MissileResult {
  if (toBeat === undefined) return pilotRoll === FUMBLE ? "Hit" : "Missed";
  return pilotRoll === CRIT || score(pilotSkill, pilotRoll) > toBeat ? "Evaded" : "Hit";
}

/** How many of the pilot's 100 rolls end in a hit. */
export function hittingRolls(toBeat: number | undefined, pilotSkill: number): number {
  return toBeat === undefined ? 1 : 99 - Math.max(0, highestSuccess(pilotSkill) - Math.max(toBeat, CRIT));
}

export function chanceOfHit(attackSkill: number, pilotSkill: number, guided: boolean, chaff: boolean): number {
  let ways = 0;
  for (let roll = 1; roll <= 100; roll++) {
    const plain = hittingRolls(scoreToBeat(attackSkill, roll, guided), pilotSkill);
    const shaken = chaff ? hittingRolls(scoreToBeat(attackSkill, roll, guided, CHAFF_WORKS_UP_TO), pilotSkill) : plain;
    ways += shaken * CHAFF_WORKS_UP_TO + plain * (100 - CHAFF_WORKS_UP_TO);
  }
  return ways / 1e6;
}
