/** An attack as one viewer may see it. Of an NPC's defence a player learns only whether the attack hurt. */
import type { Card } from "../../core/cards/card.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { controls, nameOf, seesNumbers } from "../../core/subject.ts";
import type { Data } from "../../core/system.ts";
import { formatNumber, percent, plural, t } from "../../core/text.ts";
import { stanceOf } from "./defend.ts";
import { attackForce, defenceForce, type Attacker, type AttackOutcome, type Defender } from "../rules/attack.ts";
import { canDodge } from "../rules/defence.ts";
import { testOdds } from "../rules/tests.ts";
import { showsNumbers } from "../character/about.ts";
import { damageKey, resultOf, type AttackState, type Defence, type Target } from "./state.ts";
import { checkLine, formulaLine, sumLine } from "./lines.ts";

export const attackTitle = (ranged?: boolean): string => t(ranged ? "Alpha.Attack.Ranged" : "Alpha.Attack.Melee");

export const attackFormula = (attacker: Attacker): string =>
  formulaLine(t("Alpha.Attack.FA"), attackForce({ ...attacker, die: 1 }));

export const defenceFormula = (defender: Defender): string =>
  formulaLine(t("Alpha.Attack.FD"), defenceForce({ ...defender, die: 1 }));

/** What changed the damage or the defence, besides the dice. */
function tagsOf({ defender }: Defence, blow: AttackOutcome | null | undefined): string[] {
  const traits = (["extraArmour", "vulnerability", "invulnerability"] as const).filter((id) => blow?.[id]);
  const steps = blow?.scaleSteps ?? 0;
  const factor = `${steps > 0 ? "×" : "÷"}${formatNumber(10 ** Math.abs(steps))}`;
  return [
    ...(defender.defenceless ? [t("Status.defenceless")] : []),
    ...traits.map((id) => t(`Alpha.Attack.Trait.${id}`)),
    ...(steps ? [t("Alpha.Attack.Scale", { factor })] : []),
  ];
}

/** K5: the buttons of whoever speaks for a target that has yet to defend. */
function choiceOf(state: AttackState, { subject, blows }: Target): object | null {
  const actor = actorAt(subject.uuid);
  if (!actor || !controls(subject.uuid)) return null;
  const { stand } = stanceOf(actor, state, blows.length, true);
  const offered = canDodge({ ...stand, dodges: stand.dodges || Number(game.user.isGM) });
  return {
    dodge: offered && t("Alpha.Attack.Dodge", { chance: percent(testOdds({ value: stand.dodge }).success) }),
    left:
      !stand.defenceless &&
      (stand.dodge > 0 ? plural("Alpha.Attack.DodgesLeft", stand.dodges) : t("Alpha.Attack.Hopeless")),
  };
}

/** Whether a user may apply the damage to a target. */
export const mayApply = (card: Card, { subject }: Target, user: User = game.user): boolean =>
  controls(card.subject?.uuid, user) || controls(subject.uuid, user);

type TargetView = Data & { pending: boolean; adjustable: boolean };

function targetView(card: Card<AttackState>, target: Target, index: number, openFa: boolean): TargetView {
  const { state } = card;
  const { subject, defence, beyondRange, adjusted } = target;
  const result = resultOf(state, target);
  const shared = { index, name: nameOf(subject), pending: false, adjustable: false };
  if (!defence || !result) return { ...shared, waiting: true, choice: choiceOf(state, target) };
  const open = seesNumbers(subject.uuid);
  const { damage, blows } = result;
  const { guard } = defence;
  // Each FD is shown under its FA, unless that is the only one. Its sum is repeated only if the range changed it.
  const ownFa = beyondRange !== Boolean(state.attacker.beyondRange);
  const lines = guard.blows.flatMap(({ dodge, die }, at) => {
    const blow = blows[at];
    return [
      dodge && checkLine(t("Alpha.Attack.DodgeTest"), dodge),
      blow &&
        (ownFa || state.dice.length > 1) &&
        sumLine(t("Alpha.Attack.FA"), { ...blow.fa, critical: false }, null, ownFa && openFa),
      blow && sumLine(t("Alpha.Attack.FD"), blow.fd, die),
    ];
  });
  const outcome = damage ? "Hit" : blows.some(Boolean) ? "Unhurt" : "Dodged";
  const applied = Boolean(card.applied(damageKey(index)));
  return {
    ...shared,
    tone: damage ? "hit" : "miss",
    verdict: open && damage ? t("Alpha.Attack.Damage", { damage: formatNumber(damage) }) : t(`Alpha.Attack.${outcome}`),
    lines: open && [guard.behind && checkLine(t("Alpha.Attack.BehindTest"), guard.behind), ...lines].filter(Boolean),
    tags: open && [...tagsOf(defence, blows.find(Boolean)), ...(adjusted === null ? [] : [t("Alpha.Attack.Adjusted")])],
    pending: damage > 0 && !applied && mayApply(card, target),
    adjustable: game.user.isGM && !applied,
    damage: game.user.isGM && damage,
  };
}

export function attackView(card: Card<AttackState>): object {
  const { attacker, approach, dice } = card.state;
  const open = showsNumbers(card);
  const targets = card.state.targets.map((target, index) => targetView(card, target, index, open));
  return {
    forces: dice.map((die) => sumLine(t("Alpha.Attack.FA"), attackForce({ ...attacker, die }), die, open)),
    tags: [
      ...(attacker.damageTypes ?? []).map((type) => t(`Alpha.DamageType.${type}`)),
      ...(attacker.special ? [t("Alpha.Attack.Field.special")] : []),
      ...(attacker.beyondRange ? [t("Alpha.Attack.BeyondRange")] : []),
      ...(approach === "open" ? [] : [t(`Alpha.Attack.Approach.${approach}`)]),
    ],
    targets,
    pending: targets.some(({ pending }) => pending),
    adjustable: targets.filter(({ adjustable }) => adjustable),
  };
}
