import type { Term } from "#engine/terms.ts";
import { readFaces } from "#host/foundry/dice.ts";
import { Refusal } from "#host/notices.ts";
import { isCharacteristic } from "#alpha/rules/characteristics.ts";
import { judge, type TestRecord, type TestSetup } from "./rules/one-test.ts";
import { readEffort } from "./rules/roll-test.ts";

const labelIn = ({ name }: Omit<Term, "value">): Omit<Term, "value"> =>
  name ? { name: String(name) } : { key: "Alpha.Pe.Short" };

/** On the executor: checks a record from another client, and judges it anew under what the card demands. */
export function acceptRecord(sent: unknown, demanded: Partial<TestSetup> = {}): TestRecord {
  const { actor, characteristic, skill, terms, die, sure, twice, worse, pe } = (sent ?? {}) as Partial<TestRecord>;
  const isSmall = (term?: Term): boolean => Number.isInteger(term?.value) && Math.abs(Number(term?.value)) < 1000;
  if (!isCharacteristic(characteristic) || !Array.isArray(terms) || !terms.every(isSmall))
    throw new Refusal("Notice.BadRequest");
  const plain = { situation: "", hidden: false, automatic: false } as const;
  const setup = { actor: String(actor), characteristic, skill: String(skill ?? ""), terms, ...plain, ...demanded };
  const record = judge({ ...setup, ...(sure && { sure: labelIn(sure) }) }, readFaces([die], 1)[0] as number);
  if (twice && worse) Object.assign(record, { twice: labelIn(twice), worse: readFaces([worse], 1)[0] });
  if (pe) record.pe = readEffort({ pe }).pe;
  return record;
}
