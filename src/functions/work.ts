import { remembering } from "../rules/shared/memory";

/** A job that pauses when its time is up. Excel restarts an add-in that is busy for five seconds. */
export type Work<T> = Generator<void, T, void>;

const turn = { ends: Infinity };

const isOverdue = (): boolean => turn.ends !== Infinity && Date.now() >= turn.ends;

/** Carries on until the work is done, or until its first chance to pause after this long. */
export function workFor<T>(milliseconds: number, work: Work<T>): IteratorResult<void, T> {
  turn.ends = Date.now() + milliseconds;
  try {
    return work.next();
  } finally {
    turn.ends = Infinity;
  }
}

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function* pause(): Work<void> {
  if (isOverdue()) yield;
}

/** For a quick answer where work is expected. */
// eslint-disable-next-line require-yield -- it is never long enough to pause
export function* done<T>(value: T): Work<T> {
  return value;
}

/** No generator, since engines optimise a plain loop sooner. Returns the first index that it did not visit. */
function visitUntilOverdue(at: number, count: number, visit: (at: number) => void, stride: number): number {
  while (at < count) {
    const { computed } = remembering;
    const stop = Math.min(count, at + stride);
    do visit(at++);
    while (at < stop && remembering.computed === computed);
    if (at < count && isOverdue()) break;
  }
  return at;
}

/** Visits 0 to `count` - 1. Where a visit takes little longer than reading the clock, `stride` of them share a reading. */
export function* each(count: number, visit: (at: number) => void, stride = 1): Work<void> {
  for (let at = 0; at < count;) {
    if (isOverdue()) yield;
    at = visitUntilOverdue(at, count, visit, stride);
  }
}

export function* mapEach<T, R>(items: readonly T[], change: (item: T) => R): Work<R[]> {
  const changed = new Array<R>(items.length);
  yield* each(items.length, (at) => (changed[at] = change(items[at]!)));
  return changed;
}
