import { postCard } from "../../core/cards/send.ts";
import { itemsOf } from "../../core/data/item.ts";
import { chipsField, fieldViews, optionsOf } from "../../core/forms/field.ts";
import { targetedTokens } from "../../core/foundry/scene.ts";
import { itemList, type Button, type Section, type SheetClick } from "../../core/sheets/section.ts";
import { render } from "../../core/templates.ts";
import { formatNumber, plural, t } from "../../core/text.ts";
import { choicesOf, prepare } from "../actions/attack-plan.ts";
import { attack } from "../actions/attack.ts";
import { cast, spellIn, useEnergy } from "../actions/cast.ts";
import { orderOf, stanceOf } from "../actions/defend.ts";
import { attackFormula, attackTitle, defenceFormula } from "../cards/attack-view.ts";
import { powerCard } from "../cards/power.ts";
import { DODGE_ORDERS, alphaData } from "../data/actor.ts";
import { SpellModel } from "../data/spell.ts";

/** One button that acts at once, and one that opens the dialog. */
const pair = (run: string, text: string, name: string, icon: string): Button[] => [
  { run, icon, text, label: `${text}: ${name}`, primary: true },
  { run, icon: "sliders", value: "options", label: t("Alpha.Attack.Options", { name }) },
];

/** A plain click asks only if it needs a target and has none. */
const asks = ({ data }: SheetClick, aimed = true): boolean =>
  data.value === "options" || (aimed && !targetedTokens().length);

function attackRow(actor: Actor, ranged: boolean): object {
  const { numbers, ammoUsed } = alphaData(actor);
  const choices = choicesOf(actor, { ranged, targets: [] });
  const { attacker, limits } = prepare(actor, choices);
  const name = attackTitle(ranged);
  const { ammoLeft } = limits;
  const reload = t("Alpha.Power.Reload");
  return {
    name,
    formula: attackFormula(attacker),
    tags: [
      t(`Alpha.DamageType.${choices.damageType}`),
      ranged && numbers.rangeMetres !== null && `${formatNumber(numbers.rangeMetres)} m`,
      ammoLeft !== null && t("Alpha.Attack.Ammo", { left: ammoLeft, max: numbers.ammo ?? 0 }),
    ].filter(Boolean),
    buttons: [
      ...(ammoLeft !== null && ammoUsed ? [{ run: "reload", icon: "rotate", label: reload, text: reload }] : []),
      ...pair(ranged ? "ranged" : "melee", t("Alpha.Attack.Attack"), name, ranged ? "crosshairs" : "hand-fist"),
    ],
  };
}

export const combat: Section = {
  tab: "combat",
  order: 10,
  render(view) {
    const { actor } = view;
    const { profile, isHero } = alphaData(actor);
    const { defender, stand } = stanceOf(actor, { attacker: { H: 0, power: 0 }, approach: "open" }, 1, true);
    const [energy, use] = [t("Alpha.Power.Title.energy"), t("Alpha.Power.Use")];
    const rows = [
      attackRow(actor, false),
      attackRow(actor, true),
      {
        name: t("Alpha.Attack.Defence"),
        formula: defenceFormula(defender),
        tags: [stand.defenceless ? t("Status.defenceless") : plural("Alpha.Attack.DodgesLeft", stand.dodges)],
      },
      profile.extraEnergy && {
        name: energy,
        formula: t("Alpha.Power.EnergyCost"),
        buttons: [{ run: "energy", icon: "heart", text: use, label: `${use}: ${energy}` }],
      },
    ];
    const orders = DODGE_ORDERS.filter((id) => id !== "ask" || isHero || actor.hasPlayerOwner);
    const order = chipsField(
      "system.dodge.order",
      "Alpha.Attack.Order",
      orderOf(actor),
      optionsOf(orders, "Alpha.DodgeOrder"),
    );
    return render("alpha/combat", {
      editable: view.editable,
      rows: rows.filter(Boolean),
      fields: fieldViews([order], view.id),
    });
  },
  actions: {
    melee: (click) => attack(click.actor, { configure: asks(click) }),
    ranged: (click) => attack(click.actor, { ranged: true, configure: asks(click) }),
    reload: ({ actor }) => postCard(powerCard, { actor, state: { kind: "reload" } }),
    energy: ({ actor }) => useEnergy(actor),
  },
};

export const spells: Section = {
  tab: "magic",
  order: 10,
  render: (view) =>
    itemList(view, {
      title: t("Alpha.Power.Spells"),
      types: ["alpha-spell"],
      rows: itemsOf(view.actor, SpellModel).map(({ parent: item }) => ({
        item,
        buttons: pair("cast", t("Alpha.Power.Cast"), item.name, "wand-sparkles"),
      })),
    }),
  actions: {
    cast(click) {
      const { actor, item } = click;
      return cast(actor, item, { configure: asks(click, spellIn(actor, item).effect !== "none") });
    },
  },
};
