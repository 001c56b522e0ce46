/** An attack as one viewer may see it. Of an NPC's defence a player learns only whether the attack hurt. */
import type { Card } from "../../core/cards/card.ts";
import type { Term } from "../../core/engine/terms.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { nameOf } from "../../core/subject.ts";
import type { Data } from "../../core/system.ts";
import { formatNumber, percent, plural, signed, t } from "../../core/text.ts";
import { controls, isNarrator, seesNumbers, viewer, type Viewer } from "../../core/viewer.ts";
import { showsNumbers } from "../character/about.ts";
import { alphaSnapshot } from "../data/snapshot.ts";
import { attackForce, defenceForce, type Attacker, type Defender } from "../rules/attack.ts";
import { damageKey, damageTo } from "../rules/attacking.ts";
import { canDodge } from "../rules/defence.ts";
import { gatherDefence, type DefenceRecord } from "../rules/defending.ts";
import { testOdds } from "../rules/tests.ts";
import { checkLine, formulaLine, sumLine } from "./lines.ts";
import { changedCost } from "./price.ts";
import type { AttackState, Target } from "./state.ts";

export const attackTitle = (ranged?: boolean): string => t(ranged ? "Alpha.Attack.Ranged" : "Alpha.Attack.Melee");

export const attackName = ({ spell, move, attacker }: AttackState): string =>
  spell || move || attackTitle(attacker.ranged);

export const attackFormula = (attacker: Attacker): string =>
  formulaLine(t("Alpha.Attack.FA"), attackForce({ ...attacker, die: 1 }));

export const defenceFormula = (defender: Defender): string =>
  formulaLine(t("Alpha.Attack.FD"), defenceForce({ ...defender, die: 1 }));

/** The effects behind a bonus, which the sum shows as one number. */
const effectTags = (bonuses: readonly Term[]): string[] =>
  bonuses.flatMap(({ name, value }) => (name ? `${name} ${signed(value)}` : []));

/** What changed the damage or the defence, besides the dice. */
function tagsOf({ defender, bonuses, blows }: DefenceRecord): string[] {
  const blow = blows.find(Boolean);
  const traits = (["extraArmour", "vulnerability", "invulnerability"] as const).filter((id) => blow?.[id]);
  const steps = blow?.scaleSteps ?? 0;
  const factor = `${steps > 0 ? "×" : "÷"}${formatNumber(10 ** Math.abs(steps))}`;
  return [
    ...(defender.defenceless ? [t("Status.defenceless")] : []),
    ...traits.map((id) => t(`Alpha.Attack.Trait.${id}`)),
    ...(steps ? [t("Alpha.Attack.Scale", { factor })] : []),
    ...(blow ? effectTags(bonuses) : []),
  ];
}

/** K5: the buttons of whoever speaks for a target that has yet to defend. */
function choiceOf(state: AttackState, { who }: Target): object | null {
  if (!actorAt(who) || !controls(who)) return null;
  const { tests } = gatherDefence(alphaSnapshot(who), who, state);
  const offered = canDodge({ ...tests, dodges: tests.dodges || Number(isNarrator()) });
  return {
    dodge: offered && t("Alpha.Attack.Dodge", { chance: percent(testOdds({ value: tests.dodge }).success) }),
    left:
      !tests.defenceless &&
      (tests.dodge > 0 ? plural("Alpha.Attack.DodgesLeft", tests.dodges) : t("Alpha.Attack.Hopeless")),
  };
}

/** Whether a user may apply the damage to a target. */
export const mayApply = (card: Card, { who }: Target, user: Viewer = viewer()): boolean =>
  controls(card.subject?.uuid, user) || controls(who, user);

function verdictOf(target: Target): string {
  const { who, defence } = target;
  if (!defence) return t(actorAt(who) ? "Alpha.Attack.Waiting" : "Request.Deleted");
  const damage = damageTo(target);
  if (damage && seesNumbers(who)) return t("Alpha.Attack.Damage", { damage: formatNumber(damage) });
  return t(`Alpha.Attack.${damage ? "Hit" : defence.blows.some(Boolean) ? "Unhurt" : "Dodged"}`);
}

/** Each FD is shown under its FA, unless that is the only one. Its sum is repeated only if the range changed it. */
function linesOf(
  state: AttackState,
  { beyondRange }: Target,
  { dice, blows }: DefenceRecord,
  openFa: boolean,
): unknown[] {
  const ownFa = beyondRange !== Boolean(state.attacker.beyondRange);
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
  const shared = { index, name: nameOf(subject), pending: false, adjustable: false };
  if (!defence) return { ...shared, waiting: verdictOf(target), choice: choiceOf(state, target) };
  const open = seesNumbers(who);
  const damage = damageTo(target);
  const due = !card.applied(damageKey(index)) && actorAt(who) !== null;
  return {
    ...shared,
    tone: damage ? "hit" : "miss",
    verdict: verdictOf(target),
    lines: open && linesOf(state, target, defence, openFa),
    tags: open && [...tagsOf(defence), ...(adjusted === null ? [] : [t("Alpha.Attack.Adjusted")])],
    pending: damage > 0 && due && mayApply(card, target),
    adjustable: isNarrator() && due,
    damage: isNarrator() && damage,
  };
}

/** With more targets than this, each one's working is folded away, and the summary names only the first. */
const FEW = 4;

export function attackView(card: Card<AttackState>): object {
  const { attacker, approach, dice, forces, bonuses, cost, usualCost } = card.state;
  const open = showsNumbers(card);
  const targets = card.state.targets.map((target, index) => targetView(card, target, index, open));
  return {
    forces: forces.map((force, index) => sumLine(t("Alpha.Attack.FA"), force, dice[index] ?? null, open)),
    tags: [
      ...(attacker.damageTypes ?? []).map((type) => t(`Alpha.DamageType.${type}`)),
      ...(attacker.special ? [t("Alpha.Attack.Field.special")] : []),
      ...(attacker.beyondRange ? [t("Alpha.Attack.BeyondRange")] : []),
      ...(approach === "open" ? [] : [t(`Alpha.Attack.Approach.${approach}`)]),
      ...(open ? effectTags(bonuses) : []),
    ],
    targets,
    crowded: targets.length > FEW,
    pending: targets.some(({ pending }) => pending),
    adjustable: targets.filter(({ adjustable }) => adjustable),
    cost: open && changedCost(cost.pm, usualCost),
  };
}

export function attackSummary({ state: { forces, targets } }: Card<AttackState>): string {
  const told = targets.slice(0, FEW).map((target) => `${nameOf(target.subject)}: ${verdictOf(target)}`);
  const fa = `${t("Alpha.Attack.FA")} ${forces.map(({ total }) => total).join(", ")}`;
  return [fa, ...told, ...(targets.length > FEW ? ["…"] : [])].join("; ");
}
