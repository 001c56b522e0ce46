import { optionsIn, type Definition } from "#engine/powers/vocabulary.ts";
import { fightOf } from "#engine/snapshot.ts";
import { takeAction, type ActionKind } from "#engine/turn-actions.ts";

const one = { amount: { kind: "amount", initial: "1" } } as const;

/** A turn's actions, and the moment of a stunt. */
export default [
  { part: "when", type: "stunt", kind: "trigger", midRoll: true, other: true, text: "Age.Rule.when.stunt" },
  {
    part: "cost",
    type: "action",
    text: "Age.Rule.cost.action",
    parameters: {
      kind: { kind: "choice", initial: "minor", options: optionsIn(["major", "minor"], "Age.Rule.Action") },
    },
    price: ({ kind }, { snapshot, self }) => ({ changes: takeAction(snapshot, self.id, kind as ActionKind) }),
  },
  {
    part: "do",
    type: "extraAction",
    text: "Age.Rule.do.extraAction",
    parameters: one,
    lands: (_word, { snapshot, target, amount }) =>
      fightOf(snapshot, target.id) ? [{ op: "add", path: "system.actions.extra", amount, max: 99 }] : [],
  },
  { part: "do", type: "move", text: "Age.Rule.do.move", moments: ["stunt"], parameters: one, reminds: true },
] satisfies Definition[];
