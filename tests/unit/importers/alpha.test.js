import { describe, expect, test } from "vitest";
import { parseAlpha } from "../../../src/importers.ts";
import { TRAITS as alphaTraits } from "#statblocks/alpha/text/catalogue.ts";

const LINE = "F2, H3, R1, A4, PdF0";
const NUMBERS = { F: 2, H: 3, R: 1, A: 4, PdF: 0 };
const NO_TRAITS = { advantages: [], disadvantages: [], skills: [] };
const wolf = (rest, corrections) => parseAlpha(`Lobo\n${LINE}${rest}`, corrections);

describe("characteristics", () => {
  test.each([
    "Lobo\nH3, F2, PdF0, A4, R1",
    "Lobo\nF2H3R1A4PdF0",
    "Lobo\nF2/H3/R1/A4/PdF0",
    "Lobo\nF2 - H3 - R1 - A4 - PdF0",
    "Lobo\nF-2, H-3, R-1, A-4, PdF-0",
    "Lobo\nF=2; H=3; R=1; A=4; P.d.F.=0",
    "Lobo\n2F 3H 1R 4A 0PdF",
    "Lobo\nF\n2\nH\n3\nR\n1\nA\n4\nPdF\n0",
    "Lobo\nF\tH\tR\tA\tPdF\n2\t3\t1\t4\t0",
    "Lobo\nF,H,R,A,PdF\n2,3,1,4,0",
    "## Lobo\n\n| PdF | A | R | H | F |\n|:-:|---|---|---|---|\n| 0 | 4 | 1 | 3 | 2 |",
    "Lobo\n| Característica | Valor |\n|---|---|\n| Força | 2 |\n| Habilidade | 3 |\n| Resistência | 1 |\n| Armadura | 4 |\n| Poder de Fogo | 0 |",
    "[b]Lobo[/b][table][tr][td]F[/td][td]H[/td][td]R[/td][td]A[/td][td]PdF[/td][/tr][tr][td]2[/td][td]3[/td][td]1[/td][td]4[/td][td]0[/td][/tr][/table]",
    "Lobo\n- **Força (F):** 2\n- **Habilidade (H):** 3\n- **Resistência (R):** 1\n- **Armadura (A):** 4\n- **Poder de Fogo (PdF):** 0",
    "Lobo\nForça ●●○○○\nHabilidade ●●●○○\nResistência ●○○○○\nArmadura ●●●●○\nPoder de Fogo ○○○○○",
    "Lobo\nForça........2\nHabilidade...3\nResistência..1\nArmadura.....4\nPoder de\nFogo 0",
    "Lobo\nFora 2, Habilidade 3, Resistncia 1, Armadura 4, Poder de Fogo 0",
    "Lobo\nFor\ufffda 2, Habilidade 3, Resist?ncia 1, Armadura 4, Poder de Fogo 0",
    "Lobo\nForça: 2 corte\nHabilidade: 3\nResistência: 1\nArmadura: 4\nPoder de Fogo: 0",
    "Lobo\nF2 corte, H3, R1, A4, PdF0 fogo",
    "Lobo\nF2, H3,\n\n57\nManual dos Bichos\n\nR1, A4, PdF0",
    "Lobo\nStrength 2, Skill 3, Resistance 1, Armor 4, Firepower 0",
    "Nome;F;H;R;A;PdF\nLobo;2;3;1;4;0",
    "| Nome | F | H | R | A | PdF |\n|-|-|-|-|-|-|\n| Lobo | 2 | 3 | 1 | 4 | 0 |",
    `\u001b[1mLobo\u001b[0m\n${LINE}`,
    `Lobo - 12 pontos - Sugoi\n${LINE}`,
    `Lobo (${LINE})`,
    `Lobo — ${LINE}`,
    `Lobo (7 pontos)\n${LINE}`,
    `Lobo\nEle ronda os currais quando a lua some.\n${LINE}`,
    `Lobo\n${LINE}\nA 10 metros ele já sente o cheiro.`,
    `Lobo\n${LINE}.\n2 PMs bastam para que uive.`,
    `Lobo\n${LINE}\nNa lua cheia passa a F4, H5, 30 PVs.`,
    `Lobo\n${LINE}\nO uivo custa a ele\n2 PMs.`,
    `Lobo\n${LINE}\nAnda com um filhote (F0, H1, R0, A0, PdF0).`,
  ])("%j", (text) => expect(parseAlpha(text).value).toEqual({ name: "Lobo", ...NUMBERS, ...NO_TRAITS }));

  test.each([
    ["Robô R2\n", "Robô R2"],
    ["Unidade A7: ", "Unidade A7"],
    ["Sentinela 9\n", "Sentinela 9"],
    ["Senhor das\nMarés, 12N\n", "Senhor das Marés"],
    ["O Deﬂetor\n", "O Defletor"],
    ["Rato-\nde-Adega\n", "Rato-de-Adega"],
    ["Dr. Sombra\n", "Dr. Sombra"],
    ["Nome: Ana | Raça: Elfa\n", "Ana"],
    ["<img src=x onerror=alert(1)>\n", "<img src=x onerror=alert(1)>"],
    ["Nome: <b>Zé</b> & {{name}}\n", "<b>Zé</b> & {{name}}"],
    ['<script>alert("oi")</script>, 5N\n', '<script>alert("oi")</script>'],
  ])("the name in %j", (head, name) => expect(parseAlpha(head + LINE).value).toMatchObject({ name, ...NUMBERS }));

  test.each([
    "; 5 PVs, 8 PMs",
    "\nPV 5 PM 8",
    "\nPV/PM: 5/8",
    ", Voo, PV 5, PM 8",
    " FA 5 FD 7 PV 5 PM 8",
    "; 5 PVs e 8 PMs",
    "; 5 PVs e PMs 8",
    "; Voo; 5 PVs, 8 PMs",
    "\nPM: 8\nPV: R x 5 = 5",
    "\nPV 2 / 5 | PM 8/8",
    ", 5PV/8PM",
  ])("the pools in %j", (rest) => expect(wolf(rest).value).toMatchObject({ ...NUMBERS, pv: 5, pm: 8 }));
});

describe("traits", () => {
  test.each([
    ["\nVantagens: Voo, Cauda Preênsil e Arena", { advantages: ["Voo", "Cauda Preênsil", "Arena"] }],
    ["\nVantagens: Voo, Cauda\nPreênsil, Arena.", { advantages: ["Voo", "Cauda Preênsil", "Arena"] }],
    ["\nVantagens:\nVoo\n\nCauda Preênsil\n\nArena", { advantages: ["Voo", "Cauda Preênsil", "Arena"] }],
    ["\nPVs e PMs: 10", { pv: 10, pm: 10 }],
    ["; 10 PVs e PMs", { pv: 10, pm: 10 }],
    ["\nVantagens: Voo Rasante", { advantages: ["Voo Rasante"] }],
    ["\nVantagens: Voo Desvantagens: Fúria", { advantages: ["Voo"], disadvantages: ["Fúria"] }],
    ["\nVantagens: Voo / Arena\nDesvantagens: —\nPerícias: n/a", { advantages: ["Voo", "Arena"] }],
    ["\nVantagens:\nDesvantagens:\n- Medo de Gatos\n- Fúria", { disadvantages: ["Medo de Gatos", "Fúria"] }],
    [
      "\nVANTAGENS\nVoo: plana, mas mal.\nArena - florestas\n\nEle caça sozinho nas noites frias.",
      { advantages: ["Voo", "Arena"] },
    ],
    ["\nDesvantagens: Código de Honra dos Heróis, Insano Homicida", { disadvantages: ["Código de Honra", "Insano"] }],
    [
      "; Acelerao, Deexão, Regenerao; Fria, M Fama",
      { advantages: ["Aceleração", "Deexão", "Regeneração"], disadvantages: ["Fúria", "Má Fama"] },
    ],
    ["; Deﬂexão, Meio-\nElfo, Resistência à Magia", { advantages: ["Deflexão", "Meio-Elfo", "Resistência à Magia"] }],
    [
      "; Elfo Negro; Armadura Extra 2; Interferência Mágica",
      { advantages: ["Elfo Negro", "Armadura Extra"], disadvantages: ["Interferência Mágica"] },
    ],
    ["\nAnimais selvagens fogem dele. Arte não lhe interessa.", {}],
    ["; Regeneração.\nRegeneração: fecha um corte por turno.", { advantages: ["Regeneração"] }],
    ["\nPerícias: Furtividade, Crime\nMagias: Paralisia, Bola de Fogo", { skills: ["Furtividade", "Crime"] }],
    ["\nVantagens: Voo\nEste bicho foi criado para uma mesa de domingo", { advantages: ["Voo"] }],
    ["\nIdade: 30\nVantagens: Voo\nCurtir\nComentar", { advantages: ["Voo"] }],
  ])("%j", (rest, lists) => expect(wolf(rest).value).toEqual({ name: "Lobo", ...NUMBERS, ...NO_TRAITS, ...lists }));

  test("lists above the numbers count", () => {
    expect(parseAlpha(`Lobo\nVantagens: Voo, Arena\n${LINE}`).value).toMatchObject({
      name: "Lobo",
      advantages: ["Voo", "Arena"],
    });
  });

  test("details, levels, costs and the rest stand beside the value", () => {
    const { details } = parseAlpha(
      "Traça, 34S\nRaça: Fada\nF2 (corte ou frio), H6, R4, A3, PdF5 (químico); 7/20 PVs\nKit: Tecelã.\n" +
        "Vantagens: Ataque Especial II (PdF; amplo), PMs Extras ×2, Fio de Seda (1 ponto).\n" +
        "Desvantagens: Fúria (–1).\nMagias: Luz, Teia\n\nRói livros desde que nasceu.",
    );
    expect(details).toMatchObject({
      points: 34,
      scale: "sugoi",
      kit: "Tecelã",
      current: { pv: 7 },
      damageTypes: { F: ["corte", "frio"], PdF: ["químico"] },
      spells: ["Luz", "Teia"],
      prose: "Rói livros desde que nasceu.",
      unknown: [{ name: "Fio de Seda", list: "advantages", kind: "advantage", cost: 1 }],
    });
    expect(details.traits.map(({ name, kind, detail, level, cost }) => [name, kind, detail, level, cost])).toEqual([
      ["Fada", "unique", "", null, null],
      ["Ataque Especial", "advantage", "PdF; amplo", 2, null],
      ["Pontos de Magia Extras", "advantage", "", 2, null],
      ["Fio de Seda", "advantage", "", null, 1],
      ["Fúria", "disadvantage", "", null, -1],
    ]);
  });

  test("an unknown trait in a mixed list is kept without a guess at its kind", () => {
    const { value, details } = wolf("\nVantagens e Desvantagens: Voo, Pé Frio");
    expect(value.advantages).toEqual(["Voo"]);
    expect(details.unknown).toMatchObject([{ name: "Pé Frio", list: "mixed", kind: null }]);
  });

  test("C5 every trait of the catalogue is found, without accents, in its own list", () => {
    const lists = { advantage: "advantages", unique: "advantages", disadvantage: "disadvantages", skill: "skills" };
    for (const { name, kind } of alphaTraits)
      expect(wolf(`; ${name.normalize("NFD").replace(/\p{M}/gu, "")}.`).value[lists[kind]]).toEqual([name]);
  });

  test.each([
    ["Voo", 2, 2, false],
    ["Insano", 0, -3, false],
    ["Código de Honra", -1, -1, true],
    ["Armadura Extra", null, null, false],
  ])("C5 the cost of %s", (name, cost, costLimit, repeatable) => {
    expect(alphaTraits.find((trait) => trait.name === name)).toMatchObject({ cost, costLimit, repeatable });
  });
});

describe("problems", () => {
  test.each([
    ["Lobo\nF2 a 4, H3, R1, A4, PdF0", "range", "F"],
    ["Lobo\nF2, H3 ou 5, R1, A4, PdF0", "range", "H"],
    ["Lobo\nF2+1, H3, R1, A4, PdF0", "ambiguous", "F"],
    ["Lobo\nF2, H3, R1/2, A4, PdF0", "ambiguous", "R"],
    ["Lobo\nF2,5, H3, R1, A4, PdF0", "invalid", "F"],
    ["Lobo\nF2, H-3, R1, A4, PdF0", "invalid", "H"],
    ["Lobo\nF99999999999, H3, R1, A4, PdF0", "invalid", "F"],
    ["Lobo\nF1d6, H3, R1, A4, PdF0", "missing", "F"],
    ["Lobo\nF2, H3, R1, A4, PdF, 10 PVs", "missing", "PdF"],
    ["Lobo\nF2, H3, R1, PdF0\nEnrolado, conta como\nA6.", "missing", "A"],
    ["Lobo\nForça:\nHabilidade: 3\nResistência: 1\nArmadura: 4\nPoder de Fogo: 0", "missing", "F"],
    ["Lobo\nF H R A PdF\n2 3 1 4", "ambiguous", "F"],
    [`Lobo\n${LINE}; 5 PVs, 10 PVs`, "duplicate", "pv"],
    [LINE, "missing", "name"],
    ["Nome;F;H;R;A;PdF\nLobo;2;3;1;4;0\nUrso;4;1;3;2;0", "several-blocks", "block"],
    [`Nome:\n${LINE}`, "missing", "name"],
  ])("%j", (text, code, field) => expect(parseAlpha(text).problem).toEqual({ code, field }));

  test("every problem is listed with its options, and corrections settle them", () => {
    const text = "F2-4, H3, R1, H5, PdF0";
    expect(parseAlpha(text)).toMatchObject({
      draft: { R: 1, PdF: 0 },
      problems: [
        { code: "range", field: "F", options: [2, 4] },
        { code: "duplicate", field: "H", options: [3, 5] },
        { code: "missing", field: "A" },
        { code: "missing", field: "name" },
      ],
    });
    expect(parseAlpha(text, { F: 2, H: "3", A: 4, name: " Lobo " }).value).toEqual({
      name: "Lobo",
      ...NUMBERS,
      ...NO_TRAITS,
    });
  });

  test.each([-1, 1.5, "dois", NaN])("the correction %s is refused", (F) => {
    expect(wolf("", { F }).problem).toEqual({ code: "invalid", field: "F" });
  });

  test("of two creatures the reader picks one", () => {
    const text = `Lobo\n${LINE}; Voo.\n\nUrso, 9N\nF4, H1, R3, A2, PdF0; Fúria.`;
    expect(parseAlpha(text).problems).toEqual([{ code: "several-blocks", field: "block", options: ["Lobo", "Urso"] }]);
    expect(parseAlpha(text, { block: 0 }).value).toMatchObject({
      name: "Lobo",
      F: 2,
      advantages: ["Voo"],
      disadvantages: [],
    });
    expect(parseAlpha(text, { block: 1 }).value).toMatchObject({
      name: "Urso",
      F: 4,
      advantages: [],
      disadvantages: ["Fúria"],
    });
  });
});

test("a table's header row is no label of the name, and the game's own name is no die", () => {
  const { value, details } = parseAlpha(`| Nome | Ficha |\n|--|--|\n| Ficha 3D&T | Sucuri Velha, 10N - ${LINE} |`);
  expect([value.name, details.points, details.warnings]).toEqual(["Sucuri Velha", 10, []]);
});

test("a commented trait may have a detail between its name and its cost", () => {
  const { details } = wolf("\n\nAnão (1): Teimoso.\n\nAtaque Especial: Martelada (1) [MB]: Bate com tudo.");
  expect(details.traits[1]).toMatchObject({ detail: "Martelada", cost: 1, text: "Bate com tudo. [MB]" });
});
