import { alphaData, NpcModel } from "#alpha/data/actor.ts";
import { SkillModel, TraitModel } from "#alpha/data/trait.ts";
import { SENSES } from "#alpha/rules/parameters.ts";
import { CarriedModel } from "#host/data/carried.ts";
import { ItemModel, itemsOf } from "#host/data/item.ts";
import type { Outline } from "#statblocks/common/post.ts";
import type { PasteGame } from "#statblocks/common/game.ts";
import { isAlphaExport, readAlphaExport } from "../text/foreign.ts";
import { DIALECT } from "../text/grammar.ts";
import { scoreAlpha, readAlphaPage } from "../text/parse.ts";
import { LISTS, alphaOutline, type TraitFacts } from "./layout.ts";
import { alphaReading } from "./read.ts";
import { sensesWord } from "./traits.ts";

function outline(actor: Actor): Outline {
  const data = alphaData(actor);
  const { stats, characteristics, damageTypes, scale, pe } = data;
  const extra = data instanceof NpcModel && data.extra;
  const traits = (kind: string): TraitFacts[] =>
    itemsOf(actor, ItemModel)
      .filter(({ parent }) => String(parent.type) === `alpha-${kind}`)
      .map((item) => ({
        name: item.parent.name,
        effects: item instanceof TraitModel ? item.traits : [],
        senses: SENSES.filter((sense) => [sensesWord({ rules: item.rules })?.senses].flat().includes(sense)),
        specialisations: item instanceof SkillModel ? item.specialisations.map(({ name }) => name) : [],
      }));
  const gear = itemsOf(actor, CarriedModel).map(({ parent, quantity }) => ({
    name: parent.name + (quantity === 1 ? "" : ` ×${quantity}`),
  }));
  const lists = { ...Object.fromEntries(LISTS.map((kind) => [kind, traits(kind)])), gear };
  return alphaOutline({
    characteristics: { ...stats, R: characteristics.R.value },
    damageTypes,
    scale,
    extra,
    pe,
    lists,
  });
}

export default {
  score: scoreAlpha,
  dialect: DIALECT,
  read: (page, lookup) => alphaReading(readAlphaPage(page, lookup.corrections), lookup),
  readExport(actor, lookup) {
    if (!isAlphaExport(actor)) return undefined;
    const { parsed, foreign } = readAlphaExport(actor, lookup.corrections);
    return { ...alphaReading(parsed, lookup), foreign };
  },
  outline,
} satisfies PasteGame;
