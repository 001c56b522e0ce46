/** Who else is fighting a character's foe, for rules that count allies or flank. */
import { poolOf, type Character } from "./character.ts";
import { fightOf, type Snapshot } from "./snapshot.ts";

/** With no map, a side is taken to share itself evenly among its foes. `allies` leaves out whoever asks. */
export const evenShare = <T>(allies: readonly T[], foes: number): T[] =>
  allies.slice(0, Math.max(0, Math.floor((allies.length + 1) / Math.max(1, foes)) - 1));

export const isOnFeet = (character: Character): boolean => poolOf(character, "health").value > 0;

const isOfParty = ({ hero, played }: Character): boolean => hero || played;

/** Those allies of a character who stand in melee with a foe, and who pass a test. */
export function alliesOn(
  snapshot: Snapshot,
  self: Character,
  foe: Character,
  counts: (ally: Character) => boolean,
): Character[] {
  if (snapshot.alliesOn) return snapshot.alliesOn(self.id, foe.id, counts);
  const members = fightOf(snapshot, self.id)?.members.flatMap((who) => snapshot.characters.get(who) ?? []) ?? [];
  const others = members.filter((one) => one.id !== self.id && isOnFeet(one));
  const allies = others.filter((one) => isOfParty(one) === isOfParty(self) && one.id !== foe.id);
  return evenShare(allies.filter(counts), others.length - allies.length);
}
