import { attackBonus, weaponDamage } from "#age/attack/numbers.ts";
import { ageData } from "#age/data/actor.ts";
import { partsTag } from "#age/data/formula.ts";
import { GearModel } from "#age/data/gear.ts";
import { ContactModel } from "#features/contacts/model.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { ItemModel, itemsOf } from "#host/data/item.ts";
import { t } from "#host/text.ts";
import type { Outline } from "#statblocks/common/post.ts";
import type { PasteGame } from "#statblocks/common/game.ts";
import { isAgeExport, readAgeExport } from "../text/foreign.ts";
import { DIALECT } from "../text/grammar.ts";
import { scoreAge, readAgePage } from "../text/parse.ts";
import { ageOutline } from "./layout.ts";
import { ageReading } from "./read.ts";

function outline(actor: Actor): Outline {
  const data = ageData(actor);
  const names = (...kinds: string[]): string[] =>
    itemsOf(actor, ItemModel)
      .filter(({ parent }) => kinds.some((kind) => String(parent.type) === `age-${kind}`))
      .map((item) => item.parent.name + (item instanceof GearModel && item.quantity !== 1 ? ` ×${item.quantity}` : ""));
  const attributes = Object.fromEntries(ATTRIBUTES.map((id) => [id, data.attributes[id].value]));
  return ageOutline({
    attributes: attributes as Record<Attribute, number>,
    size: data.size,
    extra: data.isExtra,
    swims: data.swims,
    defense: data.defense.value,
    reduction: data.reduction.value,
    speed: data.speed.value,
    spellpower: data.spellpower.value,
    attacks: itemsOf(actor, WeaponModel).map((weapon) => ({
      name: weapon.parent.name,
      bonus: attackBonus(actor, weapon),
      damage: partsTag(() => weaponDamage(actor, weapon)),
      reach: weapon.reach,
    })),
    lists: {
      focuses: names("focus"),
      talents: names("talent"),
      spells: names("spell"),
      stunts: [...new Set([...(ageCharacter(actor).system.favourites ?? []), ...names("stunt")])],
      equipment: names("armor", "shield", "gear", "consumable"),
      contacts: itemsOf(actor, ContactModel).map(({ parent, tags }) =>
        tags.length ? `${parent.name} (${tags.join(", ")})` : parent.name,
      ),
      harm: [...(data.fatigue ? [`${t("Age.Fatigue")} ${data.fatigue}`] : []), ...names("wound", "trauma")],
    },
  });
}

export default {
  score: scoreAge,
  dialect: DIALECT,
  read: (page, lookup) => ageReading(readAgePage(page, lookup.corrections), lookup),
  readExport(actor, lookup) {
    if (!isAgeExport(actor)) return undefined;
    const { parsed, foreign } = readAgeExport(actor, lookup.corrections);
    return { ...ageReading(parsed, lookup), foreign };
  },
  outline,
} satisfies PasteGame;
