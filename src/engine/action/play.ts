import type { Character } from "#engine/character.ts";
import type { Memory } from "#engine/memory.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { beginAndPay, rowsOf, usualAnswer, type Action } from "./action.ts";

/** Plays an action to its end on the host in memory, with the usual answers. With `by` left null, nothing can be undone. */
export function playAction<Choices, Plan, State, C extends Character, Settings>(
  world: Memory<C, Settings>,
  action: Action<Choices, Plan, State, Snapshot<C, Settings>>,
  who: string,
  choices: Choices,
  by: string | null = null,
): State {
  const origin = { who, key: world.nextId() };
  let state = world.run(beginAndPay(action, world.snapshot, origin, choices), by).outcome;
  for (let answer; (answer = usualAnswer(action, world.snapshot, origin, state));)
    state = world.run(answer(), by).outcome;
  const changes = action.lands(world.snapshot, origin, state, rowsOf(action, state));
  if (changes.length) world.commit({ outcome: null, changes }, by);
  return state;
}
