/** Whether a paragraph tells of another power than the entry that has its name. */
import { isRecord } from "#engine/json.ts";
import type { Word } from "#engine/powers/rule.ts";
import { storedWords } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";

const DEALS = ["attack", "strike", "damage", "drain", "heal", "extraDamage"];
const GUARDS = ["immune", "protection", "affinity", "multiply"];

const verbs = (rule: Data, types: string[]): Word[] =>
  storedWords(rule, "do").filter(({ type }) => types.includes(type));

/** "1d6 + 2" and "1d+2" are one amount. */
const plain = (amount: unknown): string => String(amount).replaceAll(" ", "").replace(/d6\b/g, "d");

const amountsOf = (rule: Data): string[] => verbs(rule, DEALS).map(({ amount }) => plain(amount));

function testOf({ resisted }: Data): string[] {
  if (!isRecord(resisted) || resisted.type !== "test") return [];
  const { characteristic, attribute, modifier, target } = resisted;
  return [[attribute ?? characteristic ?? "R", Number(modifier) || "", target ?? ""].map(String).join(" ")];
}

const STATED: ((rule: Data) => string[])[] = [
  testOf,
  (rule) => storedWords(rule, "cost").flatMap(({ type, amount }) => (type === "mana" ? plain(amount) : [])),
  (rule) => verbs(rule, ["condition"]).map(({ status }) => String(status)),
];

const guardsOf = (rules: Data[]): string =>
  rules
    .flatMap((rule) => verbs(rule, GUARDS))
    .map(({ type, status, damageTypes }) => String([type, status, damageTypes]))
    .sort()
    .join();

/** A text may leave out what the entry has. It differs if it has dice of its own, or states something otherwise. */
export function differs(drafted: Data[], entry: Data[]): boolean {
  const acting = entry.filter(({ off }) => !off);
  const isOtherwise = (read: (rule: Data) => string[], needsBoth = true): boolean => {
    const theirs = acting.flatMap(read);
    return (theirs.length > 0 || !needsBoth) && drafted.flatMap(read).some((one) => !theirs.includes(one));
  };
  const [own, theirs] = [guardsOf(drafted), guardsOf(acting)];
  return (
    isOtherwise(amountsOf, false) ||
    STATED.some((read) => isOtherwise(read)) ||
    Boolean(own && theirs && own !== theirs)
  );
}
