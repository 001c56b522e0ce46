/** The spells that change a body or lay a zone, and those left to role-play. Values are the spell table's. */
import { describe, expect, it } from "vitest";
import { setStatus } from "#engine/change.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import { HOUR } from "#alpha/rules/settings.ts";
import { duel } from "./powers-support.js";

/** Ana has 100 PM, and 2 in all but R. */
const mage = (name, more) => duel([`${name}/spell`, "Arcano"], { own: { R: 20 }, ...more });
const paid = (d) => 100 - d.pm();
const numbers = (d, who = "Rex") => d.world.character(who).numbers;
const words = (d, type, who = "Rex") => standingWords(d.world.game.vocabulary, d.world.character(who), type);
const radius = (use) => use.zone.rule.to.metres;
const FAILS = { dice: [6] };

const SPELLS = {
  Acordar(n, d = mage(n)) {
    d.world.edit("Rex", [setStatus("asleep", true)]);
    d.cast(n);
    return [
      [d.statuses("Rex"), paid(d)],
      [[], 1],
    ];
  },
  Anfíbio: (n, d = mage(n)) => [
    (d.cast(n, { targets: ["Ana", "Rex"] }), [numbers(d).profile.amphibious, paid(d)]),
    [true, 2],
  ],
  "Ao Alcance da Mão": (n, d = mage(n)) => [(d.use(n), [words(d, "elastic", "Ana").length, paid(d)]), [1, 2]],
  "Arma de Allihanna": (n, d = mage(n).fight()) => [
    (d.use(`${n}: F`, { spent: 5 }), [d.fa([3, 1]), d.attack([3, 1]).attacker.damageTypes, paid(d.rounds(1))]),
    [5 + 2 + 3, ["crushing", "magic"], 10],
  ],
  "Armadura de Allihanna": (n, d = mage(n)) => [(d.use(n, { spent: 4 }), [numbers(d, "Ana").stats.A, paid(d)]), [4, 4]],
  "Armadura Extra"(n, d = mage(n)) {
    for (const type of ["corte", "fogo", "magia"]) d.cast(`${n}: ${type}`);
    return [
      [numbers(d).profile.extraArmour, paid(d)],
      [["cutting", "fire", "magic"], 1 + 2 + 3],
    ];
  },
  Invulnerabilidade(n, d = mage(n)) {
    for (const type of ["corte", "fogo", "magia"]) d.cast(`${n}: ${type}`);
    return [
      [numbers(d).profile.invulnerability, paid(d)],
      [["cutting", "fire", "magic"], 2 + 4 + 6],
    ];
  },
  "Barreira de Vento": (n, d = mage(n).fight()) => [
    (d.cast(n, { targets: ["Ana", "Rex"] }), [d.fd([1, 3]), paid(d), paid(d.rounds(1))]),
    [4 + 3 + 10, 10, 20],
  ],
  "Cancelamento Superior"(n, d = duel([n, "Arcano", "Cegueira"], { own: { R: 20 } })) {
    d.cast("Cegueira", FAILS);
    return [[2, 3].map((spent) => (d.cast(n, { spent }), d.statuses("Rex"))), [["blind"], []]];
  },
  Consertar: (n, d = mage(n, { kinds: "construto" }).hurt(2, "Rex")) => [(d.cast(n, { spent: 5 }), d.pv("Rex")), 7],
  "Corpo Elemental"(n, d = mage(n)) {
    d.use(`${n}: ar, com voo`);
    const { invulnerability, flight, breathless } = numbers(d, "Ana").profile;
    d.world.advance(HOUR);
    return [
      [
        invulnerability.length,
        invulnerability.includes("crushing"),
        flight,
        breathless,
        paid(d),
        numbers(d, "Ana").profile.flight,
      ],
      [7, false, true, true, 25, false],
    ];
  },
  "Cura Mágica Superior": (n, d = mage(n).hurt(1, "Rex")) => [
    (d.cast(n, { spent: 2, dice: [3, 4] }), [d.pv("Rex"), paid(d)]),
    [8, 2],
  ],
  "Cura para os Mortos": (n, d = mage(n, { foeItems: ["Esqueleto"] }).hurt(1, "Rex")) => [
    (d.cast(n, { spent: 5, dice: [3, 4] }), [d.pv("Rex"), paid(d)]),
    [8, 4],
  ],
  Desmaio(n, d = mage(n)) {
    const resisted = d.cast(n, { dice: [3] }).targets[0].resistance.resisted;
    d.cast(n, { spent: 4, dice: [4] });
    const asleep = [119, 1].map((seconds) => (d.world.advance(seconds), d.statuses("Rex").includes("asleep")));
    return [
      [resisted, asleep, paid(d)],
      [true, [true, false], 2 + 4],
    ];
  },
  "Fios de Gelo"(n, d = mage(n)) {
    d.cast(n, { dice: [2, 3] });
    const frozen = [2 * HOUR - 1, 1].map(
      (seconds) => (d.world.advance(seconds), d.statuses("Rex").includes("paralysed")),
    );
    return [
      [frozen, paid(d)],
      [[true, false], 10],
    ];
  },
  "Garras de Atavus": (n, d = mage(n)) => [
    (d.cast(n, { targets: ["Ana"] }),
    [d.fa([3, 1]), d.attack([3, 1]).attacker.damageTypes.includes("cutting"), paid(d)]),
    [4 + 2 + 3, true, 5],
  ],
  Invisibilidade(n) {
    const after = (act, d = duel([`${n}/spell`, "Arcano", "Cegueira"], { own: { R: 20 } })) => {
      d.cast(n, { targets: ["Ana"] });
      act(d);
      return d.statuses().includes("invisible");
    };
    const acts = [() => {}, (d) => d.attack([3, 1]), (d) => d.cast("Cegueira", FAILS), (d) => d.suffer([5, 1])];
    return [acts.map((act) => after(act)), [true, false, false, false]];
  },
  "Invisibilidade Superior": (n, d = mage(n)) => [
    (d.cast(n, { targets: ["Ana"] }), d.attack([3, 1]), d.suffer([5, 1]), [d.statuses(), paid(d)]),
    [["invisible"], 8],
  ],
  "Lágrimas de Wynna": (n, d = mage(n, { foe: { R: 4 } })) => [
    [1, 2].map((die) => (d.cast(n, { dice: [die] }), [words(d, "forbid").length, paid(d)])),
    [
      [0, 25],
      [1, 50],
    ],
  ],
  "Marcha da Batalha": (n, d = mage(n).fight()) => [
    (d.cast(n, { spent: 6, targets: ["Ana"] }), [d.fa([3, 1]), d.fd([1, 3]), paid(d.rounds(1))]),
    [7 + 3, 7 + 3, 12],
  ],
  "Marcha da Coragem"(n, d = duel([n, "Arcano", "Pânico"], { own: { R: 20 } })) {
    const panics = () => (d.cast("Pânico", FAILS), d.statuses("Rex"));
    return [
      [panics(), (d.cast(n), d.statuses("Rex")), panics()],
      [["panicked"], [], []],
    ];
  },
  Megalon: (n, d = mage(n, { foe: { PdF: 0 } }).fight()) => [
    (d.cast(n, { spent: 10 }), [d.stats("Rex"), numbers(d).max, paid(d.rounds(1))]),
    ["42422", { health: 20, mana: 20 }, 20],
  ],
  Mikron: (n, d = mage(n)) => [
    (d.cast(n, { spent: 9, ...FAILS }), [d.stats("Rex"), numbers(d).max, d.pv("Rex"), paid(d)]),
    ["12121", { health: 5, mana: 5 }, 5, 5],
  ],
  "Proteção Mágica Superior"(n, d = duel([n, "Arcano"], { own: { R: 20 } }).fight()) {
    d.cast("Proteção Mágica", { spent: 4 });
    d.cast(n, { spent: 3 });
    return [
      [d.stats("Rex"), paid(d.rounds(1))],
      ["22252", 4 + 3 + 3],
    ];
  },
  "Sentidos Especiais": (n, d = mage(n)) => [
    (d.use(`${n}: radar`), [words(d, "senses", "Ana")[0].senses, paid(d)]),
    [["radar"], 2],
  ],
  "Transformação em Orc": (n, d = mage(n, { foe: { F: 5, H: 4, A: 3 } })) => [
    [4, 5].map((die) => (d.cast(n, { dice: [die] }), d.stats("Rex"))),
    ["54232", "22210"],
  ],

  "Criar Pântano": (n, d = mage(n)) => [
    [radius(d.cast(n, { spent: 12 })), d.defend([3, 1]).forces[0].total, d.dodge("Rex")],
    [6, 1 + 1 + 3, 1],
  ],
  "Chuva Congelante"(n, d = mage(n)) {
    // FA 3 + 3 + 4 against FD 2 + 2 + 1.
    const use = d.cast(n, { spent: 20, dice: [3, 3, 4, 1] });
    return [
      [radius(use), d.pv("Rex"), paid(d)],
      [10, 5, 20],
    ];
  },
  "Enfraquecer Magia"(n, d = duel([n, "Arcano", "Cura Total", "Fúria Guerreira"], { own: { R: 20 } })) {
    d.cast(n, { targets: ["Ana"] });
    return [["Cura Total", "Fúria Guerreira"].map((spell) => (d.cast(spell), paid(d))), [10 + 10, 20 + 4]];
  },
  Nevasca: (n, d = mage(n, { own: { R: 20, H: 4 } })) => [
    [radius(d.cast(n, { targets: ["Ana"] })), d.fa([3, 1]), d.fa([3, 1], { ranged: true }), paid(d)],
    [15, 9, 6, 5],
  ],
  Desejo: (n, d = mage(n)) => [(d.use(n), [d.pm(), numbers(d, "Ana").max.mana]), [95, 95]],
  Escuridão: (n, d = mage(n)) => [
    [radius(d.cast(n)), d.statuses("Rex"), paid(d)],
    [6, ["blind"], 2],
  ],
  "Um Momento de Tormenta": (n, d = mage(n).fight()) => [
    [radius(d.cast(n)), d.pv("Rex"), d.rounds(1).pv("Rex"), paid(d)],
    [100, 9, 8, 10],
  ],
  "Nevoeiro de Hyninn": (n, d = mage(n).fight()) => [
    [radius(d.cast(n)), d.statuses("Rex"), d.statuses(), paid(d.rounds(1))],
    [10, ["blind"], [], 2],
  ],
  "Nevoeiro de Sszzaas": (n, d = mage(n).fight()) => [
    (d.cast(n), [d.statuses("Rex"), d.rounds(1).pv("Rex"), paid(d)]),
    [["blind"], 8, 4],
  ],
  Silêncio: (n, d = mage(n)) => [
    [radius(d.cast(n, { spent: 6 })), words(d, "forbid")[0].what],
    [9, "spells"],
  ],
  "Terreno Escorregadio de Neo": (n, d = mage(n, { foe: { H: 4 } }).fight()) => [
    [2, 3].map((die) => [radius(d.cast(n, { spent: 8, dice: [die] })), d.statuses("Rex")]),
    [
      [4, []],
      [4, ["defenceless"]],
    ],
  ],
};

describe("a spell does what its row says", () => {
  it.each(Object.keys(SPELLS))("%s", (name) => {
    const [played, expected] = SPELLS[name](name);
    expect(played).toEqual(expected);
  });
});

describe("a spell that is left to role-play", () => {
  it.each([
    ["Buraco Negro", 60, 60],
    ["O Apavorante Gás de Luigi", 1, 1],
    ["Cura de Maldição", 10, 80],
    ["A Escapatória de Valkaria", 1, 20],
    ['A Flor Perene de Milady "A"', 0, 0],
    ["Ilusão", 1, 10],
    ["Ilusão Avançada", 2, 20],
    ["Invocação do Dragão", 5, 10],
    ["A Loucura de Atavus", 2, 15],
    ["Mundo dos Sonhos", 2, 2],
    ["Muralha de Energia", 4, 60],
    ["Presença Distante", 1, 100],
    ["A Resistência de Helena", 2, 2],
    ["Teleportação", 2, 2],
    ["A Teleportação Aprimorada de Vectorius", 3, 3],
    ["Teleportação Planar", 5, 5],
    ["Transporte", 2, 10],
    ["Túnel", 2, 100],
    ["Visão do Passado Recente", 1, 100],
    ["Visão do Passado Remoto", 2, 100],
  ])("%s costs from %i to %i PM", (name, least, most) => {
    const price = (spent, d = mage(name)) => (d.cast(name, { spent, dice: [6, 6] }), paid(d));
    expect([price(0), price(100)]).toEqual([least, most]);
  });
});
