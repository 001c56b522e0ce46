import type { Card } from "#host/cards/card.ts";
import { narratorOnly, subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { autoApply } from "#host/cards/settings.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { requireActor } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { apply, commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { replay } from "#host/executor/host.ts";
import { undoEntries } from "#host/executor/undo.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { applyDamage, attackSpending, damageKey, damageTo, isStruck } from "./rules/make-attack.ts";
import { defend, returnedAttack, reactionKey, type DefenceRecord } from "./rules/defend.ts";
import { attackForum } from "./forum.ts";
import { readPrice } from "./price.ts";
import { upgradeAttack, type AttackState, type Target } from "./state.ts";
import { attackName, attackSummary, attackView, mayApply } from "./view.ts";

function targetAt({ state }: Card<AttackState>, { target }: Data): Target {
  const found = state.targets[Number(target)];
  if (!found || found.who !== found.subject.uuid) throw new Refusal("Notice.BadRequest");
  return found;
}

const defence = cardStep<AttackState, DefenceRecord>({
  name: "defend",
  may: (card, sender, args) => controls(targetAt(card, args).who, sender),
  isDone: (card, args) => targetAt(card, args).defence !== null,
  key: ({ target }) => `defence${Number(target)}`,
  procedure(card, args) {
    const target = targetAt(card, args);
    const actor = requireActor(target.subject, (card as Partial<EditableCard>).sender);
    const reaction = typeof args.reaction === "string" ? args.reaction : undefined;
    return defend(alphaSnapshot(actor, card.subject?.uuid), card.state, target, args.dodge === true, reaction);
  },
  keep(card, outcome, args) {
    const target = Object.assign(targetAt(card, args), { defence: outcome });
    const back = returnedAttack({ ...card.state, by: card.subject?.uuid }, target);
    if (back && card.subject) card.state.targets.push({ ...back, subject: card.subject });
  },
  known: ({ state }) => state.targets.map(({ subject }) => subject),
});

/** Takes the numbers that the narrator has typed under Ajustar, whichever button sent them. */
function takeTyped(card: EditableCard<AttackState>, form: Data): void {
  card.state.targets.forEach((target, index) => {
    const typed = form[`amount${index}`];
    if (typed === undefined || !target.defence || card.applied(damageKey(index))) return;
    if (String(typed) !== String(damageTo(target)))
      target.adjusted = readNumber(typed, t("Alpha.Attack.Amount"), 0, POOL_MAX);
  });
}

/** Applies what is ready and the sender may apply. A target that is gone does not hold up the others. */
async function applyDue(card: EditableCard<AttackState>, form: Data): Promise<void> {
  const { state, sender } = card;
  if (sender.isGM) takeTyped(card, form);
  const due = state.targets.filter(
    (target, index) =>
      isStruck(state, target) && !card.applied(damageKey(index)) && (autoApply.get() || mayApply(card, target, sender)),
  );
  for (const target of due) readNumber(damageTo(target), t("Alpha.Attack.Amount"), 0, Number.MAX_SAFE_INTEGER);
  const snapshot = alphaSnapshot(...due.map(({ who }) => who));
  const { changes } = replay(
    card,
    applyDamage(snapshot, { ...state, by: card.subject?.uuid }, (target) => due.includes(target)),
  );
  const subjects = due.map(({ subject }) => subject);
  if (changes.length) await apply(card, changes, subjects);
  else if (subjects[0]) requireActor(subjects[0], sender);
}

/** K2–K10: FA, each target's defence, and the damage. */
export const attackCard: CardKind<AttackState> = {
  type: "alpha-attack",
  template: "alpha/attack-card",
  title: ({ state }) => attackName(state),
  summary: attackSummary,
  forum: attackForum,
  view: attackView,
  upgrade: upgradeAttack,
  applying: ({ state, ledger }) =>
    state.targets.every(({ defence }) => defence) &&
    ledger.every(({ cost }) => cost) &&
    state.targets.some((one) => isStruck(state, one) && actorAt(one.who))
      ? "apply"
      : undefined,
  watches: ({ state }) => state.targets.flatMap(({ who, defence }) => (defence ? [] : [who])),
  clicks: {
    defend: (card, { target, dodge, reaction }) =>
      defence.take(card, { target, dodge: dodge === "true", ...(reaction && { reaction }) }),
  },
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        const { cost, targets } = card.state;
        const { uuid } = card.about(card.sender).subject;
        const spent = attackSpending(alphaSnapshot(uuid, ...targets.map(({ who }) => who)), uuid, {
          ...card.state,
          by: uuid,
          cost: readPrice(cost),
        });
        if (spent.changes.length || spent.tallies?.length)
          await commit(card, spent, { known: targets.map(({ subject }) => subject) });
      },
    },
    defend: defence.command,
    apply: {
      may: (card, sender) => card.state.targets.some((target) => mayApply(card, target, sender)),
      run: applyDue,
    },
    adjust: { may: narratorOnly, run: takeTyped },
    /** Takes a defence back, with its dodges, so that it can be chosen and rolled again. */
    reopen: {
      may: narratorOnly,
      async run(card, args) {
        if (card.applied(damageKey(Number(args.target)))) return;
        const target = Object.assign(targetAt(card, args), { defence: null, adjusted: null });
        const { targets } = card.state;
        const back = targets.findIndex(({ returnedBy }) => returnedBy === target.who);
        // Keys go by index, so only the last target can be taken off.
        if (back === targets.length - 1 && !card.applied(damageKey(back))) targets.pop();
        const paid = card.entries.filter(({ key }) => key === reactionKey(target.who));
        if (paid.length) await undoEntries(card, paid, { whole: true });
        await card.giveBack(target.who);
      },
    },
  },
};
