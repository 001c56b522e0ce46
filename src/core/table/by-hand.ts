import { followerOf } from "./editable-card.ts";
import { POOLS, characterOf } from "../data/character.ts";
import { valueAt } from "../foundry/documents.ts";
import { enqueue } from "./queue.ts";
import { SYSTEM_ID } from "../system.ts";
import { carryOut } from "./apply.ts";
import type { Movement } from "./change.ts";
import { Plan, reactionsFor, shiftOf } from "./plan.ts";

/** Before an update that is not ours: notes in its options how it moves the pools. */
export function notePoolEdits(actor: Actor, changed: object, options: object): void {
  const character = characterOf(actor);
  if (!character || valueAt(options, `${SYSTEM_ID}.planned`)) return;
  const moves = POOLS.flatMap((name): Movement[] => {
    const path = `system.${name}.value`;
    const { value: from, max } = character[name];
    const typed = valueAt(changed, path);
    if (typeof typed !== "number" || typed === from) return [];
    const to = Math.max(0, typed);
    return [{ op: "add", path, asked: to - from, stored: from, from, to, min: 0, max }];
  });
  // Options are shared by all the documents of one update.
  if (moves.length) foundry.utils.setProperty(options, `${SYSTEM_ID}.moves.${actor.id}`, moves);
}

/** After it: a pool typed on a sheet, a token's bar or a macro sets off the same rules as one changed by a card. */
export function reactToPoolEdits(actor: Actor, options: object, userId: string): void {
  const moves = valueAt(options, `${SYSTEM_ID}.moves.${actor.id}`) as Movement[] | undefined;
  if (!moves || (game.users.activeGM?.id ?? userId) !== game.user.id) return;
  enqueue(async () => {
    const id = foundry.utils.randomID();
    const plan = new Plan(actor, id);
    plan.steps.push(...moves);
    plan.tags.push("byHand");
    await carryOut(actor, plan.react().steps.slice(moves.length));
    for (const reaction of reactionsFor(actor)) await reaction.after?.(shiftOf(actor, plan), followerOf(id));
  }).catch(console.error);
}
