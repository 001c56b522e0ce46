/** D1–D6: keeps PV, the death state, its countdown and its statuses in agreement. */
import { adjust, drain, gainedStatus, lostStatus, moved, setStatus, type Change, type Update } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { sameJson } from "#engine/json.ts";
import { NO_TIMER, stampNow, startTimer, tick, type Clock, type Timer } from "#engine/time.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { DEATH_STATES, enterDeath, worsens, type DeathState } from "#alpha/rules/death-table.ts";
import {
  DEATH_STATUSES,
  STANDING,
  deathChanges,
  healingRefusal,
  healingTag,
  pvOf,
  type StoredDeath,
} from "#alpha/character/rules/fallen.ts";
import { HEALING_SOURCES, takeDamage } from "#alpha/character/rules/pools.ts";
import { airOf } from "#alpha/character/rules/statuses.ts";
import { HOUR } from "#alpha/rules/settings.ts";

const SHOWN: readonly string[] = [...Object.values(DEATH_STATUSES), "defeated"];

/** D4: where nobody rolls the 2d, as when the status is ticked, they count as their average. */
const AVERAGE_DICE = [3, 4];
const MOST_TURNS = 12;

/** The very weak keep their turn, for Energia Extra. */
const statusesFor = (state: StoredDeath["state"]): string[] =>
  state === "none" ? ["defeated"] : state === "weak" ? ["weak"] : [DEATH_STATUSES[state], "defeated"];

const showing = (character: AlphaCharacter, wanted: readonly string[]): Change[] =>
  SHOWN.flatMap((id) => (hasStatus(character, id) === wanted.includes(id) ? [] : setStatus(id, wanted.includes(id))));

/** D3, D4: a state with its countdown begun. */
function entered(death: StoredDeath, state: DeathState, clock: Clock, dice = AVERAGE_DICE): StoredDeath {
  const { until } = enterDeath({ state, now: 0, dice }, { turnSeconds: 1 });
  const timer = until === null ? NO_TIMER : startTimer(until, state === "dying" ? "turn" : "second", clock);
  return { ...death, state, timer, treated: false };
}

/** D1, D6: the worse result stands. The dying who roll Morto run out of time, so that the narrator is asked. */
function tested(death: StoredDeath, clock: Clock): StoredDeath {
  const { id, state, turns, chosen } = death.test;
  if (state === "none" || !death.owed.includes(id)) return death;
  const made = { ...death, owed: death.owed.filter((other) => other !== id) };
  if (death.state === "dying" && state === "dead" && !chosen) return { ...made, timer: startTimer(0, "turn", clock) };
  const before = death.state === "none" ? null : { state: death.state, until: null, treated: false, waits: [] };
  return worsens(before, state) ? entered(made, state, clock, turns) : made;
}

/** Moments become timers. One from another world's clock is cut to the longest that the rules give. */
function withTimers(death: StoredDeath, clock: Clock): StoredDeath {
  const { state, until, treated } = death;
  const toGo = (moment: number): number => Math.max(0, moment - clock.now);
  const waits = death.waits.map(({ medic, timer = NO_TIMER, until: end }) => ({
    medic,
    until: null,
    timer: typeof end === "number" ? startTimer(Math.min(toGo(end), 24 * HOUR), "second", clock) : timer,
  }));
  if (until === null) return { ...death, waits };
  const timer =
    state === "dying" && !treated
      ? startTimer(Math.min(toGo(until) / clock.turnSeconds, MOST_TURNS), "turn", clock)
      : startTimer(Math.min(toGo(until), treated ? 4 * HOUR + MOST_TURNS * clock.turnSeconds : HOUR), "second", clock);
  return { ...death, waits, timer, until: null };
}

/** D3: an undo wakes nobody. The time that would have done so is forgiven. */
function ticked({ state, timer }: StoredDeath, clock: Clock, undoing: boolean): Timer {
  const next = tick(timer, clock);
  return undoing && state === "unconscious" && timer.left && !next.left ? { ...timer, ...stampNow(clock) } : next;
}

/** The state whose status was just ticked, or is borne by someone at 0 PV who has no state. */
function stateTicked(character: AlphaCharacter, update: Update): DeathState | undefined {
  const { state } = character.system.death;
  const untested = state === "none" && !pvOf(character);
  return DEATH_STATES.findLast(
    (one) =>
      one !== state &&
      hasStatus(character, DEATH_STATUSES[one]) &&
      (untested || gainedStatus(update, DEATH_STATUSES[one])),
  );
}

function settleStanding(character: AlphaCharacter, update: Update): Change[] {
  const { death } = character.system;
  const shown = character.effects.some(({ statuses }) => statuses.some((id) => SHOWN.includes(id)));
  if (!shown && sameJson(death, STANDING)) return [];
  const fells = SHOWN.some((id) => gainedStatus(update, id) && hasStatus(character, id));
  const inVain = HEALING_SOURCES.some(
    (source) => update.tags.includes(healingTag(source)) && healingRefusal(character, source),
  );
  if (inVain || (fells && !update.tags.includes("undo"))) return [drain("health")];
  return [...deathChanges(death, STANDING), ...showing(character, [])];
}

export function settleDeath(character: AlphaCharacter, update: Update, clock: Clock): Change[] {
  const inComa = hasStatus(character, "coma");
  if (pvOf(character) > 0) return inComa ? [drain("health")] : settleStanding(character, update);
  const { death: stored, hardship } = character.system;
  const undoing = update.tags.includes("undo");
  const isUnharmed = stored.state === "none" && !stored.owed.length && !moved(update, "health");
  if (!inComa && !undoing && isUnharmed && lostStatus(update, "coma")) return [adjust("health", 1)];
  // A receipt of format 1 puts back only the parts that it knew.
  let death = withTimers({ ...STANDING, ...stored, fall: stored.fall || update.id }, clock);

  const chosen = undoing ? undefined : stateTicked(character, update);
  const cleared = statusesFor(death.state).some((id) => lostStatus(update, id) && !hasStatus(character, id));
  if (chosen) death = { ...entered(death, chosen, clock), owed: [] };
  else if (cleared && !undoing) return [adjust("health", 1)];

  const move = moved(update, "health");
  const struck = move?.from === 0 && takeDamage({ pv: 0, damage: Math.max(0, -move.asked) }).deathTest;
  // A coma brings 0 PV with no death test, and 1 PV as it ends.
  const untested = death.state === "none" && !death.owed.length && !inComa;
  // A minion makes no death test, unless the narrator has called for one.
  const spared = character.system.extra && death.state === "none";
  if ((struck || untested) && !spared && !death.owed.includes(update.id)) death.owed = [...death.owed, update.id];
  death = tested(death, clock);

  const { state } = death;
  if (state === "unconscious" && !death.timer.world) death = entered(death, state, clock);
  death.timer = state === "unconscious" || state === "dying" ? ticked(death, clock, undoing) : NO_TIMER;
  death.question = state === "dying" && !death.timer.left ? death.question || update.id : "";
  death.waits = death.waits
    .map((wait) => ({ ...wait, timer: tick(wait.timer ?? NO_TIMER, clock) }))
    .filter(({ timer }) => timer.left);
  if (state === "dead") death.owed = [];

  // Passing time wakes the unconscious on its card. This is for those whom lack of air or food kept under.
  const kept = hardship.starved || (airOf(character) !== "free" && !character.numbers.profile.breathless);
  if (state === "unconscious" && !death.timer.left && !kept && !undoing) return [adjust("health", 1)];
  return [...deathChanges(stored, death), ...showing(character, statusesFor(state))];
}
