/** Who is with whom in a combat. */
import { isHidden, isWithParty } from "#ui/party.ts";
import { characterOf } from "#host/data/character.ts";
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { isDismissed, summonMarkOf } from "#host/owner.ts";
import { nameOf, subjectOf, type Subject } from "#host/subject.ts";

/** On the copy of an actor that stands in for a token where there is no scene: its original's id. */
export const COPY_OF = "copyOf";

export const kindOf = (actor: Actor): string => summonMarkOf(actor)?.kind ?? String(flagOf(actor, COPY_OF) ?? actor.id);

/** Heroes, and NPCs whose tokens are friendly. */
export const sideOf = (actor: Actor): Side => (isWithParty(actor) ? "heroes" : "foes");

export const isUp = (actor: Actor): boolean => (characterOf(actor)?.health.value ?? 0) > 0;

export const fightersIn = (combat: Combat): Actor[] => [
  ...new Set(combat.turns.flatMap(({ actor }) => (actor && characterOf(actor) ? actor : []))),
];

export const onSide = (combat: Combat, side: Side): Actor[] =>
  fightersIn(combat).filter((actor) => sideOf(actor) === side);

/** Copies of one NPC on one side with the same initiative, in turn order. Anyone else is a group of one. */
export function groupsOf(combatants: readonly Combatant[]): Combatant[][] {
  const groups = new Map<string, Combatant[]>();
  for (const combatant of combatants) {
    const { actor, id, initiative } = combatant;
    if (!actor || !characterOf(actor)) continue;
    const key =
      actor.hasPlayerOwner || characterOf(actor)?.isHero ? `${id}` : `${kindOf(actor)} ${sideOf(actor)} ${initiative}`;
    groups.set(key, [...(groups.get(key) ?? []), combatant]);
  }
  return [...groups.values()];
}

/** Whether a copy holds back from its group's attack, which would tell the players of it. */
export const waitsUnseen = (actor: Actor, group: readonly Combatant[]): boolean => group.length > 1 && isHidden(actor);

/** Copies by their numbers, whatever order the tracker gives to a tie. */
export function byNumber(group: readonly Combatant[]): Combatant[] {
  const name = ({ actor }: Combatant): string => (actor ? nameOf(subjectOf(actor)) : "");
  return group.toSorted((a, b) => name(a).localeCompare(name(b), undefined, { numeric: true }));
}

/** The side of which nobody stands, while the other has someone who does. */
export function beatenSide(combat: Combat): Side | undefined {
  const [heroes = [], foes = []] = SIDES.map((side) => onSide(combat, side).filter((one) => !isDismissed(one)));
  if (!heroes.length || !foes.length) return undefined;
  return foes.some(isUp) ? (heroes.some(isUp) ? undefined : "heroes") : "foes";
}

/** What a viewer may call several copies together: their name without its number. */
export const groupName = (subject: Subject): string => nameOf(subject).replace(/ (\d+|[A-Z]{1,2})$/, "");

export const isIn = (combat: Combat | undefined, actor: Actor): boolean =>
  Boolean(combat?.combatants.some((one) => one.actor === actor));
