/** An attack or a spell as this viewer may see it. Players get the damage rolled, never what an NPC's RD left of it. */
import { total } from "#engine/terms.ts";
import type { Report, ReportRow } from "#host/cards/report.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { describeTerms, termRows } from "#host/terms.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import type { Teller, Telling } from "#ui/actions/card.ts";
import { partsGiven } from "#ui/cards/forum.ts";
import { diceView } from "#ui/rolls/views.ts";
import { reactionButton } from "#features/powers/picks.ts";
import { partsText } from "#age/data/formula.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { balanceOf } from "#age/stunts/rules/buy.ts";
import { isSecret } from "#age/test/view.ts";
import { amountFor, boughtDice, lands, rolledAmount, targetKey, type Strike } from "./rules/strike.ts";
import type { Target } from "./rules/targets.ts";
import { showDefense } from "./targets.ts";

const amountText = (strike: Strike): string => `${t("Age.SpellEffect.damage")} ${rolledAmount(strike)}`;

function changeFor(strike: Strike, target: Target): string | undefined {
  const actor = actorAt(target.who);
  if (!target.hit || target.reaction === "open") return undefined;
  if (!actor || !seesNumbers(actor.uuid)) return amountText(strike);
  return t("Age.Strike.Loses", { amount: amountFor(strike, target, ageCharacter(actor)).amount });
}

function targetRow({ state, named }: Telling<Strike>, target: Target, at: number): ReportRow {
  const { who, hit, defense, reaction, terms } = target;
  const secret = isSecret(target) || (!showDefense.get() && !seesNumbers(who ?? undefined));
  const score = { total: state.record.outcome.total + total(terms), defense: secret ? "?" : (defense ?? "?") };
  return {
    subject: named(who),
    key: targetKey(at),
    tone: hit ? "success" : "failure",
    verdict: t(reaction === "open" ? "Age.Strike.MayReact" : `Age.Strike.${hit ? "Hit" : "Miss"}`),
    change: changeFor(state, target),
    brief: `${state.record.dice.join(" ")} → ${t("Age.Strike.Against", score)}`,
    tags: partsGiven(reaction !== "open" && reaction?.name),
  };
}

function strikeReport(telling: Telling<Strike>): Report {
  const { state } = telling;
  const { record, faces, parts, bought = [] } = state;
  const situation = record.terms.filter(({ key }) => key === "Age.Term.outnumbered" || key === "Age.Term.range");
  const unspent = balanceOf(state);
  const lines = [
    { dice: diceView(record.dice), text: String(record.outcome.total), detail: describeTerms(record.terms) },
  ];
  if (faces && lands(state))
    lines.push({
      dice: [],
      text: amountText(state),
      detail: `${partsText(parts)} (${[...faces, ...boughtDice(state)].join(", ")})`,
    });
  return {
    result: String(record.outcome.total),
    lines,
    highlights: partsGiven(
      termRows(situation).map(({ label, value }) => `${label} ${value}`),
      bought.map(({ name }) => name),
      unspent > 0 && t("Age.Strike.PointsUnspent", { points: unspent }),
    ),
    rows: state.targets.map((target, at) => targetRow(telling, target, at)),
  };
}

export const strikeTeller: Teller<Strike> = {
  report: strikeReport,
  button: ({ offer, spent }) =>
    offer ? reactionButton(VOCABULARY, offer, spent) : { text: t("Age.Strike.NoReaction") },
};
