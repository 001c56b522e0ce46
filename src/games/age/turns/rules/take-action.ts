/** K1, K6, H1: the actions that roll nothing. */
import { newTurn, takeAction } from "#engine/turn-actions.ts";
import { set, setStatus, type Change } from "#engine/change.ts";
import { effectsWith } from "#engine/character.ts";
import { untilNextTurn } from "#engine/lasting.ts";
import { object, present, type Procedure } from "#engine/procedure.ts";
import { AIM_MAX, DEFEND_BONUS } from "#age/attack/rules/hit.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { cannotAct } from "#age/harm/rules/fallen.ts";
import { ACTIONS } from "#age/rules/turns.ts";

export const DEFENDING = "defending";

export const PLAIN_ACTIONS = ["defend", "aim", "move", "interact", "activate", "maintain"] as const;
export type PlainAction = (typeof PLAIN_ACTIONS)[number];

/** An aim that was never used is not carried into the next fight. */
export const fightOver = ({ system }: AgeCharacter): Change[] => [...newTurn(system.actions), set("system.aim", 0)];

/** K6. Defending again replaces the earlier effect, so it never stacks. */
function defend(snapshot: AgeSnapshot, defender: AgeCharacter): Change[] {
  const effect = { adds: { "system.defense.value": DEFEND_BONUS }, flags: untilNextTurn(snapshot, defender) };
  return [setStatus(DEFENDING, false), setStatus(DEFENDING, true, effect)];
}

/** The status works the same when it is set by hand, as from a token's menu. */
export const settleDefending = (character: AgeCharacter, snapshot: AgeSnapshot): Change[] =>
  effectsWith(character, DEFENDING).some(({ flags }) => !flags.until) ? defend(snapshot, character) : [];

/** What a plain action does. */
export function actionChanges(snapshot: AgeSnapshot, who: string, action: PlainAction): Change[] {
  const changes = takeAction(snapshot, who, ACTIONS[action]);
  if (action === "aim") changes.push({ op: "add", path: "system.aim", amount: 1, max: AIM_MAX });
  if (action === "defend") changes.push(...defend(snapshot, present(snapshot, who)));
  return changes;
}

export function* act(snapshot: AgeSnapshot, who: string, action: PlainAction): Procedure<PlainAction> {
  yield* object(cannotAct(present(snapshot, who)));
  return {
    outcome: action,
    changes: [{ who, key: "action", changes: actionChanges(snapshot, who, action), cost: true }],
  };
}
