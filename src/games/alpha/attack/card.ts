import { withLabelledTerms } from "#alpha/migration/rules/card-terms.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { isNarrator } from "#host/viewer.ts";
import { actionCard } from "#ui/actions/card.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { ALPHA } from "#alpha/game.ts";
import { ATTACK, damageKey, damageTo } from "./rules/make-attack.ts";
import { attackTeller, attackName } from "./view.ts";
import type { Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { undoEntries } from "#host/executor/undo.ts";
import { t } from "#host/text.ts";
import { decoyKey } from "./rules/decoys.ts";
import { dealBlows } from "./rules/defence-dice.ts";
import { reactionKey } from "./rules/defend.ts";
import { metresFromCentre } from "./blast.ts";
import { readPrice } from "./price.ts";
import { upgradeAttack, type AttackState } from "./state.ts";

/** Takes the numbers that the narrator has typed under Ajustar, whichever button sent them. */
function takeTyped(card: EditableCard<AttackState>, form: Data): void {
  card.state.targets.forEach((target, index) => {
    const typed = form[`amount${index}`];
    if (typed === undefined || !target.defence || card.applied(damageKey(index))) return;
    if (String(typed) !== String(damageTo(target)))
      target.adjusted = readNumber(typed, t("Alpha.Attack.Amount"), 0, POOL_MAX);
  });
}

const derived = actionCard<AttackState, AlphaSnapshot>({
  ...attackTeller,
  plays: () => ({ game: ALPHA, rules: ATTACK }),
  subjects: ({ targets }) => targets.map(({ subject }) => subject ?? null),
  verify(card, form) {
    const { state } = card;
    if (card.sender.isGM) takeTyped(card, form);
    readPrice(state.cost);
    for (const target of state.targets) {
      if (target.who !== (target.subject ?? card.subject)?.uuid) throw new Refusal("Notice.BadRequest");
      readNumber(damageTo(target), t("Alpha.Attack.Amount"), 0, Number.MAX_SAFE_INTEGER);
    }
  },
});

/** The targets whose damage the narrator can still change. */
const adjustable = (card: Card<AttackState>): object[] =>
  card.state.targets.flatMap((target, index) => {
    const subject = target.subject ?? card.subject;
    if (!subject || !target.defence || card.applied(damageKey(index)) || !actorAt(target.who)) return [];
    return { index, name: nameOf(subject), damage: damageTo(target) };
  });

/** An attack that hurt nobody may still have something to land, such as its target's answer. */
const applyLabel = ({ targets, facts }: AttackState): string =>
  t(facts?.harmless || targets.some(damageTo) ? "Alpha.Attack.Apply" : "Alpha.Attack.ApplyRest");

export const attackCard: CardKind<AttackState> = {
  ...derived,
  type: "alpha-attack",
  template: "alpha/attack-card",
  title: ({ state }) => attackName(state),
  view: (card) => ({
    ...derived.view(card),
    adjustable: isNarrator() && adjustable(card),
    applyLabel: applyLabel(card.state),
  }),
  upgrade: upgradeAttack,
  upgradeTo3: withLabelledTerms,
  forOthers({ state }, others) {
    const dealt = dealBlows(state.dice.length, others.length);
    const { rings, place = null } = state;
    const targets = others.flatMap((one, at) => {
      const aim = rings?.each[Math.floor((metresFromCentre(place, one) ?? 0) / (rings.metres ?? Infinity))];
      if (rings && !aim) return [];
      const waiting = { blows: dealt[at] ?? [], defence: null, adjusted: null, ...(aim && { aim }) };
      return { who: one.uuid, subject: subjectOf(one), beyondRange: false, ...waiting };
    });
    return state.fizzled ? undefined : { ...state, targets };
  },
  commands: {
    ...derived.commands,
    adjust: { may: narratorOnly, run: takeTyped },
    /** Takes a defence back, with its dodges, so that it can be chosen and rolled again. */
    reopen: {
      may: narratorOnly,
      async run(card, args) {
        const { targets } = card.state;
        const target = targets[Number(args.target)];
        if (!target || card.applied(damageKey(Number(args.target)))) return;
        Object.assign(target, { defence: null, adjusted: null });
        const back = targets.findIndex(({ returnedBy }) => returnedBy === target.who);
        // Keys go by index, so only the last target can be taken off.
        if (back === targets.length - 1 && !card.applied(damageKey(back))) targets.pop();
        const paid = card.entries.filter(({ key }) => key === reactionKey(target.who) || key === decoyKey(target.who));
        if (paid.length) await undoEntries(card, paid, { whole: true });
        await card.giveBack(target.who);
      },
    },
  },
};
