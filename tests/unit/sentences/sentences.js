/** Sentences drawn at random from a game's vocabulary, with any word in any place. */
import { seeded } from "#engine/memory.ts";
import { valuesFor } from "#engine/powers/read.ts";
import { PARTS, wordsIn } from "#engine/powers/rule.ts";

/** The text of every reminder, the kind of every creature, and so on. */
export const TEXT = "orc";
export const GRANTED = { uuid: "Item.granted", name: "Magia" };

const AMOUNTS = ["1", "2", "2", "+3", "-2", "-3", "0", "1/2", "1d6", "2d6+1", "PM", "dano", "nível + 1"];

export const picking = (random) => (list) => list[Math.floor(random() * list.length)];

export const hash = (text) => [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16_777_619), 7);

/** Picks whichever has the best lot by its own name, so a new word changes only the draws that it wins. */
const byLot = (random) => (list) => {
  const draw = Math.floor(random() * 2 ** 32);
  const lots = list.map((one) => seeded(draw ^ hash(String(one.type ?? one)))());
  return list[lots.indexOf(Math.max(...lots))];
};

function valueFor(vocabulary, type, name, parameter, random) {
  const pick = byLot(random);
  const options = (parameter.options ?? vocabulary.grammar.statuses).map(({ value }) => value);
  switch (parameter.kind) {
    case "amount":
      // So that no test or comparison comes out the same whatever happens.
      if (name === "target") return pick([parameter.initial, "13"]);
      if (name === "modifier" || type === "otherAtMost") return pick([parameter.initial, "+1"]);
      if (random() < 0.05) return `alvo.${vocabulary.named("f") ? "F" : "strength"} + 1`;
      return random() < 0.4 ? parameter.initial : pick([...AMOUNTS, pick(vocabulary.all("name")).spellings[0]]);
    case "number":
      return name === "least" ? 9 : parameter.initial;
    case "text":
      return random() < 0.9 ? TEXT : "";
    case "choices":
      return [pick(options)];
    case "value":
      return pick(vocabulary.all("value")).type;
    case "items":
      return [GRANTED];
    default:
      return pick(options);
  }
}

function wordOf(vocabulary, { type, parameters = {}, negated }, random) {
  const word = { type, ...(negated && random() < 0.3 && { not: true }) };
  for (const [name, parameter] of Object.entries(parameters))
    word[name] = valueFor(vocabulary, type, name, parameter, random);
  return word;
}

const CHANCES = { when: 1, if: 0.35, cost: 0.35, do: 1, to: 0.45, resisted: 0.15, until: 0.4 };

/** A sentence that has one word of the vocabulary, which may be a value. */
export function sentenceWith(vocabulary, wanted, random) {
  const pick = byLot(random);
  const rule = {};
  for (const part of PARTS) {
    let all = vocabulary.all(part);
    if (part === wanted.part) all = [wanted];
    // Three verbs carry all the values, so they come up more often than the others.
    else if (part === "do" && (wanted.part === "value" || random() < 0.3)) all = all.filter((one) => one.modifies);
    else if (random() >= CHANCES[part]) continue;
    else if (part === "when" && wanted.moments && random() < 0.7)
      all = all.filter(({ type }) => wanted.moments.includes(type));
    const word = wordOf(vocabulary, pick(all), random);
    if (part === "do" && wanted.part === "value") word.value = wanted.type;
    else if (word.value && random() < 0.7) word.value = pick(valuesFor(vocabulary, rule))?.type ?? word.value;
    rule[part] = ["if", "cost", "do"].includes(part) ? [word] : word;
  }
  if (wanted.type === "giver") rule.if.push({ type: "carried" });
  if (random() < 0.15 || wanted.type === "escape") {
    const second = wordOf(vocabulary, pick(vocabulary.all("do")), random);
    if (second.type !== rule.do[0].type && (!second.value || second.value !== rule.do[0].value)) rule.do.push(second);
  }
  return rule;
}

export const wordsOf = (rule) => PARTS.flatMap((part) => wordsIn(rule, part));
