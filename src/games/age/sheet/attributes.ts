import { itemsOf } from "#host/data/item.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { effectTerms } from "#engine/terms.ts";
import { itemList } from "#features/items/list.ts";
import type { Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { describeTerms } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { readAttribute } from "#age/test/arguments.ts";
import { postTest } from "#age/test/post.ts";
import { bonusOf } from "#age/test/options.ts";
import { ageData } from "#age/data/actor.ts";
import { findFocus, focusesOf } from "#age/data/focus.ts";
import { TalentModel } from "#age/data/talent.ts";
import { ATTRIBUTES, ATTRIBUTE_MAX } from "#age/rules/attributes.ts";
import { attributeName } from "#age/data/terms.ts";
import { once } from "#age/character/shared.ts";

export const attributes: Section = {
  tab: "top",
  order: 10,
  render(view) {
    const data = ageData(view.actor);
    const tiles = ATTRIBUTES.map((id) => {
      const path = `system.attributes.${id}.value`;
      const stored = Number(storedAt(view.actor, path));
      const effects = effectTerms(data.effectChanges, path, stored);
      const sum = effects.length > 0 && describeTerms([{ value: stored }, ...effects]);
      return { id, path, stored, sum, label: attributeName(id), value: data.attributes[id].value, max: ATTRIBUTE_MAX };
    });
    return render("core/partials/tiles", { ...view, tiles, run: "attribute", label: t("Age.Attributes") });
  },
  actions: {
    attribute: once(({ actor, data, event }) => postTest(actor, { attribute: readAttribute(data.value), event })),
  },
};

export const focuses: Section = {
  tab: "main",
  order: 20,
  render(view) {
    const rows = focusesOf(view.actor).map(({ parent: item, attribute, reference: focus }) => ({
      item,
      buttons: [
        {
          run: "focus",
          icon: "dice",
          text: signed(bonusOf(view.actor, { attribute, focus })),
          label: t("Sheet.Roll", { name: item.name }),
        },
      ],
    }));
    return itemList(view, { title: t("Age.Focuses"), types: ["age-focus"], rows, compact: true });
  },
  actions: {
    focus: once(({ actor, item, event }) => {
      const focus = findFocus(actor, item?.id ?? "");
      return focus && postTest(actor, { attribute: focus.attribute, focus: focus.reference, event });
    }),
  },
};

export const talents: Section = {
  tab: "main",
  order: 30,
  leads: 40,
  render: (view) =>
    itemList(view, {
      title: t("Age.Talents"),
      types: ["age-talent"],
      rows: itemsOf(view.actor, TalentModel).map(({ parent: item }) => ({ item })),
      compact: true,
    }),
};
