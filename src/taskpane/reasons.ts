import { Refusal } from "../rules/shared/refusal";

export function reasonOf(thrown: unknown): string {
  return ((thrown instanceof Error || thrown instanceof Refusal) && thrown.message) || String(thrown);
}

export function unlessRefused<T>(result: T | Refusal): T | undefined {
  return result instanceof Refusal ? undefined : result;
}
