import type { Character } from "#engine/character.ts";
import type { Memory } from "#engine/memory.ts";
import { object } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { rowsOf, usualAnswer, type Action } from "./action.ts";

/** Plays an action to its end on the host in memory, with the usual answers. With `by` left null, nothing can be undone. */
export function playAction<Choices, Plan, State, C extends Character, Settings>(
  world: Memory<C, Settings>,
  action: Action<Choices, Plan, State, Snapshot<C, Settings>>,
  who: string,
  choices: Choices,
  by: string | null = null,
): State {
  const { plan, objections } = action.plan(world.snapshot, who, choices);
  world.ask(object(...objections));
  return playPlanned(world, action, who, plan, by);
}

/** The same, for one that is already planned and that nothing stands against. */
export function playPlanned<Choices, Plan, State, C extends Character, Settings>(
  world: Memory<C, Settings>,
  action: Action<Choices, Plan, State, Snapshot<C, Settings>>,
  who: string,
  plan: Plan,
  by: string | null = null,
): State {
  const origin = { who, key: world.nextId() };
  let state = world.ask(action.roll(world.snapshot, who, plan));
  world.commit({ outcome: null, changes: [], ...action.price?.(world.snapshot, origin, state) }, by);
  // As on a card, what a step has landed does not land again.
  const landed = new Set<string>();
  for (let answer; (answer = usualAnswer(action, world.snapshot, origin, state));) {
    const done = world.run(answer(), by);
    for (const { key } of done.changes) landed.add(key);
    state = done.outcome;
  }
  const due = action.lands(world.snapshot, origin, state, rowsOf(action, state));
  const changes = due.filter(({ key }) => !landed.has(key));
  if (changes.length) world.commit({ outcome: null, changes }, by);
  return state;
}
