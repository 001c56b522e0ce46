/** H6, H7: the weekly tests of a coma or an amnesia. */
import { removeItem, type Change } from "#engine/change.ts";
import { Impossible, present, type Result } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { KILL, ruling, testSlots } from "./dying-test.ts";
import { owe } from "./fallen.ts";
import { amnesiaWeek, comaWeek, type WeeklyResults } from "#age/rules/harm.ts";
import { itemsOfType, type ItemOf, type TraumaSystem } from "#age/character/rules/items.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { heldTest, type HeldTest } from "#age/test/rules/held-test.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { awaitsRuling, isWeekDue, weeklyTestOf } from "./wounds.ts";

type Trauma = ItemOf<"age-trauma">;

/** One weekly test: the trauma's item id, and which week it is, from 1. */
export interface Week {
  item: string;
  kind: "coma" | "amnesia";
  week: number;
}

export interface WeekOutcome {
  record: TestRecord;
  /** A coma's "dead" is only the third failure: the narrator has the last word. */
  result: WeeklyResults & { ending: "awake" | "dead" | "recovered" | "permanent" | null; permanentDamage?: boolean };
}

export const weekId = ({ item, week }: Week): string => `${item}-${week}`;

export const findTrauma = (character: AgeCharacter, item: string | null | undefined): Trauma | undefined =>
  itemsOfType(character, "age-trauma").find(({ id }) => id === item);

export function nextWeek({ id, system }: Trauma): Week | null {
  const kind = weeklyTestOf(system);
  return kind && { item: id, kind, week: system.weeks + 1 };
}

/** A week's trauma, while that is the test which it waits for. */
export function traumaAwaiting(character: AgeCharacter, { item, kind, week }: Week): Trauma | undefined {
  const trauma = findTrauma(character, item);
  const next = trauma && nextWeek(trauma);
  return next?.kind === kind && next.week === week ? trauma : undefined;
}

const setting = (item: string, values: Partial<TraumaSystem>): Change[] =>
  Object.entries(values).map(([name, value]) => ({ op: "set", item, path: `system.${name}`, value }));

function requireAwaiting(character: AgeCharacter, week: Week): Trauma {
  const trauma = traumaAwaiting(character, week);
  if (!trauma) throw new Impossible("Age.Week.Stale");
  return trauma;
}

/** Where a week's test leaves its trauma. */
export function weekResult(character: AgeCharacter, week: Week, { outcome, dice }: TestRecord): WeekOutcome["result"] {
  const { system } = requireAwaiting(character, week);
  return (week.kind === "coma" ? comaWeek : amnesiaWeek)(system, { success: outcome.success, stuntDie: dice[2] });
}

/** H6, H7: one week's test, which the narrator may allow before it is due. */
export const weeklyTest = (which: Week): HeldTest =>
  heldTest(RULE_TESTS[which.kind], {
    objection: (snapshot, who) =>
      !isWeekDue(requireAwaiting(present(snapshot, who), which).system) && { key: "Age.Week.NotDue" },
    outcome(snapshot, who, record) {
      const [character, { item, week }] = [present(snapshot, who), which];
      const { successes, failures, ending, permanentDamage } = weekResult(character, which, record);
      const changes: Change[] = [{ op: "require", item, path: "system.weeks", equals: week - 1 }];
      if (ending === "awake" || ending === "recovered") changes.push(removeItem(requireAwaiting(character, which)));
      else changes.push(...setting(item, { weeks: week, successes, failures, permanent: ending === "permanent" }));
      if (permanentDamage) changes.push(owe(weekId(which), "loss"));
      const note: Phrase = { key: "Age.Harm.Note.week", slots: { week, ...testSlots(record) } };
      return [{ who, key: "test", changes, locked: true, note }];
    },
  });

/** H6: the narrator's word after a third failure. Whoever is spared stays in the coma, with no failures counted. */
export function ruleOnComa(character: AgeCharacter, item: string, dies: boolean): Result<boolean> {
  const trauma = findTrauma(character, item);
  if (!trauma || !awaitsRuling(trauma.system)) throw new Impossible("Age.Dying.Ruled");
  return ruling(character.id, dies, [
    { op: "require", item, path: "system.failures", atLeast: trauma.system.failures },
    ...(dies ? [...setting(item, { permanent: true }), ...KILL] : setting(item, { failures: 0 })),
  ]);
}
