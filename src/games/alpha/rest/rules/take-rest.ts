/** D7: a rest, for one character or several. */
import { adjust, refill, set, setStatus, tag, type Change } from "#engine/change.ts";
import { stableId } from "#engine/json.ts";
import { Plan } from "#engine/plan.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { modifiersOf, modified } from "#engine/powers/modifiers.ts";
import { Impossible, object, type Application, type Asking, type Procedure } from "#engine/procedure.ts";
import { restEnd, restInFight, resting, whileResting } from "#engine/rest.ts";
import type { Phrase } from "#engine/text.ts";
import { NO_STAMP } from "#engine/time.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { healingTag, pvOf } from "#alpha/character/rules/fallen.ts";
import { REST_HOURS, rest } from "#alpha/character/rules/pools.ts";
import { ALPHA } from "#alpha/game.ts";
import type { HardshipLine } from "#alpha/hardship/rules/hardship.ts";
import { passTime } from "#alpha/hardship/rules/passing-time.ts";
import { HOUR, type RuleSettings } from "#alpha/rules/settings.ts";
import { conditionsOf, vitalsOf } from "#alpha/character/rules/vitals.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

export interface RestChoices {
  hours: number;
  /** Names this rest, so that it ends when it did if it is applied again. */
  id: string;
  /** When it ends, if that is known already. */
  ends?: number;
  /** Whether it moves the world clock to its end. */
  advance?: boolean;
}

export interface Rested {
  ends: number;
  /** The indexes of those who regained nothing, being at 0 PV. */
  down: number[];
}

/** The rests that a world offers, in hours, longest first. */
export const restLengths = ({ shortRest }: RuleSettings): number[] =>
  shortRest ? [REST_HOURS.full, REST_HOURS.short] : [REST_HOURS.full];

/** An undo that leaves the character at 0 PV before the rest takes the rest's good away. */
const WAS_STANDING: Change = { op: "require", path: "system.death.fall", equals: "" };

function recovery(
  snapshot: AlphaSnapshot,
  character: AlphaCharacter,
  hours: number,
): Pick<Application, "changes" | "note"> & { down: boolean } {
  const [state, body] = [vitalsOf(character, snapshot.clock), conditionsOf(character)];
  const { pvGained, pmGained, refusal, state: next } = rest({ state, body, hours }, snapshot.settings);
  const [full, down] = [hours >= REST_HOURS.full, refusal === "down"];
  const changes: Change[] = full ? [set("system.marks.noSleep", false), setStatus("asleep", false)] : [];
  if (full && !body.noFood) changes.push(set("system.hardship.lostR", next.lostR));
  const limits = modifiersOf(VOCABULARY, contextAlone(character, "always"), "restHealth");
  const pv = limits.length
    ? Math.max(0, Math.floor(modified(full ? character.numbers.max.health : pvGained, limits)))
    : pvGained;
  if (!down)
    changes.push(
      WAS_STANDING,
      full && !limits.length ? refill("health") : adjust("health", pv),
      full ? refill("mana") : adjust("mana", pmGained),
    );
  const gains = Math.min(pv, pvGained) + pmGained + state.lostR - next.lostR > 0;
  return { changes, down, ...(!gains && { note: { key: `Alpha.Rest.Note.${down ? "down" : "whole"}` } }) };
}

function noteOf({ count, last }: HardshipLine): Phrase | [] {
  if (last.kind === "died") return { key: `Alpha.Time.died.${last.cause}` };
  const harms = last.kind === "choked" || last.kind === "weakened" || last.kind === "starved";
  return harms ? { key: `Alpha.Time.${last.kind}`, slots: { count, R: last.R } } : [];
}

/**
 * V4, V5: the harm that hunger and lack of air do to a rester before the rest ends. What does no harm waits for the
 * clock, as do those already at 0 PV and sleeplessness, which a night ends and which costs no PV or PM.
 */
function* hardshipUntil(snapshot: AlphaSnapshot, rester: AlphaCharacter, now: number): Asking<Application[]> {
  if (!pvOf(rester)) return [];
  const system = { ...rester.system, charged: { ...rester.system.charged, sleep: NO_STAMP } };
  const characters = new Map([[rester.id, { ...rester, system }]]);
  const { outcome, changes } = yield* passTime({ ...snapshot, characters, clock: { ...snapshot.clock, now } });
  const note = outcome.members[0]?.lines.flatMap(noteOf).at(-1);
  return note ? changes.map((one) => ({ ...one, key: `hardship${stableId(rester.id)}`, note })) : [];
}

/** Each member's key is its index. The snapshot must hold the whole party, since others may have taken the same night. */
export function* takeRest(
  snapshot: AlphaSnapshot,
  members: readonly string[],
  { hours, id, ends: known, advance }: RestChoices,
): Procedure<Rested> {
  const least = Math.min(...restLengths(snapshot.settings));
  if (hours < least) throw new Impossible("Alpha.Rest.TooShort", { hours: least });
  const resters = members.flatMap((who) => snapshot.characters.get(who) ?? []);
  yield* object(resters.map((one) => restInFight(snapshot, one)).find(Boolean));
  const ends = known ?? restEnd(snapshot, resters, hours * HOUR, id);
  const outcome: Rested = { ends, down: [] };
  const hardships: Application[] = [];
  for (const rester of resters) hardships.push(...(yield* hardshipUntil(snapshot, rester, ends)));
  const meanwhile = [...hardships, ...whileResting(VOCABULARY, snapshot, resters, ends)];
  const changes = resters.map((character): Application => {
    const index = members.indexOf(character.id);
    const suffered = hardships.find(({ who }) => who === character.id)?.changes ?? [];
    const atEnd = new Plan(ALPHA, snapshot, character, "").add(suffered).character;
    const { down, ...own } = recovery(snapshot, atEnd, hours);
    if (down) outcome.down.push(index);
    const all = [...own.changes, ...resting(snapshot, ends, hours * HOUR, id)];
    // Whoever falls before the rest is over gets nothing from it.
    const optional = meanwhile.some(({ who }) => who === character.id);
    return { ...own, who: character.id, key: String(index), changes: all, optional };
  });
  return { outcome, meanwhile, changes, ...(advance && { clock: ends }) };
}

/** The narrator lets someone at 0 PV recover all the same. It does not raise the dead. */
export const recoverAnyway = (): Change[] => [refill("health"), refill("mana"), tag(healingTag("magic"))];
