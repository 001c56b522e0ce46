/** What an attacker chooses, as the table has it and as the rules take it. */
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { distanceBetween, tokenOf } from "#host/foundry/scene.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { readTargets } from "#ui/party.ts";
import { readPicks } from "#features/powers/picks.ts";
import { readChoice, readMode } from "#ui/rolls/arguments.ts";
import { asRefusal } from "#host/executor/host.ts";
import { t, fold } from "#host/text.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { usualAttack, type AttackChoices } from "./rules/gather-attack.ts";
import { APPROACHES } from "./rules/defend.ts";
import { specialsOf } from "./rules/special.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { interferers } from "./interference.ts";

export interface Choices extends Omit<AttackChoices, "spell" | "targets" | "distances" | "near"> {
  targets: Actor[];
  mode: Mode;
}

export const LIMITS = {
  attacks: [1, 99],
  special: [0, 99],
  powerBonus: [-99, 99],
  bonus: [-99, 99],
  distance: [0, 999_999],
  cost: [0, 999],
} as const;

export function readLimited(key: keyof typeof LIMITS, value: unknown): number {
  const [min, max] = LIMITS[key];
  return readNumber(value, t(`Alpha.Attack.Field.${key}`), min, max, key !== "distance");
}

function usualOrRefuse(...given: Parameters<typeof usualAttack>): AttackChoices {
  try {
    return usualAttack(...given);
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Checks what a macro, a hook or the dialog gave, and fills in the rest. */
export function readChoices(actor: Actor, given: Partial<Choices>, power = ""): Choices {
  const character = alphaCharacter(actor);
  const usual = usualOrRefuse(character, { ranged: given.ranged, power });
  const specials = specialsOf(VOCABULARY, character, usual.ranged);
  const move = specials.find(({ id, name }) => id === given.move || fold(name) === fold(String(given.move)));
  if (given.move && !move && (given.special ?? 1)) throw new Refusal("Power.NoSuchPick", { name: String(given.move) });
  const number = (key: keyof typeof LIMITS, open = true): number =>
    readLimited(key, (open ? given[key] : null) ?? usual[key]);
  return {
    ranged: usual.ranged,
    power,
    move: move?.id ?? "",
    picks: readPicks(VOCABULARY, character, given.picks),
    targets: readTargets("alpha", given.targets),
    approach: readChoice("Alpha.Attack.Field.approach", given.approach ?? usual.approach, APPROACHES),
    attacks: number("attacks", !power),
    special: power ? 0 : readLimited("special", given.special ?? move?.level ?? 0),
    powerBonus: number("powerBonus"),
    bonus: number("bonus"),
    damageType: readChoice("Alpha.Attack.Field.damageType", given.damageType ?? usual.damageType, DAMAGE_TAGS),
    magic: usual.magic || Boolean(given.magic),
    distance: (given.distance ?? null) === null ? null : number("distance"),
    cost: number("cost", Boolean(power)),
    mode: readMode(given.mode),
  };
}

/** The actors at some UUIDs, less any that has been deleted, as while a dialog was open. */
export const existing = (uuids: string[]): Actor[] => uuids.flatMap((uuid) => actorAt(uuid) ?? []);

/** The choices for the rules, with the distances that the map gives. */
export function measured(actor: Actor, { targets, mode: _mode, ...choices }: Choices): AttackChoices {
  const from = tokenOf(actor);
  return {
    ...choices,
    spell: "",
    near: choices.power ? interferers(actor) : [],
    targets: targets.map(({ uuid }) => uuid),
    distances: from ? targets.map((one) => distanceBetween(from, tokenOf(one))) : [],
  };
}

/** The present, with all whom an attack concerns. */
export const snapshotFor = (actor: Actor, { targets, near }: AttackChoices): AlphaSnapshot =>
  alphaSnapshot(actor, ...targets, ...near);
