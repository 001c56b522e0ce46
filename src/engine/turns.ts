/** A turn starts once and ends once, however the tracker moves, because the character remembers which have. */
import { set, tag, type Change } from "./change.ts";
import type { Character, Stored } from "./character.ts";
import type { Game } from "./game.ts";
import type { Procedure } from "./procedure.ts";
import type { Snapshot } from "./snapshot.ts";

export const NO_TURN: Stored["turn"] = { fight: "", started: 0, ended: 0 };

/** A moment of a fight that concerns one character. */
export interface TurnEvent {
  name: "enterFight" | "startTurn" | "endTurn" | "leaveFight";
  who: string;
  fight: string;
  round: number;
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
  const own = game[name]?.(snapshot, who);
  const result = own ? yield* own : { outcome: null, changes: [] };
  const joined = result.changes.find((one) => one.key === "turn" && one.who === who);
  const turn = { who, key: "turn", changes: [...changes, ...(joined?.changes ?? [])] };
  return { ...result, changes: [turn, ...result.changes.filter((one) => one !== joined)] };
}
