import { angle, FADED, type Wave } from "./spectrum";

/** A run of days, as a sum of waves in the difficulty. Each wave has three numbers: its harmonic, cosine and sine. */
export type Series = Float64Array;

/** e to the power `count` × the wave, less 1, without losing precision near 0. */
function powerLessOne({ decay, turn }: Wave, count: number): [real: number, imaginary: number] {
  if (count * decay < FADED) return [-1, 0];
  const grown = Math.expm1(count * decay);
  return [grown - 2 * (grown + 1) * Math.sin((count * turn) / 2) ** 2, (grown + 1) * Math.sin(count * turn)];
}

/** The sum of the wave's first `days` powers: a geometric series. */
function sumOfPowers(wave: Wave, days: number): [real: number, imaginary: number] {
  if (days === 1) return [1, 0];
  const [a, b] = powerLessOne(wave, days);
  const [c, d] = powerLessOne(wave, 1);
  return [(a * c + b * d) / (c * c + d * d), (b * c - a * d) / (c * c + d * d)];
}

export function seriesOf(waves: readonly Wave[], first: number, days: number): Series {
  const lasting = waves.filter(({ decay }) => first * decay >= FADED);
  const series = new Float64Array(3 * lasting.length);
  lasting.forEach((wave, at) => {
    const size = wave.weight * Math.exp(first * wave.decay);
    const [cosine, sine] = [size * Math.cos(first * wave.turn), size * Math.sin(first * wave.turn)];
    const [real, imaginary] = sumOfPowers(wave, days);
    series[3 * at] = wave.harmonic;
    series[3 * at + 1] = cosine * real - sine * imaginary;
    series[3 * at + 2] = sine * real + cosine * imaginary;
  });
  return series;
}

/** How many waves may take their angle from the one before, while the rounding errors stay below 1e-14. */
const RUN = 64;

export function valueAt(series: Series, difficulty: number, period: number): number {
  const halfSteps = 2 * difficulty - 1;
  const stepCosine = Math.cos(angle(2 * halfSteps, period));
  const stepSine = Math.sin(angle(2 * halfSteps, period));
  let value = 0;
  let cosine = 1;
  let sine = 0;
  let next = 0;
  for (let at = 0; at < series.length; at += 3) {
    const harmonic = series[at]!;
    if (harmonic !== next || at % RUN === 0) {
      cosine = Math.cos(angle(harmonic * halfSteps, period));
      sine = Math.sin(angle(harmonic * halfSteps, period));
    }
    value += series[at + 2]! * cosine - series[at + 1]! * sine;
    // Turning through a fixed angle is much cheaper than a sine and a cosine.
    const turned = cosine * stepCosine - sine * stepSine;
    sine = sine * stepCosine + cosine * stepSine;
    cosine = turned;
    next = harmonic + 2;
  }
  return value;
}
