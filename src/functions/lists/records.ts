import QuickLRU from "quick-lru";
import { refuse } from "../../rules/shared/refusal";
import { CellError } from "../cells";
import { BLANK } from "../reading";
import type { Field } from "./list";

const MESSAGES = Symbol("messages");

interface Spoiled {
  /** A name may be a user's word, such as `__proto__`, so it follows a space. */
  [MESSAGES]?: Record<` ${string}`, string>;
}

/** One for each name, so that records spoiled alike share a layout and stay small. */
const refusingFields = new QuickLRU<string, PropertyDescriptor>({ maxSize: 100 });

/** Makes a field refuse when it is read, so that a bad cell spoils only the results that need it. */
export function spoil(record: Spoiled, name: string, message: string): void {
  const field = refusingFields.get(name) ?? {
    get(this: Spoiled): never {
      refuse(this[MESSAGES]![` ${name}`]!);
    },
    enumerable: true,
    configurable: true,
  };
  refusingFields.set(name, field);
  (record[MESSAGES] ??= {})[` ${name}`] = message;
  Object.defineProperty(record, name, field);
}

/** Spoiled fields and all. */
export function copyRecord(record: object): object {
  return Object.defineProperties({}, Object.getOwnPropertyDescriptors(record));
}

/** Copies a row's filled cells onto a record. `where` starts the message of any that can't be read. */
export function fillRecord(record: object, fields: Iterable<[string, Field<unknown>]>, where: string): void {
  for (const [name, field] of fields) {
    const value = field.read();
    if (value instanceof CellError) spoil(record, name, `${where}, ${value.message}`);
    else if (value !== BLANK) Object.defineProperty(record, name, { value, enumerable: true, configurable: true });
  }
}
