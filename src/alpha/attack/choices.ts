/** What an attacker chooses, as the table has it and as the rules take it. */
import { readNumber } from "../../core/forms/values.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { distanceBetween, tokenOf } from "../../core/foundry/scene.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { readTargets } from "../../core/party.ts";
import { readChoice, readMode } from "../../core/rolls/arguments.ts";
import { t } from "../../core/text.ts";
import { alphaCharacter } from "../data/snapshot.ts";
import { usualAttack, type AttackChoices } from "../rules/attacking.ts";
import { DAMAGE_TAGS } from "../rules/characteristics.ts";
import { APPROACHES } from "../rules/defending.ts";

export interface Choices extends Omit<AttackChoices, "spell" | "targets" | "distances"> {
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

/** Checks what a macro, a hook or the dialog gave, and fills in the rest. */
export function readChoices(actor: Actor, given: Partial<Choices>, spell?: Item): Choices {
  const usual = usualAttack(alphaCharacter(actor), { ranged: given.ranged, spell: spell?.id ?? "" });
  const number = (key: keyof typeof LIMITS, open = true): number =>
    readLimited(key, (open ? given[key] : null) ?? usual[key]);
  return {
    ranged: usual.ranged,
    targets: readTargets("alpha", given.targets),
    approach: readChoice("Alpha.Attack.Field.approach", given.approach ?? usual.approach, APPROACHES),
    attacks: number("attacks", !spell),
    special: number("special", !spell),
    powerBonus: number("powerBonus"),
    bonus: number("bonus"),
    damageType: readChoice("Alpha.Attack.Field.damageType", given.damageType ?? usual.damageType, DAMAGE_TAGS),
    magic: usual.magic || Boolean(given.magic),
    distance: (given.distance ?? null) === null ? null : number("distance"),
    cost: number("cost", Boolean(spell)),
    mode: readMode(given.mode),
  };
}

/** The actors at some UUIDs, less any that has been deleted, as while a dialog was open. */
export const existing = (uuids: string[]): Actor[] => uuids.flatMap((uuid) => actorAt(uuid) ?? []);

/** The choices for the rules, with the distances that the map gives. */
export function measured(actor: Actor, { targets, mode: _mode, ...choices }: Choices, spell?: Item): AttackChoices {
  const from = tokenOf(actor);
  return {
    ...choices,
    spell: spell?.id ?? "",
    targets: targets.map(({ uuid }) => uuid),
    distances: from ? targets.map((one) => distanceBetween(from, tokenOf(one))) : [],
  };
}
