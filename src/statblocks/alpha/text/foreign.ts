/** An actor exported from tresdetalpha, as the block that would print it. Its stored totals are stale, so are worked out. */
import {
  isFrom,
  textIn,
  listIn,
  numberIn,
  valueIn,
  within,
  foreignOf,
  type Lost,
  type Foreign,
} from "../../text/json.ts";
import { splitList } from "../../text/list.ts";
import { fold } from "../../text/page.ts";
import { correction, type Corrections } from "../../text/result.ts";
import { readItem, sourceOf } from "./items.ts";
import { parseAlpha, type ParsedAlpha } from "./parse.ts";
import { traitsOf, type List, type Trait } from "./trait.ts";

const SYSTEM = "tresdetalpha";
const KEYS = { F: "forca", H: "habilidade", R: "resistencia", A: "armadura", PdF: "poderDeFogo" } as const;
const LISTS: Record<string, List> = {
  vantagem: "advantages",
  desvantagem: "disadvantages",
  vantagemUnica: "unique",
  pericia: "skills",
};
const SCHOOLS = { white: /branca/, black: /negra/, elemental: /element/ };
const COUNTED = /^system\.(?:abilities\.\w+|vida|magia)\.bonus$/;

export const isAlphaExport = (actor: unknown): boolean => isFrom(actor, SYSTEM, "abilities.poderDeFogo");

const nameOf = (item: unknown): string => textIn(item, "name") || textIn(item, "system.nome") || "?";
const changesOf = (effect: unknown): unknown[] => [...listIn(effect, "changes"), ...listIn(effect, "system.changes")];
const isAddition = (change: unknown): boolean =>
  COUNTED.test(textIn(change, "key")) &&
  numberIn(change, "value") !== undefined &&
  /^(?:2|add|)$/.test(textIn(change, "type") || textIn(change, "mode"));

/** The changes that add to the actor's numbers now. Any other effect is lost. */
function additionsOf(actor: unknown, lost: Lost[]): unknown[] {
  const passed = listIn(actor, "items").flatMap((item) =>
    listIn(item, "effects").filter((one) => valueIn(one, "transfer") !== false),
  );
  return [...listIn(actor, "effects"), ...passed].flatMap((effect) => {
    const counted = valueIn(effect, "disabled") === true ? [] : changesOf(effect).filter(isAddition);
    if (!counted.length || counted.length < changesOf(effect).length)
      lost.push({ code: "effect", name: nameOf(effect) });
    return counted;
  });
}

/** The numbers, as a block prints them. */
function numbersOf(actor: unknown, additions: unknown[]): string {
  const number = (path: string): number | undefined => numberIn(actor, `system.${path}`);
  const bonus = (path: string): number =>
    additions.reduce<number>(
      (sum, one) => sum + ((textIn(one, "key") === `system.${path}.bonus` && numberIn(one, "value")) || 0),
      number(`${path}.bonus`) ?? 0,
    );
  const scores = Object.entries(KEYS).flatMap(([label, key]) => {
    const value = number(`abilities.${key}.value`);
    return value === undefined ? [] : `${label}: ${Math.max(0, value + bonus(`abilities.${key}`))}`;
  });
  // Before 0.2 the system derives nothing for an NPC.
  const version = textIn(actor, "_stats.systemVersion");
  const typed =
    textIn(actor, "type") === "npc" && (version ? version.startsWith("0.1") : !valueIn(actor, "system.npc"));
  const pools = Object.entries({ PV: "vida", PM: "magia" }).map(([label, pool]) => {
    const resistance = number("abilities.resistencia.value") ?? 0;
    const max = (typed && number(`${pool}.max`)) || (resistance ? Math.max(1, resistance * 5 + bonus(pool)) : 1);
    return `${label}: ${within(number(`${pool}.value`), 0, max, max)}/${max}`;
  });
  return [...scores, ...pools].join("\n");
}

function traitOf(item: unknown, list: List): Trait[] {
  const name = nameOf(item);
  const entry = readItem(sourceOf({ text: name, folded: fold(name) }), 0, false);
  const whole =
    entry.known && entry.end >= name.length
      ? entry
      : { ...entry, name, known: false, details: [], level: null, text: "" };
  const points = Math.abs(numberIn(item, "system.custo") ?? NaN);
  const sign = list === "disadvantages" || (numberIn(item, "system.custo") ?? 0) < 0 ? -1 : 1;
  const free = Boolean(valueIn(item, `flags.${SYSTEM}.grantedByRace`));
  return traitsOf([{ ...whole, cost: free ? 0 : Number.isNaN(points) ? null : sign * points || 0 }], list);
}

/** A repeated purchase is a repeated item there, and a level here. */
function merged(traits: Trait[]): Trait[] {
  const kept: Trait[] = [];
  for (const trait of traits) {
    const twin = kept.find(({ name, detail }) => name === trait.name && detail === trait.detail);
    if (!twin) kept.push(trait);
    else
      Object.assign(twin, {
        level: (twin.level ?? 1) + (trait.level ?? 1),
        cost: twin.cost === null ? null : twin.cost + (trait.cost ?? 0),
      });
  }
  return kept;
}

function readItems(actor: unknown, foreign: Foreign): Trait[] {
  const traits = listIn(actor, "items").flatMap((item) => {
    const [name, type, text] = [
      nameOf(item),
      textIn(item, "type"),
      (path: string): string => textIn(item, `system.${path}`),
    ];
    const facts = type === "magia" ? ["custo", "escola", "alcance", "duracao", "exigencias"] : ["custoPMs", "tipo"];
    const parts = [text("description"), text("efeito"), facts.map(text).filter(Boolean).join(" · ")];
    const description = parts.flatMap((html) => (html ? `<div>${html}</div>` : [])).join("");
    const list = Object.hasOwn(LISTS, type) ? LISTS[type] : undefined;
    const made = list ? traitOf(item, list) : [];
    const told = { name: made[0]?.name ?? name, html: description };
    foreign.texts.push({ ...told, type: type === "magia" ? "alpha-spell" : "alpha-advantage" });
    if (type === "magia") {
      const schools = Object.entries(SCHOOLS).flatMap(([school, words]) =>
        words.test(fold(text("escola"))) ? school : [],
      );
      const cost = within(Number(/\d{1,3}/.exec(text("custo"))?.[0] ?? 1), 0, 999);
      foreign.items.push({ name, type: "alpha-spell", system: { cost, schools } });
    } else if (type === "objetoMagico") foreign.items.push({ name, type: "alpha-magic-item", system: {} });
    else if (!list) {
      foreign.lost.push({ code: "item", name });
      foreign.secrets.push(description);
    }
    if (type === "objetoMagico" && numberIn(item, "system.custo"))
      foreign.lost.push({ code: "field", name: `${name}: custo ${text("custo")}` });
    return made;
  });
  return merged(traits);
}

/** `corrections` are those of `parseAlpha`. */
export function readAlphaExport(actor: unknown, corrections?: Corrections): { parsed: ParsedAlpha; foreign: Foreign } {
  const text = (path: string): string => textIn(actor, `system.${path}`);
  const foreign: Foreign = {
    ...foreignOf(actor, SYSTEM),
    kind: textIn(actor, "type") === "npc" ? "npc" : "hero",
    concept: [text("npc.tipo"), text("npc.escala")].filter(Boolean).join(", "),
    story: [text("biography")],
    secrets: [text("npc.tactics")],
    fields: { pe: within(numberIn(actor, "system.experiencia.value"), 0, 999) },
  };
  if (numberIn(actor, "system.pontos")) foreign.lost.push({ code: "field", name: `pontos ${text("pontos")}` });
  const name = correction(corrections, "name") ?? textIn(actor, "name");
  const parsed = parseAlpha(numbersOf(actor, additionsOf(actor, foreign.lost)), {
    ...corrections,
    block: undefined,
    name,
  });
  const traits = readItems(actor, foreign);
  const typesOf = (key: string): string[] => splitList(text(`attributes.tipoDeDano.${key}.value`));
  if (parsed.details)
    Object.assign(parsed.details, { traits, damageTypes: { F: typesOf(KEYS.F), PdF: typesOf(KEYS.PdF) } });
  return { parsed, foreign };
}
