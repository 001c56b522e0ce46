/** V4–V6, D3: charges everyone the time that their stamps have not seen. */
import { testOfR } from "./staying-awake.ts";
import { adjust, set, setStatus, type Change } from "#engine/change.ts";
import { effectsWith, poolOf } from "#engine/character.ts";
import { runsOutAt } from "#engine/powers/each-turn.ts";
import type { Application, Asking, DiceAsk, Procedure } from "#engine/procedure.ts";
import { clockOf } from "#engine/snapshot.ts";
import { clamp } from "#engine/system.ts";
import type { Phrase } from "#engine/text.ts";
import { secondsSince, stampNow, startTimer, type Clock } from "#engine/time.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { pvOf } from "#alpha/character/rules/fallen.ts";
import { hardshipSteps, summariseHardship, type HardshipEvent, type HardshipLine, type Member } from "./hardship.ts";
import { NO_HARDSHIP, NEEDS, type Hardship, type Vitals, type Need } from "#alpha/rules/privation.ts";
import { COUNTERS, isRunning } from "./settle-hardship.ts";
import { conditionsOf, vitalsOf } from "#alpha/character/rules/vitals.ts";

export interface TimePassed {
  from: number;
  to: number;
  /** Those whom something befell. */
  members: { who: string; lines: HardshipLine[] }[];
}

/** A character on its way from `from` to its clock's present. */
interface Run {
  character: AlphaCharacter;
  clock: Clock;
  from: number;
  /** From when each need is still to be charged. */
  starts: Map<Need, number>;
  /** When whatever chokes it runs out. */
  airBack: number;
  state: Vitals;
  events: HardshipEvent[];
}

function airBackAt(snapshot: AlphaSnapshot, character: AlphaCharacter, clock: Clock): number {
  const ends = effectsWith(character, "suffocating").map(({ flags }) => runsOutAt(flags, snapshot, clock));
  return ends.length && character.system.marks.air === "free" ? Math.ceil(Math.max(...ends)) : Infinity;
}

function runOf(snapshot: AlphaSnapshot, character: AlphaCharacter): Run[] {
  const { charged, death } = character.system;
  const clock = clockOf(snapshot, character.id);
  const due = NEEDS.filter((need) => isRunning(character, need) && secondsSince(charged[need], clock));
  const wakes =
    death.state === "unconscious" && death.timer.left && secondsSince(death.timer, clock) >= death.timer.left;
  if (!due.length && !wakes) return [];
  const starts = new Map(due.map((need) => [need, charged[need].at]));
  const from = Math.min(...starts.values(), wakes ? death.timer.at : Infinity);
  return [
    {
      character,
      clock,
      from,
      starts,
      airBack: airBackAt(snapshot, character, clock),
      state: vitalsOf(character, clock),
      events: [],
    },
  ];
}

/** The needs that were marked later than a moment, had been charged past it, or were over by then. Their counters stand still. */
const pausedAt = ({ starts, airBack }: Run, moment: number): Need[] =>
  NEEDS.filter((need) => (starts.get(need) ?? Infinity) > moment || (need === "air" && moment >= airBack));

function memberAt(run: Run, moment: number): Member {
  const [conditions, state] = [conditionsOf(run.character), { ...run.state }];
  for (const need of pausedAt(run, moment)) {
    if (need === "air") conditions.air = "free";
    else if (need === "food") conditions.noFood = false;
    else [conditions.noSleep, state.asleep] = [false, 0];
  }
  return { conditions, state, testOfR: testOfR(run.character, run.clock) };
}

/** Made once, since a year asks for it thousands of times. */
const DIE: DiceAsk = { kind: "dice", who: "", purpose: "hardship", dice: [{ count: 1, faces: 6 }], automatic: true };

/** A stretch in which the same needs run for the same characters. */
function* passStretch(snapshot: AlphaSnapshot, runs: readonly Run[], from: number, to: number): Asking<void> {
  const party = runs.map((run) => memberAt(run, from));
  const steps = hardshipSteps(party, from, to, snapshot.settings);
  let step = steps.next();
  while (!step.done) step = steps.next(((yield DIE) as number[])[0] ?? 0);
  const { states, events } = step.value;
  for (const event of events) {
    runs[event.member]?.events.push(event);
    event.member = 0;
  }
  runs.forEach((run, index) => {
    const paused = pausedAt(run, from).flatMap((need) => COUNTERS[need].map((key) => [key, run.state[key]]));
    run.state = { ...(states[index] as Vitals), ...(Object.fromEntries(paused) as Partial<Hardship>) };
  });
}

/** Counters move by an amount, so that an undo keeps whatever time has added since. */
const counterChanges = (stored: Hardship, next: Hardship): Change[] =>
  (Object.keys(NO_HARDSHIP) as (keyof Hardship)[]).flatMap((key): Change | [] => {
    const path = `system.hardship.${key}` as const;
    if (next[key] === stored[key]) return [];
    return key === "starved" ? set(path, next[key]) : { op: "add", path, amount: next[key] - stored[key] };
  });

/** `pv` is what the character has when these begin. The pools go first, while their maxima are what they were. */
function hardshipChanges({ character, clock, starts, state }: Run, pv: number): Change[] {
  const { hardship, death } = character.system;
  const pm = poolOf(character, "mana").value;
  const changes = [...starts.keys()].map((need) => set(`system.charged.${need}`, stampNow(clock)));
  if (starts.has("air")) changes.push(set("system.charged.turnSeconds", clock.turnSeconds));
  if (state.pv !== pv) changes.push(adjust("health", state.pv - pv));
  if (state.pm !== pm) changes.push(adjust("mana", state.pm - pm));
  // Breath that stood still is in the turns that it was counted in.
  const { breathStrained, choking } = starts.has("air") ? state : hardship;
  changes.push(...counterChanges(hardship, { ...state, breathStrained, choking }));
  if (Boolean(state.asleep) !== Boolean(hardship.asleep)) changes.push(setStatus("asleep", state.asleep > 0));
  if (state.death?.state !== "dead") return changes;
  // D4: the dying only run out of time, so that the narrator is asked.
  const asks = death.state === "dying";
  return [
    ...changes,
    asks ? set("system.death.timer", startTimer(0, "turn", clock)) : set("system.death.state", "dead"),
  ];
}

function linesOf({ character, events }: Run): HardshipLine[] {
  const asks = character.system.death.state === "dying";
  return summariseHardship(asks ? events.filter(({ kind }) => kind !== "died") : events);
}

function applicationsOf(run: Run, lines: readonly HardshipLine[], index: number): Application[] {
  const { character, starts, state } = run;
  const who = character.id;
  const befell = (kind: HardshipEvent["kind"]): boolean => lines.some(({ last }) => last.kind === kind);
  const wakes = befell("cameRound");
  const waking: Change[] = [{ op: "require", path: "system.death.state", equals: "unconscious" }, adjust("health", 1)];
  // One who bears another's effect is settled when that other wakes, and may have woken then.
  const list: Application[] = wakes ? [{ who, key: `wake${index}`, changes: waking, optional: true }] : [];
  if (!starts.size) return list;
  const changes = hardshipChanges(run, wakes ? 1 : pvOf(character));
  const hurt = state.pv < pvOf(character) || befell("weakened") || befell("died");
  const locked = befell("fellAsleep");
  const note: Phrase | false = (locked || !hurt) && { key: `Alpha.Time.Note.${locked ? "slept" : "counted"}` };
  return [...list, { who, key: `time${index}`, changes, ...(locked && { locked }), ...(note && { note }) }];
}

export function* passTime(snapshot: AlphaSnapshot): Procedure<TimePassed> {
  const runs = [...snapshot.characters.values()].flatMap((character) => runOf(snapshot, character));
  const edges = runs.flatMap(({ from, starts, airBack, clock }) => [
    from,
    ...starts.values(),
    clamp(airBack, from, clock.now),
    clock.now,
  ]);
  const moments = [...new Set(edges)].sort((a, b) => a - b);
  for (const [index, to] of moments.slice(1).entries()) {
    const from = moments[index] ?? to;
    const passing = runs.filter((run) => run.from <= from && run.clock.now >= to);
    yield* passStretch(snapshot, passing, from, to);
  }
  const told = runs.map((run) => ({ run, lines: linesOf(run) }));
  const eventful = told.filter(({ lines }) => lines.length);
  const to = moments.at(-1) ?? snapshot.clock.now;
  return {
    outcome: {
      from: Math.min(to, ...eventful.map(({ run }) => run.from)),
      to,
      members: eventful.map(({ run, lines }) => ({ who: run.character.id, lines })),
    },
    // Waking goes first, so that it has a receipt of its own.
    changes: told
      .flatMap(({ run, lines }, index) => applicationsOf(run, lines, index))
      .sort((a, b) => Number(b.optional ?? false) - Number(a.optional ?? false)),
  };
}
