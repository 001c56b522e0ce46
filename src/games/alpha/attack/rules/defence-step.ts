/** K4, K5: the step at which an attack waits for its target to dodge, pay for a reaction, or just defend. */
import { reactionOptions, type Step, type StepOption } from "#engine/action/action.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { testOdds } from "#alpha/rules/test-table.ts";
import { cleavedBefore, defendInTurn } from "./defend-in-turn.ts";
import { decoysLost } from "./decoys.ts";
import { canDodge } from "./defence-dice.ts";
import {
  defend,
  defendByOrder,
  defendWithPe,
  mayBuyDefence,
  gatherDefence,
  reactionSpending,
  reactionsTo,
  returnedAttack,
} from "./defend.ts";
import { dodgeTallies } from "./stance.ts";
import { incomingAt } from "./incoming.ts";
import type { AttackRecord } from "./make-attack.ts";

export const DEFENCE: Step<AttackRecord, AlphaSnapshot> = {
  waits: (record) =>
    record.targets.flatMap(({ who, defence }, at) =>
      defence || cleavedBefore(record, at)?.defence === null ? [] : { at, who },
    ),

  options(snapshot, _origin, record, at) {
    const target = record.targets[at];
    if (!target) return [];
    const coming = incomingAt(record, target);
    const { tests } = gatherDefence(snapshot, target.who, coming);
    const options: StepOption[] = [];
    if (canDodge({ ...tests, dodges: 1 }))
      options.push({ id: "dodge", chance: testOdds({ value: tests.dodge }).success, breaksRule: !tests.dodges });
    options.push({ id: "none" });
    const { length: spent } = target.blows;
    if (mayBuyDefence(present(snapshot, target.who), tests, spent)) options.push({ id: "pe", spent });
    return target.returnedBy ? options : [...options, ...reactionOptions(reactionsTo(snapshot, target.who, coming))];
  },

  *take(snapshot, { who: by }, record, at, { option, spent }) {
    const [attack, target] = [{ ...record, by }, record.targets[at]];
    if (!target || target.defence) throw new Impossible("Notice.Outdated");
    const reaction = option === "dodge" || option === "none" ? undefined : option;
    const {
      outcome,
      changes,
      tallies = [],
    } = yield* option === "pe"
      ? defendWithPe(snapshot, attack, target)
      : defend(snapshot, attack, target, option === "dodge", reaction, spent);
    const answered = { ...target, defence: outcome };
    let targets = record.targets.with(at, answered);
    if (record.cleaves) {
      targets = yield* defendInTurn(snapshot, { ...attack, targets }, at + 1);
      const reached = targets.filter((_one, place) => place > at && !record.targets[place]?.defence);
      tallies.push(...dodgeTallies(snapshot, reached));
      changes.push(...decoysLost(snapshot, reached));
      for (const one of reached) {
        const paid = reactionSpending(snapshot, attack, one);
        changes.push(...paid.changes);
        tallies.push(...paid.tallies);
      }
    }
    // A reflected blow's maker answers it at once, by its standing order if it has one.
    const back = snapshot.characters.has(by) ? returnedAttack(attack, answered) : undefined;
    if (back) {
      back.defence = yield* defendByOrder(snapshot, attack, back);
      targets.push(back);
      changes.push(...decoysLost(snapshot, [back]));
      tallies.push(...dodgeTallies(snapshot, [back]));
    }
    return { outcome: { ...record, targets }, changes, tallies };
  },
};
