import { endEffect } from "#engine/change.ts";
import { optionsIn, type Definition } from "#engine/powers/vocabulary.ts";
import { fightOf } from "#engine/snapshot.ts";
import { ACTION_KINDS, takeAction, type ActionKind } from "#engine/turn-actions.ts";
import { isLaterTurn, turnReached } from "#engine/turns.ts";
import { EXTRA_KINDS } from "#alpha/character/rules/actions.ts";
import { turnsPrepared, windupOf } from "#alpha/character/rules/windup.ts";
import { standingVerb } from "#alpha/rules/parameters.ts";

/** K14, K15: a turn's action and movement, and turns of preparation. */
export default [
  {
    part: "cost",
    type: "action",
    text: "Alpha.Rule.cost.action",
    parameters: { kind: { kind: "choice", initial: "minor", options: optionsIn(ACTION_KINDS, "Alpha.Rule.Action") } },
    problem({ kind }, { when }) {
      if (when.type === "fightStart" || when.type === "resting") return { key: "Alpha.Rule.NoTurn" };
      return kind === "free" && when.type !== "use" ? { key: "Alpha.Rule.AlreadyFree" } : undefined;
    },
    waives: ({ kind }) => kind === "free",
    // The cast: the parameter offers only those.
    price: ({ kind }, { snapshot, self }) => ({ changes: takeAction(snapshot, self.id, kind as ActionKind) }),
  },
  {
    part: "cost",
    type: "windup",
    text: "Alpha.Rule.cost.windup",
    moments: ["use"],
    parameters: {
      turns: { kind: "number", initial: 2, min: 1, max: 20 },
      damage: { kind: "choice", initial: "breaks", options: optionsIn(["breaks", "holds"], "Alpha.Rule.Windup") },
    },
    price({ turns }, { snapshot, self, held }) {
      const done = turnsPrepared(self, held.key);
      const effect = done ? windupOf(self) : undefined;
      const changes = effect ? [endEffect(effect)] : [];
      // Out of a fight nobody counts turns.
      if (!fightOf(snapshot, self.id)) return { changes };
      if (!effect || done < Number(turns))
        return { changes, objections: [{ key: "Alpha.Windup.Unready", slots: { turns: Number(turns), done } }] };
      const isOver = isLaterTurn(turnReached(snapshot, self), effect.flags);
      return { changes, objections: isOver ? [] : [{ key: "Alpha.Windup.ThisTurn" }] };
    },
  },
  standingVerb(
    "action",
    {
      amount: { kind: "amount", initial: "1" },
      kind: { kind: "choice", initial: "any", options: optionsIn(EXTRA_KINDS, "Alpha.Rule.Extra") },
    },
    { topic: "attack" },
  ),
] satisfies Definition[];
