/** The rules that format 1's fields of traits and spells stand for. A field that is missing had its initial value. */
import { isRecord, sameJson } from "#engine/json.ts";
import type { Data } from "#engine/system.ts";
import { traitWord, type Trait } from "#alpha/rules/traits.ts";

const ATTACK = { power: null as number | null, bonus: 0, damageType: "magic" };
const HEALING = { dice: 1, bonus: 0, revives: false };

export function traitRules({ effects }: Data): Data[] {
  // The cast: format 1's schema held them to this shape.
  const traits = (Array.isArray(effects) ? effects.filter(isRecord) : []) as unknown as Trait[];
  return traits.flatMap((trait) => traitWord(trait) ?? []).map((word) => ({ when: { type: "always" }, do: [word] }));
}

function sum(dice: number, flat: number): string {
  if (!dice) return String(flat);
  return flat ? `${dice}d6${flat > 0 ? "+" : ""}${flat}` : `${dice}d6`;
}

function spellVerb({ effect, attack, healing }: Data): Data | undefined {
  if (effect === "healing") {
    const { dice, bonus, revives } = { ...HEALING, ...(healing as object) };
    return { type: "heal", amount: sum(dice, bonus), source: revives ? "resurrection" : "magic" };
  }
  if (effect !== "attack") return undefined;
  const { power, bonus, damageType } = { ...ATTACK, ...(attack as object) };
  return { type: "attack", power: String(power ?? "PdF"), skill: "with", amount: sum(1, bonus), damageType };
}

export function spellRules(system: Data): Data[] {
  const verb = spellVerb(system);
  const cost = [{ type: "mana", amount: String(system.cost ?? 1) }];
  return verb ? [{ when: { type: "use" }, to: { type: "targets" }, cost, do: [verb] }] : [];
}

/** The migration to format 2 erased which effect a spell had, and left its numbers. Those that were typed tell which. */
export function spellRulesFromRemains(system: Data): Data[] {
  const wasTyped = (name: string, usual: object): boolean =>
    !sameJson({ ...usual, ...(system[name] as object) }, usual);
  const [attacks, heals] = [wasTyped("attack", ATTACK), wasTyped("healing", HEALING)];
  return attacks === heals ? [] : spellRules({ ...system, effect: attacks ? "attack" : "healing" });
}
