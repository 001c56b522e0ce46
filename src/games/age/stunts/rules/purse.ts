import { entry, whole } from "#engine/check.ts";
import { sum } from "#age/rules/terms.ts";

export const STUNT_KINDS = ["combat", "spell", "exploration", "social"] as const;
export type StuntKind = (typeof STUNT_KINDS)[number];

export const STUNT_EFFECTS = [
  "none",
  "damage",
  "pierce",
  "condition",
  "defense",
  "move",
  "spellpower",
  "mana",
  "extraAction",
] as const;

/** K11: what a stunt does, as data. `amount` counts d6, Defesa, metres, Poder de Feitiço, PM or actions. */
export interface StuntEffect {
  type: (typeof STUNT_EFFECTS)[number];
  amount: number;
  /** The condition's id, for that type. */
  condition: string;
}

export interface Stunt {
  id: string;
  cost: number;
  kind: StuntKind;
  /** How many times a roll; 0 is any number. */
  limit: number;
  effect: StuntEffect;
}

/** The PF of one roll and what they have bought. */
export interface StuntPurse<S extends Stunt = Stunt> {
  points: number;
  /** One entry a purchase. */
  bought: readonly S[];
  /** The kinds that fit the roll; any, if left out. */
  kinds?: readonly StuntKind[];
  /** False when the roll deals no damage, so that more dice or less RD would do nothing. */
  damaging?: boolean;
  /** T4: the result was applied, or the actor has since rolled a test that no stunt granted. */
  lapsed?: boolean;
}

export type StuntRefusal = "lapsed" | "kind" | "limit" | "points";

/** The kinds of stunt that fit a kind of roll. */
export function stuntKindsFor(roll: "attack" | "spell" | "test"): StuntKind[] {
  return entry<string, StuntKind[]>(
    "roll",
    { attack: ["combat"], spell: ["spell"], test: ["exploration", "social"] },
    roll,
  );
}

/** The PF not yet spent. */
export function stuntPointsLeft({ points, bought }: StuntPurse): number {
  return whole("points", points) - sum(bought.map((stunt) => stunt.cost));
}

/** Why a stunt cannot be bought now, or null if it can. */
export function stuntRefusal(stunt: Stunt, purse: StuntPurse): StuntRefusal | null {
  const { kinds = STUNT_KINDS, damaging = true } = purse;
  if (purse.lapsed) return "lapsed";
  if (!kinds.includes(stunt.kind) || (!damaging && ["damage", "pierce"].includes(stunt.effect.type))) return "kind";
  if (stunt.limit && purse.bought.filter(({ id }) => id === stunt.id).length >= stunt.limit) return "limit";
  return whole("cost", stunt.cost) > stuntPointsLeft(purse) ? "points" : null;
}

/** The stunts that fit and can be paid for, cheapest first. */
export function affordableStunts<S extends Stunt>(stunts: readonly S[], purse: StuntPurse): S[] {
  return stunts.filter((stunt) => !stuntRefusal(stunt, purse)).sort((a, b) => a.cost - b.cost);
}

/** The purchases after taking back the latest one of a stunt. */
export function returnStunt<S extends Stunt>(id: string, bought: readonly S[]): S[] {
  const last = bought.findLastIndex((stunt) => stunt.id === id);
  return bought.filter((_, index) => index !== last);
}

/** What the purchases do together. RD is halved once, and a condition is set once. */
export function stuntEffects(bought: readonly Pick<Stunt, "effect">[]): {
  damageDice: number;
  halveReduction: boolean;
  conditions: string[];
  defense: number;
  move: number;
  spellpower: number;
  mana: number;
  extraActions: number;
} {
  const of = (type: StuntEffect["type"]): StuntEffect[] =>
    bought.map(({ effect }) => effect).filter((effect) => effect.type === type);
  const total = (type: StuntEffect["type"]): number => sum(of(type).map(({ amount }) => amount));
  return {
    damageDice: total("damage"),
    halveReduction: of("pierce").length > 0,
    conditions: [...new Set(of("condition").map(({ condition }) => condition))].filter(Boolean),
    defense: total("defense"),
    move: total("move"),
    spellpower: total("spellpower"),
    mana: total("mana"),
    extraActions: total("extraAction"),
  };
}
