import { describe, expect, test } from "vitest";
import { parseAge, parseAlpha, parseBestiary } from "../../../src/importers.ts";
import { readAgeExport } from "../../../src/statblocks/age/text/foreign.ts";
import { readJson } from "../../../src/statblocks/text/json.ts";

const F = "F2, H3, R1, A4, PdF1";
const ALPHA = `Lobo\n${F}\n`;
const ABILITIES = "COM 1, CON 2, DES 3, FOR 4, INT 0, MAG 5, PER 6, VON 7";
const AGE = `Bruxa\n${ABILITIES}\n`;
const GAMES = [
  ["3D&T", parseAlpha, F, "Vantagens", "advantages"],
  ["AGE", parseAge, ABILITIES, "Talentos", "talents"],
];
const listOf = ({ value, details }, key) => value[key] ?? details[key];
const warned = ({ details }) => details.warnings.map(({ text }) => text).join(" ");

describe.each(GAMES)("in %s", (_game, parse, numbers, heading, key) => {
  const block = `Carniçal\n${numbers}\n${heading}: Voo\n`;

  test.each([
    "Carniçal\nDevorador de cadáveres",
    "Carniçal\nDevorador de Cadáveres",
    "CARNIÇAL\nTerror dos Cemitérios",
    "# Carniçal\n\n*Morto-vivo faminto*\n",
    "Carniçal\nMorto-Vivo Médio, Caótico e Mau",
    "Carniçal\nSentidos infravisão e faro",
    "Carniçal\nChefe da Cova\nTerror do Norte",
    "Pântano Sombrio\n\nCarniçal",
    "Mortos-Vivos\nCarniçal",
    "Criaturas do Cemitério\n\nCarniçal",
    "Manual do Coveiro\nCarniçal",
    "1. Carniçal",
    "12) Carniçal",
    "03 - Carniçal",
    "#4 Carniçal",
    "IV. Carniçal",
    "2.1. Carniçal\nDevorador de Cadáveres",
    "Carniçal.",
    "Nome: Carniçal.",
    "Carniçal (20 PEs)",
    "Carniçal – T$ 1.500",
    "Carniçal, 300 moedas",
    "Carniçal (ND 1/2)",
  ])("the name under %j", (head) => {
    expect(parse(`${head}\n${numbers}`).value.name.toLowerCase()).toBe("carniçal");
  });

  test.each(["Lobo Jr.", "3 Porquinhos", "D. Pedro", "Unidade 7"])("the name %s stays whole", (name) => {
    expect(parse(`${name}\n${numbers}`).value.name).toBe(name);
  });

  test.each([
    "Moral: 7",
    "Habitat: Poços secos",
    "Facção: Guilda dos Ladrões.",
    "Idade: 30",
    "Cor dos olhos: verde",
    "Rec.: 4",
  ])("%s is a warning", (line) => {
    const read = parse(block + line);
    expect(warned(read)).toContain(line.split(":")[0]);
    expect([listOf(read, key), read.details.powers, read.details.prose]).toEqual([["Voo"], [], line]);
  });

  test.each(["\nXP 4", ", XP 4", "; 150 XP", ", ND 1/2", "\n\nNível 3"])("%j is a warning, and no trait", (rating) => {
    const read = parse(block.trimEnd() + rating);
    expect(listOf(read, key)).toEqual(["Voo"]);
    expect(warned(read)).toBe(rating.replace(/^\W+/, ""));
  });

  test("paragraphs are handed over with their places, and are neither notes nor warnings", () => {
    const { details } = parse(
      `${block}Febre do Carniçal: quem é ferido testa R-1\nou perde 1d6 PVs por dia.\nBafo (2 PM): gás podre\n` +
        "Rabanada. Em vez de morder, varre o chão com a cauda.\nTáticas: ataca quem estiver sozinho.",
    );
    expect(details.powers.map(({ name, text }) => [name, text])).toEqual([
      ["Febre do Carniçal", "quem é ferido testa R-1 ou perde 1d6 PVs por dia."],
      ["Bafo (2 PM)", "gás podre"],
      ["Rabanada", "Em vez de morder, varre o chão com a cauda."],
    ]);
    for (const { name, text, start, textStart, end } of details.powers) {
      expect(details.text.slice(start, start + name.length)).toBe(name);
      expect(details.text.slice(textStart, end).replace("\n", " ")).toBe(text);
    }
    expect(details).toMatchObject({ warnings: [], prose: "Táticas: ataca quem estiver sozinho." });
  });

  test.each([
    "conjura Bola de Fogo e Cura.",
    "Prefere ilusões, venenos e maldições.",
    "Controla os ventos.",
    "três por dia, sempre de fogo",
    "veja abaixo",
    "Ataca com raios e foge.",
    "as mesmas do mestre",
    "Raramente recorre a elas.",
    "Lança feitiços de gelo.",
    "cedo, tarde, ou quando ele quer",
    "usually casts fire",
  ])("“Magias: %s” holds no spell", (sentence) => {
    const read = parse(`${block}Magias: ${sentence}`);
    expect(read.details).toMatchObject({ spells: [], powers: [], prose: `Magias: ${sentence}` });
    expect(warned(read)).toContain("Magias");
  });

  test.each([
    ["Bola de Fogo, Cura. Prefere a primeira.", ["Bola de Fogo", "Cura"]],
    ["bola de fogo, criar vento", ["bola de fogo", "criar vento"]],
    ["Lança Infalível de Talude, Ver o Invisível", ["Lança Infalível de Talude", "Ver o Invisível"]],
    ["Chama que Nunca Morre, Prot. de Gelo", ["Chama que Nunca Morre", "Prot. de Gelo"]],
  ])("“Magias: %s” does", (list, spells) => {
    expect(parse(`${block}Magias: ${list}`).details.spells).toEqual(spells);
  });

  test.each([
    `\nSombra\n${heading}: Teleporte\n\n`,
    `\nFantasma\n${heading}: Teleporte\n\n`,
    `Sombra\n${heading}: Teleporte\n`,
    `\n2. Sombra\nVive nos cantos escuros da casa.\n\n${heading}: Teleporte\n\n`,
    `\nSombra\nVulto sem corpo\n${heading}:\n- Teleporte\n\n`,
    `\nSombra\nMagias: Cura\n\n`,
  ])("the entry with no numbers %j is its own", (entry) => {
    const urso = `Urso\n${numbers}\n${heading}: Torcida\n`;
    for (const [text, lists] of [
      [block + entry + urso, [["Voo"], null, ["Torcida"]]],
      [`${urso}\n${block}${entry}`, [["Torcida"], ["Voo"], null]],
    ]) {
      const { creatures } = parseBestiary(text);
      expect(creatures.map((one) => (one.ok ? listOf(one, key) : null))).toEqual(lists);
      expect(creatures.flatMap(({ details }) => details?.spells ?? [])).toEqual([]);
    }
  });

  test.each([
    "Coice: gastando 1 PM, ataca com as patas.",
    "Coice. Gastando 1 PM, ataca com as patas.",
    "Coice (2 PMs): com as patas, ataca quem vem atrás.",
  ])("the paragraph %j takes nothing from the list above it", (paragraph) => {
    const after = (list) => parse(`Mula\n${numbers}\n${list}\n${paragraph}`);
    expect(after("Magias: Luz").details.spells).toEqual(["Luz"]);
    expect(after("Equipamento: corda").details.equipment).toEqual(["corda"]);
    const read = after(`${heading}: Casco Duro`);
    expect(listOf(read, key)).toEqual(["Casco Duro"]);
    expect(read.details.powers).toMatchObject([{ name: expect.stringMatching(/^Coice/) }]);
  });

  test("an entry with no numbers may be named for a race", () => {
    const { creatures } = parseBestiary(`${block}\nGoblin Xamã\nIgual ao batedor, mas velho.\nMagias: Cura`);
    expect(creatures.map(({ details }) => details?.spells)).toEqual([[], undefined]);
  });

  test("a heading within a creature begins no other", () => {
    const read = parse(`Carniçal\n${numbers}\n\nCombate\n${heading}: Voo\n\nEcologia\nMagias: Cura`);
    expect(read.details.spells).toEqual(["Cura"]);
  });

  test("the paragraphs of an entry with no numbers are its own too", () => {
    const { creatures } = parseBestiary(
      `${block}\nEspírito do Rio\nAfogar: puxa quem bebe da água.\n\nUrso\n${numbers}`,
    );
    expect(creatures.map(({ details }) => details?.powers)).toEqual([[], undefined, []]);
  });

  test("a labelled value below a list with an entry to a line is no entry", () => {
    const read = parse(`Lobo\n${numbers}\n${heading}:\nVoo\nHabitat: serras\nCoragem: 7`);
    expect([listOf(read, key), warned(read)]).toEqual([["Voo"], "Habitat: serras Coragem: 7"]);
  });

  test("in a bestiary, numbers and subtitles are no names, and stay with their creature", () => {
    const text = `1. Goblin\n${numbers}\n\n2. Orc\nGuerreiro das Colinas\n${numbers}\n\nOgro\nComedor de gente\n${numbers}`;
    expect(parseBestiary(text).creatures.map(({ value, details }) => [value.name, details.prose])).toEqual([
      ["Goblin", ""],
      ["Orc", "Guerreiro das Colinas"],
      ["Ogro", "Comedor de gente"],
    ]);
  });
});

describe("3D&T", () => {
  test.each([
    ["Tipos de dano: Força (corte), PdF (fogo)", ["corte"], ["fogo"]],
    ["Tipo de dano: corte. PEs: 3.", ["corte"], []],
    ["Dano: corte / fogo", ["corte"], ["fogo"]],
    ["Tipo de Dano: esmagamento.", ["esmagamento"], []],
    ["Tipos de dano: PdF: frio; F: corte ou perfuração", ["corte", "perfuração"], ["frio"]],
    ["Dano: corte (F) e químico (PdF)", ["corte"], ["químico"]],
    ["Dano (PdF): elétrico", [], ["elétrico"]],
    ["Damage types: cutting, fire", ["cutting"], ["fire"]],
  ])("%s", (line, F, PdF) => {
    expect(parseAlpha(`${ALPHA}${line}\nVantagens: Voo`).details).toMatchObject({ damageTypes: { F, PdF }, prose: "" });
  });

  test.each(["PEs: 7", "PE 7", "7 PEs", "Experiência: 7", "Pontos de Experiência: 7", "PV 5, PM 5, PEs: 7"])(
    "%s",
    (line) => {
      expect(parseAlpha(ALPHA + line).details).toMatchObject({ pe: 7, prose: "", traits: [] });
    },
  );

  test.each([
    ["Def. Física (manco), Voo", ["Deficiência Física", "Voo"]],
    ["Sent. Especiais, Atq. Especial, Res. à Magia", ["Sentidos Especiais", "Ataque Especial", "Resistência à Magia"]],
    ["Ataque Múlt., Regen., Téc. de Luta", ["Ataque Múltiplo", "Regeneração", "Téc. de Luta"]],
    ["Membro Elástico, Tiro Múltiplos, Idioma", ["Membros Elásticos", "Tiro Múltiplo", "Idiomas"]],
  ])("the traits %s", (list, names) => {
    expect(parseAlpha(`${ALPHA}Vantagens: ${list}.`).details.traits.map(({ name }) => name)).toEqual(names);
  });

  test("prose in a row of traits is no trait, and hides none", () => {
    const rows = ["Nome | Bicho", `Ficha | ${F}`, "Habilidades | Regeneração; arrasta quem se debruça no poço; Voo"];
    const { value, details } = parseAlpha(rows.map((row) => `| ${row} |`).join("\n"));
    expect(value.advantages).toEqual(["Regeneração", "Voo"]);
    expect(details.prose).toContain("arrasta");
  });

  test("thousands set apart by a space are whole in a cell, and asked about in a line", () => {
    expect(parseAlpha("Nome;F;H;R;A;PdF;PV\nLobo;1;2;3;4;5;1 200").value.pv).toBe(1200);
    expect(parseAlpha(`${ALPHA}PV: 1 200`).problem).toEqual({ code: "invalid", field: "pv" });
  });

  test("among entries on one line each, one with no numbers is its own", () => {
    const { creatures } = parseBestiary(`Lobo: ${F}; Voo.\nFantasma: Teleporte, Torcida.\nUrso: ${F}; Arena.`);
    expect(creatures.map(({ value }) => value?.advantages)).toEqual([["Voo"], undefined, ["Arena"]]);
  });
});

describe("AGE", () => {
  test.each(["Desl.: 16", "Desl 16", "Desloc.: 16 m", "Movim.: 16", "Ver p. 91\nDesl.: 16\nArmadura: Couro"])(
    "%s is Speed",
    (line) => {
      expect(parseAge(AGE + line).value.speed).toBe(16);
    },
  );

  test("armour, shield, weapons and items are equipment", () => {
    const { value, details } = parseAge(
      `${AGE}Defesa: 12\nArmadura: Cota de Malha, Escudo: Broquel\nArmas: Espada Longa, Arco Curto\nGarra +3 1d6\nItens: Tocha e Viola`,
    );
    expect(value).toMatchObject({ defense: 12, armor: null, attacks: [{ name: "Garra" }] });
    expect(details).toMatchObject({
      equipment: ["Cota de Malha", "Broquel", "Espada Longa", "Arco Curto", "Tocha", "Viola"],
      worn: { armor: ["Cota de Malha"], shields: ["Broquel"] },
      powers: [],
      warnings: [],
    });
  });

  test.each([
    "Speed Health Defense Armor Rating Armor Penalty\n10 37 12 4 0",
    "Speed | Health | Defense | Armor Penalty | Armor Rating | Strain\n10 | 37 | 12 | -1 | 4 | 2",
    "Velocidade 10, Saúde 37, Defesa 12, Armadura 4, Penalidade de Armadura -2",
  ])("the ratings in %j", (rows) => {
    expect(parseAge(AGE + rows).value).toMatchObject({ speed: 10, health: 37, defense: 12, armor: 4 });
  });

  test.each([
    ["Arma Ataque Dano\nFunda Destreza 1d6+2", "Funda", 3],
    ["Arma | Ataque | Dano\nMachado de Combate | FOR | 1d6+2", "Machado de Combate", 4],
    ["Focos: Arcos\nArma Ataque Dano\nArco Destreza (Arcos) 1d6+2", "Arco", 5],
    ["Arma Ataque Dano\nArco DES+2 1d6+2", "Arco", 5],
    ["Ataques: Funda (Destreza, 1d6+2)", "Funda", 3],
  ])("the roll in %j", (rows, name, bonus) => {
    expect(parseAge(AGE + rows).value.attacks).toEqual([{ name, bonus, damage: "1d6+2" }]);
  });

  const exported = (system, items = []) =>
    readAgeExport({
      name: "Vera",
      items,
      system: { abilities: { cons: { value: 2 } }, armor: { impact: 1 }, ...system },
    });
  const vest = {
    name: "Colete",
    type: "equipment",
    system: { equiped: true, modifiers: [{ type: "toughness", formula: "3" }] },
  };

  test("an export's Toughness is Constitution and its bonuses, where it is in use", () => {
    const pulp = (toughness) => ({ gameMode: { selected: "pulp", specs: { pulp: { health: 20, toughness } } } });
    const actors = [exported(pulp(1)), exported(pulp(0), [vest]), exported(pulp(0))];
    expect(actors.map(({ parsed }) => parsed.value.armor)).toEqual([1 + 2 + 1, 1 + 2 + 3, 1]);
    expect(actors.flatMap(({ foreign }) => foreign.lost)).toEqual([]);
  });

  test("a weapon left at age-system's hidden default stuns only if its name or its world says so", () => {
    const stuns = (name, items = []) =>
      exported({}, [{ name, type: "weapon", system: { damageFormula: "2d6", dmgType: "stun" } }, ...items]).parsed
        .details.attacks[0].nonLethal;
    const claws = { name: "Claws", type: "weapon", system: { damageFormula: "1d6", dmgType: "wound" } };
    expect([stuns("Mace"), stuns("Long Sword", [claws]), stuns("Taser"), stuns("Mace", [vest])]).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test("an export's stunning weapon is non-lethal, and its stunts have our names", () => {
    const weapon = (dmgType) => ({ name: dmgType, type: "weapon", system: { damageFormula: "1d6", dmgType } });
    const { parsed, foreign } = exported({}, [
      weapon("stun"),
      weapon("wound"),
      { name: "Mighty Blow", type: "stunts" },
    ]);
    expect(parsed.details.attacks.map(({ nonLethal }) => nonLethal)).toEqual([true, false]);
    expect(foreign.items).toMatchObject([{ name: "Golpe Poderoso" }]);
  });
});

test.each([
  "```json\n%\n```",
  "```\r\n%\r\n```\r\n",
  "Segue a ficha:\n\n```JSON\n%\n```\nBom jogo!",
  "~~~\n%\n~~~",
  "```%```",
  "`%`",
  "[code]%[/code]",
])("JSON in %j", (fence) => {
  expect(readJson(fence.replace("%", '{"name": "Vera"}'))).toEqual([{ name: "Vera" }]);
  expect(readJson(fence.replace("%", '{"name": "Vera"')).problem).toEqual({ code: "broken-json" });
  expect(readJson(fence.replace("%", ALPHA))).toBeNull();
});
