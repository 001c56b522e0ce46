/** What rules that act each turn do to one character when many turns pass at once. */
import type { Change } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { sameJson } from "#engine/json.ts";
import { Plan } from "#engine/plan.ts";
import { present } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";

/** Changes with each run of like movements as one, so that a card tells of 300 turns in one step. */
export function joined(changes: readonly Change[]): Change[] {
  const tags = new Map<string, Change>();
  const others: Change[] = [];
  for (const change of changes) {
    const last = others.at(-1);
    const isLike = change.op === "add" && last?.op === "add" && sameJson(last, change, ["amount"]);
    if (change.op === "tag") tags.set(change.tag, change);
    else if (isLike && last.amount * change.amount >= 0)
      others[others.length - 1] = { ...last, amount: last.amount + change.amount };
    else others.push(change);
  }
  return [...others, ...tags.values()];
}

/**
 * Several rules' changes, each given turn by turn, in the order in which they happen: a regeneration keeps pace with
 * a poison. They stop with the turn in which the character falls.
 */
export function turnByTurn(game: Game, snapshot: Snapshot, who: string, rules: readonly Change[][][]): Change[] {
  const plan = new Plan(game, snapshot, present(snapshot, who), "");
  const stands = (): boolean => poolOf(plan.character, "health").value > 0;
  const stood = stands();
  const changes: Change[] = [];
  for (let turn = 0; rules.some((turns) => turn < turns.length); turn++) {
    const own = rules.flatMap((turns) => turns[turn] ?? []);
    plan.add(own);
    changes.push(...own);
    if (stood && !stands()) break;
  }
  return joined(changes);
}
