import { describe, expect, test } from "vitest";
import { column, invalid, near, RESEARCH, row, table } from "../support/formulas";
import { span, total } from "./brute-force";

const scoreOf = (skill, roll) => (roll === 1 ? 100 : roll <= skill && roll < 100 ? roll : 0);

/** A skill of 0 must be text, as the number is a blank. */
const cells = (skills) => row(...skills.map((skill) => `${skill}%`));

/** The chance of being unfinished after 0, 1, 2… days, rolling each member's die on each day. */
function unfinishedByDay(difficulty, skills) {
  const dice = skills.map((skill) => {
    const faces = new Map();
    for (const score of span(1, 100).map((roll) => scoreOf(skill, roll))) faces.set(score, (faces.get(score) ?? 0) + 1);
    return [...faces];
  });
  let chances = new Float64Array(difficulty);
  let [low, high] = [0, 1];
  chances[0] = 1;
  const unfinished = [1];
  while (unfinished.at(-1) > 1e-15) {
    for (const faces of dice) {
      const next = new Float64Array(difficulty + 100);
      for (const [score, ways] of faces)
        for (let at = low; at < high; at++) next[at + score] += (chances[at] * ways) / 100;
      chances = next;
      high = Math.min(difficulty, high + 100);
      while (low < high && chances[low] < 1e-24) low++;
      while (low < high && chances[high - 1] < 1e-24) high--;
    }
    unfinished.push(total(chances.subarray(low, high)));
  }
  return unfinished;
}

describe("against day-by-day convolution", () => {
  test.each([
    [1, [50]],
    [2, [2]],
    [100, [0]],
    [101, [1]],
    [250, [2]],
    [700, [0, 1, 2, 3]],
    [99, [99]],
    [100, [100, 120]],
    [300, [50, 25]],
    [150, Array(200).fill(0)],
    [3000, span(1, 60)],
    [12_000, Array(200).fill(25)],
    [10_000, [65, 50, 20]],
    [20_000, [99]],
  ])("difficulty %i for %j", (difficulty, skills) => {
    const [team, unfinished] = [cells(skills), unfinishedByDay(difficulty, skills)];
    const days = span(1, unfinished.length - 1);
    const odds = RESEARCH.ODDS(difficulty, team, column(...days, 1e9)).flat();
    expect(Math.max(...days.map((day) => Math.abs(odds[day - 1] - (1 - unfinished[day]))))).toBeLessThan(1e-10);
    expect(odds.at(-1)).toBe(1);
    expect(Math.abs(RESEARCH.DAYS(difficulty, team) - total(unfinished))).toBeLessThan(1e-9);
    const confidences = [0.003, 0.31, 0.9, 0.999999];
    expect(RESEARCH.DAYS(difficulty, team, row(...confidences))).toEqual(
      row(...confidences.map((sure) => unfinished.findIndex((chance) => 1 - chance >= sure - 1e-13))),
    );
  });
});

describe("at the limit of 1,000,000", () => {
  test("a skill of 0 needs 10,000 crits, so its days are binomial", () => {
    const days = 1_005_000;
    // The binomial's terms, relative to the one at 10,000 crits.
    let [above, below] = [0, 0];
    for (let crits = 10_000, term = 1; term > 1e-20; term *= (days - crits) / ++crits / 99) above += term;
    for (let crits = 10_000, term = 1; term > 1e-20;) below += term *= (99 * crits) / (days - --crits);
    expect(RESEARCH.ODDS(1e6, "0", days)).toBeCloseTo(above / (above + below), 9);
    expect(RESEARCH.DAYS(1e6, "0")).toBeCloseTo(1e6, 8);
  });

  test.each([2, 50, 99])("expected days for a skill of %i follow the day-by-day recurrence", (skill) => {
    const scores = span(1, 100)
      .map((roll) => scoreOf(skill, roll))
      .filter((score) => score > 0);
    const rate = total(scores) / 100;
    // Days beyond points ÷ rate stay small, which keeps a million steps precise.
    const extra = new Float64Array(1e6 + 101).map((_, at) => Math.max(0, 100 - at) / rate);
    for (let at = 101; at < extra.length; at++) {
      for (const score of scores) extra[at] += extra[at - score];
      extra[at] /= scores.length;
    }
    expect(RESEARCH.DAYS(1e6, skill)).toEqual(near(1e6 / rate + extra.at(-1), 1e-13));
  });

  test("a team of 200 has odds that add up to its expected days", () => {
    const team = cells(span(1, 200).map((member) => member % 101));
    const odds = RESEARCH.ODDS(1e6, team, column(...span(1, 400))).flat();
    expect(RESEARCH.DAYS(1e6, team)).toBeCloseTo(1 + total(odds.map((chance) => 1 - chance)), 9);
  });
});

test("the rate is the average of all 100 rolls", () => {
  for (const skill of span(0, 101)) {
    expect(RESEARCH.RATE(`${skill}%`)).toEqual(near(total(span(1, 100).map((roll) => scoreOf(skill, roll))) / 100));
  }
});

test("hired help has the source's skills, and a blank is nobody", () => {
  expect(RESEARCH.RATE(column("Scientist", null, "outside field", "lab assistant"))).toBe(
    RESEARCH.RATE(row(50, 0.2, "25 percent")),
  );
  expect(RESEARCH.RATE(row(50, "asistant"))).toEqual(invalid("team", "Did you mean Assistant"));
});

test("a confidence is below 100%, and one that is just met is enough", () => {
  expect(RESEARCH.DAYS(100, 50, row(0.01, 0.011, 1, 100))).toEqual(
    row(1, 2, invalid("confidence"), invalid("confidence")),
  );
  expect(RESEARCH.DAYS(500, 50, 90)).toBe(RESEARCH.DAYS(500, 50, 0.9));
});

test("days may be given in weeks, and only whole ones count", () => {
  const fortnight = RESEARCH.ODDS(200, 50, 14);
  expect(RESEARCH.ODDS(200, 50, row("2 weeks", 14.9, "0", "2 months"))).toEqual(
    row(fortnight, fortnight, 0, invalid("days", "weeks")),
  );
});

describe("a tally", () => {
  const TEAM = row(60, null, "assistant");

  test("scores the number rolled, and 100 for a crit", () => {
    const rolls = table`
      60  | 5 | 26
      |
      1   | 1 | 1
      '00 |   | 25`;
    expect(RESEARCH.TALLY(TEAM, rolls, 260)).toEqual([
      [60, 60, 0, false],
      ["", "", "", ""],
      [200, 260, 2, true],
      [25, 285, 2, true],
    ]);
  });

  test("has no verdict without a difficulty", () =>
    expect(RESEARCH.TALLY(TEAM, row(7, 0, 0))).toEqual(row(7, 7, 0, "")));

  test("keeps its shape before the first roll", () => {
    expect(RESEARCH.TALLY(TEAM, [Array(3).fill(0), Array(3).fill(0)])).toEqual(Array(2).fill(["", "", "", ""]));
  });

  test("has no running total after a bad roll", () => {
    const bad = invalid("rolls", "101");
    expect(RESEARCH.TALLY(50, column(10, 101, 20))).toEqual([
      [10, 10, 0, ""],
      [bad, bad, bad, ""],
      [20, bad, bad, ""],
    ]);
  });

  test("needs a column for each member", () => expect(RESEARCH.TALLY(TEAM, row(1, 2))).toEqual(invalid("1×2", "3")));
});

test.each([[[0]], [[2, 3]], [[65, 50, 25]], [[99]]])(
  "every difficulty to 6,000 for %j has its expected days",
  (skills) => {
    // Whole numbers of ways keep the recurrence itself exact enough.
    const all = 100 ** skills.length;
    let day = [1];
    for (const skill of skills) {
      const next = Array(day.length + 100).fill(0);
      day.forEach((ways, points) => span(1, 100).forEach((roll) => (next[points + scoreOf(skill, roll)] += ways)));
      day = next;
    }
    const expected = [];
    for (let at = 0; at < 6000; at++) {
      expected[at] = (all + total(day.map((ways, points) => ways * (expected[at - points] ?? 0)))) / (all - day[0]);
    }
    const days = RESEARCH.DAYS(column(...span(1, 6000)), cells(skills)).flat();
    expect(Math.max(...days.map((got, at) => Math.abs(got - expected[at])))).toBeLessThan(1e-9);
  },
);
