import { gearRow } from "#features/belongings/sheet.ts";
import { isStash } from "#host/stash.ts";
import { itemsOf } from "#host/data/item.ts";
import { itemList } from "#features/items/list.ts";
import { type Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { GearModel } from "#age/data/gear.ts";
import { loadCeiling } from "#age/character/rules/load.ts";

/** C7, C8. An NPC's stat block mentions load only when it hinders. */
export const load: Section = {
  tab: "gear",
  order: 10,
  render({ actor }) {
    const data = ageData(actor);
    const { count, limit, state } = data.load;
    if (!data.isHero && state === "free") return "";
    const ceiling = loadCeiling(limit);
    return render("age/load", {
      count,
      limit,
      hindered: state !== "free",
      name: t(`Age.Load.${state}.name`),
      text: t(`Age.Load.${state}.text`, { limit, ceiling }),
      percent: count && Math.min(100, (100 * count) / limit),
    });
  },
};

const LISTS: ["Weapons" | "Protection" | "Consumables" | "Other", string[]][] = [
  ["Weapons", ["age-weapon"]],
  ["Protection", ["age-armor", "age-shield"]],
  ["Consumables", ["age-consumable"]],
  ["Other", ["age-gear"]],
];

export const gear: Section = {
  tab: "gear",
  order: 20,
  inStash: true,
  async render(view) {
    const { isHero } = ageData(view.actor);
    const carried = itemsOf(view.actor, GearModel);
    let html = "";
    for (const [title, types] of LISTS) {
      // An NPC's weapons in hand are already among its attacks, on the same page.
      const onlyStowed = !isHero && !isStash(view.actor) && title === "Weapons";
      const rows = carried
        .filter((one) => types.includes(one.parent.type) && !(onlyStowed && one.isActive))
        .map(gearRow);
      if (onlyStowed && !rows.length) continue;
      html += await itemList({ ...view, id: `${view.id}-gear` }, { title: t(`Age.Gear.${title}`), types, rows });
    }
    return html;
  },
};
