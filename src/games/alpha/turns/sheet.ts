/** K14, K15: the count of a turn, and what it can be spent on that rolls nothing. */
import { labelOf, type HeldRule } from "#engine/powers/rule.ts";
import { fightOf, tallied } from "#engine/snapshot.ts";
import { countActions, type CountedKind } from "#engine/turn-actions.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { isFirstClick } from "#ui/forms/ask.ts";
import type { Section } from "#ui/sheets/section.ts";
import { button } from "#alpha/character/buttons.ts";
import { EXTRA_SPECIAL, actionsOf, extraActions } from "#alpha/character/rules/actions.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { turnsOfWindup, turnsPrepared } from "#alpha/character/rules/windup.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { postAct, postPrepare } from "./act.ts";
import { windupsOf } from "./rules/take-turn.ts";

const isFighting = (actor: Actor): boolean => Boolean(fightOf(alphaSnapshot(actor), actor.uuid));

/** What is left of the turn, for the panel. */
export function turnCell(actor: Actor): string {
  if (!isFighting(actor)) return "";
  const { left, over } = countActions(actionsOf(VOCABULARY, alphaCharacter(actor)));
  if (over) return t("Alpha.Turn.TooMany");
  return left.minor ? t("Alpha.Turn.Left", left) : t("Alpha.Turn.NoneLeft");
}

function countRows(actor: Actor, character: AlphaCharacter): object[] {
  const actions = actionsOf(VOCABULARY, character);
  const { left } = countActions(actions);
  const row = (kind: CountedKind, icon: string, value: string): object => ({
    name: t(`Alpha.Turn.Kind.${kind}`),
    text: t("Alpha.Turn.Count", { taken: actions[kind], left: left[kind] }),
    buttons: [button("takeTurn", icon, t(`Alpha.Turn.Take.${kind}`), { value })],
  });
  const rows = [row("major", "hand", "act"), row("minor", "person-running", "move")];
  const specials = extraActions(VOCABULARY, character, "special");
  if (!specials) return rows;
  const taken = tallied(alphaSnapshot(actor), actor.uuid, EXTRA_SPECIAL);
  const text = t("Alpha.Turn.Count", { taken, left: Math.max(0, specials - taken) });
  return [...rows, { name: t("Alpha.Turn.ExtraSpecial"), text }];
}

function concentrationRow(character: AlphaCharacter): object {
  const [turns, most] = [turnsPrepared(character, ""), character.numbers.stats.R];
  return {
    name: t("Alpha.Windup.Concentrated"),
    text: t("Alpha.Windup.Rule", { most }),
    badge: turns > 0 && `+${turns}`,
    buttons: [button("takeTurn", "hourglass-half", t("Alpha.Windup.Concentrate"), { value: "concentrate" })],
  };
}

function windupRow(character: AlphaCharacter, held: HeldRule): object {
  const [name, turns, most] = [labelOf(held), turnsPrepared(character, held.key), turnsOfWindup(held.rule)];
  const label = t("Alpha.Windup.Prepare", { name });
  return {
    name,
    text: t("Alpha.Windup.Needs", { most }),
    badge: turns > 0 && `${turns}/${most}`,
    buttons: [button("prepare", "hourglass-half", t("Alpha.Windup.Button"), { value: held.key, label })],
  };
}

export const turn: Section = {
  tab: "combat",
  order: 8,
  render({ actor, editable, editing }) {
    if (editing || !editable) return "";
    const [character, fighting] = [alphaCharacter(actor), isFighting(actor)];
    // An NPC's stat block stays short until it fights.
    if (!fighting && !character.hero) return "";
    const rows = fighting ? countRows(actor, character) : [];
    if (character.numbers.stats.R) rows.push(concentrationRow(character));
    if (fighting) rows.push(...windupsOf(character).map((held) => windupRow(character, held)));
    const actions = actionsOf(VOCABULARY, character);
    const isOver = fighting && countActions(actions).over;
    const warning = isOver && t(actions.halved ? "Alpha.Turn.OverSlowed" : "Alpha.Turn.Over");
    return rows.length ? render("alpha/combat", { title: t("Alpha.Turn.Title"), editable, rows, warning }) : "";
  },
  actions: {
    takeTurn: ({ actor, data, event }) => isFirstClick(event) && postAct(actor, data.value),
    prepare: ({ actor, data, event }) => isFirstClick(event) && postPrepare(actor, data.value),
  },
};
