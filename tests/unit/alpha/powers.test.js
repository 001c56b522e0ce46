/** Every trait, kit and spell of the compendium that holds rules, played in memory. Each case gives what happened and what the rules say. */
import { describe, expect, it } from "vitest";
import { gatherAttack } from "#alpha/attack/rules/gather-attack.ts";
import { defend, gatherDefence, returnedAttack } from "#alpha/attack/rules/defend.ts";
import { deriveSheet } from "#alpha/rules/derived.ts";
import { pointsFor, purchaseProblems } from "#alpha/builder/rules/purchases.ts";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { DAY, HOUR } from "#alpha/rules/settings.ts";
import { medicineTest } from "#alpha/death/rules/medicine.ts";
import { gatherInitiative } from "#alpha/turns/rules/turns.ts";
import { useEnergy } from "./steps.js";
import { set, setStatus } from "#engine/change.ts";
import { grantsOf } from "#engine/grants/read.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import { use } from "../support/packs.js";
import { duel } from "./powers-support.js";

const refusal = (act) => {
  try {
    act();
  } catch (error) {
    return error.key;
  }
};
const STARTING = [
  "Ataque Mágico",
  "Cancelamento de Magia",
  "Detecção de Magia",
  "Pequenos Desejos",
  "Força Mágica",
  "Proteção Mágica",
];
const SKILL = { situation: "skill", skill: "Crime" };
const RANGED = { ranged: true };
const initiative = (d) => gatherInitiative(d.ana(), 3).total;
const sheet = (d) => deriveSheet({ stats: d.ana().numbers.stats, profile: d.ana().numbers.profile });
const blow = (record) => record.targets[0].defence.blows[0];
const choices = (d) => grantsOf(d.ana().items[0]).flatMap(({ count }) => count ?? []);
const dodgeAgainst = (d, given) =>
  gatherDefence(d.world.snapshot, "Rex", gatherAttack(d.world.snapshot, "Ana", { targets: ["Rex"], ...given })).tests
    .dodge;
const special = (option, more) => duel(["Ataque Especial", option], more);
const SPECIAL = { special: 1 };
const later = (d, seconds) => (d.world.advance(seconds), d);
const resisted = (d, spell, die) =>
  use(d.world, "Rex", spell, { targets: ["Ana"], dice: [die] }).targets[0].resistance.resisted;
const CASTER = { foeItems: ["Arcano", "Cegueira", "Ferrões Venenosos", "Cura Total", "Pânico"] };
const school = (name, yes, no) => {
  const d = duel([name, yes, no]);
  const refused = (spell) => gatherAttack(d.world.snapshot, "Ana", { spell }).objections.map(({ key }) => key);
  return [
    [d.names().slice(3), refused(yes), refused(no)],
    [STARTING, [], ["Alpha.Refusal.noSchool"]],
  ];
};
const names = (word) => (name) => [standingWords(duel(name).world.game.vocabulary, duel(name).ana(), word).length, 1];

// With 2 in everything, FA and FD are 4 + 1d, and a dodge against H0 tests 2.
const TRAITS = {
  Aceleração: (n) => [
    [initiative(duel(n)), duel(n).dodge()],
    [6, 3],
  ],
  Teleporte: (n) => [
    [initiative(duel(n)), duel(n).dodge()],
    [7, 4],
  ],
  "Armadura Extra": (n) => [duel(n).fd([3, 3], { damageType: "fire" }), 9],
  Vulnerabilidade: (n) => [duel(n).fd([3, 3], { damageType: "fire" }), 5],
  Invulnerabilidade: (n) => [
    duel(n, { foe: { F: 20 } }).defend([3, 1], { damageType: "fire" }).targets[0].defence.damage,
    2,
  ],
  "Ataque Especial": (n, d = duel(n)) => [
    [d.fa([3, 1], SPECIAL), d.pm()],
    [9, 9],
  ],
  "Ataque Múltiplo": (n, d = duel(n)) => [
    [d.attack([3, 3, 1, 1], { attacks: 2 }).forces.length, d.pm()],
    [2, 8],
  ],
  "Tiro Múltiplo": (n, d = duel(n)) => [
    [d.attack([3, 3, 1, 1], { attacks: 2, ranged: true }).forces.length, d.pm()],
    [2, 8],
  ],
  "Energia Extra": (n, d = duel(n).hurt(2)) => [
    (d.world.run(useEnergy(d.world.snapshot, "Ana")), [d.pv(), d.pm()]),
    [10, 8],
  ],
  "Pontos de Vida Extras": (n) => [duel(n).pv(), 20],
  "Pontos de Magia Extras": (n) => [duel(n).pm(), 20],
  "Sentidos Especiais": (n) => [duel(n).test({ situation: "senseEnemy" }), 0],
  Voo: (n) => [sheet(duel(n)).flyKmh, 20],
  "Munição Limitada": (n) => [sheet(duel(n)).ammo, 6],
  Medicina: (n, d = duel(n)) => [d.test(medicineTest(d.ana())), 3],
  ...Object.fromEntries(
    ["Esporte", "Sobrevivência", "Especialização: Natação"].map((name) => [
      name,
      (n) => [sheet(duel(n, { own: { R: 3 } })).swimKmh, 15],
    ]),
  ),
  "Especialização: Alpinismo": (n) => [sheet(duel(n, { own: { R: 3 } })).climbKmh, 7.5],
  Máquinas: (n, d = duel(n, { foeItems: ["Mecha"] }).hurt(1, "Rex")) => [
    [4, 3].map((die) => (d.cast("Conserto", { dice: [die] }), d.pv("Rex"))),
    [1, 10],
  ],
  Adaptador: (n) => [
    [n, []].map((own) => duel(own, { settings: { ownDamageType: true } }).fa([3, 1], { damageType: "fire" })),
    [7, 6],
  ],
  Aliado: names("companion"),
  Familiar: names("companion"),
  "Protegido Indefeso": names("companion"),
  Alquimista: (n, d = duel([n, "Arcano"])) => [(d.attack([3, 1], { power: "Ataque Mágico", cost: 5 }), d.pm()), 7],
  "Aparência Inofensiva": (n) => [
    duel(n)
      .fight()
      .world.triggered[0].uses.map(({ name }) => name),
    [n],
  ],
  Arcano: (n, d = duel([n, "Inferno de Gelo", "Bola de Fogo"])) => [
    [d.fa([1, 1, 1], { power: "Inferno de Gelo" }), d.fa([1, 1], { power: "Bola de Fogo" })],
    [4, 4],
  ],
  "Magia Branca": (n) => school(n, "Inferno de Gelo", "Bola de Fogo"),
  "Magia Negra": (n) => school(n, "Explosão", "Bola de Fogo"),
  "Magia Elemental": (n, d = duel([n, "Bola de Fogo", "Cura Total"])) => [
    [d.fa([1, 1], { power: "Bola de Fogo" }), refusal(() => d.cast("Cura Total"))],
    [4, "Alpha.Refusal.noSchool"],
  ],
  "Área de Batalha"(n) {
    const d = duel(n).fight();
    d.use("Área de Batalha: técnica");
    const seen = [d.stats(), d.fa([3, 1], SPECIAL), d.pm(), refusal(() => d.use("Área de Batalha: força"))];
    // H2 turns in all.
    return [
      [...seen, d.rounds(1).pm(), d.stats(), d.rounds(1).pm(), d.stats()],
      ["23242", 10, 8, "Rule.Refused.conditions", 6, "23242", 6, "22222"],
    ];
  },
  Arena: (n, d = duel(n).tick()) => [
    [d.fa([3, 1]), d.fd([1, 3]), d.dodge(), initiative(d), d.test({}), duel(n).fa([3, 1])],
    [9, 9, 4, 7, 2, 7],
  ],
  Clericato: (n) => [choices(duel(n)), [3]],
  Mentor: (n) => [choices(duel(n)), [3]],
  Patrono: (n, d = duel(n)) => [(d.use("Pedir ajuda"), [choices(d), d.pm()]), [[3], 9]],
  Riqueza: (n, d = duel(n)) => [(d.use("Pedir ajuda"), d.pm()), 9],
  Deflexão(n) {
    const d = duel(n, { own: { H: 3, A: 1 } }).fight();
    const fd = d.fd([5, 2], RANGED, `${n}:0`);
    return [
      [fd, d.pm(), gatherDefence(d.world.snapshot, "Ana").tests.dodges, refusal(() => d.fd([5, 2], {}, `${n}:0`))],
      [9, 8, 2, "Rule.Refused.reaction"],
    ];
  },
  Reflexão(n) {
    const d = duel(n, { own: { H: 3, A: 1 } });
    const record = d.defend([4, 2], RANGED, `${n}:0`);
    const back = returnedAttack(record, record.targets[0]);
    d.world.dice = [1];
    const { blows, damage } = d.world.run(defend(d.world.snapshot, record, back, false)).outcome;
    return [
      [record.targets[0].defence.damage, back.who, blows[0].fa.total, damage],
      [0, "Rex", 8, 3],
    ];
  },
  Elementalista(n) {
    const d = duel([n, "Magia Elemental", "Bola de Fogo"]);
    return [
      [
        d.fa([3, 1], { power: "Bola de Fogo", cost: 5 }),
        d.pm(),
        (d.attack([3, 1], { power: "Ataque Mágico", cost: 4 }), d.pm()),
      ],
      [10, 7, 3],
    ];
  },
  "Energia Vital": (n, d = duel([n, "Ataque Especial"]).tick()) => [
    (d.attack([3, 1], SPECIAL), [d.pv(), d.pm()]),
    [8, 10],
  ],
  "Forma Alternativa": (
    n,
    d = duel(n, { own: { F: 4, PdF: 0 } })
      .hurt(4)
      .tick(),
  ) => [
    [d.stats(), d.pv()],
    ["02224", 4],
  ],
  Genialidade: (n) => [
    [duel(n).test(SKILL), duel(n).test({})],
    [5, 2],
  ],
  Imortal(n) {
    const fate = (returns) => {
      const d = duel(n).fight();
      const rules = [{ when: { type: "always" }, do: [{ type: "immortal", returns }] }];
      d.world.edit("Ana", [{ op: "set", item: n, path: "system.rules", value: rules }, setStatus("dead", true)]);
      d.world.endFight();
      return d.statuses().includes("dead");
    };
    return [
      [fate("later"), fate("afterFight")],
      [true, false],
    ];
  },
  Inimigo: (n) => [
    [
      duel(n, { kinds: "Mortos-vivos" }).fa([3, 1]),
      duel(n).fa([3, 1]),
      duel(n).tick().fa([3, 1]),
      duel(n, { kinds: "morto-vivo" }).tick().fa([3, 1]),
      duel(n).tick().test(SKILL),
    ],
    [9, 7, 9, 9, 5],
  ],
  Invisibilidade(n) {
    const d = duel(n, { foe: { H: 4 } }).fight();
    d.use(n);
    const seen = [d.defend([3, 5]).forces[0].total, d.defend([3, 5], RANGED).forces[0].total, d.rounds(1).pm()];
    d.suffer([5, 1]);
    return [
      [...seen, d.statuses(), d.rounds(1).pm()],
      [8, 6, 8, [], 8],
    ];
  },
  "Magia Irresistível": (n) => [
    [1, 4].map(
      (count) =>
        duel([...Array(count).fill(n), "Arcano", "Cegueira"], { foe: { R: 5 } }).cast("Cegueira").targets[0].resistance
          .says.slots.most,
    ),
    [4, 2],
  ],
  "Membros Elásticos": (n) => [
    [n, []].map((own) => refusal(() => duel(own).attack([3, 1], { distance: 40 }))),
    [undefined, "Alpha.Refusal.farOff"],
  ],
  "Membros Extras": (n, d = duel(n, { own: { PdF: 4 } })) => [
    [
      d.fa([3, 1], { power: "Golpe extra" }),
      d.fa([3, 1], { power: "Disparo extra" }),
      (d.use("Guarda extra"), d.fd([1, 3])),
    ],
    [5, 7, 8],
  ],
  Paladino: (n, d = duel(n).hurt(1, "Rex")) => [
    [d.test({ characteristic: "R" }), (d.cast("Cura Mágica", { dice: [4] }), d.pv("Rex"))],
    [3, 5],
  ],
  Paralisia(n) {
    const d = duel(n).fight();
    d.hit([5, 1], { power: n, cost: 4 }, [3]);
    const seen = [d.pv("Rex"), d.pm(), d.rounds(2).statuses("Rex"), d.rounds(1).statuses("Rex")];
    d.hit([5, 1], { power: n }, [3]);
    // Defenceless, his FD is his A alone.
    d.hit([1]);
    return [
      [...seen, d.pv("Rex"), d.statuses("Rex")],
      [10, 6, ["paralysed"], [], 7, []],
    ];
  },
  Parceiro(n) {
    const d = duel(n, { own: { F: 4 }, foe: { PdF: 5 }, foeItems: [n] });
    d.cast(n);
    const joined = [d.stats(), d.stats("Rex")];
    d.hit([3, 1]);
    return [
      [joined, d.pv(), d.pv("Rex")],
      [["42225", "42225"], 8, 8],
    ];
  },
  "Poder Oculto"(n) {
    const d = duel(n).fight();
    d.use("Poder Oculto: R", { spent: 3 });
    const seen = [d.stats(), d.ana().numbers.max.health, d.pm(), d.rounds(2).statuses(), d.rounds(1).statuses()];
    d.world.endFight();
    return [
      [...seen, d.stats()],
      ["22522", 10, 7, ["defenceless"], [], "22222"],
    ];
  },
  Regeneração: (n) => [
    [duel(n).fight().hurt(4).rounds(3).pv(), duel(n).fight().hurt(0).rounds(3).pv()],
    [7, 0],
  ],
  "Resistência à Magia": (n) => [
    [
      resisted(duel(n, CASTER), "Cegueira", 4),
      resisted(duel([], CASTER), "Cegueira", 4),
      duel(n).test({ characteristic: "R" }),
    ],
    [true, false, 2],
  ],
  Separação: (n, d = duel(n)) => [(d.use(n, { spent: 99 }), [d.stats(), d.pm(), d.pv()]), ["00000", 2, 10]],
  Telepatia(n) {
    const after = (R) => {
      const d = duel(n, { foe: { R } }).fight();
      d.use("Ler os movimentos");
      return [
        d.pm(),
        initiative(d),
        gatherDefence(d.world.snapshot, "Ana", gatherAttack(d.world.snapshot, "Rex")).tests.dodge,
      ];
    };
    return [
      [after(2), after(3), duel(n).test({ ...SKILL, picks: { [`${n}:2`]: true } })],
      [[8, 6, 1], [8, 6, 0], 5],
    ];
  },
  "Tiro Carregável"(n) {
    const charged = () => {
      const d = duel(n, { own: { H: 1 } }).fight();
      d.use(n);
      return d;
    };
    const [d, broken] = [charged(), charged()];
    const early = charged();
    expect(() => early.fa([], RANGED)).toThrow("Alpha.Refusal.readying");
    early.world.overrules = true;
    broken.suffer([1]);
    const seen = [
      d.statuses(),
      d.pm(),
      d.rounds(1).fa([4, 1], RANGED),
      d.fa([4, 1], RANGED),
      charged().rounds(1).fa([6, 1], RANGED),
      // Not in the turn of the charge, even if the narrator allows that shot, nor once the next has passed.
      early.fa([4, 1], RANGED),
      charged().rounds(2).fa([4, 1], RANGED),
      broken.fa([4, 1], RANGED),
    ];
    return [seen, [["defenceless"], 8, 9, 7, 13, 7, 7, 7]];
  },
  "Toque de Energia": (n, d = duel(n)) => [
    [d.fa([3, 4, 1], { power: n, cost: 2 }), d.pm()],
    [9, 8],
  ],
  Torcida: (n, d = duel(n).tick()) => [
    [d.fa([3, 1]), (d.cast("Vaia", { dice: [3] }), d.defend([3, 1]).forces[0].total)],
    [8, 6],
  ],

  Amplo: (n, d = special(n)) => [(d.attack([3, 1], SPECIAL), d.pm()), 7],
  Lento: (n) => [[RANGED, {}].map((how) => dodgeAgainst(special(n), { ...SPECIAL, ...how })), [2, 0]],
  Teleguiado: (n) => [dodgeAgainst(special(n), { ...SPECIAL, ...RANGED }), -2],
  Paralisante: (n, d = special(n)) => [
    (d.hit([3, 1], SPECIAL, [3]), [d.pv("Rex"), d.statuses("Rex"), d.pm()]),
    [6, ["paralysed"], 8],
  ],
  Penetrante: (n, d = special(n, { foe: { A: 3 } })) => [
    [blow(d.attack([3, 1], SPECIAL)).fd.total, d.pm()],
    [4, 8],
  ],
  Preciso: (n, d = special(n, { foe: { H: 3 } })) => [
    [blow(d.attack([3, 1], SPECIAL)).fd.total, d.pm()],
    [4, 9],
  ],
  Perigoso: (n, d = special(n)) => [
    [d.fa([5, 1], SPECIAL), d.pm()],
    [15, 8],
  ],
  "Perto da Morte": (n, d = special(n)) => [
    [refusal(() => d.attack([3, 1], SPECIAL)), d.hurt(2).fa([3, 1], SPECIAL), d.pm()],
    ["Alpha.Refusal.optionNearDeath", 9, 10],
  ],
  Poderoso: (n, d = special(n, { own: { F: 3 } })) => [
    [d.fa([6, 1], SPECIAL), d.pm()],
    [23, 8],
  ],

  "Ambiente Especial": (n, d = duel(n).tick()) => [
    [later(d, 2 * DAY).stats(), later(d, DAY).stats(), d.pv(), d.tick("nothing").stats()],
    ["22222", "12122", 10, "22222"],
  ],
  Bateria: (n, d = duel(n).tick()) => [
    [later(d, 4 * HOUR).stats(), later(d, 2 * HOUR).stats()],
    ["22222", "02022"],
  ],
  Dependência: (n) => [later(duel(n).tick(), DAY).stats(), "22122"],
  Assombrado(n) {
    const d = duel([n, "Ataque Especial"]).fight(4);
    d.attack([3, 1], SPECIAL);
    return [
      [d.stats(), d.pm(), duel(n).fight(3).stats(), (d.world.endFight(), d.stats())],
      ["11111", 8, "22222", "22222"],
    ];
  },
  "Deficiência Física": (n, d = duel(n, { own: { H: 4 } }).tick("cego")) => [
    [d.fa([3, 1]), d.fa([3, 1], RANGED), d.dodge(), d.tick("audição ruim").test({ situation: "senseEnemy" })],
    [8, 6, 1, 0],
  ],
  Devoção: (n) => [duel(n).tick().stats(), "11111"],
  Insano: (n) => [duel(n).tick().stats(), "11111"],
  Fobia: (n, d = duel(n)) => [(d.use("Encarar a fobia", { dice: [3] }), d.statuses()), ["panicked"]],
  Fetiche: (n, d = duel([n, "Arcano"])) => [
    (d.suffer([5, 1], {}, [3]), refusal(() => d.attack([3, 1], { power: "Ataque Mágico" }))),
    "Alpha.Refusal.forbidden.spells",
  ],
  Fúria(n) {
    const d = duel([n, "Ataque Especial"]).fight();
    d.suffer([5, 1], {}, [3]);
    const seen = [gatherDefence(d.world.snapshot, "Ana").tests.dodges, refusal(() => d.attack([3, 1], SPECIAL))];
    d.world.endFight();
    return [
      [...seen, d.stats(), later(d, HOUR).stats()],
      [0, "Alpha.Refusal.forbidden.mana", "11111", "22222"],
    ];
  },
  "Interferência Mágica"(n) {
    const d = duel("Arcano", { foeItems: [n] });
    const cast = (die) => d.attack([die, 3, 1], { power: "Ataque Mágico", cost: 2, near: ["Rex"] }).targets.length;
    return [
      [cast(2), d.pm(), cast(3)],
      [0, 8, 1],
    ];
  },
  "Poder Vergonhoso": (n, d = duel([n, "Ataque Especial"])) => [
    [d.fa([3, 1], SPECIAL), d.fa([3, 1])],
    [8, 7],
  ],
  "Poder Vingativo": (n, d = duel([n, "Arcano"])) => [
    (d.attack([3, 1], { power: "Ataque Mágico", cost: 3 }), [d.pv(), d.pm()]),
    [9, 7],
  ],
  "Ponto Fraco": (n, d = duel(n).tick()) => [
    [d.defend([3, 1]).forces[0].total, blow(d.attack([3, 3])).fd.total],
    [8, 8],
  ],
  "Restrição de Poder": (n, d = duel([n, "Ataque Especial"]).tick()) => [(d.attack([3, 1], SPECIAL), d.pm()), 8],
  ...Object.fromEntries(
    [
      "Força de outro mundo",
      "Habilidade de outro mundo",
      "Resistência de outro mundo",
      "Armadura de outro mundo",
      "Poder de Fogo de outro mundo",
    ].map((name, at) => [name, (n) => [duel(n).stats(), [..."22222"].with(at, "3").join("")]]),
  ),

  Capoeirista: (n, d = duel(n)) => [
    [d.dodge(), (d.hit([5, 1], { power: "Rasteira" }, [3]), d.statuses("Rex")), d.pm()],
    [3, ["defenceless"], 8],
  ],
  Benzedeira: (n, d = duel(n).hurt(1, "Rex")) => [
    [
      purchaseProblems(d.ana(), d.ana().items).length,
      ...[0, 1, 2].map(() => refusal(() => d.cast("Reza forte", { dice: [2] }))),
      d.pv("Rex"),
    ],
    [1, undefined, undefined, "Rule.Refused.uses", 5],
  ],
  Cangaceiro: (n, d = duel(n), shot = { ...RANGED, picks: { [`${n}:2`]: true } }) => [
    [d.fd([1, 3]), d.fa([3, 4, 1], shot), d.fa([3, 1], shot)],
    [8, 11, 7],
  ],
  Gambiarreiro: (n, d = duel(n)) => [(d.use("Turbinar", { targets: ["Ana"] }), [d.fa([3, 1]), d.fa([3, 1])]), [9, 7]],
  Repentista: (n, d = duel(n)) => [(d.cast("Desafio", { dice: [3] }), d.defend([3, 1]).forces[0].total), 5],
  "Caçador de Visagem": (n, d = duel(n, { ...CASTER, kinds: "youkai" })) => [
    [d.fa([3, 4, 1]), (resisted(d, "Pânico", 6), d.statuses())],
    [11, []],
  ],
};

/** F, H, R, A and PdF from 2 each; what is granted outright; how many are chosen; what costs 1; and what is barred. */
const UNIQUES = {
  Humano: ["22222", ""],
  Anão: ["22222", "Sentidos Especiais, Resistência à Magia"],
  Elfo: ["23222", "Sentidos Especiais", [], ["Magia Elemental"]],
  "Elfo Negro": ["23222", "Sentidos Especiais, Resistência à Magia", [1]],
  Gnomo: ["23222", "Genialidade, Sentidos Especiais, Pequenos Desejos, Modelo Especial"],
  Halfling: ["23223", "Modelo Especial", [], ["Crime"]],
  "Meio-Elfo": ["22222", "Sentidos Especiais", [], ["Arte", "Manipulação"]],
  "Meio-Orc": ["32222", "Sentidos Especiais, Má Fama", [], [], ["Genialidade", "Memória Expandida"]],
  Alien: ["22222", "Inculto", [1, 1, 1]],
  Anfíbio: ["22322", "Ambiente Especial, Vulnerabilidade"],
  Centauro: ["32222", "Modelo Especial"],
  Goblin: ["22222", "Sentidos Especiais, Má Fama", [], ["Crime"]],
  Kemono: ["23222", "", [2]],
  "Meio-Dragão": ["22222", "Arcano", [1]],
  Minotauro: ["42322", "Código de Honra, Má Fama, Fobia"],
  Ogre: [
    "52522",
    "Inculto, Má Fama, Modelo Especial, Monstruoso",
    [],
    [],
    ["Genialidade", "Memória Expandida", "Magia Negra"],
  ],
  Troglodita: ["32232", "Sentidos Especiais, Monstruoso, Vulnerabilidade"],
  Anjo: [
    "22222",
    "Boa Fama, Sentidos Especiais, Invulnerabilidade, Vulnerabilidade, Maldição",
    [],
    ["Voo", "Magia Branca"],
  ],
  Demônio: [
    "22222",
    "Sentidos Especiais, Invulnerabilidade, Vulnerabilidade, Má Fama, Maldição",
    [],
    ["Voo", "Magia Negra"],
  ],
  Fada: [
    "23222",
    "Aparência Inofensiva, Voo, Magia Elemental, Modelo Especial, Vulnerabilidade",
    [1],
    [],
    ["Monstruoso"],
  ],
  Licantropo: ["32232", "Sentidos Especiais, Modelo Especial, Monstruoso, Vulnerabilidade"],
  "Meio-Abissal": ["22222", "Sentidos Especiais, Armadura Extra, Vulnerabilidade", [], ["Voo", "Magia Negra"]],
  "Meio-Celestial": ["22222", "Sentidos Especiais, Armadura Extra, Vulnerabilidade", [], ["Voo", "Magia Branca"]],
  "Meio-Gênio": ["22222", "Arcano, Código de Honra", [1], ["Voo"]],
  Androide: ["22222", ""],
  Ciborgue: ["22222", ""],
  Golem: ["22222", "Armadura Extra, Monstruoso"],
  Mecha: ["22222", "Modelo Especial", [], ["Forma Alternativa"]],
  "Meio-Golem": ["22222", "Insano", [1]],
  Nanomorfo: ["22222", "Adaptador, Membros Elásticos, Regeneração", [], ["Separação"]],
  "Robô Positrônico": ["22222", "Código de Honra"],
  Esqueleto: ["22222", "Invulnerabilidade, Armadura Extra, Devoção, Inculto, Monstruoso"],
  Fantasma: ["22222", "Imortal, Devoção, Pânico", [], ["Invisibilidade", "Possessão"]],
  Múmia: ["22222", "Armadura Extra, Ambiente Especial, Pânico"],
  Vampiro: ["22222", "Dependência, Maldição, Monstruoso, Fobia, Vulnerabilidade"],
  Zumbi: ["22222", "Dependência, Inculto, Monstruoso"],
};

const mage = (name, more) => duel([`${name}/spell`, "Arcano"], { ...more, own: { R: 8, ...more?.own } });
const attacks =
  (dice, fa, pm, cost) =>
  (n, d = mage(n)) => [
    [d.fa([...dice, 1], { power: n, ...(cost && { cost }) }), 40 - d.pm()],
    [fa, pm],
  ];
const heals =
  (dice, pv, pm, spent) =>
  (n, d = mage(n, { foe: { R: 5 } }).hurt(1, "Rex")) => [
    (d.cast(n, { dice, spent }), [d.pv("Rex"), 40 - d.pm()]),
    [pv, pm],
  ];
/** Rex resists with `saves` and fails with one more. */
const inflicts =
  (status, pm, saves = 2) =>
  (n, d = mage(n)) => [
    [saves, saves + 1].map((die) => (d.cast(n, { dice: [die] }), d.statuses("Rex"))).concat(40 - d.pm()),
    [[], [status], 2 * pm],
  ];
const changes =
  (stats, pm, choice) =>
  (n, d = mage(n).fight()) => [(d.cast(n, choice), [d.stats("Rex"), 40 - d.pm()]), [stats, pm]];

const SPELLS = {
  "Ataque Mágico": attacks([3], 9, 4, 4),
  "Bola de Fogo": attacks([3], 15, 10, 10),
  Explosão: attacks([3, 4, 5], 14, 6, 6),
  "Inferno de Gelo": (n, d = mage(n), { fa, fd } = blow(d.attack([3, 4, 1], { power: n }))) => [
    [fa.total, fd.total, 40 - d.pm()],
    [9, 3, 5],
  ],
  "Ferrões Venenosos": (n, d = mage(n).fight()) => [
    (d.hit([3, 4, 1], { power: n }, [2]), [d.pv("Rex"), d.stats("Rex"), d.rounds(2).pv("Rex"), 40 - d.pm()]),
    [6, "11111", 4, 3],
  ],
  "Cancelamento de Magia"(n) {
    const d = duel(["Arcano", "Cegueira"], { own: { R: 8 } });
    d.cast("Cegueira", { dice: [6] });
    return [[5, 6].map((spent) => (d.cast(n, { spent }), d.statuses("Rex"))), [["blind"], []]];
  },
  "Força Mágica": (n, d = mage(n)) => [(d.use(n, { spent: 8 }), d.test({ characteristic: "F" })), 4],
  "Proteção Mágica": (n, d = mage(n).fight()) => [
    (d.cast(n, { spent: 6 }), [d.stats("Rex"), 40 - d.rounds(1).pm()]),
    ["22252", 12],
  ],
  "Aumento de Dano": (n, d = mage(n).fight()) => [
    (d.cast(n, { spent: 3, targets: ["Ana"] }), [d.fa([3, 1]), d.attack([3, 1]).attacker.damageTypes]),
    [10, ["crushing", "magic"]],
  ],
  "Cura Mágica": heals([3, 4], 8, 4, 4),
  "Cura Total": heals([], 25, 10),
  Cegueira: inflicts("blind", 3),
  Paralisia: inflicts("paralysed", 2),
  Pânico: inflicts("panicked", 2),
  Sono: inflicts("asleep", 3, 3),
  "Fúria Guerreira": changes("33223", 2),
  "Roubo de Vida"(n) {
    const d = mage(n).fight().hurt(10);
    d.cast(n);
    d.world.dice = [4];
    return [
      [d.rounds(1).pv("Rex"), d.pv(), 40 - d.pm()],
      [6, 14, 2],
    ];
  },
  "Pé de Vento": (n, d = mage(n)) => [(d.cast(n), d.dodge("Rex")), 4],
  "Casca de Jabuti": changes("21252", 3),
  Atoleiro: (n, d = mage(n)) => [(d.cast(n, { dice: [3] }), d.defend([3, 1]).forces[0].total), 5],
  "Mau-Olhado": changes("11111", 3, { dice: [3] }),
  Benzedura: (n, d = mage(n).fight()) => [
    (d.cast(n, { targets: ["Ana"] }), [d.fa([3, 1]), d.fd([1, 3]), d.rounds(3).fa([3, 1])]),
    [8, 8, 7],
  ],
  "Fogo de Boitatá": (n, d = mage(n).fight()) => [(d.cast(n, { dice: [3] }), d.rounds(5).pv("Rex")), 4],
  "Chá de Sumiço": (n, d = mage(n)) => [(d.cast(n), d.statuses("Rex")), ["invisible"]],
  Pororoca: attacks([3], 8, 5),
  "Corpo Fechado": (n, d = mage(n)) => [(d.cast(n), d.hit([5, 1]), d.pv("Rex")), 8],
  "Busca-Pé": attacks([3], 7, 1),
  Trovoada: attacks([3], 9, 3),
  Friagem: attacks([6], 14, 2),
  "Berrante do Juízo": attacks([3], 10, 2),
  "Sopro de Mãe": heals([3], 5, 2),
  Garrafada: heals([1, 2, 3], 7, 5),
  "Ainda Não É Hora": (n, d = mage(n)) => [
    (d.world.edit("Rex", [setStatus("dead", true)]), d.cast(n, { dice: [4] }), [d.pv("Rex"), d.statuses("Rex")]),
    [4, []],
  ],
};

describe.each([
  ["trait", TRAITS],
  ["spell", SPELLS],
])("the %s", (_kind, cases) => {
  it.each(Object.keys(cases))("%s", (name) => {
    const [found, expected] = cases[name](name);
    expect(found).toEqual(expected);
  });
});

describe("the unique advantage", () => {
  it.each(Object.entries(UNIQUES))("%s", (name, [stats, grants, chosen = [], cheaper = [], barred = []]) => {
    const d = duel(name);
    expect(d.stats()).toBe(stats);
    expect(d.pv()).toBe(5 * stats[2]);
    expect(
      d
        .names()
        .slice(1)
        .filter((one) => !STARTING.includes(one) || grants.includes(one))
        .join(", "),
    ).toBe(grants);
    expect(choices(d)).toEqual(chosen);
    for (const one of cheaper) expect(pointsFor(d.ana(), { name: one }), one).toBe(1);
    expect(
      purchaseProblems(
        d.ana(),
        barred.map((one) => ({ name: one })),
      ),
    ).toHaveLength(barred.length);
  });

  const rested = (name) => {
    const d = duel(name).hurt(1);
    d.world.run(takeRest(d.world.snapshot, ["Ana"], { hours: 8, id: "night" }));
    return d.pv();
  };

  it.each([
    [
      "Anão against a goblin, and in tests of R",
      () => [duel("Anão", { foeItems: ["Goblin"] }).fa([3, 1]), duel("Anão").test({ characteristic: "R" })],
      [8, 3],
    ],
    ["Elfo with a sword", () => duel("Elfo").tick().fa([3, 1]), 9],
    ["Elfo Negro by day", () => duel("Elfo Negro").tick("à luz do dia").stats(), "12111"],
    [
      "Centauro's kicks",
      () =>
        duel("Centauro")
          .attack([3, 4, 1, 1], { power: "Coices" })
          .forces.map(({ total }) => total),
      [6, 7],
    ],
    ["Goblin's schools", () => pointsFor(duel("Goblin").ana(), { name: "Magia Negra" }), 3],
    ["Licantropo as a beast", () => duel("Licantropo").tick().stats(), "42242"],
    [
      "a night's rest for Ciborgue, Meio-Golem and Mecha",
      () => ["Ciborgue", "Meio-Golem", "Mecha"].map(rested),
      [6, 6, 1],
    ],
    ["Golem against a spell", () => resisted(duel("Golem", CASTER), "Cegueira", 6), true],
    ["Nanomorfo's skills", () => ["Crime", "Arte"].map((skill) => duel("Nanomorfo").test({ ...SKILL, skill })), [5, 3]],
    [
      "Fantasma against steel and magic",
      () => [false, true].map((magic) => duel("Fantasma").defend([5, 1], { magic }).targets[0].defence.damage),
      [0, 4],
    ],
    ["Zumbi's slowness", () => [initiative(duel("Zumbi")), duel("Zumbi").dodge()], [3, 0]],
    [
      "Anjo's energies",
      () => ["invulnerability", "vulnerability"].map((id) => duel("Anjo").ana().numbers.profile[id]),
      [["electric", "sonic"], ["fire"]],
    ],
    [
      "healing on Vampiro",
      (d = duel("Vampiro", CASTER)) => (use(d.world, "Rex", "Cura Total", { targets: ["Ana"] }), d.pv()),
      0,
    ],
    [
      "a month without food for Androide",
      (d = duel("Androide")) => (d.world.edit("Ana", [set("system.marks.noFood", true)]), later(d, 30 * DAY).stats()),
      "22222",
    ],
    [
      "poison on Esqueleto",
      (d = duel("Esqueleto", CASTER)) => (d.suffer([5, 5, 1], { power: "Ferrões Venenosos" }, [6]), d.statuses()),
      [],
    ],
    [
      "Minotauro from F1 H2 R2 A1",
      (d = duel("Minotauro", { own: { F: 1, A: 1, PdF: 0 } })) => [
        d.stats(),
        d.pv(),
        d.ana().system.characteristics.F.value,
      ],
      ["32310", 15, 1],
    ],
  ])("%s", (_name, play, expected) => expect(play()).toEqual(expected));
});
