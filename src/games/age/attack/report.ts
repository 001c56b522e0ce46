/** An attack or a spell as this viewer may see it. Players get the damage rolled, never what an NPC's RD left of it. */
import { isLeftOut } from "#host/subject.ts";
import { total, type Term } from "#engine/terms.ts";
import type { Report, ReportLine, ReportRow } from "#host/cards/report.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { describeTerms, termLabel, termRows } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import type { Teller, Telling } from "#ui/actions/card.ts";
import { facesText, oneLine, partsGiven } from "#ui/cards/lines.ts";
import { reactionButton } from "#features/powers/picks.ts";
import { capitalized, wordText } from "#features/powers/sentence.ts";
import { remindersOf, useText } from "#features/powers/use-view.ts";
import { partsText } from "#age/data/formula.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { balanceOf } from "#age/stunts/rules/buy.ts";
import { diceOf, isSecret, pointsText, recordSummary, stuntTexts, sumLines, testLine } from "#age/test/view.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { amountFor, hasResisted, mustResist, rolledAmount, targetKey } from "./rules/strike-landing.ts";
import { boughtDice, lands, needsAmount, type Strike } from "./rules/strike.ts";
import type { Target } from "./rules/targets.ts";
import { showDefense } from "./targets.ts";

export const priceText = (terms: Term[]): string =>
  t("Age.Spell.Price", { total: total(terms) }) + (terms.length > 1 ? ` (${describeTerms(terms)})` : "");

export const amountLabel = ({ spell }: Pick<Strike, "spell">): string =>
  t(spell?.healing ? "Age.SpellEffect.healing" : "Age.SpellEffect.damage");

export const hasFailed = ({ spell, record }: Strike): boolean => Boolean(spell) && !record.outcome.success;

type Naming = Pick<Telling<Strike>, "state" | "named">;

/** The keys of the targets that were hit, and how many were judged, among those whom this viewer is told of. */
export function hitsTold({ state, named }: Naming): { hits: string[]; count: number } {
  const judged = state.targets.flatMap(({ who, hit }, at) =>
    hit === null || isLeftOut(named(who)) ? [] : { hit, key: targetKey(at) },
  );
  return { hits: judged.flatMap(({ hit, key }) => (hit ? key : [])), count: judged.length };
}

/** Whether all whom it hit are kept from this viewer, to whom its damage would tell of them. */
export const hitOnlyUnseen = (naming: Naming): boolean =>
  naming.state.targets.some(({ hit }) => hit) && !hitsTold(naming).hits.length;

/** Whether it was undone for all whom it hit. */
function isAllUndone({ state, undone }: Pick<Telling<Strike>, "state" | "undone">): boolean {
  const struck = state.targets.flatMap(({ who, hit }, at) => (who && hit ? targetKey(at) : []));
  return struck.length > 0 && struck.every((key) => undone?.(key));
}

/** "Dano 7", unless it reached nobody, or was undone for all whom it hit. */
export function amountText({ state, named, undone }: Naming & Pick<Telling<Strike>, "undone">): string {
  if (!state.faces || !lands(state) || hitOnlyUnseen({ state, named })) return "";
  return isAllUndone({ state, undone }) ? "" : `${amountLabel(state)} ${rolledAmount(state)}`;
}

/** The formula and the faces of the damage or healing, once it is rolled. */
export function amountDice(strike: Strike): { formula: string; faces: number[] } | undefined {
  if (!strike.faces || !lands(strike)) return undefined;
  const extra = boughtDice(strike);
  const formula = partsText(strike.parts.filter(({ only }) => !only)) + (extra.length ? ` + ${extra.length}d6` : "");
  return { formula, faces: [...strike.faces, ...extra] };
}

/** The Saúde that a target stands to lose or regain, if that is settled and this viewer may know it. */
export function amountDue(strike: Strike, target: Target): number | undefined {
  const actor = target.hit && strike.parts.length ? actorAt(target.who) : null;
  if (!actor || !seesNumbers(actor.uuid) || mustResist(strike, target)) return undefined;
  const waits = target.amount === null && (target.reaction === "open" || needsAmount(strike));
  return waits ? undefined : amountFor(strike, target, ageCharacter(actor)).amount;
}

/** What rules did against this target alone. Those of a target whose numbers are secret are not told. */
function ruleTags({ parts, spell }: Strike, target: Target, at: number): string[] {
  const { who, reaction, modifiers = [], hit } = target;
  const added = parts.flatMap((part) => (hit && part.only?.includes(at) ? `+ ${partsText([part])}` : []));
  const actor = seesNumbers(who ?? undefined) ? actorAt(who) : null;
  if (!actor) return added;
  const named = (hit ? modifiers : []).map(
    ({ label, word }) => `${termLabel({ ...label, value: 0 })}: ${wordText(VOCABULARY, "do", word)}`,
  );
  const types = hit && !spell?.healing ? [...new Set(parts.map(({ type = "physical" }) => type))] : [];
  const affinities = types.flatMap((type) => {
    const factor = ageCharacter(actor).numbers.affinities[type];
    if (factor === undefined) return [];
    const resists = factor ? "resistant" : "immune";
    return `${t(`Age.Strike.Affinity.${factor > 1 ? "weak" : resists}`)} ${t(`Age.DamageType.${type}`)}`;
  });
  return partsGiven(added, named, !named.length && reaction !== "open" && reaction?.name, affinities);
}

const termTags = (terms: Term[]): string[] => termRows(terms).map(({ label, value }) => `${label} ${value}`);

/** The roll against a target's Defesa, and its resistance. */
function rowLines(strike: Strike, target: Target, secret: boolean): ReportLine[] {
  const { defense, margin, terms, resistance } = target;
  const lines: ReportLine[] = [];
  if (defense !== null) {
    const score = { total: strike.record.outcome.total + total(terms), defense: secret ? "?" : defense };
    lines.push({ text: t("Age.Strike.Against", score) });
    if (margin !== null && !secret) lines.push({ text: t("Age.Test.Margin", { margin: signed(margin) }) });
  }
  if (resistance) {
    const key = hasResisted(strike, target) ? "Age.Spell.Resisted" : "Age.Spell.Succumbed";
    lines.push({ dice: diceOf(resistance), text: t(key, { total: resistance.outcome.total }) });
  }
  return lines;
}

function targetRow({ state, named, applied }: Telling<Strike>, target: Target, at: number, secret: boolean): ReportRow {
  const { who, hit, defense, terms } = target;
  // Once it is applied, the ledger tells what it really did.
  const amount = applied(targetKey(at)) ? undefined : amountDue(state, target);
  const tone = hit ? "success" : "failure";
  return {
    subject: named(who),
    key: targetKey(at),
    tone: hit === null ? undefined : tone,
    verdict: defense === null ? "" : t(hit ? "Age.Strike.Hit" : "Age.Strike.Miss"),
    change:
      amount === undefined ? undefined : t(`Age.Strike.${state.spell?.healing ? "Regains" : "Loses"}`, { amount }),
    lines: rowLines(state, target, secret),
    tags: [...termTags(terms), ...ruleTags(state, target, at)],
  };
}

/** "14: Acerto, Dano 7". */
function resultOf(telling: Telling<Strike>): string {
  const { state, undone } = telling;
  const { record, spell } = state;
  const { hits, count } = hitsTold(telling);
  const standing = hits.filter((key) => !undone?.(key)).length;
  const test = spell ? recordSummary(record) : String(record.outcome.total);
  if (hits.length && !standing) return `${test}${spell ? "," : ":"} ${t("Undo.Row")}`;
  const verdict =
    count > 1 ? t("Age.Strike.Hits", { hits: standing, count }) : t(`Age.Strike.${standing ? "Hit" : "Miss"}`);
  return partsGiven(spell || !count ? test : `${test}: ${verdict}`, amountText(telling)).join(", ");
}

/** An attack's verdicts are its targets', and its PF are certain once it has hit someone. */
function rollLine(telling: Telling<Strike>): ReportLine {
  const { record, spell } = telling.state;
  if (spell) return testLine(record, false);
  const badge = pointsText(record.outcome.stuntPoints, hitsTold(telling).hits.length > 0);
  return { dice: diceOf(record), text: `${signed(total(record.terms))} → ${record.outcome.total}`, badge };
}

function amountLines(telling: Telling<Strike>): ReportLine[] {
  const [text, dice] = [amountText(telling), amountDice(telling.state)];
  if (!text || !dice) return [];
  const working = `${dice.formula} ${facesText(dice.faces)}`.trim();
  return [{ text: oneLine(text, working, telling.state.nonLethal && t("Age.Attack.NonLethal")) }];
}

/** What a spell does besides damage, healing and a condition. */
export function useNotes(telling: Naming & Pick<Telling<Strike>, "undone">): string[] {
  const use = telling.state.spell?.use;
  if (!use || isAllUndone(telling)) return [];
  return partsGiven(capitalized(useText(VOCABULARY, use)), remindersOf(VOCABULARY, use, telling.named));
}

function strikeReport(telling: Telling<Strike>, isHidden: (target: Target) => boolean = isSecret): Report {
  const { state } = telling;
  const targets = hasFailed(state) ? [] : state.targets;
  return {
    result: resultOf(telling),
    lines: [rollLine(telling), ...sumLines(state.record), ...amountLines(telling)],
    rows: targets.map((target, at) => targetRow(telling, target, at, isHidden(target))),
    notes: [...useNotes(telling), ...stuntTexts(state)],
  };
}

export const strikeTeller: Required<Teller<Strike>> = {
  report: (telling) => strikeReport(telling),
  button({ offer, spent }, step) {
    if (offer) return reactionButton(VOCABULARY, offer, spent);
    return { text: t(step === "resist" ? "Age.Spell.Resist" : "Age.Strike.NoReaction") };
  },
};

const FROM_THE_MAP = ["outnumbered", "inMelee", "range", "poorSight", "underwater"];

/** The same as a row of a group's card, which folds the working away and has no line of its own for the damage. */
function groupReport(telling: Telling<Strike>): Report {
  const { state } = telling;
  const { record, targets, bought = [] } = state;
  const isHidden = (one: Target): boolean =>
    isSecret(one) || (!showDefense.get() && !seesNumbers(one.who ?? undefined));
  const { rows = [], ...report } = strikeReport(telling, isHidden);
  const situation = record.terms.filter(({ key }) => FROM_THE_MAP.some((fact) => key === `Age.Term.${fact}`));
  const unspent = balanceOf(state);
  const shortened = ({ lines = [], ...row }: ReportRow, at: number): ReportRow => {
    const brief = `${record.dice.join(" ")} → ${lines[0]?.text ?? record.outcome.total}`;
    const target = targets[at];
    if (!target?.hit) return { ...row, brief };
    if (target.reaction === "open") return { ...row, brief, verdict: t("Age.Strike.MayReact"), change: undefined };
    const lost = seesNumbers(target.who ?? undefined) ? telling.lost?.(targetKey(at)) : undefined;
    const amount = lost ?? amountDue(state, target);
    return { ...row, brief, change: amount === undefined ? amountText(telling) : t("Age.Strike.Loses", { amount }) };
  };
  return {
    ...report,
    notes: [],
    highlights: partsGiven(
      termTags(situation),
      bought.map(({ name }) => name),
      unspent > 0 && t("Age.Strike.PointsUnspent", { points: unspent }),
    ),
    rows: rows.map(shortened),
  };
}

export const groupTeller: Teller<Strike> = { ...strikeTeller, report: groupReport };
