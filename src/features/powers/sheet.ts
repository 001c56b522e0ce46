/** What a character's rules put on its sheet: powers, switches, standing orders and its kinds. */
import { set } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import { ORDERS, ordersOf, switchesOf } from "#engine/powers/offers.ts";
import { textField } from "#ui/forms/field.ts";
import { block, type Button, type Section } from "#ui/sheets/section.ts";
import { editByHand } from "#host/executor/by-hand.ts";
import { readCharacter, snapshotOf } from "#host/executor/snapshot.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { powerButton } from "./buttons.ts";
import { gameOf, isSpell, powersFor } from "./held.ts";
import { priceTags, switchLabel } from "./picks.ts";
import { capitalized, sentenceOf } from "./sentence.ts";
import { runPower } from "./start.ts";

const characterIn = (actor: Actor): Character => readCharacter(gameOf(actor), actor);

const isRepeat = (event: Event): boolean => (event as MouseEvent).detail > 1;

const powers: Section = {
  tab: "combat",
  order: 25,
  leads: 30,
  render({ actor, editable }) {
    const { vocabulary } = gameOf(actor);
    const rows = powersFor(actor)
      .filter(({ held }) => !isSpell(actor, held))
      .map((power) => {
        const { holder, rule } = power.held;
        return {
          name: power.name,
          img: holder.img,
          item: holder.type && holder.id,
          tags: priceTags(vocabulary, power),
          text: sentenceOf(vocabulary, rule),
          buttons: [powerButton(power)],
        };
      });
    return rows.length ? render("core/rule-rows", { title: t("Power.Title"), rows, editable }) : "";
  },
  actions: { usePower: ({ actor, data, event }) => isRepeat(event) || runPower(actor, data.value, { event }) },
};

const switches: Section = {
  tab: "top",
  order: 30,
  render({ actor, id }) {
    const all = switchesOf(gameOf(actor).vocabulary, characterIn(actor));
    const chips = all.map((one) => ({ ...one, label: switchLabel(one) }));
    return chips.length ? render("core/switches", { sheet: id, chips }) : "";
  },
  actions: {
    toggleSwitch({ actor, data: { value: key = "" } }) {
      const on = characterIn(actor).system.switches;
      return editByHand(actor, [
        set("system.switches", on.includes(key) ? on.filter((one) => one !== key) : [...on, key]),
      ]);
    },
  },
};

const orders: Section = {
  tab: "combat",
  order: 26,
  render({ actor, editable }) {
    const rules = gameOf(actor);
    const { vocabulary } = rules;
    const rows = ordersOf(vocabulary, snapshotOf(rules, [actor]), characterIn(actor)).map((offer) => ({
      name: offer.name,
      img: offer.held.holder.img,
      tags: priceTags(vocabulary, offer),
      text: sentenceOf(vocabulary, offer.held.rule),
      buttons: ORDERS.map((order): Button => {
        const text = capitalized(t(`Rule.Order.${order}`));
        const value = `${order} ${offer.key}`;
        return { run: "giveOrder", value, text, label: `${offer.name}: ${text}`, pressed: offer.order === order };
      }),
    }));
    return rows.length ? render("core/rule-rows", { title: t("Power.Orders"), rows, editable, toggles: true }) : "";
  },
  actions: {
    giveOrder({ actor, data }) {
      const [order, key] = (data.value ?? "").split(" ");
      const others = characterIn(actor).system.orders.filter((one) => one.key !== key);
      return editByHand(actor, [set("system.orders", [...others, { key, order }])]);
    },
  },
};

const kinds: Section = {
  tab: "main",
  order: 75,
  render(view) {
    const { kinds: typed } = characterIn(view.actor).system;
    const field = textField("system.kinds", "Power.Kinds", typed, { placeholder: t("Power.KindsHint"), wide: true });
    if (view.editing) return block(view, { fields: [field] });
    return typed ? block(view, { notes: [{ text: `${field.label}: ${typed}` }] }) : "";
  },
};

export const ruleSections = [powers, switches, orders, kinds];
