import { describe, expect, test } from "vitest";
import { ARMORY, column, DICE, GUN, invalid, row, TIER, UNIT, unknown, WMOD } from "../support/formulas";

describe("ranges", () => {
  test("a column and a row make a grid", () => {
    expect(WMOD.COST(column(100, 200), row("Easy", "Heroic"))).toEqual([
      [15, 50],
      [30, 100],
    ]);
  });

  test.each([5, 5000, 20_000])("a long column with %i different cells gives each its own result", (kinds) => {
    const bonuses = Array.from({ length: 20_000 }, (_, at) => 1 + (at % kinds));
    const dice = bonuses.map((bonus) => [`1d6+${bonus}`]);
    expect(DICE.MAX(dice).flat()).toEqual(bonuses.map((bonus) => bonus + 6));
    expect(DICE.ODDS(dice, column(...bonuses.map((bonus) => bonus + 4))).flat()).toEqual(bonuses.map(() => 0.5));
  });

  test("shapes that don't fit are both named", () => {
    expect(WMOD.COST(column(1, 2, 3), column("Easy", "Easy"))).toEqual(invalid("price is 3×1", "difficulty is 2×1"));
  });

  test("a function that returns a row takes columns only", () => {
    expect(TIER.ATTEMPT(row(1, 2), 10)).toEqual(invalid("tier is 1×2", "column"));
  });

  test("a function that returns a table takes single values", () => {
    expect(DICE.DIST(column("d4", "d6"))).toEqual(invalid("dice is 2×1", "one value"));
  });
});

describe("errors", () => {
  test("a bad cell spoils only its own result, or its own row", () => {
    expect(DICE.MAX(column("d4", "oops", "d8"))).toEqual(column(4, invalid("oops"), 8));
    expect(TIER.ATTEMPT(column(9, 1), 20)).toEqual([Array(3).fill(invalid("tier", "9")), [true, 1, 1000]]);
  });

  test("a message has the argument, what it got, the nearest word and what would work", () => {
    expect(WMOD.COST(1, "Modrate").message).toBe(
      'difficulty: "Modrate" is not a known difficulty. Did you mean Moderate? ' +
        "Use Easy, Moderate, Difficult, Very Difficult or Heroic.",
    );
  });

  test("long input leaves room for the advice", () => {
    expect(WMOD.COST(1, "z".repeat(900))).toEqual(invalid("or Heroic."));
  });

  test("an error passed in comes out, even beside a blank or in place of a table", () => {
    expect(WMOD.DAMAGE({ code: "#DIV/0!" }, null)).toEqual(invalid("damage", "#DIV/0!"));
    expect(GUN.DAMAGE({ code: "#N/A" })).toEqual(unknown("gun", "#N/A"));
    expect(UNIT.LIST({ code: "#REF!" })).toEqual(invalid("weapons", "#REF!"));
    expect(TIER.COST(1, { code: "#REF!" })).toEqual(invalid("houseRules", "#REF!"));
  });
});

test("a required blank gives a blank, so that formulas fill down", () => {
  expect(WMOD.DAMAGE(column(0, null, "", " ", "—", "2D6"), "Easy")).toEqual(column("", "", "", "", "", "2D6+1"));
});

test("case, spaces, punctuation and footnote marks don't matter in words", () => {
  expect(WMOD.COST(100, row("very diff.", " VERY\u00a0 DIFFICULT", "Very-Difficult*"))).toEqual(row(35, 35, 35));
});

describe("built-in tables", () => {
  test("every name gives a table", () => {
    const names = ARMORY.TABLE().flat();
    expect(names).toEqual(expect.arrayContaining(["Tiers", "Guns", "Armor", "Unit weapons", "Time"]));
    for (const name of names) expect(ARMORY.TABLE(name).length, name).toBeGreaterThan(1);
  });

  test("a lookup gives one cell", () => {
    expect(ARMORY.LOOKUP("armor", "plate carrier:", row("ap", "Cost", "Traits"))).toEqual(row(12, 1000, ""));
    expect(ARMORY.LOOKUP("Tiers", row(2, "Tier 3", "0"), "Cost")).toEqual(row(2000, 5000, 0));
    expect(ARMORY.LOOKUP("Time chart", row("00", "71-79"), "Very Diff.")).toEqual(row(168, 98));
  });

  test("an unknown table or key is #N/A, and an unknown column #VALUE!", () => {
    expect(ARMORY.TABLE("Gnus")).toEqual(unknown("name", "Guns"));
    expect(ARMORY.LOOKUP("Guns", "SNG", "Cost")).toEqual(unknown("key", "SMG"));
    expect(ARMORY.LOOKUP("Carrying", row(1.2, -12, 30), "Light")).toEqual(row(...Array(3).fill(unknown("key"))));
    expect(ARMORY.LOOKUP("Time", 101, "Easy")).toEqual(unknown("key"));
    expect(ARMORY.LOOKUP("Guns", "SMG", "Coast")).toEqual(invalid("column", "Cost"));
  });
});
