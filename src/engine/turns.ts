/** A turn starts once and ends once, however the tracker moves, because the character remembers which have. */
import { set, tag, type Change } from "./change.ts";
import { poolOf, type Character, type EffectFlags, type Stored } from "./character.ts";
import type { Game } from "./game.ts";
import type { Procedure } from "./procedure.ts";
import { fightOf, type Fight, type Snapshot } from "./snapshot.ts";

export const NO_TURN: Stored["turn"] = { fight: "", started: 0, ended: 0 };

/** A moment of a fight that concerns one character. */
export interface TurnEvent {
  name: "enterFight" | "startTurn" | "endTurn" | "leaveFight";
  who: string;
  fight: string;
  round: number;
}

export const lastTurnOf = ({ system: { turn } }: Character): string =>
  turn.started ? `${turn.fight}.${turn.started}` : "";

/** The last turn that the tracker has given a character. With no narrator online, it has yet to be played. */
export function turnReached(snapshot: Snapshot, character: Character): string {
  const { turn } = character.system;
  const fight = fightOf(snapshot, character.id);
  if (!fight || (turn.started && turn.fight !== fight.id)) return lastTurnOf(character);
  const round = fight.members.indexOf(character.id) < fight.reached ? fight.round : fight.round - 1;
  return round > turn.started ? `${fight.id}.${round}` : lastTurnOf(character);
}

/** Whether a turn, as `lastTurnOf` names it, comes after the one in which an effect began. */
export function isLaterTurn(turn: string, { turn: began = "" }: EffectFlags): boolean {
  const [fight, round] = turn.split(".");
  const [fightThen, roundThen] = began.split(".");
  return Boolean(turn) && (fight !== fightThen || Number(round) > Number(roundThen));
}

/** Whether something of a character's may run out in the middle of a round: an effect, or the time of the fallen. */
export const mayRunOut = (character: Character): boolean =>
  character.effects.some(({ flags }) => flags.timer?.point) || !poolOf(character, "health").value;

/** The starts and ends of turns that the tracker has passed since the last that anyone remembers, in order. */
export function missedTurns(characters: Snapshot["characters"], { id, round, members, reached }: Fight): TurnEvent[] {
  const turnOf = (who: string): Stored["turn"] => characters.get(who)?.system.turn ?? NO_TURN;
  // Turns are numbered through the whole fight.
  const numberOf = (inRound: number, index: number): number => (inRound - 1) * members.length + index;
  const played = members.flatMap((who) =>
    turnOf(who).fight === id && turnOf(who).started ? numberOf(turnOf(who).started, members.indexOf(who)) : [],
  );
  const current = numberOf(round, reached - 1);
  const events: TurnEvent[] = [];
  for (
    let number = Math.min(current + 1, played.length ? Math.max(...played) : Infinity);
    number <= current;
    number++
  ) {
    const who = members[number % members.length] ?? "";
    // Someone who is also in another fight remembers only that one's turns.
    if (![id, ""].includes(turnOf(who).fight)) continue;
    const about = { who, fight: id, round: Math.floor(number / members.length) + 1 };
    events.push({ ...about, name: "startTurn" });
    if (number < current) events.push({ ...about, name: "endTurn" });
  }
  return events;
}

/** What the character must remember of an event; nothing if it has already happened. */
function remember({ system: { turn } }: Character, { name, fight, round }: TurnEvent): Change[] | undefined {
  if (name === "leaveFight") return [set("system.turn", NO_TURN), tag("fightEnd")];
  if (name === "enterFight")
    return turn.fight === fight ? undefined : [set("system.turn", { ...NO_TURN, fight }), tag("fightStart")];
  const known = turn.fight === fight ? turn : { ...NO_TURN, fight };
  const field = name === "startTurn" ? "started" : "ended";
  if (known[field] >= round) return undefined;
  return [set("system.turn", { ...known, [field]: round }), tag(name === "startTurn" ? "turnStart" : "turnEnd")];
}

/** The game's procedure for an event, with what the character must remember added under the key "turn". */
export function* turnProcedure<C extends Character, S>(
  game: Game<C, S>,
  snapshot: Snapshot<C, S>,
  event: TurnEvent,
): Procedure {
  const { name, who } = event;
  const character = snapshot.characters.get(who);
  const changes = character && remember(character, event);
  if (!changes) return { outcome: null, changes: [] };
  const own = game[name]?.(snapshot, who, event);
  const result = own ? yield* own : { outcome: null, changes: [] };
  const joined = result.changes.find((one) => one.key === "turn" && one.who === who);
  const turn = { who, key: "turn", changes: [...changes, ...(joined?.changes ?? [])] };
  return { ...result, changes: [turn, ...result.changes.filter((one) => one !== joined)] };
}
