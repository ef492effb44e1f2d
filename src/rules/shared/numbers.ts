export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first index that passes a test which all later ones pass too, or `length` if none does. */
export function firstWhere(length: number, test: (at: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Drops binary noise, so that 0.1 + 0.2 prints and compares as 0.3. */
export function tidy(value: number): number {
  if (Number.isInteger(value)) return value + 0;
  const short = Math.round(value * 1e6) / 1e6;
  return Math.abs(short - value) <= Math.abs(value) * 1e-14 ? short : Number(value.toPrecision(15));
}

/** Works in whole millionths, so that 15% of 50 is exactly 7.5 and rounds up. */
export function share(amount: number, fraction: number): number {
  return tidy((amount * Math.round(fraction * 1e6)) / 1e6);
}

/** With thousands separators, for messages. */
export function grouped(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** One line of a rule's working. */
export interface Modifier {
  readonly reason: string;
  readonly amount: number;
}

export interface Worked {
  readonly total: number;
  readonly working: readonly Modifier[];
}

export function addUp(modifiers: readonly Modifier[]): Worked {
  const working = modifiers.filter(({ amount }) => amount !== 0);
  return { total: working.reduce((total, { amount }) => total + amount, 0), working };
}
