/** What a character does in a turn: FA and FD. */
import { fightOf } from "#engine/snapshot.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import type { Button, Section, SheetClick } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { formatNumber, plural, t } from "#host/text.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { gatherAttack } from "./rules/gather-attack.ts";
import { gatherDefence } from "./rules/defend.ts";
import { postAttack } from "./attack.ts";
import { postDefence } from "./sums.ts";
import { attackFormula, attackTitle, defenceFormula } from "./view.ts";

/** The button that opens the dialog, beside one that acts at once. */
export const optionsButton = (run: string, name: string): Button => ({
  run,
  icon: "sliders",
  value: "options",
  label: t("Alpha.Attack.Options", { name }),
});

/** A plain click asks only if it needs a target and has none. */
export const asks = ({ data }: SheetClick, aimed = true): boolean =>
  data.value === "options" || (aimed && !targetedTokens().length);

/** An NPC's stat block has no attack with PdF0. */
export function reachesOf(actor: Actor): ("melee" | "ranged")[] {
  const { isHero, stats } = alphaData(actor);
  return isHero || stats.PdF > 0 ? ["melee", "ranged"] : ["melee"];
}

function attackMove(snapshot: AlphaSnapshot, actor: Actor, run: "melee" | "ranged"): object {
  const ranged = run === "ranged";
  const { rangeMetres, ammo } = alphaData(actor).numbers;
  const { attacker, limits } = gatherAttack(snapshot, actor.uuid, { ranged });
  const title = attackTitle(ranged);
  const facts = [
    ...(attacker.damageTypes ?? []).map((type) => t(`Alpha.DamageType.${type}`)),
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

function defenceMove(snapshot: AlphaSnapshot, { uuid }: Actor): object {
  const { defender, tests } = gatherDefence(snapshot, uuid);
  const dodges = plural(fightOf(snapshot, uuid) ? "Alpha.Attack.DodgesLeft" : "Alpha.Attack.Dodges", tests.dodges);
  return {
    run: "defence",
    icon: "shield-halved",
    name: t("Alpha.Attack.Defence"),
    label: t("Sheet.Roll", { name: t("Alpha.Attack.FD") }),
    formula: defenceFormula(defender),
    facts: tests.defenceless ? t("Status.defenceless") : dodges,
  };
}

/** K2: above the tabs, so that an attack is always one click away. */
export const moves: Section = {
  tab: "top",
  order: 20,
  render(view) {
    const { actor } = view;
    const snapshot = alphaSnapshot(actor);
    const all = [...reachesOf(actor).map((reach) => attackMove(snapshot, actor, reach)), defenceMove(snapshot, actor)];
    return render("alpha/moves", { ...view, moves: all });
  },
  actions: {
    melee: (click) => postAttack(click.actor, { configure: asks(click) }),
    ranged: (click) => postAttack(click.actor, { ranged: true, configure: asks(click) }),
    defence: ({ actor }) => postDefence(actor),
  },
};
