import { remembered } from "../shared/memory";
import { clamp } from "../shared/numbers";
import { CRIT_SCORE } from "../shared/percentile";
import { type Series, seriesOf, valueAt } from "./series";
import { spectrum, type Wave } from "./spectrum";
import { dailyRate, dailyVariance, type Team } from "./team";

/** Outcomes rarer than e to minus this power, about 1e-13, are left out. */
const RARITY = 30;

const rounded = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits;

/**
 * When a team will finish. "The total is short of the difficulty" is a square wave in the total, as long as the total
 * stays within half a period of the difficulty. So its chance is a sum over the wave's harmonics, in which a run of
 * days is a power of one day. Most harmonics fade within days, which makes a long project no slower than a short one.
 */
export class Forecast {
  private readonly rate: number;
  private readonly variance: number;
  private readonly id: string;

  constructor(private readonly team: Team) {
    this.rate = dailyRate(team);
    this.variance = dailyVariance(team);
    this.id = team.join();
  }

  chanceWithin(difficulty: number, days: number): number {
    const [first, last] = this.doubtfulDays(difficulty);
    if (days < first) return 0;
    if (days > last) return 1;
    return clamp(rounded(1 - this.daysShort(difficulty, days, days), 12), 0, 1);
  }

  expectedDays(difficulty: number): number {
    // Near difficulties take the same run of days, a little wider than each needs, and so share a series.
    const band = 2 ** Math.floor(Math.log2(16 * Math.sqrt(difficulty)));
    const least = band * Math.floor(difficulty / band);
    const [first, last] = [this.doubtfulDays(Math.max(1, least))[0], this.doubtfulDays(least + band)[1]];
    // Work starts on each day that follows a total short of the difficulty, day 0 included.
    return rounded(first + (last < first ? 0 : this.daysShort(difficulty, first, last)), 10);
  }

  /** The fewest days that give this chance of being finished. */
  daysFor(difficulty: number, confidence: number): number {
    let [low, high] = this.doubtfulDays(difficulty);
    // A bell curve's guess is seldom a day out, so the search widens from there before it starts halving.
    const deviations = 4.91 * (confidence ** 0.14 - (1 - confidence) ** 0.14);
    let day = Math.ceil((difficulty + deviations * Math.sqrt((this.variance * difficulty) / this.rate)) / this.rate);
    high++;
    for (let stride = 1; low < high; stride *= 2) {
      if (day < low || day >= high) day = Math.floor((low + high) / 2);
      const enough = this.chanceWithin(difficulty, day) >= confidence;
      if (enough) high = day;
      else low = day + 1;
      day += enough ? -stride : stride;
    }
    return low;
  }

  /** How far above its mean the total can be (Bernstein's inequality). It can't be as far below. */
  private reach(days: number): number {
    const skew = (RARITY * CRIT_SCORE) / 3;
    return skew + Math.sqrt(skew ** 2 + 2 * RARITY * this.variance * days);
  }

  /** Before these days the project is surely unfinished, and after them it is surely finished. */
  private doubtfulDays(difficulty: number): [first: number, last: number] {
    const { rate, variance, team } = this;
    // A sum of scores that are never negative has a Gaussian lower tail in their mean square, at most 100 × rate.
    const spread = 2 * RARITY * Math.min(CRIT_SCORE * rate, variance + rate ** 2);
    const last = ((Math.sqrt(spread) + Math.sqrt(spread + 4 * rate * difficulty)) / (2 * rate)) ** 2;
    const first = Math.max(
      (difficulty - this.reach(difficulty / rate)) / rate,
      difficulty / (CRIT_SCORE * team.length),
    );
    return [Math.ceil(first), Math.ceil(last)];
  }

  private waves(period: number, days: number): Wave[] {
    const fewestDays = 2 ** Math.floor(Math.log2(days));
    const compute = (): Wave[] => spectrum(this.team, period, fewestDays);
    return remembered(`waves ${period} ${fewestDays} ${this.id}`, compute, ({ length }) => 120 * length);
  }

  /** The chances of being short of the difficulty after `first` to `last` days, added up. */
  private daysShort(difficulty: number, first: number, last: number): number {
    const highest = Math.min(this.rate * last + this.reach(last), CRIT_SCORE * this.team.length * last);
    const lowest = Math.max(0, this.rate * first - this.reach(first));
    const period = 2 ** Math.ceil(Math.log2(2 * Math.max(highest - difficulty + 1, difficulty - lowest, 2)));
    const days = last - first + 1;
    const compute = (): Series => seriesOf(this.waves(period, first), first, days);
    const series = remembered(`series ${period} ${first} ${days} ${this.id}`, compute, ({ byteLength }) => byteLength);
    return days / 2 - valueAt(series, difficulty, period);
  }
}
