/** What a character does in a turn: FA, FD and spells. */
import { itemsOf } from "../../core/data/item.ts";
import { targetedTokens } from "../../core/foundry/scene.ts";
import { itemList, type Button, type Section, type SheetClick } from "../../core/sheets/section.ts";
import { render } from "../../core/templates.ts";
import { formatNumber, plural, t } from "../../core/text.ts";
import { choicesOf, prepare } from "./plan.ts";
import { attack } from "./attack.ts";
import { cast, spellIn } from "../magic/cast.ts";
import { usualStance } from "./defend.ts";
import { postDefence } from "./sums.ts";
import { attackFormula, attackTitle, defenceFormula } from "./view.ts";
import { alphaData } from "../data/actor.ts";
import { SpellModel } from "../data/spell.ts";
import { button } from "../character/buttons.ts";

/** The button that opens the dialog, beside one that acts at once. */
const optionsButton = (run: string, name: string): Button => ({
  run,
  icon: "sliders",
  value: "options",
  label: t("Alpha.Attack.Options", { name }),
});

/** A plain click asks only if it needs a target and has none. */
const asks = ({ data }: SheetClick, aimed = true): boolean =>
  data.value === "options" || (aimed && !targetedTokens().length);

function attackMove(actor: Actor, run: "melee" | "ranged"): object {
  const ranged = run === "ranged";
  const { rangeMetres, ammo } = alphaData(actor).numbers;
  const choices = choicesOf(actor, { ranged, targets: [] });
  const { attacker, limits } = prepare(actor, choices);
  const title = attackTitle(ranged);
  const facts = [
    t(`Alpha.DamageType.${choices.damageType}`),
    ranged && rangeMetres !== null && `${formatNumber(rangeMetres)} m`,
    limits.ammoLeft !== null && t("Alpha.Attack.Ammo", { left: limits.ammoLeft, max: ammo ?? 0 }),
  ];
  return {
    run,
    title,
    icon: ranged ? "crosshairs" : "hand-fist",
    name: t(`Alpha.Attack.Reach.${run}`),
    label: `${t("Alpha.Attack.Attack")}: ${title}`,
    formula: attackFormula(attacker),
    facts: facts.filter(Boolean).join(" · "),
    options: optionsButton(run, title),
  };
}

function defenceMove(actor: Actor): object {
  const { defender, stand, round } = usualStance(actor);
  const dodges = plural(round ? "Alpha.Attack.DodgesLeft" : "Alpha.Attack.Dodges", stand.dodges);
  return {
    run: "defence",
    icon: "shield-halved",
    name: t("Alpha.Attack.Defence"),
    label: t("Sheet.Roll", { name: t("Alpha.Attack.FD") }),
    formula: defenceFormula(defender),
    facts: stand.defenceless ? t("Status.defenceless") : dodges,
  };
}

/** K2: above the tabs, so that an attack is always one click away. */
export const moves: Section = {
  tab: "top",
  order: 20,
  render(view) {
    const { actor } = view;
    const all = [attackMove(actor, "melee"), attackMove(actor, "ranged"), defenceMove(actor)];
    return render("alpha/moves", { ...view, moves: all });
  },
  actions: {
    melee: (click) => attack(click.actor, { configure: asks(click) }),
    ranged: (click) => attack(click.actor, { ranged: true, configure: asks(click) }),
    defence: ({ actor }) => postDefence(actor),
  },
};

export const spells: Section = {
  tab: "magic",
  order: 10,
  render(view) {
    const text = t("Alpha.Power.Cast");
    const rows = itemsOf(view.actor, SpellModel).map(({ parent: item }) => ({
      item,
      buttons: [
        button("cast", "wand-sparkles", text, { label: `${text}: ${item.name}`, primary: true }),
        optionsButton("cast", item.name),
      ],
    }));
    return itemList(view, { title: t("Alpha.Power.Spells"), types: ["alpha-spell"], rows });
  },
  actions: {
    cast(click) {
      const { actor, item } = click;
      return cast(actor, item, { configure: asks(click, spellIn(actor, item).effect !== "none") });
    },
  },
};
