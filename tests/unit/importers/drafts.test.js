import { describe, expect, test } from "vitest";
import { faultsOf } from "#engine/powers/read.ts";
import { parsePowers } from "../../../src/importers.ts";
import age from "../../../src/statblocks/age/text/power-draft.ts";
import alpha from "../../../src/statblocks/alpha/text/power-draft.ts";
import { draftWithParts } from "../../../src/statblocks/text/power/parts.ts";
import more from "../../fixtures/statblocks/prose-more.json";
import samples from "../../fixtures/statblocks/prose.json";

const DRAFTERS = { age, alpha };
const ALL = [...samples, ...more];

function drafted(given, game = "alpha") {
  const { text = given, ruleset = game } = ALL.find(({ id }) => id === given) ?? {};
  const [reading, other] = parsePowers(text, { ruleset }).powers;
  expect(other).toBeUndefined();
  const drafter = DRAFTERS[ruleset];
  const type = drafter.typeOf(reading);
  const { rules, sources } = draftWithParts(reading, drafter, type);
  const quotes = sources.map(({ start, end }) => reading.details.text.slice(start, end));
  return { type, rules, quotes, ...drafter.fieldsOf(reading, type) };
}

const when = (type) => ({ when: { type } });
const condition = (status) => ({ type: "condition", status });
const mana = (amount) => [{ type: "mana", amount }];

test.each(ALL)("$id: the editor accepts the draft, and whatever is stated is in it", ({ id, ruleset, expected }) => {
  const { rules, type } = drafted(id);
  expect(rules.flatMap((rule) => faultsOf(DRAFTERS[ruleset].vocabulary, rule, type))).toEqual([]);
  if (expected.rolePlay) expect(rules).toEqual([]);
  // Their tests are not read, and without those their conditions would never be resisted.
  if (id === "more-45" || id === "more-95") return expect(rules).toEqual([]);
  if (expected.condition) expect(rules[0].do).toContainEqual(condition(expected.condition));
  for (const rule of rules) expect(Boolean(rule.resisted)).toBe(Boolean(expected.test));
});

describe("3D&T", () => {
  test.each([
    [
      "shared-02",
      {
        ...when("use"),
        cost: mana("3"),
        do: [condition("poisoned")],
        to: { type: "foes", metres: 4 },
        resisted: { characteristic: "R", modifier: "-1", threat: "poison" },
      },
    ],
    [
      "shared-04",
      { cost: mana("2"), do: [{ type: "attack", reach: "melee", power: "F", skill: "with", amount: "2d6" }] },
    ],
    [
      "shared-05",
      {
        cost: [{ least: "2", most: "8" }],
        do: [{ power: "0", skill: "without", amount: "2d6+PM" }],
        to: { type: "area", metres: 6 },
      },
    ],
    ["shared-08", { cost: [{ amount: "2", each: "target" }], until: { type: "turns", amount: "4" } }],
    [
      "shared-12",
      { if: [{ type: "uses", amount: "1", per: "fight" }], cost: [...mana("4"), { type: "action", kind: "minor" }] },
    ],
    ["shared-14", { do: [condition("defenceless")], to: null, resisted: { modifier: "+1" } }],
    ["shared-16", { ...when("hit"), if: [{ type: "ranged", not: true }], to: { type: "other" } }],
    ["shared-22", { cost: [{ each: "turn" }], do: [condition("invisible")], to: null, until: { type: "kept" } }],
    [
      "Febre do Carniçal: ao acertar uma mordida, pode gastar 3 PMs. A vítima faz um teste de R; se falhar, perde 1 ponto de F e de R por dia, até ser curada.",
      {
        ...when("hit"),
        cost: mana("3"),
        do: [{ type: "sap", amount: "1", which: ["F", "R"], course: "worsens", unit: "day" }],
        resisted: { threat: "disease" },
        until: null,
      },
    ],
    [
      "Calor: quem sofre dano dele perde 1 ponto de Armadura, e recupera 1 por dia.",
      { do: [{ type: "sap", which: ["A"], course: "returns" }] },
    ],
    [
      "Teia: por 2 PMs, o alvo testa H ou fica paralisado. A cada turno pode fazer um teste de F-1 para se soltar.",
      {
        do: [condition("paralysed"), { type: "escape", characteristic: "F", modifier: "-1" }],
        resisted: { characteristic: "H" },
        until: { type: "lifted" },
      },
    ],
    [
      "Raio Frio: ataca com FA = PdF + 1d (frio), ignorando a Armadura.",
      { do: [{ damageType: "cold", defence: "noArmour" }] },
    ],
    ["Raio Morno: ataca com FA = PdF + 1d, mas não ignora a Armadura.", { do: [{ defence: "usual" }] }],
    [
      "Ligeiro (1 ponto): você recebe H+1 e FD+2.",
      {
        ...when("always"),
        do: [
          { value: "H", amount: "+1" },
          { value: "defence", amount: "+2" },
        ],
      },
    ],
    [
      "Brado (1 ponto): gaste 2 PMs e você recebe F+2 por 3 turnos.",
      { ...when("use"), to: null, do: [{ value: "F" }], until: { amount: "3" } },
    ],
    ["shared-24", { do: [condition("defenceless"), { type: "remind", text: "alcança 8m" }], to: { type: "targets" } }],
    ["Fala Verde: gasta 2 PMs para falar com plantas.", { cost: mana("2"), do: [{ type: "remind" }] }],
  ])("%s", (text, rule) => expect(drafted(text).rules).toMatchObject([rule]));

  test.each([
    ["a bonus that holds only sometimes", "Mateiro (1 ponto): em florestas, você recebe H+1."],
    ["a bonus to some tests", "Forçudo (1 ponto): você recebe F+2 em testes de erguer peso."],
    ["a test that lets the user act", "Finta (1 ponto): faça um teste de H. Com sucesso, o alvo fica indefeso."],
    ["a test that was not understood", "Olhar: o alvo fica paralisado, salvo se vencer um teste difícil."],
    ["a cost that was not understood", "Raio\nEscola: Negra.\nCusto: veja abaixo.\nAtaca com FA=H+2d."],
    ["a condition on nobody in particular", "Arrancada: depois de correr, o bicho fica exausto."],
    ["what is denied", "shared-27"],
  ])("%s gives no rule", (_name, text) => expect(drafted(text).rules).toEqual([]));

  test("a spell keeps its schools, and a draft the words that it came from", () => {
    expect(drafted("shared-26")).toMatchObject({
      type: "alpha-spell",
      system: { cost: 9, schools: ["black", "earth"] },
      quotes: ["9 PMs", "FA=H+2d+4", "teste de Armadura", "envenenado"],
    });
    expect(drafted("shared-14")).toMatchObject({ type: "alpha-disadvantage", system: { cost: -1 } });
  });

  test("each of a kit's powers is a rule of its own", () => {
    const { type, rules } = drafted(
      "Vaqueiro (kit)\nExigências: H1.\nVive atrás do gado.\n\nLaço: por 1 PM, o alvo testa F ou fica indefeso.\n\nAboio: o gado obedece.\nCouro Duro: você recebe A+1.",
    );
    expect(type).toBe("alpha-kit");
    expect(rules).toMatchObject([
      { name: "Laço", cost: mana("1") },
      { name: "Couro Duro", ...when("always") },
    ]);
  });
});

describe("AGE", () => {
  test.each([
    [
      "shared-03",
      "age-stunt",
      { cost: 3 },
      {
        ...when("stunt"),
        to: { type: "other" },
        resisted: { attribute: "dexterity", target: "13" },
        until: { amount: "2" },
      },
    ],
    [
      "shared-07",
      "age-spell",
      { cost: 5, target: 13, range: 20, action: "major" },
      { cost: [], do: [{ amount: "2d6+2", armor: "ignores" }], resisted: { target: "Poder", result: "halves" } },
    ],
    ["shared-25", "age-spell", { cost: 6, maxCost: 10, target: 14 }, { to: { type: "area", metres: 6 } }],
    ["more-32", "age-spell", { target: 11, action: "minor" }, { to: null }],
    ["more-34", "age-spell", { target: 10 }, { do: [{ type: "heal" }], to: { type: "targets" } }],
    [
      "shared-28",
      "age-talent",
      {},
      {
        if: [{ per: "fight" }],
        cost: [{ type: "action", kind: "minor" }],
        do: [{ type: "heal", amount: "2d6" }],
        to: null,
      },
    ],
    [
      "more-70",
      "age-stunt",
      { cost: 3 },
      {
        do: [{ amount: "1d6+4" }, condition("prone"), { type: "remind", text: "a 4 metros" }],
        resisted: { result: "spares" },
      },
    ],
    [
      "Golpe Bruto (2 PF)\nVocê causa 1d6 de dano extra.",
      "age-stunt",
      { cost: 2 },
      { do: [{ type: "add", value: "damage", amount: "+1d6" }], to: null },
    ],
  ])("%s", (text, type, system, rule) => expect(drafted(text, "age")).toMatchObject({ type, system, rules: [rule] }));

  test("a talent's later degrees start switched off", () => {
    const { rules } = drafted(
      "Ginga\nRequisito: Destreza 2.\nNovato: você recebe +1 na Defesa.\nMestre: você ganha +2 de Deslocamento.",
      "age",
    );
    expect(rules).toMatchObject([
      { off: false, do: [{ value: "defense" }] },
      { name: "Mestre", off: true, do: [{ value: "speed" }] },
    ]);
  });

  test("a test with no number gives no rule, and a spell says what it lacks", () => {
    expect(drafted("Berro: o alvo faz um teste de Vontade ou fica surpreso.", "age").rules).toEqual([]);
    expect(drafted("Luz (magia)\nIlumina a sala.", "age").missing).toEqual([
      "PastePowers.Missing.mana",
      "PastePowers.Missing.target",
    ]);
  });
});

const reminder = (words) => ({ type: "remind", text: expect.stringContaining(words) });
const melee = { type: "ranged", not: true };

describe("occasions", () => {
  test.each([
    ["review-18", "alpha", { ...when("turnStart"), if: [{ type: "standing" }], do: [{ type: "heal", amount: "1d6" }] }],
    [
      "Sangue de Troll (2 pontos): você recupera 1 PV por turno.",
      "alpha",
      { ...when("turnStart"), do: [{ amount: "1" }], to: null },
    ],
    [
      "Regrowth: The troll regains 3 Health at the start of each of its turns.",
      "age",
      { ...when("turnStart"), do: [{ amount: "3" }] },
    ],
    ["review-30", "alpha", { ...when("hit"), if: [{ type: "critical" }], to: { type: "other" } }],
    [
      "Raiva: sempre que sofre dano, você testa R ou fica em fúria.",
      "alpha",
      { ...when("damaged"), to: null, resisted: { characteristic: "R" } },
    ],
    [
      "Acid Blood: Anyone who wounds the beast in melee takes 1d6 acid damage.",
      "age",
      { ...when("damaged"), if: [melee], do: [{ damageType: "acid" }], to: { type: "other" } },
    ],
  ])("%s", (text, game, rule) => expect(drafted(text, game).rules).toMatchObject([rule]));

  test.each([
    ["Mordida: quando acerta um elfo, a vítima testa R ou fica paralisada.", "um elfo"],
    ["Veneno Lento: ao acertar, há 1 chance em 6 de a vítima ficar envenenada.", "1 chance em 6"],
    ["review-52", "exceto se tiver sofrido dano de fogo"],
    ["review-17", "Sempre que sofre dano"],
    ["Golpe Final (1 ponto): uma vez por semana, você ataca com FA=F+H+4d.", "por semana"],
  ])("what is narrowed is a button that quotes its proviso: %s", (text, words) =>
    expect(drafted(text).rules).toMatchObject([{ ...when("use"), do: [{}, reminder(words)] }]),
  );
});

describe("protections", () => {
  const immune = (status) => ({ type: "immune", status });
  test.each([
    [
      "Ossos: o esqueleto é imune a veneno, sono e paralisia.",
      "alpha",
      [{ do: [immune("asleep"), immune("paralysed"), immune("poisoned"), { threats: ["poison"] }] }],
    ],
    ["Imunidades: sono e cócegas.", "alpha", [{ do: [immune("asleep")] }]],
    [
      "Pele Grossa: tem Armadura Extra contra corte.",
      "alpha",
      [{ do: [{ effect: "extraArmour", damageTypes: ["cutting"] }] }],
    ],
    [
      "Corpo de Brasa: é imune a fogo, mas vulnerável a frio.",
      "alpha",
      [
        { ...when("defending"), if: [{ damageTypes: ["fire"] }], do: [{ amount: "0" }] },
        { do: [{ effect: "vulnerability", damageTypes: ["cold"] }] },
      ],
    ],
    [
      "Scales: It is resistant to fire and vulnerable to cold damage.",
      "age",
      [{ do: [{ how: "resistant", damageTypes: ["fire"] }] }, { do: [{ how: "weak", damageTypes: ["cold"] }] }],
    ],
  ])("%s", (text, game, rules) => expect(drafted(text, game).rules).toMatchObject(rules));
});

describe("a draft does no more than its text", () => {
  test.each([
    "Pele Fria: não é imune a fogo.",
    "Pele Rara: é imune a fogo comum.",
    "Pele Noturna: à noite, é imune a corte.",
    "Pele Vaga: na forma de névoa, é imune a corte.",
    "Filhote: só os adultos são imunes a fogo.",
    "Arma Sagrada: a espada dele é imune a fogo.",
    "Perda: a criatura perde sua Armadura Extra contra fogo.",
    "Quase: é quase imune a fogo.",
    "Regenera: recupera 2 PVs por turno, mas não de dano por fogo.",
    "Sanguessuga: recupera 1 PV por turno que passar agarrado.",
    "Sorte: no início de cada turno, há 50% de recuperar 1d PVs.",
    "Bênção: os aliados ficam imunes a medo.",
    "Lodo: recupera 2 PVs por turno enquanto estiver na água.",
    "Pedra Viva: em cavernas, recupera 2 PVs por turno.",
    "Fôlego: pode gastar uma ação para recuperar 2 PVs por turno.",
    "Couro (1 ponto): você recebe A+1. Isso vale apenas contra fogo.",
    "Ponto Fraco: água benta causa 2d de dano ao vampiro.",
    "Fraqueza: o golem sofre 1d de dano quando é molhado.",
  ])("no rule: %s", (text) => expect(drafted(text).rules).toEqual([]));

  test.each([
    [
      "Raio Duplo: por 4 PMs, ataca com FA=H+2d. Gastando mais 4 PMs, o alvo também fica paralisado.",
      { do: [{ type: "attack" }, reminder("mais 4 PMs")] },
    ],
    [
      "Sono Leve: por 2 PMs, o alvo testa R ou adormece. Se falhar por 3 ou mais, fica paralisado.",
      { do: [condition("asleep"), reminder("3 ou mais")] },
    ],
    [
      "Olhar: gasta 2 PMs. O alvo testa R ou fica cego ou surdo.",
      { do: [condition("blind"), reminder("cego ou surdo")] },
    ],
    [
      "Cura Custosa (1 ponto): você gasta 3 PVs para curar 1d PVs de um aliado.",
      { cost: [{ type: "health", amount: "3" }] },
    ],
    ["review-43", { resisted: { result: "cancels" } }],
    ["review-51", { to: { type: "foes", metres: 4 } }],
    ["review-54", { to: { type: "foes", metres: 10 } }],
  ])("%s", (text, rule) => expect(drafted(text).rules).toMatchObject([rule]));
});
