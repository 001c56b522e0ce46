/** The three ways to say what is summoned. Each game gives the numbers that its creatures have. */
import type { Phrase } from "#engine/text.ts";
import { constantOf } from "./idle.ts";
import type { Rule, Word } from "./rule.ts";
import { MOST_SUMMONED } from "./summon.ts";
import { optionsIn, type Parameter, type Summoning, type Verb } from "./vocabulary.ts";

export interface Creatures {
  /** The sentence of `summon`, with a slot for each score. */
  text: TextKey;
  /** By each parameter's name: its path under `system`, and what the editor starts with. */
  scores: Record<string, { path: string; initial: number }>;
  /** The scores that take a budget's points, one each in turn. */
  builds: Record<"melee" | "ranged", readonly string[]>;
}

const amount: Parameter = { kind: "amount", initial: "1", dice: true };
const name: Parameter = { kind: "text", initial: "", required: true };
const items: Parameter = { kind: "items", optional: true };
const will: Parameter = { kind: "choice", initial: "obeys", options: optionsIn(["obeys", "free"], "Summon.Will") };

const wholeOf = (word: Word, parameter: string): number => Math.max(0, Math.floor(constantOf(word[parameter]) ?? 0));

const pointsOf = (word: Word): number => wholeOf(word, "points");

/** An attack's other verbs land on whoever is hit. */
function problem(word: Word, { to, do: verbs }: Rule): Phrase | undefined {
  if ((to && to.type !== "self") || verbs.some(({ type }) => type === "attack")) return { key: "Summon.OnlySelf" };
  return wholeOf(word, "amount") > MOST_SUMMONED ? { key: "Summon.TooMany", slots: { max: MOST_SUMMONED } } : undefined;
}

const verb = (type: string, text: TextKey, parameters: Verb["parameters"], summons: Summoning): Verb => ({
  part: "do",
  topic: "magic",
  type,
  text,
  parameters,
  summons,
  problem,
  lasts: () => ({}),
});

export function summonWords({ text, scores, builds }: Creatures): Verb[] {
  const listed = Object.entries(scores);
  const each = <T>(valueOf: (score: string) => T): Record<string, T> =>
    Object.fromEntries(listed.map(([score]) => [score, valueOf(score)]));
  const byPath = (valueOf: (score: string) => number): Record<string, number> =>
    Object.fromEntries(listed.map(([score, { path }]) => [path, valueOf(score)]));

  const printed = each((score): Parameter => ({ kind: "amount", initial: String(scores[score]?.initial) }));
  const budget: Verb["parameters"] = {
    points: { kind: "amount", initial: "3" },
    build: { kind: "choice", initial: "melee", options: optionsIn(["melee", "ranged"], "Summon.Build") },
  };
  function shareOf(word: Word, score: string): number {
    const order = builds[word.build === "ranged" ? "ranged" : "melee"];
    return order.includes(score) ? Math.ceil(Math.max(0, pointsOf(word) - order.indexOf(score)) / order.length) : 0;
  }

  return [
    verb(
      "summon",
      text,
      { amount, name, ...printed, items, will },
      {
        rounded: (word) => ({ ...word, ...each((score) => String(wholeOf(word, score))) }),
        numbers: (word) => byPath((score) => wholeOf(word, score)),
      },
    ),
    verb(
      "summonPoints",
      "Summon.do.points",
      { amount, name, ...budget, items, will },
      {
        rounded: (word) => ({ ...word, points: String(pointsOf(word)) }),
        numbers: (word) => byPath((score) => shareOf(word, score)),
      },
    ),
    verb(
      "summonActor",
      "Summon.do.actor",
      { amount, actors: { kind: "items" }, will },
      { rounded: (word) => word, numbers: () => ({}) },
    ),
  ];
}
