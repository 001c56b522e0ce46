/** What an attacker chooses, as the table has it and as the rules take it. */
import { readNumber } from "../../core/forms/values.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { distanceBetween, tokenOf } from "../../core/foundry/scene.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { readTargets } from "../../core/party.ts";
import { readPicks } from "../../core/powers/picks.ts";
import { readChoice, readMode } from "../../core/rolls/arguments.ts";
import { asRefusal } from "../../core/table/host.ts";
import { t, fold } from "../../core/text.ts";
import { alphaCharacter, alphaSnapshot } from "../data/snapshot.ts";
import type { AlphaSnapshot } from "../rules/character.ts";
import { DAMAGE_TAGS } from "../rules/characteristics.ts";
import { usualAttack, type AttackChoices } from "../rules/declaring.ts";
import { APPROACHES } from "../rules/defending.ts";
import { specialsOf } from "../rules/special.ts";
import { VOCABULARY } from "../rules/vocabulary.ts";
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
