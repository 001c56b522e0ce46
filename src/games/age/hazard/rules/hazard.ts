import type { Action } from "#engine/action/action.ts";
import { Impossible, roll } from "#engine/procedure.ts";
import { hazardDice } from "#age/advanced/rules/setup.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { landBlow } from "#age/harm/rules/blow.ts";
import { sum } from "#age/rules/terms.ts";

export interface Hazard {
  /** The NA that gives its dice. */
  target: number;
  penetrating: boolean;
  victims: { uuid: string }[];
}

/** `amount` is the narrator's number in place of the dice. */
export type HazardRecord = Hazard & { faces: number[]; amount?: number };

/** A8: one roll of damage for everyone caught in it. */
export const HAZARD: Action<Hazard, Hazard, HazardRecord, AgeSnapshot> = {
  plan(_snapshot, _who, plan) {
    if (!plan.victims.length) throw new Impossible("Request.Nobody");
    return { plan, objections: [] };
  },
  *roll(_snapshot, who, plan) {
    return { ...plan, faces: yield* roll(who, "hazard", hazardDice(plan.target)) };
  },
  targets: ({ victims }) => victims.map(({ uuid }) => uuid),
  keyOf: (at) => `hit${at}`,
  lands: ({ characters }, _origin, { victims, faces, amount = sum(faces), penetrating }, rows) =>
    rows.map((at) => {
      const who = victims[at]?.uuid ?? "";
      const victim = characters.get(who);
      const changes = victim ? landBlow(victim, { parts: [{ amount, penetrating }] }).changes : [];
      return { who, key: HAZARD.keyOf(at), changes };
    }),
  succeeds: () => true,
};
