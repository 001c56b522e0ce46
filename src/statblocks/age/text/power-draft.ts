/** A pasted power as an AGE item, and the words of its rule that are this game's. */
import { VOCABULARY } from "#age/vocabulary.ts";
import { clamp, type Data } from "#engine/system.ts";
import { fold } from "../../text/page.ts";
import type { Drafted, Drafter, PowerReading, Protection } from "../../text/power/drafter.ts";
import { standing } from "../../text/power/protections.ts";
import { fieldText } from "../../text/power/read.ts";
import { POWER_DIALECT } from "./power-dialect.ts";

const ACTION = /\b(?:acao (?:menor|maior|principal)|m(?:in|aj)or action)\b/g;
const PENETRATING = /\b(?:penetrante|penetrating|ignora\w* (?:a )?(?:armadura|rd)|ignor(?:es|ing) armou?r)\b/g;
const CASTING = /\b(?:NA|TN) (\d{1,2})\b/;

const actionIn = (words: string): string | undefined =>
  Object.entries({ minor: /menor|minor/, major: /maior|principal|major/, free: /livre|free/ }).find(([, own]) =>
    own.test(words),
  )?.[0];

function spellFields({ value: { mana }, details }: PowerReading): ReturnType<Drafter["fieldsOf"]> {
  const { text, fields, statements } = details;
  const { distance, duration } = statements;
  // With no labels of their own, the NA and the action stand beside the cost.
  const header = fields.cost ? (text.slice(fields.cost.end).split("\n", 1)[0] ?? "").slice(0, 40) : "";
  const target = Number(/\d{1,2}/.exec(fieldText(details, "target"))?.[0] ?? CASTING.exec(header)?.[1]);
  const system: Data = { action: actionIn(fieldText(details, "time") || fold(header)) ?? "major" };
  if (target) system.target = target;
  if (mana) system.cost = clamp(mana[0], 0, 999);
  if (mana && mana[1] > mana[0]) system.maxCost = clamp(mana[1], 1, 999);
  if (distance?.shape === "reach") system.range = clamp(Math.round(distance.metres), 1, 9999);
  if (duration?.unit === "kept" || statements.mana?.each === "turn") system.upkeep = true;
  const missing: TextKey[] = [];
  if (!mana) missing.push("PastePowers.Missing.mana");
  if (!target) missing.push("PastePowers.Missing.target");
  return { system, missing };
}

const STUNT_KINDS = { spell: /feitico|magi|spell/, exploration: /explora/, social: /social|roleplay/ };

function stuntFields({ details }: PowerReading): ReturnType<Drafter["fieldsOf"]> {
  const { stuntPoints } = details;
  const [kind = "combat"] =
    Object.entries(STUNT_KINDS).find(([, own]) => own.test(fieldText(details, "type") || details.heading)) ?? [];
  return {
    system: { cost: clamp(stuntPoints ?? 1, 1, 20), kind },
    missing: stuntPoints ? [] : ["PastePowers.Missing.stuntPoints"],
  };
}

const AFFINITIES: Partial<Record<Protection, string>> = {
  immune: "immune",
  invulnerable: "immune",
  resistant: "resistant",
  vulnerable: "weak",
};

export default {
  dialect: POWER_DIALECT,
  vocabulary: VOCABULARY,
  types: ["age-spell", "age-talent", "age-stunt"],
  selfPaid: { "age-spell": "use", "age-stunt": "stunt" },
  typeOf({ value: { kind }, details: { stuntPoints } }) {
    if (kind === "spell") return "age-spell";
    return kind === "stunt" || (kind === "ability" && stuntPoints) ? "age-stunt" : "age-talent";
  },
  fieldsOf(reading, type) {
    if (type === "age-spell") return spellFields(reading);
    return type === "age-stunt" ? stuntFields(reading) : { system: {}, missing: [] };
  },
  verbOf(formula, told, moment): Drafted | undefined {
    const { use, text: amount, damageType = "physical" } = formula;
    const each = formula.eachTurn && moment !== "turnStart" ? "turn" : "once";
    if (use === "heal") return { word: { type: "heal", amount, each }, from: [formula] };
    if (use === "extra" && moment === "stunt")
      return { word: { type: "add", amount: `+${amount}`, value: "damage" }, from: [formula] };
    if (use === "attack" || (use === "extra" && moment !== "hit")) return undefined;
    const armor = told.find(PENETRATING);
    const word = { type: "damage", amount, each, damageType, ...(armor && { armor: "ignores" }) };
    return { word, from: armor ? [formula, armor] : [formula] };
  },
  testOf: ({ trait, target }) =>
    target === undefined ? undefined : { attribute: trait, target: target === "spellpower" ? "Poder" : String(target) },
  protectionOf(kind, damageTypes) {
    const how = AFFINITIES[kind];
    return how ? standing([{ type: "affinity", how, damageTypes }]) : undefined;
  },
  costsOf(told) {
    const found = told.find(ACTION);
    return found ? [{ word: { type: "action", kind: actionIn(found.words) ?? "major" }, from: [found] }] : [];
  },
} satisfies Drafter;
