/** An attack as one viewer may see it. Of an NPC's defence a player learns only whether the attack hurt. */
import type { Report, ReportLine, ReportRow } from "#host/cards/report.ts";
import type { Teller, Telling } from "#ui/actions/card.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { diceView } from "#ui/rolls/views.ts";
import { reactionButton } from "#features/powers/picks.ts";
import type { Dice } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { say } from "#host/phrases.ts";
import { wordText } from "#features/powers/sentence.ts";
import { termLabel, termRows } from "#host/terms.ts";
import { formatNumber, percent, plural, signed, t } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import type { Aim } from "./rules/per-target.ts";
import {
  attackForce,
  defenceForce,
  dieOf,
  isCritical,
  type AttackOutcome,
  type Attacker,
  type Defender,
} from "./rules/forces.ts";
import { damageKey, damageTo, isStruck, type AttackRecord } from "./rules/make-attack.ts";
import { gatherDefence } from "./rules/defend.ts";
import type { DefenceRecord, TargetRecord } from "./rules/stance.ts";
import { incomingAt } from "./rules/incoming.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { shortName } from "#alpha/data/terms.ts";
import { decoysHit } from "./rules/decoys.ts";
import { checkLine, pickedLine, formulaLine, sumLine } from "./lines.ts";
import { changedCost } from "./price.ts";
import type { AttackState } from "./state.ts";

export const attackTitle = (ranged?: boolean): string => t(ranged ? "Alpha.Attack.Ranged" : "Alpha.Attack.Melee");

export const attackName = ({ spell, move, attacker }: AttackState): string =>
  spell || move || attackTitle(attacker.ranged);

const diceText = (dice: readonly Dice[]): string =>
  dice.map(({ count, faces }) => `${count}d${faces === 6 ? "" : faces}`).join(" + ");

export function attackFormula(attacker: Attacker): string {
  const force = attackForce({ ...attacker, sure: false, die: 1 });
  const line = formulaLine(t("Alpha.Attack.FA"), force);
  return attacker.extraDice ? `${line} + ${diceText(attacker.extraDice)}` : line;
}

/** How an attack gets round its target's defence. */
export const soakTags = ({ soaks = [], graze }: Attacker): string[] => [
  ...soaks.map((id) => t(`Alpha.Attack.Soak.${id}`)),
  ...(graze === undefined ? [] : [t("Alpha.Attack.Graze", { amount: graze })]),
];

export const defenceFormula = (defender: Defender): string =>
  formulaLine(t("Alpha.Attack.FD"), defenceForce({ ...defender, die: 1 }));

/** The effects and rules behind a sum, which shows each characteristic and the bonus as one number. */
export function ruleLines({
  bonuses,
  shifts = [],
  more = [],
}: Pick<Aim, "bonuses" | "shifts" | "more">): { label: string; value: string }[] {
  const isRule = ({ name, key }: Term): boolean =>
    Boolean(name) || key === "Alpha.Attack.ForeignType" || Boolean(key?.startsWith("Status."));
  return [
    ...shifts.map((shift) => ({ label: termLabel(shift), value: shortName(shift.of) + signed(shift.value) })),
    ...termRows(bonuses.filter(isRule)),
    ...more.map((one) => ({ label: termLabel({ ...one, value: 0 }), value: `+${diceText(one.dice)}` })),
  ];
}

const effectTags = (sum: Parameters<typeof ruleLines>[0]): string[] =>
  ruleLines(sum).map(({ label, value }) => `${label} ${value}`);

/** What changed the damage or the defence, besides the dice. */
function tagsOf(defence: DefenceRecord): string[] {
  const { defender, blows, taken = [], reaction } = defence;
  const blow = blows.find(Boolean);
  const traits = (["extraArmour", "vulnerability", "invulnerability"] as const).filter((id) => blow?.[id]);
  const steps = blow?.scaleSteps ?? 0;
  const factor = `${steps > 0 ? "×" : "÷"}${formatNumber(10 ** Math.abs(steps))}`;
  return [
    ...(defender.defenceless ? [t("Status.defenceless")] : []),
    ...traits.map((id) => t(`Alpha.Attack.Trait.${id}`)),
    ...(defence.pe ? [t("Alpha.Spend.Tag", { pe: defence.pe })] : []),
    ...(steps ? [t("Alpha.Attack.Scale", { factor })] : []),
    ...(blow ? effectTags(defence) : []),
    ...(blow?.damage
      ? taken.map(({ label, word }) => `${termLabel({ ...label, value: 0 })}: ${wordText(VOCABULARY, "do", word)}`)
      : []),
    ...(reaction && !defence.shifts && !taken.length ? [reaction.name] : []),
  ];
}

/** K5: for whoever speaks for a target that has yet to defend. */
function dodgesLeft(record: AttackRecord, target: TargetRecord): string | undefined {
  const { who } = target;
  if (!actorAt(who) || !controls(who)) return undefined;
  const { tests } = gatherDefence(alphaSnapshot(who, record.by), who, incomingAt(record, target));
  if (tests.defenceless || tests.undodgeable) return undefined;
  return tests.dodge > 0 ? plural("Alpha.Attack.DodgesLeft", tests.dodges) : t("Alpha.Attack.Hopeless");
}

function verdictOf(state: AttackRecord, target: TargetRecord): string {
  const { who, defence } = target;
  if (!defence) return t(actorAt(who) ? "Alpha.Attack.Waiting" : "Request.Deleted");
  const damage = damageTo(target);
  if (!damage && !defence.blows.length) return t("Alpha.Attack.Unreached");
  if (!damage && decoysHit(target) === defence.blows.length) return t("Alpha.Attack.Decoy");
  const told = state.facts?.harmsMana ? "Alpha.Attack.ManaDamage" : "Alpha.Attack.Damage";
  if (damage && seesNumbers(who)) return t(told, { damage: formatNumber(damage) });
  return t(`Alpha.Attack.${isStruck(state, target) ? "Hit" : defence.blows.some(Boolean) ? "Unhurt" : "Dodged"}`);
}

/** Each FD is shown under its FA, unless that is the only one. Its sum is repeated only if the range changed it. */
function linesOf(
  state: AttackRecord,
  { beyondRange, aim }: TargetRecord,
  { dice, blows, against, cancels }: DefenceRecord,
  openFa: boolean,
): ReportLine[] {
  const ownFa = Boolean(aim ?? against ?? cancels) || beyondRange !== Boolean(state.attacker.beyondRange);
  const lines = dice.blows.flatMap(({ dodge, die, steady, brace, picked }, at) => {
    const blow = blows[at];
    const isOwn = ownFa || Boolean(steady?.success);
    return [
      picked && pickedLine(picked),
      dodge && checkLine(t("Alpha.Attack.DodgeTest"), dodge),
      steady && checkLine(t("Alpha.Attack.SteadyTest"), steady),
      brace && checkLine(t("Alpha.Attack.BraceTest"), brace),
      blow &&
        (isOwn || state.dice.length > 1) &&
        sumLine(t("Alpha.Attack.FA"), { ...blow.fa, critical: false }, null, isOwn && openFa),
      blow && sumLine(t("Alpha.Attack.FD"), blow.fd, die),
    ];
  });
  return [dice.behind && checkLine(t("Alpha.Attack.BehindTest"), dice.behind), ...lines].filter(
    (line) => line instanceof Object,
  );
}

function targetRow({ state, subject, named }: Telling<AttackRecord>, target: TargetRecord, at: number): ReportRow {
  const { who, defence, adjusted, aim, returnedBy } = target;
  const fa = `${t("Alpha.Attack.FA")} ${state.forces[target.blows[0] ?? 0]?.total}`;
  const tags = returnedBy ? [t("Alpha.Attack.Returned")] : [];
  const row = { subject: named(who), key: damageKey(at), verdict: verdictOf(state, target), brief: fa, tags };
  if (!defence) return { ...row, hint: dodgesLeft(state, target) };
  const tone = isStruck(state, target) ? "success" : "failure";
  if (!seesNumbers(who)) return { ...row, tone };
  const [openFa, [blow]] = [seesNumbers(subject?.uuid), defence.blows];
  if (aim && openFa) tags.push(...effectTags(aim));
  if (aim) tags.push(...soakTags(aim.attacker).filter((tag) => !soakTags(state.attacker).includes(tag)));
  tags.push(...tagsOf(defence));
  const wasCritical = (one: AttackOutcome | null, place: number): boolean =>
    one?.fa.critical === false && isCritical((aim ?? state).attacker, state.dice[target.blows[place] ?? 0]);
  if (defence.blows.some(wasCritical)) tags.push(t("Alpha.Attack.Cancelled"));
  if (adjusted !== null) tags.push(t("Alpha.Attack.Adjusted"));
  const brief = blow ? `${t("Alpha.Attack.FA")} ${blow.fa.total} × ${t("Alpha.Attack.FD")} ${blow.fd.total}` : fa;
  return { ...row, tone, brief, lines: linesOf(state, target, defence, openFa) };
}

/** Some tags, and any of some names that none of them starts with. */
const withNames = (tags: string[], names: readonly string[]): string[] => [
  ...tags,
  ...names.filter((name) => !tags.some((tag) => tag.startsWith(name))),
];

/** A group's row has the record alone. */
function attackReport(telling: Telling<AttackRecord & Partial<Omit<AttackState, "targets">>>): Report {
  const { state } = telling;
  const {
    attacker,
    approach,
    dice,
    counted,
    forces,
    cost,
    usualCost = null,
    options = [],
    picked = [],
    fizzled,
  } = state;
  if (fizzled) return { result: say(fizzled), warning: say(fizzled) };
  const open = seesNumbers(telling.subject?.uuid);
  const beyondRange = attacker.beyondRange && t("Alpha.Attack.BeyondRange");
  return {
    result: `${t("Alpha.Attack.FA")} ${forces.map(({ total }) => total).join(", ")}`,
    lines: [
      ...(counted
        ? [{ dice: diceView(counted), text: t("Alpha.Attack.Count", { count: dice.length }), small: true }]
        : []),
      ...forces.map((force, index) => sumLine(t("Alpha.Attack.FA"), force, dieOf(attacker, dice[index] || 1), open)),
    ],
    tags: partsGiven(
      attacker.damageTypes?.map((type) => t(`Alpha.DamageType.${type}`)),
      Boolean(attacker.special) && t("Alpha.Attack.Field.special"),
      Boolean(state.pe) && t("Alpha.Spend.Tag", { pe: state.pe ?? 0 }),
      soakTags(attacker),
      beyondRange,
      approach !== "open" && t(`Alpha.Attack.Approach.${approach}`),
      options.map((id) => t(`Alpha.Option.${id}`)),
      open && withNames(effectTags(state), picked),
    ),
    highlights: partsGiven(forces.some(({ critical }) => critical) && t("Alpha.Attack.Critical"), beyondRange),
    rows: state.targets.map((target, at) => targetRow(telling, target, at)),
    notes: partsGiven(open && changedCost(cost.pm, usualCost)),
  };
}

export const attackTeller: Teller<AttackRecord> = {
  report: attackReport,
  button({ id, chance = 0, offer, spent }) {
    if (offer) return reactionButton(VOCABULARY, offer, spent);
    if (id === "pe") return { text: t("Alpha.Spend.Defence", { pe: spent ?? 1 }), hint: t("Alpha.Spend.DefenceHint") };
    return { text: id === "dodge" ? t("Alpha.Attack.Dodge", { chance: percent(chance) }) : t("Alpha.Attack.Defend") };
  },
};
