/** An attack, a defence or an initiative in a forum post. Of an NPC's sum a player learns only the total. */
import type { Card } from "#host/cards/card.ts";
import { facesText, oneLine, partsGiven } from "#ui/cards/forum.ts";
import { say } from "#host/phrases.ts";
import { nameOf } from "#host/subject.ts";
import { t, formatNumber } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { showsNumbers } from "#alpha/character/about.ts";
import { damageTo, isStruck } from "./rules/make-attack.ts";
import type { Check } from "./rules/defence-dice.ts";
import { printTerms, type Sum } from "#alpha/rules/sums.ts";
import { shortName } from "#alpha/data/terms.ts";
import type { AttackState, Target } from "./state.ts";

/** "(6) FA 16 = F4×2 + H2 + 6 · Crítico". */
function forceLine(
  name: string,
  sum: Sum & { critical?: boolean },
  die: number | null | undefined,
  open: boolean,
): string {
  const working = partsGiven(
    die && facesText([die]),
    `${name} ${sum.total}`,
    open && `= ${printTerms(sum.terms, shortName)}`,
  );
  return oneLine(working.join(" "), sum.critical && t("Alpha.Attack.Critical"));
}

const checkText = (name: string, { die, success }: Check): string =>
  `${facesText([die])} ${name}: ${t(`Verdict.${success ? "success" : "failure"}`)}`;

function targetLine(state: AttackState, target: Target): string {
  const { who, subject, defence } = target;
  if (!defence) return `${nameOf(subject)}: ${t("Alpha.Attack.Waiting")}`;
  const [open, damage, { dice, blows }] = [seesNumbers(who), damageTo(target), defence];
  const result = isStruck(state, target) ? "Hit" : blows.some(Boolean) ? "Unhurt" : "Dodged";
  const working = dice.blows.flatMap(({ dodge, die }, at) => [
    dodge && checkText(t("Alpha.Attack.DodgeTest"), dodge),
    blows[at] && forceLine(t("Alpha.Attack.FD"), blows[at].fd, die, true),
  ]);
  return `${nameOf(subject)}: ${oneLine(
    open && [dice.behind && checkText(t("Alpha.Attack.BehindTest"), dice.behind), ...working],
    damage && open ? t("Alpha.Attack.Damage", { damage: formatNumber(damage) }) : t(`Alpha.Attack.${result}`),
  )}`;
}

export function attackForum(card: Card<AttackState>): string[] {
  const { state } = card;
  const { attacker, forces, dice, targets, fizzled } = state;
  if (fizzled) return [say(fizzled)];
  return partsGiven(
    forces.map((force, index) => forceLine(t("Alpha.Attack.FA"), force, dice[index], showsNumbers(card))),
    oneLine(
      attacker.damageTypes?.map((type) => t(`Alpha.DamageType.${type}`)),
      Boolean(attacker.special) && t("Alpha.Attack.Field.special"),
    ),
    targets.map((target) => targetLine(state, target)),
  );
}

/** An NPC's die stays hidden with its sum, since with the total it would give away its characteristics. */
export const sumForum = (card: Card<Sum & { die: number | null; critical?: boolean }>, name: string): string[] => [
  showsNumbers(card) ? forceLine(name, card.state, card.state.die, true) : `${name} ${card.state.total}`,
];
