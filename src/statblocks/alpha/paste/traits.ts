/** Printed traits as items: the compendium's, set to the printed level and damage types, or plain ones. */
import { plainName } from "#engine/grants/read.ts";
import type { Paragraph } from "../../text/paragraphs.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { SENSES } from "#alpha/rules/parameters.ts";
import { LEVELLED_EFFECTS, TYPED_EFFECTS, traitsIn, traitWordsOf } from "#alpha/rules/traits.ts";
import type { Word } from "#engine/powers/rule.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import { optionsOf } from "#ui/forms/field.ts";
import { clamp, type Data } from "#engine/system.ts";
import { fold, t } from "#host/text.ts";
import type { ItemData } from "#statblocks/common/catalogue.ts";
import type { Doubt } from "#statblocks/common/game.ts";
import { paragraphs } from "#statblocks/common/html.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";
import { paragraphItem } from "../../paste/powers/paragraph.ts";
import { splitList } from "../../text/list.ts";
import { correction } from "../../text/result.ts";
import { TRAITS } from "../text/catalogue.ts";
import drafter from "../text/power-draft.ts";
import type { Trait } from "../text/trait.ts";
import { tagsIn } from "./damage-tags.ts";
import { isAmong } from "./layout.ts";
import { readSpecial, optionWord } from "./special.ts";

const TYPES = ["alpha-advantage", "alpha-disadvantage", "alpha-skill", "alpha-unique", "alpha-kit"];

const SENSE_WORDS: Record<(typeof SENSES)[number], RegExp> = {
  hearing: /audicao|hearing/,
  smell: /faro|olfato|smell/,
  infravision: /infravis/,
  radar: /radar/,
  invisible: /invisi/,
  sight: /visao agucada|keen sight/,
  xRay: /raios?.x|x.ray/,
};

/** The stored verb that lists a trait's senses. */
export const sensesWord = (system: Data): Word | undefined =>
  storedRules(system)
    .flatMap((rule) => storedWords(rule, "do"))
    .find(({ type }) => type === "senses");

/** A longer detail goes in the description. */
const MAX_DETAIL = 50;

/** Our Imunidades has a rule for each that a creature may have. Where the block says which, the rest are switched off. */
function keepImmunities({ system, _stats }: ItemData, words: string): void {
  if (!words.trim() || !_stats?.compendiumSource?.endsWith(".alpha-items.Item.imunidades000000")) return;
  for (const rule of storedRules(system)) rule.off ||= !fold(words).includes(fold(String(rule.name)).replace(/s$/, ""));
}

export interface Made {
  item: ItemData;
  /** The options of an Ataque Especial, which are items of their own. */
  options?: ItemData[];
  doubt?: Doubt;
  change?: string;
}

function unknownTrait({ name, kind, detail, text, level, cost }: Trait, lookup: Lookup): ItemData {
  const system = {
    cost: clamp(cost ?? 0, -99, 99),
    ...(kind === "skill" && cost === null && { specialisations: [{ name }] }),
  };
  return lookup.own(level ? `${name} ×${level}` : name, `alpha-${kind ?? "advantage"}`, `${detail}\n${text}`, system);
}

/** `field` is the key of the user's damage type, for a trait that needs one and prints none. */
export function traitItem(trait: Trait, lookup: Lookup, field: string): Made {
  const { catalogue } = lookup;
  const types = trait.list === "kit" ? ["alpha-kit"] : TYPES;
  // "Aliado Gigante" is read as Aliado with a detail, unless the catalogue has that very name.
  const whole = trait.detail && catalogue.find(`${trait.name} ${trait.detail}`, ...types);
  if (whole && !catalogue.shipped.find(whole.name, whole.type))
    return traitItem({ ...trait, name: whole.name, detail: "" }, lookup, field);
  const specialisation = !trait.known && catalogue.find(`Especialização: ${trait.name}`, "alpha-skill");
  if (specialisation) return { item: specialisation };
  const item = lookup.match(trait.name, ...types);
  if (!item) return { item: unknownTrait(trait, lookup) };
  const answer = correction(lookup.corrections, field);
  const made: Made = { item };
  const { system, name } = item;
  // The item's own verb, which is set in place to what is printed.
  const [verb = { type: "" }] = traitWordsOf(system);
  const [effect = { effect: "none" }] = traitsIn([verb]);
  const listed = TRAITS.find((one) => one.name === name);
  let { detail } = trait;

  const levelled = isAmong(LEVELLED_EFFECTS, effect);
  // An Ataque Especial's price also pays for its variants, so it tells nothing of the level.
  const bought = levelled && effect.effect !== "specialAttack" ? trait.cost : null;
  const level = clamp(trait.level ?? bought ?? 1, 1, 99);
  if (levelled) verb.level = level;
  else if (level > 1) item.name += ` ×${level}`;
  const paidByLevel = levelled || listed?.repeatable || listed?.cost !== listed?.costLimit;
  system.cost = clamp(trait.cost ?? Number(system.cost) * (paidByLevel ? level : 1), -99, 99);

  const typed = traitsIn(traitWordsOf(system)).filter((one) => isAmong(TYPED_EFFECTS, one));
  // Feito de Fogo, or a home-made hide, has damage types of its own, which a block only repeats.
  const hasOwnTypes = typed.length > 1 || (typed.length > 0 && !listed && !tagsIn(detail).length);
  if (hasOwnTypes) {
    detail = splitList(detail)
      .filter((words) => !tagsIn(words).length)
      .join(", ");
  } else if (isAmong(TYPED_EFFECTS, effect)) {
    const strange = splitList(detail).filter((words) => !tagsIn(words).length);
    verb.damageTypes = tagsIn(detail || (answer ?? ""));
    if (strange.length) made.change = t("Alpha.Paste.Strange", { name, words: strange.join(", ") });
    const choices = [...optionsOf(DAMAGE_TAGS, "Alpha.DamageType"), { value: "none", label: t("Alpha.Effect.none") }];
    if (!detail && !answer) made.doubt = { code: "missing", field, label: t("Alpha.Paste.Against", { name }), choices };
    detail = strange.join(", ");
  } else if (effect.effect === "specialAttack") {
    const { mode, options, rest } = readSpecial(detail, catalogue);
    if (mode) verb.mode = mode;
    [made.options, detail] = [options, rest];
    // A printed price is that of the attack with its options.
    if (trait.cost !== null)
      system.cost = clamp(
        options.reduce((cost, option) => cost - Number(option.system.cost), trait.cost),
        -99,
        99,
      );
  } else if (optionWord(item)) {
    if (detail) Object.assign(optionWord(item) ?? {}, { attack: detail });
  } else if (effect.effect === "specialSenses") {
    const senseIn = (words: string): string | undefined => SENSES.find((sense) => SENSE_WORDS[sense].test(fold(words)));
    const [printed, word] = [splitList(detail), sensesWord(system)];
    const senses = splitList(detail || trait.text).flatMap((words) => senseIn(words) ?? []);
    if (word && senses.length) word.senses = [...new Set(senses)];
    detail = printed.filter((words) => !senseIn(words)).join(", ");
  } else if (item.type === "alpha-skill" && detail.length <= 2 * MAX_DETAIL) {
    const names = /^(?:todas?|completa|all)$/i.test(detail) ? [] : splitList(detail);
    // The whole skill's effect is not a specialisation's.
    const own = names.flatMap((one) => catalogue.find(`Especialização: ${one}`, item.type)?.system.rules ?? []);
    if (names.length) Object.assign(system, { specialisations: names.map((one) => ({ name: one })), rules: own });
    detail = "";
  }
  keepImmunities(item, `${detail} ${trait.text}`);
  const long = detail.length > MAX_DETAIL || item.type === "alpha-kit";
  system.description = paragraphs([long ? detail : "", trait.text]) + String(system.description);
  if (detail && !long) item.name += `: ${detail}`;
  return made;
}

/** A "Nome: texto" paragraph as an item: the catalogue's of that name, or else a plain one. It may only tell of one that is `held`. */
export function powerItem(paragraph: Paragraph, held: readonly ItemData[], lookup: Lookup): ItemData[] {
  const { name, text } = paragraph;
  const known = held.find((item) => plainName(item.name) === plainName(name));
  if (known) {
    keepImmunities(known, text);
    known.system.description = paragraphs([text]) + String(known.system.description);
    return [];
  }
  // A creature's Invisibilidade or Anfíbio is never the spell of that name, which is listed under Magias.
  const spells = lookup.catalogue.find(plainName(name), ...TYPES) ? [] : ["alpha-spell"];
  const item = paragraphItem(paragraph, ["alpha-advantage", "alpha-disadvantage", ...spells], lookup, drafter);
  keepImmunities(item, text);
  if (!item._stats) item.system.cost = 0;
  return [item];
}
