/** H2, H3, H5, H8: from the dying test through the wound and the trauma to first aid and the narrator's word. */
import { addItem, drain, setStatus, type Change } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { Impossible, present, roll, type Application, type Procedure, type Result } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { NO_STAMP } from "#engine/time.ts";
import { canAct, owe } from "./fallen.ts";
import type { AgeCharacter, AgeSnapshot, OwedRoll } from "#age/character/rules/character.ts";
import { dyingOutcome, permanentDamage, traumaFor } from "#age/rules/harm.ts";
import { itemsOfType, type ItemOf, type TraumaSystem } from "#age/character/rules/items.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { heldTest, takeTest, type HeldTest } from "#age/test/rules/held-test.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { WOUND_SCOPES, knocksOut, type WoundScope } from "./wounds.ts";

const STABILISE = [setStatus("dying", false), setStatus("stable", true)];
export const KILL = [drain("health"), setStatus("dying", false), setStatus("stable", false), setStatus("dead", true)];

const IS_DYING: Change = { op: "require", status: "dying" };

/** For a ledger's note. */
export const testSlots = ({ outcome, target }: TestRecord): { total: number; target: number } => ({
  total: outcome.total,
  target: target ?? 0,
});

/** An owed roll, which only the narrator can take back. `next` is the one that it leaves owed. */
function paying(
  { id: who, system }: AgeCharacter,
  id: string,
  { owed, next, slots }: { owed: OwedRoll; next: OwedRoll | null; slots: Phrase["slots"] },
  changes: Change[],
): Application[] {
  if (system.owed[id] !== owed) throw new Impossible("Age.Dying.NotOwed");
  const required: Change = { op: "require", path: `system.owed.${id}`, equals: owed };
  const note: Phrase = { key: `Age.Harm.Note.${owed}`, slots };
  return [{ who, key: owed, locked: true, note, changes: [required, owe(id, next), ...changes] }];
}

/** H4 counts different wounds, so a new one starts on a kind of test that is not yet hindered. */
export function freshScope(character: AgeCharacter): WoundScope {
  const taken = itemsOfType(character, "age-wound").map(({ system }) => system.scope);
  const preferred = ["strength", "dexterity", "perception", ...WOUND_SCOPES] as const;
  return preferred.find((one) => !taken.includes(one)) ?? "all";
}

export const woundFrom = (character: AgeCharacter, fall: string): ItemOf<"age-wound"> | undefined =>
  itemsOfType(character, "age-wound").find(({ flags }) => flags.source === fall);

/** H2: the dying test that a fall left owed. */
export const dyingTestOf = (fall: string): HeldTest =>
  heldTest(RULE_TESTS.dying, {
    outcome(snapshot, who, record) {
      const character = present(snapshot, who);
      const { stable, wound, trauma } = dyingOutcome(record.outcome);
      const changes = [setStatus(stable ? "stable" : "dying", true)];
      if (wound) {
        const system = { scope: freshScope(character), penalty: 1 };
        changes.push(addItem({ type: "age-wound", label: "Age.Harm.Wound", system, flags: { source: fall } }));
      }
      const step = { owed: "test", next: trauma ? "trauma" : null, slots: testSlots(record) } as const;
      return paying(character, fall, step, changes);
    },
  });

/** The same for the present fall, with nothing chosen. */
export const dyingTest = (snapshot: AgeSnapshot, who: string): Procedure<TestRecord> =>
  takeTest(snapshot, who, dyingTestOf(present(snapshot, who).system.fall));

/** H5: the trauma that a fall left owed. Its outcome is the die. */
export function* rollTrauma(snapshot: AgeSnapshot, who: string, fall: string): Procedure<number> {
  const character = present(snapshot, who);
  const [die = 0] = yield* roll(who, "trauma", 1);
  const kind = traumaFor(die);
  const changes: Change[] = [];
  // A faint lasts as long as its wound, which may have healed before the die was rolled.
  if (kind !== "unconscious" || woundFrom(character, fall)) {
    const tally = { weeks: 0, successes: 0, failures: 0, permanent: false };
    const system = { kind, elapsed: { ...NO_STAMP, seconds: 0 }, ...tally } satisfies TraumaSystem;
    changes.push(addItem({ type: "age-trauma", label: `Age.Trauma.${kind}`, system, flags: { source: fall } }));
    if (knocksOut(system)) changes.push(setStatus("unconscious", true));
  }
  const step = { owed: "trauma", next: kind === "permanentDamage" ? "loss" : null, slots: { dice: die } } as const;
  return { outcome: die, changes: paying(character, fall, step, changes) };
}

/** H8: the permanent damage that a fall or a week of coma left owed. Its outcome is the dice. */
export function* rollLoss(snapshot: AgeSnapshot, who: string, id: string): Procedure<number[]> {
  const dice: number[] = [];
  while (!permanentDamage(dice).complete) dice.push(...(yield* roll(who, "permanentDamage", 1)));
  const changes = permanentDamage(dice).attributes.flatMap((name): Change[] => {
    const loss: Change = { op: "add", path: `system.attributes.${name}.value`, amount: -1 };
    const hasAny = present(snapshot, who).system.attributes[name].value > 0;
    return hasAny ? [loss, { op: "add", path: `system.lost.${name}`, amount: 1 }] : [loss];
  });
  const step = { owed: "loss", next: null, slots: { dice: [...new Set(dice)].join(", ") } } as const;
  return { outcome: dice, changes: paying(present(snapshot, who), id, step, changes) };
}

function requireDying(character: AgeCharacter): void {
  if (!hasStatus(character, "dying")) throw new Impossible("Age.Aid.NotDying", {}, character.id);
}

/** H3: a success stabilises. A failure changes nothing, and is kept on the healer so that it cannot be taken back. */
export const firstAidTo = (patient: string): HeldTest =>
  heldTest(RULE_TESTS.firstAid, {
    objection(snapshot, healer) {
      requireDying(present(snapshot, patient));
      return (!canAct(present(snapshot, healer)) || healer === patient) && { key: "Age.Aid.Unable", about: healer };
    },
    outcome(snapshot, healer, record) {
      const note: Phrase = { key: "Age.Harm.Note.aid", slots: testSlots(record) };
      if (!record.outcome.success) return [{ who: healer, key: "failed", changes: [], locked: true, note }];
      requireDying(present(snapshot, patient));
      return [{ who: patient, key: "aid", changes: [IS_DYING, ...STABILISE] }];
    },
  });

/** H3: whether the narrator must say what becomes of someone who is dying. */
export const isTimeUp = (character: AgeCharacter): boolean =>
  hasStatus(character, "dying") && Boolean(character.system.countdown.world) && !character.system.countdown.left;

/** The narrator's word on a character's life. */
export const ruling = (who: string, dies: boolean, changes: Change[]): Result<boolean> => ({
  outcome: dies,
  changes: [{ who, key: "fate", changes, note: { key: `Age.Harm.Note.${dies ? "killed" : "spared"}` } }],
});

export function ruleOnDying(character: AgeCharacter, dies: boolean): Result<boolean> {
  requireDying(character);
  return ruling(character.id, dies, [IS_DYING, ...(dies ? KILL : STABILISE)]);
}
