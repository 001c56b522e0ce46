import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { itemsOf } from "#host/data/item.ts";
import type { Application } from "#engine/procedure.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { say } from "#host/phrases.ts";
import { dieView } from "#ui/rolls/views.ts";
import { nameOf, requireActor, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { replay } from "#host/executor/host.ts";
import { enrich } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { controls, viewer, type Viewer } from "#host/viewer.ts";
import { changedCost, readPrice } from "#alpha/attack/price.ts";
import { showsNumbers } from "#alpha/character/about.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import {
  applyHealing,
  energyChanges,
  reloadChanges,
  payForSpell,
  type CastRecord,
  type HealingRecord,
} from "./rules/cast.ts";
import { powerForum } from "./forum.ts";

interface SpellState extends CastRecord {
  kind: "spell";
  name: string;
  healing: (HealingRecord & { targets: Subject[] }) | null;
}

export type PowerState = { kind: "energy" | "reload" } | SpellState;

const spellOf = ({ actor, state }: Card<PowerState>): SpellModel | undefined =>
  actor && state.kind === "spell"
    ? itemsOf(actor, SpellModel).find(({ parent }) => parent.id === state.item)
    : undefined;

/** The targets of a healing that a user may still apply it to. */
function unhealed(card: Card<PowerState>, user: Viewer): { key: string; who: string; subject: Subject }[] {
  const targets = (card.state.kind === "spell" && card.state.healing?.targets) || [];
  return targets
    .map((subject, index) => ({ key: `heal${index}`, who: subject.uuid, subject }))
    .filter(({ key, who }) => !card.applied(key) && (controls(card.subject?.uuid, user) || controls(who, user)));
}

function priceOf(card: EditableCard<PowerState>): Application[] {
  const { state } = card;
  const { actor } = card.about(card.sender);
  if (state.kind === "spell")
    return payForSpell(alphaSnapshot(actor), actor.uuid, state.item, readPrice({ pm: state.cost }).pm);
  return state.kind === "reload" ? reloadChanges(actor.uuid) : energyChanges(alphaSnapshot(actor), actor.uuid);
}

/** C5, K6, K11: a spell that is not an attack, Energia Extra, or reloading. */
export const powerCard: CardKind<PowerState> = {
  type: "alpha-power",
  template: "alpha/power-card",
  title: ({ state }) => (state.kind === "spell" ? state.name : t(`Alpha.Power.Title.${state.kind}`)),
  forum: powerForum,
  summary({ state }) {
    if (state.kind !== "spell") return t(`Alpha.Power.Note.${state.kind}`);
    return state.healing ? t("Alpha.Power.Heals", { formula: state.healing.total }) : t("Alpha.Power.WasCast");
  },
  // The cast: format 1 lacks only a spell's own cost.
  upgrade: (state) => (state.kind === "spell" ? { ...state, usualCost: state.cost } : state) as PowerState,
  async view(card) {
    const { state } = card;
    if (state.kind !== "spell") return { note: t(`Alpha.Power.Note.${state.kind}`) };
    const open = showsNumbers(card);
    const spell = open ? spellOf(card) : undefined;
    const { healing } = state;
    return {
      note: state.fizzled && say(state.fizzled),
      description: spell?.description && (await enrich(spell.description, spell.parent)),
      healing: healing && {
        ...healing,
        dice: healing.dice.map((face) => dieView(face)),
        names: healing.targets.map((subject) => nameOf(subject)).join(", "),
      },
      pending: unhealed(card, viewer()).some(({ who }) => actorAt(who)),
      cost: open && changedCost(state.cost, state.usualCost),
    };
  },
  commands: {
    open: { may: subjectOwner, run: (card) => apply(card, priceOf(card)) },
    heal: {
      may: (card, sender) => subjectOwner(card, sender) || unhealed(card, sender).length > 0,
      async run(card) {
        if (card.state.kind !== "spell") throw new Refusal("Notice.BadRequest");
        const total = readNumber(card.state.healing?.total, t("Alpha.SpellEffect.healing"), 0, POOL_MAX);
        const due = unhealed(card, card.sender);
        const subjects = due.map(({ subject }) => subject);
        const snapshot = alphaSnapshot(...due.map(({ who }) => who));
        // Whether it revives is read from the spell, since the card's author writes its state.
        const { changes } = replay(
          card,
          applyHealing(snapshot, { total, revives: spellOf(card)?.revives }, due),
        );
        if (changes.length) await apply(card, changes, subjects);
        else if (subjects[0]) requireActor(subjects[0], card.sender);
      },
    },
  },
};
