/** D1–D6: the steps that people take about someone at 0 PV. Each holds a roll or a ruling that only the narrator erases. */
import { adjust, set, type Change } from "#engine/change.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import { Impossible, present, roll, type Procedure, type Result } from "#engine/procedure.ts";
import { clockOf } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { startTimer } from "#engine/time.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { deathState, worsens, type Death, type DeathState } from "#alpha/rules/death-table.ts";
import { deathOf } from "#alpha/character/rules/fallen.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

export interface DeathTest {
  state: DeathState;
  /** Null if the narrator chose. */
  die: number | null;
  /** D4: the dice of the countdown that it began, if it did. */
  turns: number[];
}

const locked = <T>(outcome: T, who: string, key: string, note: Phrase, changes: Change[]): Result<T> => ({
  outcome,
  changes: [{ who, key, note, changes, locked: true }],
});

export const stillIn = ({ state }: Pick<Death, "state">): Change => ({
  op: "require",
  path: "system.death.state",
  equals: state,
});

/** With two, the lower counts. */
export const deathDice = (character: AlphaCharacter): number =>
  standingWords(VOCABULARY, character, "sure").some(({ how }) => how === "death") ? 2 : 1;

/** D1, D6: makes a test that is owed, the oldest unless named. The narrator may choose its result. */
export function* deathTest(
  snapshot: AlphaSnapshot,
  who: string,
  { test, chosen }: { test?: string; chosen?: DeathState } = {},
): Procedure<DeathTest> {
  const character = present(snapshot, who);
  const { owed } = character.system.death;
  const id = test ?? owed[0];
  if (id === undefined || !owed.includes(id)) throw new Impossible("Notice.Outdated");
  const faces = chosen ? [] : yield* roll(who, "death", deathDice(character));
  const die = chosen ? null : Math.min(...faces);
  const state = chosen ?? deathState(die ?? 0);
  // Rolled even for one who is dying already, since an undo may leave this test as the first.
  const turns = state === "dying" ? yield* roll(who, "deathTurns", 2) : [];
  const counts = worsens(deathOf(character, snapshot.clock), state);
  const rolled: Phrase =
    faces.length > 1
      ? { key: "Alpha.Spend.DeathTwice", slots: { die: die ?? 0, other: Math.max(...faces) } }
      : { key: "Alpha.Death.Note.rolled", slots: { die: die ?? 0 } };
  const note: Phrase = die ? rolled : { key: "Alpha.Death.Note.chosen" };
  return locked({ state, die, turns: counts ? turns : [] }, who, "test", note, [
    { op: "require", path: "system.death.owed", includes: id },
    set("system.death.test", { id, state, turns, chosen: !die }),
  ]);
}

/** D4: the narrator's answer when time has run out: death, or one turn more. */
export function decideFate(snapshot: AlphaSnapshot, who: string, dies: boolean, key = "fate"): Result<boolean> {
  if (!present(snapshot, who).system.death.question) throw new Impossible("Notice.Outdated");
  return locked(dies, who, key, { key: `Alpha.Death.Note.${dies ? "dies" : "spared"}` }, [
    stillIn({ state: "dying" }),
    dies ? set("system.death.state", "dead") : set("system.death.timer", startTimer(1, "turn", clockOf(snapshot, who))),
  ]);
}

/** The narrator's own miracle: out of any death state, with 1 PV. */
export function raise(snapshot: AlphaSnapshot, who: string, key = "raise"): Result<null> {
  const { state } = present(snapshot, who).system.death;
  if (state === "none") throw new Impossible("Alpha.Refusal.notDown");
  return { outcome: null, changes: [{ who, key, changes: [stillIn({ state }), adjust("health", 1)] }] };
}
