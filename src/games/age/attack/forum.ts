/** An attack or a spell in a forum post. It tells the damage rolled, never what an NPC's RD left of it. */
import type { Card } from "#host/cards/card.ts";
import { oneLine, facesText, partsGiven } from "#ui/cards/forum.ts";
import { total } from "#engine/terms.ts";
import { capitalized } from "#features/powers/sentence.ts";
import { useText, remindersOf } from "#features/powers/use-view.ts";
import { nameOf } from "#host/subject.ts";
import { t, signed } from "#host/text.ts";
import { partsText } from "#age/data/formula.ts";
import { hasResisted, lands, boughtDice, rolledAmount } from "./rules/strike.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { passLine, diceLine, pointsText, sumLine, stuntLines } from "#age/test/forum.ts";
import { isSecret } from "#age/test/view.ts";
import type { StrikeState, NamedTarget } from "./state.ts";

function targetLine(state: StrikeState, target: NamedTarget): string {
  const { subject, defense, hit, margin, resistance, terms } = target;
  const secret = isSecret(target);
  const score = state.record.outcome.total + total(terms);
  const resisted = resistance && (hasResisted(state, target) ? "Age.Spell.Resisted" : "Age.Spell.Succumbed");
  return oneLine(
    subject && nameOf(subject),
    defense !== null && t(hit ? "Age.Strike.Hit" : "Age.Strike.Miss"),
    defense !== null && t("Age.Strike.Against", { total: score, defense: secret ? "?" : defense }),
    margin !== null && !secret && t("Age.Test.Margin", { margin: signed(margin) }),
    resistance && resisted && `${facesText(resistance.dice)} ${t(resisted, { total: resistance.outcome.total })}`,
  );
}

function amountLine(state: StrikeState): string {
  if (!state.faces || !lands(state)) return "";
  const extra = boughtDice(state);
  const formula = partsText(state.parts.filter(({ only }) => !only)) + (extra.length ? ` + ${extra.length}d6` : "");
  return oneLine(
    `${t(`Age.SpellEffect.${state.spell?.healing ? "healing" : "damage"}`)} ${rolledAmount(state)}`,
    `${formula} ${facesText([...state.faces, ...extra])}`.trim(),
    state.nonLethal && t("Age.Attack.NonLethal"),
  );
}

export function strikeForum({ state }: Card<StrikeState>): string[] {
  const { record, spell, targets } = state;
  const roll = spell
    ? passLine(record)
    : oneLine(
        diceLine(record),
        pointsText(
          record.outcome.stuntPoints,
          targets.some(({ hit }) => hit),
        ),
      );
  if (spell && !record.outcome.success) return partsGiven(roll, sumLine(record));
  return partsGiven(
    roll,
    sumLine(record),
    spell?.use && [capitalized(useText(VOCABULARY, spell.use)), ...remindersOf(VOCABULARY, spell.use)],
    targets.map((target) => targetLine(state, target)),
    amountLine(state),
    stuntLines(state),
  );
}
