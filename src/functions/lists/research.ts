import { Forecast } from "../../rules/research/forecast";
import { dayOfWork, MOST_MEMBERS, type Team } from "../../rules/research/team";
import { refuse } from "../../rules/shared/refusal";

import { CellError, type Grid, type Result } from "../cells";
import { isBlank } from "../readers/blank";
import { d100, skill } from "../readers/numbers";
import type { Reader } from "../readers/reader";
import { RangeReader, unwrap } from "../reading";
import { Room } from "../room";
import { roleTable } from "../tables/research";
import type { Rulebook } from "../tables/rulebook";
import { each, mapEach, type Work } from "../work";

/** A skill for each cell of the team's range, and nothing for a blank one. */
export type Seats = readonly (number | undefined)[];

export const member: Reader<number> = {
  read(cell, book) {
    const role = typeof cell === "string" ? book.find(roleTable, cell) : undefined;
    if (role) return role.skill;
    // `Scientist 2` is somebody's name, and no skill of 2.
    return typeof cell === "string" && /\p{L}/u.test(cell.replace(/percent$/i, ""))
      ? book.row(roleTable, cell).skill
      : skill.read(cell, book);
  },
};

export function teamIn(seats: Seats): Team {
  return seats.filter((seat) => seat !== undefined);
}

export function* readSeats(grid: Grid, book: Rulebook): Work<Seats> {
  const reader = new RangeReader({ label: "a member", reader: member, blank: undefined }, book);
  const seats: (number | undefined)[] = [];
  let members = 0;
  yield* each(grid.length, (row) => {
    for (const cell of grid[row]!) {
      const seat = unwrap(reader.read(cell));
      if (seat !== undefined && ++members > MOST_MEMBERS) refuse(`is over the limit of ${MOST_MEMBERS} members.`);
      seats.push(seat);
    }
  });
  return seats;
}

export function* readForecast(grid: Grid, book: Rulebook): Work<Forecast> {
  return new Forecast(teamIn(yield* readSeats(grid, book)));
}

export function tally(seats: Seats, rolls: Grid, difficulty: number | undefined, book: Rulebook): Work<Result> {
  const columns = rolls[0]!.length;
  if (columns !== seats.length) {
    refuse(
      `rolls is ${rolls.length}×${columns} and team has ${seats.length} cells. Give each member one column of rolls.`,
    );
  }
  const room = new Room(rolls.length, 4);
  const reader = new RangeReader({ label: "rolls", reader: d100, blank: undefined }, book);
  let [total, crits] = [0, 0];
  let spoiled: CellError | undefined;
  return mapEach(rolls, (cells) => {
    if (cells.every(isBlank)) return ["", "", "", ""];
    const day: (number | undefined)[] = [];
    let error: CellError | undefined;
    for (let member = 0; member < columns && !error; member++) {
      const roll = reader.read(cells[member]);
      if (roll instanceof CellError) error = room.keepError(roll);
      else day.push(roll);
    }
    const work = dayOfWork(seats, day);
    // The running figures depend on every earlier day.
    spoiled ??= error;

    if (spoiled) return [error ?? work.points, spoiled, spoiled, difficulty === undefined ? "" : spoiled];
    total += work.points;
    crits += work.crits;
    return [work.points, total, crits, difficulty === undefined ? "" : total >= difficulty];
  });
}
