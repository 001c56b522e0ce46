/** The defences that wait for nobody's choice, taken in the order of an attack's targets. */
import { poolOf } from "#engine/character.ts";
import type { Asking } from "#engine/procedure.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { defendByOrder, returnedAttack } from "./defend.ts";
import type { DefenceRecord, TargetRecord } from "./stance.ts";
import type { Incoming } from "./incoming.ts";

type Attack<Target> = Incoming & { targets: Target[] };

const UNREACHED: DefenceRecord = {
  defender: { H: 0, A: 0 },
  bonuses: [],
  dice: { behind: null, blows: [] },
  blows: [],
  damage: 0,
};

/** In an attack that cleaves, the target that must fall before another is reached. */
export const cleavedBefore = ({ cleaves, targets }: Attack<TargetRecord>, at: number): TargetRecord | undefined =>
  cleaves && !targets[at]?.returnedBy ? targets[at - 1] : undefined;

function isFelled({ characters }: AlphaSnapshot, { who, defence }: TargetRecord): boolean {
  const character = characters.get(who);
  return Boolean(character && defence?.damage && defence.damage >= poolOf(character, "health").value);
}

/** An attack's targets, with the defences from a place onward. A blow that is sent back adds its maker to them. */
export function* defendInTurn(
  snapshot: AlphaSnapshot,
  attack: Attack<TargetRecord>,
  from: number,
): Asking<TargetRecord[]> {
  const targets = [...attack.targets];
  for (let at = from, target; (target = targets[at]); at++) {
    const before = cleavedBefore({ ...attack, targets }, at);
    if (target.defence || before?.defence === null || !snapshot.characters.has(target.who)) continue;
    const isReached = !before || isFelled(snapshot, before);
    const answered = { ...target, defence: isReached ? yield* defendByOrder(snapshot, attack, target) : UNREACHED };
    targets[at] = answered;
    const back = returnedAttack(attack, answered);
    if (back) targets.push(back);
  }
  return targets;
}
