/** Tests that were rolled on another client. */
import { readFaces } from "#host/foundry/dice.ts";
import { Refusal } from "#host/notices.ts";
import { isAttribute } from "#age/rules/attributes.ts";
import { judgeTest } from "./rules/test-terms.ts";
import type { Dice } from "#age/rules/test.ts";
import type { TestRecord, TestSetup } from "./rules/roll-test.ts";
import { ruleSettings } from "#age/data/settings.ts";

/** On the executor: checks a record from another client, and judges it anew under what the card demands. */
export function acceptRecord(sent: unknown, demanded: Partial<TestSetup>): TestRecord {
  const { attribute, focus, terms, dice, stuntBonus, stamp } = (sent ?? {}) as Partial<TestRecord>;
  const isSmall = (value: unknown): value is number => Number.isInteger(value) && Math.abs(Number(value)) < 1000;
  if (
    !isAttribute(attribute) ||
    !isSmall(stuntBonus) ||
    !Array.isArray(terms) ||
    !terms.every((term) => isSmall(term?.value))
  ) {
    throw new Refusal("Notice.BadRequest");
  }
  const plain = {
    target: null,
    hidden: false,
    mustExceed: false,
    noStunts: false,
    stamp: { actor: String(stamp?.actor), serial: Number(stamp?.serial) || 0 },
  };
  return judgeTest(
    { attribute, focus: String(focus ?? ""), terms, stuntBonus, ...plain, ...demanded },
    readFaces(dice, 3) as Dice,
    ruleSettings(),
  );
}
