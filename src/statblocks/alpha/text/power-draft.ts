/** A pasted power as a 3D&T item, and the words of its rule that are this game's. */
import { ruleWith } from "#engine/powers/rule.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { clamp } from "#engine/system.ts";
import type { Circumstances } from "../../text/power/circumstances.ts";
import type { Drafted, Drafter, Protection } from "../../text/power/drafter.ts";
import type { Formula } from "../../text/power/model.ts";
import { standing } from "../../text/power/protections.ts";
import { fieldText } from "../../text/power/read.ts";
import { POWER_DIALECT } from "./power-dialect.ts";

const ELEMENTS = {
  water: /agua|water/,
  air: /\bar\b|\bair\b/,
  fire: /fogo|fire/,
  earth: /terra|earth/,
  spirit: /espirito|spirit/,
};
const SCHOOLS = { white: /branca|white/, black: /negra|black/, ...ELEMENTS };

function schoolsIn(words: string): string[] {
  if (/^(?:todas|qualquer|all|any)\b/.test(words)) return Object.keys(SCHOOLS);
  const named = Object.entries(SCHOOLS).flatMap(([id, own]) => (own.test(words) ? id : []));
  const isAnyElement = /element/.test(words) && !named.some((id) => id in ELEMENTS);
  return isAnyElement ? [...named, ...Object.keys(ELEMENTS)] : named;
}

const IGNORES = "\\bignora\\w* (?:totalmente |completamente |por completo )?(?:a )?(?:sua )?";
const DEFENCES: [string, RegExp][] = [
  ["noArmour", new RegExp(`${IGNORES}(?:armadura\\b(?! extra)|A\\b)|\\bignor(?:es|ing) armou?r\\b`, "g")],
  ["noSkill", new RegExp(`${IGNORES}(?:habilidade|h)\\b`, "g")],
];

/** Unless told otherwise, a power takes the action. */
const A_MOVEMENT =
  /(?<=\b(?:com|por|gast\w+|us(?:a|ar|ando|e)|cust\w+|preco de|exige|requer|pms? e) )(?:um|1) movimento\b(?! e (?:uma|1) acao| (?:de|brusc|rapid))/g;

/** F or PdF is set apart, since a critical doubles it. */
function attackOf(formula: Formula, told: Circumstances): Drafted {
  const terms = formula.text.split("+");
  const power = terms.find((term) => term === "F" || term === "PdF");
  const rest = terms.filter(
    (term, index) => index !== terms.indexOf("H") && (term !== power || index !== terms.indexOf(term)),
  );
  const [ignored] = DEFENCES.flatMap(([defence, words]) => {
    const span = told.find(words);
    return span ? { defence, span } : [];
  });
  return {
    word: {
      type: "attack",
      reach: power === "F" ? "melee" : "ranged",
      power: power ?? "0",
      skill: terms.includes("H") ? "with" : "without",
      amount: rest.join("+") || "0",
      damageType: formula.damageType ?? "own",
      defence: ignored?.defence ?? "usual",
    },
    from: ignored ? [formula, ignored.span] : [formula],
  };
}

const PROTECTIONS: Partial<Record<Protection, string>> = {
  invulnerable: "invulnerability",
  armoured: "extraArmour",
  vulnerable: "vulnerability",
};

export default {
  dialect: POWER_DIALECT,
  vocabulary: VOCABULARY,
  types: ["alpha-spell", "alpha-advantage", "alpha-disadvantage", "alpha-unique", "alpha-kit"],
  typeOf({ value: { kind, points = 0 }, details: { label } }) {
    if (kind === "spell" || kind === "kit") return `alpha-${kind}`;
    if (label === "unique") return "alpha-unique";
    return label === "disadvantage" || points < 0 ? "alpha-disadvantage" : "alpha-advantage";
  },
  fieldsOf({ value: { mana, points }, details }, type) {
    if (type !== "alpha-spell") return { system: { cost: clamp(points ?? 0, -99, 99) }, missing: [] };
    const system = { cost: clamp(mana?.[0] ?? 0, 0, 999), schools: schoolsIn(fieldText(details, "school")) };
    return { system, missing: mana ? [] : ["PastePowers.Missing.mana"] };
  },
  verbOf(formula, told, moment) {
    const { use, text: amount, eachTurn } = formula;
    if (use === "attack") return attackOf(formula, told);
    if (use === "extra") return undefined;
    if (moment === "turnStart") return { word: { type: use, amount, source: "mundane" }, from: [formula] };
    return { word: { type: use, amount, each: eachTurn ? "turn" : "once" }, from: [formula] };
  },
  testOf: ({ trait, modifier = 0 }) => ({
    characteristic: trait,
    modifier: modifier > 0 ? `+${modifier}` : String(modifier),
  }),
  critical: { type: "critical" },
  protectionOf(kind, damageTypes) {
    const effect = PROTECTIONS[kind];
    if (effect) return standing([{ type: "protection", effect, damageTypes }]);
    if (kind !== "immune") return undefined;
    // Invulnerabilidade lets a tenth through, so it is less than being immune.
    return ruleWith({
      when: { type: "defending" },
      if: [{ type: "damageType", damageTypes }],
      do: [{ type: "multiply", amount: "0", value: "damageTaken" }],
    });
  },
  shrugOf: (threats) => ({ type: "shrugs", threats }),
  costsOf(told) {
    const found = told.find(A_MOVEMENT);
    return found ? [{ word: { type: "action", kind: "minor" }, from: [found] }] : [];
  },
  threatOf(verbs) {
    if (verbs.some(({ course }) => course === "worsens")) return { threat: "disease" };
    return { threat: verbs.some(({ status }) => status === "poisoned") ? "poison" : "power" };
  },
} satisfies Drafter;
