import { CRIT_SCORE, highestSuccess } from "../shared/percentile";
import type { Team } from "./team";

/** One frequency of a day's points: the logarithm of their characteristic function at 2π × `harmonic` / period. */
export interface Wave {
  readonly harmonic: number;
  readonly decay: number;
  readonly turn: number;
  /** Its weight in a square wave of the period. */
  readonly weight: number;
}

/** A wave that has faded by this power of e adds less than 1e-15. */
export const FADED = -36;

/** The angle of `halfTurns` / `period` half turns, with whole turns taken off. That is exact, as periods are powers of 2. */
export function angle(halfTurns: number, period: number): number {
  const turns = halfTurns / (2 * period);
  return 2 * Math.PI * (turns - Math.floor(turns));
}

/** The odd harmonics that have not faded after `days`. A square wave has no even ones. */
export function spectrum(team: Team, period: number, days: number): Wave[] {
  const members = new Map<number, number>();
  for (const top of team.map(highestSuccess).sort((a, b) => b - a)) members.set(top, (members.get(top) ?? 0) + 1);
  const [tops, counts] = [[...members.keys()], [...members.values()]];
  const waves: Wave[] = [];
  for (let harmonic = 1; 2 * harmonic < period; harmonic += 2) {
    const half = Math.sin(angle(harmonic, period));
    const critAngle = angle(harmonic * CRIT_SCORE, period);
    const [critReal, critImaginary] = [-2 * Math.sin(critAngle) ** 2, Math.sin(2 * critAngle)];
    let decay = 0;
    let turn = 0;
    for (let index = 0; index < tops.length && decay * days > FADED; index++) {
      // Scores 2 to `top` are a geometric series. All is kept as a difference from 1, for precision.
      const top = tops[index]!;
      const size = Math.sin(angle(harmonic * (top - 1), period)) / half;
      const middle = angle(harmonic * (top + 2), period);
      const real = (critReal + size * Math.cos(middle) - (top - 1)) / 100;
      const imaginary = (critImaginary + size * Math.sin(middle)) / 100;
      decay += (counts[index]! * Math.log1p(Math.max(-1, real * (2 + real) + imaginary ** 2))) / 2;
      turn += counts[index]! * Math.atan2(imaginary, 1 + real);
    }
    if (decay * days > FADED) waves.push({ harmonic, decay, turn, weight: 2 / (period * half) });
  }
  return waves;
}
