/** The damage types, level and kind of attack that an erased trait had, as far as its name or its owner tells. */
import type { Data } from "#engine/system.ts";
import { entryId, type ActorSource, type Source } from "#host/migration/steps.ts";
import type { Recalled } from "#host/migration/mend.ts";
import { fold } from "#host/text.ts";
import type { DamageTag } from "#alpha/rules/characteristics.ts";
import { LEVELLED_EFFECTS, TYPED_EFFECTS, type Trait } from "#alpha/rules/traits.ts";

const DAMAGE_WORDS: Record<DamageTag, RegExp> = {
  cutting: /\b(cort[ea]|cutting|slash)/,
  piercing: /\b(perfura|pierc)/,
  crushing: /\b(esmaga|contus|crush)/,
  fire: /\b((?<!poder de )fogo|calor|fire)\b/,
  cold: /\b(frio|gelo|cold|ice)\b/,
  electric: /\b(elec?tric|raio|relampago|lightning)/,
  chemical: /\b(quimic|acid|veneno|chemical)/,
  sonic: /\b(sonic|som\b|sound\b)/,
  magic: /\b(magia|magic)/,
};

/** 0.1.0's ready characters that had such a trait: id, name, and their damage types. Their levels were all 1. */
const READY: [string, string, DamageTag[]][] = [
  ["baraoVoltagem000", "Barão Voltagem", ["electric"]],
  ["caveiraDePlantao", "Caveira de Plantão", ["cutting", "piercing"]],
  ["cuca000000000000", "Cuca", []],
  ["droneDeCobranca0", "Drone de Cobrança", ["electric"]],
  ["loiraDoBanheiro0", "Loira do Banheiro", ["cutting", "piercing"]],
  ["muricocaGigante0", "Muriçoca Gigante", ["chemical"]],
  ["zeParafuso000000", "Zé Parafuso", []],
];

/** An item that came inside a ready character has its entry's own id. */
function readyTypes(item: Source, owner: ActorSource | undefined): DamageTag[] | undefined {
  if (!owner || item._id !== entryId(item)) return undefined;
  return READY.find(([id, name]) => [owner._id, entryId(owner)].includes(id) || owner.name.startsWith(name))?.[2];
}

/** What follows a colon is a name of the owner's own, whatever numbers it holds. */
function levelIn(name: string): number | undefined {
  const [, digits, roman] = /^[^:]*?(?:[\s(×x](\d{1,2})x?|\s(i{1,3}))\b/.exec(name) ?? [];
  return Number(digits) || roman?.length;
}

function modeIn(name: string): Trait["mode"] {
  const [melee, ranged] = [/\([^)]*\b(f|forca)\b/.test(name), /\([^)]*\b(pdf|poder de fogo)\b/.test(name)];
  if (melee === ranged) return "any";
  return melee ? "melee" : "ranged";
}

/** Whoever raised the maximum again with an effect on the item would now get it twice. */
const isMadeUpFor = ({ effect }: Trait, { effects }: Source): boolean =>
  (effect === "extraPv" && JSON.stringify(effects).includes("system.health.max")) ||
  (effect === "extraPm" && JSON.stringify(effects).includes("system.mana.max"));

export function recallChoices(fields: Data, item: Source, owner?: ActorSource): Recalled | undefined {
  const [trait] = (fields.effects ?? []) as Trait[];
  if (!trait) return { fields };
  if (isMadeUpFor(trait, item)) return undefined;
  const name = fold(item.name);
  const ready = readyTypes(item, owner);
  if (TYPED_EFFECTS.some((one) => one === trait.effect)) {
    const named = (Object.keys(DAMAGE_WORDS) as DamageTag[]).filter((tag) => DAMAGE_WORDS[tag].test(name));
    const known = named.length ? named : (ready ?? []);
    return known.length ? { fields: { effects: [{ ...trait, damageTypes: known }] } } : { fields, guessed: true };
  }
  if (!LEVELLED_EFFECTS.some((one) => one === trait.effect)) return { fields };
  const level = levelIn(name);
  return { fields: { effects: [{ ...trait, level, mode: modeIn(name) }] }, guessed: !level && !ready };
}
