import { describe, expect, test } from "vitest";
import { parseAge } from "../../../src/importers.ts";
import { mapAge } from "#statblocks/age/text/map.ts";

const LINE = "COM 1, CON 2, DES 3, FOR 4, INT 0, MAG 5, PER 6, VON 7";
const ABILITIES = {
  communication: 1,
  constitution: 2,
  dexterity: 3,
  strength: 4,
  intelligence: 0,
  magic: 5,
  perception: 6,
  willpower: 7,
};
const NAMES = "Comunicação Constituição Destreza Força Inteligência Magia Percepção Vontade".split(" ");
const listed = (format, glue = "\n") => NAMES.map((name, i) => format(name, Object.values(ABILITIES)[i])).join(glue);
const witch = (rest, corrections) => parseAge(`Bruxa\n${LINE}\n${rest}`, corrections);

describe("abilities and ratings", () => {
  test.each([
    LINE,
    listed((name, n) => `${name}: ${n}`),
    listed((name, n) => `${name} +${n}`, " | "),
    listed((name, n) => `${n} ${name}`, " "),
    listed((name, n) => `${n}\n${name}`),
    listed((name, n) => `- ${n} ${name}`),
    listed((name, n) => `${name} – ${n}`),
    `| Atributo | Valor |\n|--|--|\n${listed((name, n) => `| ${name} | ${n} |`)}`,
    "Atributos\nVON\tPER\tMAG\tINT\tFOR\tDES\tCON\tCOM\n7\t6\t5\t0\t4\t3\t2\t1",
    `${LINE}\nCom 2 aliados por perto, ela ataca.`,
    `${LINE}\nPoderes\nFúria: fica com Força 9 e Defesa 8 até o fim da cena.`,
    `${LINE}\nPoderes\nPele de Pedra: por uma cena ela tem\nArmadura 6 e Movimento 7.`,
  ])("%j", (text) => {
    const none = { speed: null, health: null, defense: null, armor: null };
    expect(parseAge(`Bruxa\n${text}`).value).toEqual({
      name: "Bruxa",
      abilities: ABILITIES,
      focuses: {},
      attacks: [],
      ...none,
    });
  });

  test.each([
    "Saúde 20, Defesa 13, RD 2, Movimento 12 m, PM 25",
    "Saúde: 8/20 | PM: 25/25 | Defesa: 13 | RD: 2 (couro) | Movimento: 12m",
    "Defesa Armadura Saúde Velocidade\n13 2 20 12",
    "Speed\nHealth\nDefense\nArmor Rating\n12\n20\n13\n2\n\n87",
    "Speed Health\n12 20\nDefense Armor Rating\n13 2",
    "Speed Health Defense Armor Rating\n12/Fly 16 20 13 2",
    "| Speed | Health | Defense | AR |\n|-|-|-|-|\n| 12 | 20 | 13 | 2 |",
    "Focos: Cura\nSaúde 20\nDefesa 13\nRD 2\nMovimento 12",
    "Saúde 20 pontos\nDefesa 13\nRD 2 couro\nMovimento 12",
  ])("%j", (text) =>
    expect(witch(text).value).toMatchObject({ abilities: ABILITIES, speed: 12, health: 20, defense: 13, armor: 2 }),
  );

  test("a dash in a cell is no value", () => {
    expect(witch("Speed Health Defense Armor\n12 20 13 —").value).toMatchObject({ defense: 13, armor: null });
  });

  test("a whole block on one line", () => {
    const text = `Bruxa Habilidades (Focos) ${listed((name, n) => `${n} ${name}`, " ")} Velocidade Saúde Defesa Armadura 12 20 13 2 Arma Ataque Dano Faca +1 1d6 Unha +2 1d3+1 Poderes Voa a 3 metros.`;
    expect(parseAge(text).value).toMatchObject({
      name: "Bruxa",
      abilities: ABILITIES,
      armor: 2,
      attacks: [{ name: "Faca" }, { name: "Unha" }],
    });
  });

  test("columns of abilities side by side keep their focuses", () => {
    const text =
      "Bruxa\n1 Comunicação (Lábia)\t0 Inteligência\n2 Constituição\t5 Magia (Fogo,\nGelo)\n3 Destreza\t6 Percepção\n4 Força\t7 Vontade";
    expect(parseAge(text).value).toMatchObject({
      abilities: ABILITIES,
      focuses: { communication: ["Lábia"], magic: ["Fogo", "Gelo"] },
    });
  });
});

describe("attacks", () => {
  test.each([
    "Arma Ataque Dano\nFaca longa +4 1d6+2\nArco −1 2d6",
    "Arma\nAtaque\nDano\nFaca longa\n+4\n1d6 + 2\nArco\n-1\n2d6",
    "Arma Ataque Dano\nFaca\nlonga +4 1d6+2 Arco\n-1 2d6",
    "Arma Dano Ataque\nFaca longa 1d6+2 +4\nArco 2d6 -1",
    "Ataque Dano Arma\n+4 1d6+2 Faca longa\n-1 2d6 Arco",
    "Ataque Arma Dano\n+4 Faca longa 1d6+2\n-1 Arco 2d6",
    "Arma Alcance Ataque Dano\nFaca longa Toque +4 1d6+2\nArco 20/40 m -1 2d6",
    "Arma Ataque Alcance Dano\nFaca longa +4 Toque 1d6+2\nArco -1 20 2d6",
    "Arma Ataque Dano Alcance\nFaca longa +4 1d6+2 —\nArco -1 2d6 20 metros",
    "| Arma | Ataque | Dano |\n|---|---|---|\n| Faca longa | 4 | d6+2 |\n| Arco | -1 | 2D6 |",
    "Arma Ataque Dano\nFaca longa +4 1d6+2 penetrante\nArco -1 2d6 (veneno)\nSopro: quem falha por -2 sofre 3d6 de dano.",
    "Arma Ataque Dano\nFaca longa +4 1d6+2\n\n112\nCapítulo 4\n\nArco -1 2d6",
    "Arma Ataque Dano\nFaca longa +4 1d6+2 mais\nveneno\nArco -1 2d6\nEla vive no brejo.\nGanha +2 à noite.",
    "Ataques: Faca longa +4 (1d6+2), Arco -1 (2d6).",
    "Ataques: Faca longa (+4, 1d6+2) e Arco (-1, 2d6)",
    "Ataques\n- Faca longa: ataque +4, dano 1d6+2\n- Arco: ataque -1, dano 2d6",
    "Attacks:\nFaca longa +4 to hit, 1d6+2 damage\nArco -1 to hit, 2d6 damage",
    "Attack: +4 (1d6+2 Faca longa)\nAttack: -1 (2d6 Arco)",
    "Attack: +4 (1d6+2 Faca longa), -1 (2d6 Arco)",
    "Faca longa +4 1d6+2\nArco -1 2d6",
  ])("%j", (text) => {
    expect(witch(text).value?.attacks).toEqual([
      { name: "Faca longa", bonus: 4, damage: "1d6+2" },
      { name: "Arco", bonus: -1, damage: "2d6" },
    ]);
  });

  test("a magic weapon's name, and cells that say there is no roll or no damage", () => {
    expect(witch("Arma Ataque Dano\nEspada +1 +5 2d6+3\nRede +3 Especial\nSopro — 3d6").value.attacks).toEqual([
      { name: "Espada +1", bonus: 5, damage: "2d6+3" },
      { name: "Rede", bonus: 3, damage: null },
      { name: "Sopro", bonus: null, damage: "3d6" },
    ]);
  });
});

test("ranges, armour, stunts, powers and loose focuses stand beside the value", () => {
  const { details } = witch(
    "Saúde 8/20, PM 25, RD 2 (couro)\nFocos: Cura, Destreza (Arcos)\nArma Ataque Dano Alcance\nArco +4 1d6 20/40 m\nRaio +5 2d6 10 m penetrante\n" +
      "Poderes\nFaçanhas Favoritas: Derrubar e\nDesarmar.\nMau-olhado: quem a encara\ntropeça.\nAmeaça: Menor\n\nMora no brejo.",
  );
  expect(details).toMatchObject({
    edition: "variant",
    mana: 25,
    current: { health: 8 },
    notes: { armor: "couro" },
    focuses: [
      { name: "Cura", ability: null },
      { name: "Arcos", ability: "dexterity" },
    ],
    attacks: [
      { range: "20/40 m", penetrating: false },
      { range: "10 m", penetrating: true },
    ],
    favouredStunts: ["Derrubar", "Desarmar"],
    powers: [{ name: "Mau-olhado", text: "quem a encara tropeça." }],
    threat: "Menor",
    prose: "Mora no brejo.",
  });
});

describe("problems", () => {
  test.each([
    [LINE.replace("FOR 4, ", ""), "missing", "strength"],
    [LINE.replace("FOR 4", "FOR 2-4"), "range", "strength"],
    [`${LINE}\nPasso Fôlego Esquiva Couro\n12 20 13 2`, "missing", "speed"],
    [`${LINE}\nAtaques: Espada +5 (2d6+FOR)`, "missing", "attacks.0.damage"],
    [`${LINE}, DES 1`, "duplicate", "dexterity"],
    [`${listed((name, n) => `${name}: ${n}`)}\nSaúde: 10\nSaúde: 12`, "duplicate", "health"],
    [listed((name, n) => `${n === 4 ? "" : n} ${name}`), "missing", "strength"],
    [listed((name, n) => `${n === 4 ? "– 4" : n} ${name}`), "ambiguous", "strength"],
    [`${listed((name, n) => `${n} ${name}`, " ")} 9`, "ambiguous", "communication"],
    [`${LINE}\nSpeed Health Defense Armor\n12 20 13`, "ambiguous", "speed"],
    [`${listed((name, n) => `${n} ${name}`)}\nSpeed Health Defense Armor\n12 20 13`, "ambiguous", "speed"],
    [`${LINE}\nSpeed Health Defense Armor\n12 15/25/35 13 2`, "ambiguous", "health"],
    [`${LINE}\nArma Ataque Dano\nFaca 1d6\nArco +2 2d6`, "missing", "attacks.0.bonus"],
    [`${LINE}\nArma Ataque Dano\nFaca +1\nArco +2 2d6`, "missing", "attacks.0.damage"],
  ])("%j", (text, code, field) => expect(parseAge(`Bruxa\n${text}`).problem).toEqual({ code, field }));

  test("corrections settle abilities, ratings and attacks", () => {
    const text = `${LINE.replace("FOR 4, ", "")}\nSaúde 10-20\nArma Ataque Dano\nFaca +1`;
    expect(parseAge(text).problems.map((problem) => problem.field)).toEqual([
      "strength",
      "health",
      "attacks.0.damage",
      "name",
    ]);
    expect(
      parseAge(text, { strength: "-1", health: 15, "attacks.0.damage": "1D6 + 1", name: "Bruxa" }).value,
    ).toMatchObject({
      abilities: { strength: -1 },
      health: 15,
      attacks: [{ name: "Faca", bonus: 1, damage: "1d6+1" }],
    });
  });
});

describe("mapping to the variant", () => {
  const map = (text) => {
    const { value, details } = parseAge(text);
    return mapAge(value, details);
  };

  test("C1 Cunning becomes Inteligência and values are held to 0–10", () => {
    const { value, changes } = map(
      "Wyrm\nCommunication -2, Constitution 12, Cunning -1 (Lore), Dexterity 0, Magic 10, Perception 3, Strength 9, Willpower 2",
    );
    expect(value.attributes).toEqual({
      communication: 0,
      constitution: 10,
      dexterity: 0,
      intelligence: 0,
      magic: 10,
      perception: 3,
      strength: 9,
      willpower: 2,
    });
    expect(value.focuses).toEqual(["Lore"]);
    expect(changes).toEqual([
      { code: "renamed", field: "cunning", from: "cunning", to: "intelligence" },
      { code: "raised", field: "communication", from: -2, to: 0 },
      { code: "lowered", field: "constitution", from: 12, to: 10 },
      { code: "raised", field: "intelligence", from: -1, to: 0 },
    ]);
  });

  test("Accuracy and Fighting leave their focuses, and printed totals stay", () => {
    const { value, changes } = map(
      "Guard\nAccuracy 1 (Bows), Communication 0, Constitution 3, Dexterity 0, Fighting 3 (Axes), Intelligence 1, Perception 2, Strength 2, Willpower 2\n" +
        "Speed Health Defense Armor Rating\n9 36 12 5\nWeapon Attack Roll Damage\nAxe +5 2d6+2",
    );
    expect(value).toMatchObject({
      focuses: ["Bows", "Axes"],
      totals: { speed: 9, health: 36, defense: 12, armor: 5, mana: null },
      attacks: [{ name: "Axe", bonus: 5, damage: "2d6+2" }],
    });
    expect(changes).toEqual([
      { code: "dropped", field: "accuracy", from: 1, to: null },
      { code: "focus-kept", field: "focuses", from: "accuracy", to: "Bows" },
      { code: "dropped", field: "fighting", from: 3, to: null },
      { code: "focus-kept", field: "focuses", from: "fighting", to: "Axes" },
      { code: "added", field: "magic", from: null, to: 0 },
    ]);
  });

  test("a block of our own changes in nothing", () => {
    expect(map(`Bruxa\n${LINE}\nFocos: Cura`)).toMatchObject({
      value: { attributes: ABILITIES, focuses: ["Cura"] },
      changes: [],
    });
  });
});

test.each(["(human rogue, level 5)", "Undead, minor threat"])("the subtitle %j is not the name", (subtitle) => {
  expect(parseAge(`Bruxa\n${subtitle}\n${LINE}`).value.name).toBe("Bruxa");
});

test.each([
  ["(m/r) Adaga – Attack roll = 4, Damage = 2D6", {}],
  ["Adaga: +4 no ataque, causa 2d6 de dano", {}],
  ["Arma | Ataque | Dano | Alcance\nAdaga | 4 | 2d6 (+2 por trás) | 6 m", { range: "6 m", note: "(+2 por trás)" }],
])("the attack %j is read", (text, more) => {
  const { value, details } = witch(`\n${text}`);
  expect(value.attacks).toEqual([{ name: "Adaga", bonus: 4, damage: "2d6" }]);
  expect(details.attacks[0]).toMatchObject(more);
});
