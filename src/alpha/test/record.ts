import { readFaces } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import { isCharacteristic, type Characteristic } from "../rules/characteristics.ts";
import { PRESET_IDS, resolveTest, type PresetId } from "../rules/tests.ts";

/** A plain test of a characteristic, a preset (T2) or a skill test (T4). */
export type Situation = "" | PresetId | "skill";
export const SITUATIONS: readonly Situation[] = ["", "skill", ...PRESET_IDS];

/** A test that is ready to roll. */
export interface TestSetup {
  /** The UUID of who rolls: only those who may see that actor's numbers see the target. */
  actor: string;
  characteristic: Characteristic;
  situation: Situation;
  /** The skill's name, or "". */
  skill: string;
  /** They add up to the target, the characteristic first. */
  terms: Term[];
  /** Players may not see the target, nor the odds from which it follows. */
  hidden: boolean;
  /** T4: it succeeds whatever the die. */
  automatic: boolean;
}

/** A rolled test, as cards store it. */
export interface TestRecord extends TestSetup {
  die: number;
  success: boolean;
}

/** A setup and its die, judged. */
export const judge = (setup: TestSetup, die: number): TestRecord => ({
  ...setup,
  die,
  success: setup.automatic || resolveTest({ value: total(setup.terms), die }).success,
});

/** On the executor: checks a record from another client, and judges it anew under what the card demands. */
export function acceptRecord(sent: unknown, demanded: Partial<TestSetup> = {}): TestRecord {
  const { actor, characteristic, skill, terms, die } = (sent ?? {}) as Partial<TestRecord>;
  const isSmall = (term?: Term): boolean => Number.isInteger(term?.value) && Math.abs(Number(term?.value)) < 1000;
  if (!isCharacteristic(characteristic) || !Array.isArray(terms) || !terms.every(isSmall))
    throw new Refusal("Notice.BadRequest");
  const plain = { situation: "", hidden: false, automatic: false } as const;
  const setup = { actor: String(actor), characteristic, skill: String(skill ?? ""), terms, ...plain, ...demanded };
  return judge(setup, readFaces([die], 1)[0] as number);
}
