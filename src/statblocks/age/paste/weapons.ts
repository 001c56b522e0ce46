/** Printed attacks as weapons that roll exactly the printed numbers. */
import { itemsOf } from "#host/data/item.ts";
import { ownItem, type Catalogue, type ItemData } from "#statblocks/common/catalogue.ts";
import type { ActorData, Doubt } from "#statblocks/common/game.ts";
import { paragraphs } from "#statblocks/common/html.ts";
import { tryOut } from "#statblocks/common/totals.ts";
import { clamp, type Data } from "#engine/system.ts";
import { total } from "#engine/terms.ts";
import { fold } from "#host/text.ts";
import { attackBonus, weaponDamage } from "#age/attack/numbers.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { bonusTerms } from "#age/character/rules/character.ts";
import { readFormula, type StoredPart } from "#age/rules/parts.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import { formulaText, parseFormula } from "#engine/formula.ts";
import type { MappedAge } from "../text/map.ts";

export type Attack = MappedAge["attacks"][number] & { ranged?: boolean; nonLethal?: boolean };

const BONUS_MAX = 99;
const METRES_IN_A_FOOT = 0.3;
const KINDS: [string, RegExp][] = [
  ["crossbow", /\b(?:besta|crossbow)\b/],
  ["thrown", /\b(?:arremesso|throw(?:ing|n)|javelin|dardo)\b/],
  ["ranged", /\b(?:arco|(?:long|short)?bow|funda|sling|pistola?|mosquete|musket|rifle)\b/],
];

const NATURAL =
  /\b(?:garra|mordida|presa|dente|bico|bicada|chifre|chifrada|cauda|rabo|rabanada|ferrao|ferroada|picada|pata|patada|casco|coice|tentaculo|pinca|asa|punho|soco|chute|cabecada|pancada|pisao|sopro|toque|desarmado|claw|bite|fang|beak|talon|horn|gore|tail|sting|stinger|hoof|hoove|tentacle|pincer|wing|fist|punch|kick|slam|stomp|trample|tusk|breath|touch|unarmed)s?\b/;

export const attackDoubts = ({ bonus, damage }: Attack, index: number): Doubt[] => [
  ...(Math.abs(bonus ?? 0) > BONUS_MAX
    ? [{ code: "invalid" as const, field: `attacks.${index}.bonus`, options: [-BONUS_MAX, BONUS_MAX] }]
    : []),
  ...(damage === null || parseFormula(damage).ok
    ? []
    : [{ code: "invalid" as const, field: `attacks.${index}.damage` }]),
];

/** A yard counts as a metre, as it does in Speed. */
function reachOf({ name, range, ranged }: Attack, known: ItemData | undefined): Data {
  const scale = /feet|ft/i.test(range ?? "") ? METRES_IN_A_FOOT : 1;
  const metres = (range?.match(/\d+/g) ?? []).map((number) => clamp(Math.round(Number(number) * scale), 1, 9999));
  const named = known ? known.system.kind : KINDS.find(([, pattern]) => pattern.test(fold(name)))?.[0];
  if (!metres.length) return { kind: named ?? (ranged ? "ranged" : "melee") };
  const [maximum, normal = null] = metres.toReversed();
  return { kind: named && named !== "melee" ? named : "ranged", range: { normal, maximum } };
}

/** In "1d6+3 + 1d6 penetrante" only the last dice ignore RD. */
function partsOf({ damage, penetrating }: Attack): StoredPart[] {
  if (damage === null) return [];
  const [, first, last] = (penetrating && /^(.+)\+(\d+d\d+(?:[+-]\d+)?)$/.exec(damage)) || [];
  if (!first || !last) return [{ formula: damage, penetrating }];
  return [
    { formula: first, penetrating: false },
    { formula: last, penetrating },
  ];
}

const plus = (formula: string, amount: number): string => {
  const { dice, bonus } = readFormula(formula);
  return formulaText({ dice, bonus: bonus + amount });
};

/** The weapon of an attack, as the compendium has it if it does. `keepAttacks` gives it its numbers. */
export function weaponOf(attack: Attack, note: string, catalogue: Catalogue): ItemData {
  const known = catalogue.find(attack.name, "age-weapon");
  const own = { attack: attack.bonus, damageAttribute: "none", natural: NATURAL.test(fold(attack.name)) };
  const item = known ?? ownItem(attack.name, "age-weapon", "", own);
  Object.assign(item.system, reachOf(attack, known), { description: paragraphs([note]) + item.system.description });
  if (attack.nonLethal) item.system.nonLethal = true;
  return { ...item, _id: foundry.utils.randomID() };
}

/** Where a weapon would not roll what is printed, fixes it at that, less what effects are going to add. */
export function keepAttacks(data: ActorData, printed: ReadonlyMap<ItemData, Attack>): void {
  const actor = tryOut(data);
  const extra = total(bonusTerms(ageCharacter(actor), "damage"));
  const weapons = itemsOf(actor, WeaponModel);
  for (const [{ _id }, attack] of printed) {
    const system = data.items.find((item) => item._id === _id)?.system;
    const weapon = weapons.find(({ parent }) => parent.id === _id);
    if (!weapon || !system || attack.bonus === null) continue;
    if (attackBonus(actor, weapon) !== attack.bonus) {
      weapon.attack = 0;
      system.attack = clamp(attack.bonus - attackBonus(actor, weapon), -BONUS_MAX, BONUS_MAX);
    }
    const parts = partsOf(attack);
    const wanted = parts.map(({ formula, penetrating }) => [plus(formula, 0), penetrating]);
    const rolled = weaponDamage(actor, weapon).map(({ text, penetrating }) => [text, penetrating]);
    if (String(rolled) === String(wanted)) continue;
    system.damageAttribute = "none";
    system.parts = parts.map((part, index) => (index ? part : { ...part, formula: plus(part.formula, -extra) }));
  }
}
