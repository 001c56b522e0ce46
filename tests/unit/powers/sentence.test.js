import { afterAll, expect, test, vi } from "vitest";
import { SHARED_WORDS } from "#engine/powers/shared.ts";
import { Vocabulary } from "#engine/powers/vocabulary.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { readTexts } from "../../../tools/build/languages.js";

const texts = readTexts().set("FACANHA.Test.attack", ["ataque", "attack"]).set("FACANHA.Test.down", ["Caído", "Prone"]);
const vocabulary = new Vocabulary([...SHARED_WORDS, { part: "value", type: "attack", text: "Test.attack" }], {
  usedItems: [],
  statuses: [{ value: "down", label: "Test.down" }],
});

const inBoth = (rule) =>
  [0, 1].map((language) => {
    vi.stubGlobal("game", {
      i18n: { has: (key) => texts.has(key), localize: (key) => texts.get(key)?.[language] ?? key },
    });
    return sentenceOf(vocabulary, rule);
  });

afterAll(() => vi.unstubAllGlobals());

const add = (amount) => ({ type: "add", amount, value: "attack" });

test.each([
  [{ when: { type: "always" }, do: [add("2")], to: { type: "self" } }, "+2 em ataque.", "+2 to attack."],
  [
    { when: { type: "always" }, if: [{ type: "status", status: "down", not: true }], do: [add("-level")] },
    "Se não estiver Caído: −nível em ataque.",
    "If not Prone: −level to attack.",
  ],
  [
    {
      when: { type: "defending" },
      cost: [{ type: "mana", amount: "2" }, { type: "health" }],
      do: [{ type: "multiply", value: "attack" }],
    },
    "Ao defender, pode pagar 2 PM e 1 de vida: ataque conta em dobro.",
    "When defending, may pay 2 MP and 1 health: attack counts double.",
  ],
  [
    {
      when: { type: "use" },
      cost: [{ type: "manaRange", each: "target" }],
      do: [add("pm/2")],
      to: { type: "allies", metres: 10 },
      until: { type: "turns", amount: "1" },
    },
    "Ao usar, paga de 1 a 5 PM por alvo: +1 em ataque a cada 2 PM gastos, nos aliados a até 10 m, por 1 rodada.",
    "On use, pay 1 to 5 MP for each target: +1 to attack for every 2 MP spent, on allies within 10 m, for 1 round.",
  ],
  [
    {
      when: { type: "use" },
      if: [{ type: "uses" }],
      do: [{ type: "condition" }],
      until: { type: "time", amount: "1d6" },
    },
    "Ao usar, uma vez entre descansos: impõe Caído, por 1d6 horas.",
    "On use, once between rests: inflicts Prone, for 1d6 hours.",
  ],
  [{ when: { type: "use" }, do: [{ type: "teleport" }] }, "Ao usar: “teleport”.", "On use: “teleport”."],
  [{ do: 3 }, "Regra ilegível.", "Unreadable rule."],
])("%j reads as a sentence in each language", (rule, ...sentences) => {
  expect(inBoth(rule)).toEqual(sentences);
});
