/** An attack as one viewer may see it. Of an NPC's defence a player learns only whether the attack hurt. */
import type { Card } from "#host/cards/card.ts";
import type { Dice } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { say } from "#host/phrases.ts";
import { reactionView } from "#features/powers/picks.ts";
import { wordText } from "#features/powers/sentence.ts";
import { nameOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { termLabel, termRows } from "#host/terms.ts";
import { formatNumber, percent, plural, signed, t } from "#host/text.ts";
import { controls, isNarrator, seesNumbers, viewer, type Viewer } from "#host/viewer.ts";
import { showsNumbers } from "#alpha/character/about.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import type { Aim } from "./rules/per-target.ts";
import { attackForce, defenceForce, type Attacker, type Defender } from "./rules/forces.ts";
import { damageKey, damageTo, isStruck, type AttackRecord } from "./rules/make-attack.ts";
import { canDodge } from "./rules/defence-dice.ts";
import { gatherDefence, incomingAt, reactionsTo, type DefenceRecord, type TargetRecord } from "./rules/defend.ts";
import { testOdds } from "#alpha/rules/test-table.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { shortName } from "#alpha/data/terms.ts";
import { checkLine, formulaLine, sumLine } from "./lines.ts";
import { changedCost } from "./price.ts";
import type { AttackState, Target } from "./state.ts";

export const attackTitle = (ranged?: boolean): string => t(ranged ? "Alpha.Attack.Ranged" : "Alpha.Attack.Melee");

export const attackName = ({ spell, move, attacker }: AttackState): string =>
  spell || move || attackTitle(attacker.ranged);

const diceText = (dice: readonly Dice[]): string =>
  dice.map(({ count, faces }) => `${count}d${faces === 6 ? "" : faces}`).join(" + ");

export const attackFormula = (attacker: Attacker): string =>
  formulaLine(t("Alpha.Attack.FA"), attackForce({ ...attacker, die: 1 })) +
  (attacker.extraDice ? ` + ${diceText(attacker.extraDice)}` : "");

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
    ...(steps ? [t("Alpha.Attack.Scale", { factor })] : []),
    ...(blow ? effectTags(defence) : []),
    ...(blow?.damage
      ? taken.map(({ label, word }) => `${termLabel({ ...label, value: 0 })}: ${wordText(VOCABULARY, "do", word)}`)
      : []),
    ...(reaction && !defence.shifts && !taken.length ? [reaction.name] : []),
  ];
}

/** K5: the buttons of whoever speaks for a target that has yet to defend. */
function choiceOf(state: AttackState, target: Target): object | null {
  const { who } = target;
  if (!actorAt(who) || !controls(who)) return null;
  const [snapshot, coming] = [alphaSnapshot(who, state.by), incomingAt(state, target)];
  const { tests } = gatherDefence(snapshot, who, coming);
  const offered = canDodge({ ...tests, dodges: tests.dodges || Number(isNarrator()) });
  return {
    reactions: (target.returnedBy ? [] : reactionsTo(snapshot, who, coming)).map((offer) =>
      reactionView(VOCABULARY, offer),
    ),
    dodge: offered && t("Alpha.Attack.Dodge", { chance: percent(testOdds({ value: tests.dodge }).success) }),
    left:
      !tests.defenceless &&
      (tests.dodge > 0 ? plural("Alpha.Attack.DodgesLeft", tests.dodges) : t("Alpha.Attack.Hopeless")),
  };
}

/** Whether a user may apply the damage to a target. */
export const mayApply = (card: Card, { who }: Target, user: Viewer = viewer()): boolean =>
  controls(card.subject?.uuid, user) || controls(who, user);

export function verdictOf(state: AttackRecord, target: TargetRecord): string {
  const { who, defence } = target;
  if (!defence) return t(actorAt(who) ? "Alpha.Attack.Waiting" : "Request.Deleted");
  const damage = damageTo(target);
  if (damage && seesNumbers(who)) return t("Alpha.Attack.Damage", { damage: formatNumber(damage) });
  return t(`Alpha.Attack.${isStruck(state, target) ? "Hit" : defence.blows.some(Boolean) ? "Unhurt" : "Dodged"}`);
}

/** Each FD is shown under its FA, unless that is the only one. Its sum is repeated only if the range changed it. */
function linesOf(
  state: AttackState,
  { beyondRange, aim }: Target,
  { dice, blows }: DefenceRecord,
  openFa: boolean,
): unknown[] {
  const ownFa = Boolean(aim) || beyondRange !== Boolean(state.attacker.beyondRange);
  const lines = dice.blows.flatMap(({ dodge, die }, at) => {
    const blow = blows[at];
    return [
      dodge && checkLine(t("Alpha.Attack.DodgeTest"), dodge),
      blow &&
        (ownFa || state.dice.length > 1) &&
        sumLine(t("Alpha.Attack.FA"), { ...blow.fa, critical: false }, null, ownFa && openFa),
      blow && sumLine(t("Alpha.Attack.FD"), blow.fd, die),
    ];
  });
  return [dice.behind && checkLine(t("Alpha.Attack.BehindTest"), dice.behind), ...lines].filter(Boolean);
}

type TargetView = Data & { pending: boolean; adjustable: boolean };

function targetView(card: Card<AttackState>, target: Target, index: number, openFa: boolean): TargetView {
  const { state } = card;
  const { who, subject, defence, adjusted } = target;
  const shared = {
    index,
    name: nameOf(subject),
    returned: Boolean(target.returnedBy),
    pending: false,
    adjustable: false,
  };
  if (!defence) return { ...shared, waiting: verdictOf(state, target), choice: choiceOf(state, target) };
  const open = seesNumbers(who);
  const damage = damageTo(target);
  const due = !card.applied(damageKey(index)) && actorAt(who) !== null;
  return {
    ...shared,
    tone: isStruck(state, target) ? "hit" : "miss",
    verdict: verdictOf(state, target),
    lines: open && linesOf(state, target, defence, openFa),
    tags: open && [
      ...(target.aim && openFa ? effectTags(target.aim) : []),
      ...tagsOf(defence),
      ...(adjusted === null ? [] : [t("Alpha.Attack.Adjusted")]),
    ],
    pending: isStruck(state, target) && due && mayApply(card, target),
    adjustable: isNarrator() && due,
    damage: isNarrator() && damage,
  };
}

/** With more targets than this, each one's working is folded away, and the summary names only the first. */
const FEW = 4;

/** Some tags, and any of some names that none of them starts with. */
const withNames = (tags: string[], names: readonly string[]): string[] => [
  ...tags,
  ...names.filter((name) => !tags.some((tag) => tag.startsWith(name))),
];

export function attackView(card: Card<AttackState>): object {
  const { attacker, approach, dice, forces, cost, usualCost, options = [], picked = [], fizzled } = card.state;
  const open = showsNumbers(card);
  const targets = card.state.targets.map((target, index) => targetView(card, target, index, open));
  return {
    forces: forces.map((force, index) => sumLine(t("Alpha.Attack.FA"), force, dice[index] ?? null, open)),
    tags: [
      ...(attacker.damageTypes ?? []).map((type) => t(`Alpha.DamageType.${type}`)),
      ...(attacker.special ? [t("Alpha.Attack.Field.special")] : []),
      ...(attacker.beyondRange ? [t("Alpha.Attack.BeyondRange")] : []),
      ...(approach === "open" ? [] : [t(`Alpha.Attack.Approach.${approach}`)]),
      ...options.map((id) => t(`Alpha.Option.${id}`)),
      ...(open ? withNames(effectTags(card.state), picked) : []),
    ],
    fizzled: fizzled && say(fizzled),
    targets,
    crowded: targets.length > FEW,
    pending: targets.some(({ pending }) => pending),
    adjustable: targets.filter(({ adjustable }) => adjustable),
    cost: open && changedCost(cost.pm, usualCost),
  };
}

export function attackSummary({ state }: Card<AttackState>): string {
  const { forces, targets, fizzled } = state;
  if (fizzled) return say(fizzled);
  const told = targets.slice(0, FEW).map((target) => `${nameOf(target.subject)}: ${verdictOf(state, target)}`);
  const fa = `${t("Alpha.Attack.FA")} ${forces.map(({ total }) => total).join(", ")}`;
  return [fa, ...told, ...(targets.length > FEW ? ["…"] : [])].join("; ");
}
