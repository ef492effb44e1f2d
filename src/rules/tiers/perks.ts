import { refuse } from "../shared/refusal";
import { nearest, unknownWord, wordKey } from "../shared/words";
import type { PerkEffect, Tier } from "./tables";

export interface Perk {
  readonly name: string;
  readonly key: string;
  readonly slot: number;
  readonly effects: PerkEffect[];
  /** Word keys. */
  readonly excludes: Set<string>;
}

interface Slot {
  /** Under their word keys. */
  readonly perks: Map<string, Perk>;
  readonly names: string[];
}

interface TypePerks {
  readonly type: string;
  readonly slots: Map<number, Slot>;
  /** The word keys of its perks, in any slot. */
  readonly keys: Set<string>;
}

export interface PerkTable {
  readonly effects: readonly PerkEffect[];
  /** Under their word keys. */
  readonly types: ReadonlyMap<string, TypePerks>;
  readonly typeNames: readonly string[];
}

export interface Fitting {
  readonly perks: readonly Perk[];
  readonly problems: readonly string[];
}

function entryIn<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

export function perkTable(effects: readonly PerkEffect[]): PerkTable {
  const types = new Map<string, TypePerks>();
  for (const effect of effects) {
    const { type, slot, perk: name } = effect;
    const key = wordKey(name);
    const ofType = entryIn(types, wordKey(type), (): TypePerks => ({ type, slots: new Map(), keys: new Set() }));
    const { perks, names } = entryIn(ofType.slots, slot, (): Slot => ({ perks: new Map(), names: [] }));
    if (!perks.has(key)) names.push(name);
    const perk = entryIn(perks, key, (): Perk => ({ name, key, slot, effects: [], excludes: new Set() }));
    ofType.keys.add(key);
    perk.effects.push(effect);
    for (const excluded of effect.excludes ?? []) perk.excludes.add(wordKey(excluded));
  }
  return { effects, types, typeNames: [...types.values()].map(({ type }) => type) };
}

function unknownType(type: string, { typeNames }: PerkTable): string {
  return unknownWord(type, "weapon type in the perk table", typeNames);
}

/** In the order in which the table first names them, in any slot. */
export function perksOffered(table: PerkTable, type: string, slot: number): Perk[] {
  const { slots, keys } = table.types.get(wordKey(type)) ?? refuse(`type: ${unknownType(type, table)}`);
  return [...keys].flatMap((key) => slots.get(slot)?.perks.get(key) ?? []);
}

/** Why a perk can't join those already fitted, if it can't. */
export function clash(perk: Perk, fitted: readonly Perk[]): string | undefined {
  if (fitted.some(({ key }) => key === perk.key)) return `${perk.name} is repeated in slot ${perk.slot}.`;
  const rival = fitted.find(({ key, excludes }) => excludes.has(perk.key) || perk.excludes.has(key));
  return rival && `${perk.name} is excluded by ${rival.name}.`;
}

export function slotIsUnlocked(slot: number, tier: number, tiers: readonly Tier[]): boolean {
  return tiers.some((step) => step.tier <= tier && step.slot === slot);
}

function offTable(name: string, slot: number, ofType: TypePerks): string {
  const hint = ofType.keys.has(wordKey(name)) ? undefined : nearest(name, ofType.slots.get(slot)?.names ?? []);
  return `${name} is not a slot ${slot} perk for ${ofType.type}.${hint ? ` Did you mean ${hint}?` : ""}`;
}

/** Sorts the names in a weapon's slots (`""` for an empty one) into perks that work and problems. */
export function fitPerks(
  weapon: { readonly type: string; readonly tier: number; readonly slots: readonly string[] },
  table: PerkTable,
  tiers: readonly Tier[],
): Fitting {
  const ofType = table.types.get(wordKey(weapon.type));
  const perks: Perk[] = [];
  const problems: string[] = [];
  weapon.slots.forEach((name, index) => {
    const slot = index + 1;
    if (!slotIsUnlocked(slot, weapon.tier, tiers)) {
      if (name) problems.push(`${name} is in slot ${slot}, which is locked at tier ${weapon.tier}.`);
    } else if (!name) problems.push(`Slot ${slot} is unlocked but empty.`);
    else if (!ofType) problems.push(`${name} has no effect: ${unknownType(weapon.type, table)}`);
    else {
      const perk = ofType.slots.get(slot)?.perks.get(wordKey(name));
      const problem = perk ? clash(perk, perks) : offTable(name, slot, ofType);
      if (problem) problems.push(problem);
      else if (perk) perks.push(perk);
    }
  });
  return { perks, problems };
}
