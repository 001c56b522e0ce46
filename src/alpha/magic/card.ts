import type { Card } from "../../core/cards/card.ts";
import type { Application } from "../../core/table/editable-card.ts";
import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { untilNextTurn } from "../../core/conditions.ts";
import { setStatus } from "../../core/engine/change.ts";
import { POOL_MAX } from "../../core/data/fields.ts";
import { itemsOf } from "../../core/data/item.ts";
import { readNumber } from "../../core/forms/values.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { Refusal } from "../../core/notices.ts";
import { controls, nameOf, requireActor, type Subject } from "../../core/subject.ts";
import { enrich } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { alphaData } from "../data/actor.ts";
import { SpellModel } from "../data/spell.ts";
import { dieView } from "../test/view.ts";
import { extraEnergy, heal } from "../rules/pools.ts";
import { about, showsNumbers } from "../character/about.ts";
import { pay } from "../attack/cost.ts";

export type PowerState =
  | { kind: "energy" | "reload" }
  | {
      kind: "spell";
      item: string;
      name: string;
      cost: number;
      healing: { dice: number[]; bonus: number; total: number; targets: Subject[] } | null;
    };

const spellOf = ({ actor, state }: Card<PowerState>): SpellModel | undefined =>
  actor && state.kind === "spell"
    ? itemsOf(actor, SpellModel).find(({ parent }) => parent.id === state.item)
    : undefined;

/** The targets of a healing that a user may still apply it to. */
function unhealed(card: Card<PowerState>, user: User): { key: string; subject: Subject }[] {
  const targets = (card.state.kind === "spell" && card.state.healing?.targets) || [];
  return targets
    .map((subject, index) => ({ key: `heal${index}`, subject }))
    .filter(({ key, subject }) => !card.applied(key) && (subjectOwner(card, user) || controls(subject.uuid, user)));
}

/** K11: what Energia Extra would do for a character now. */
export function energyOf(actor: Actor): ReturnType<typeof extraEnergy> {
  const { vitals, health, stats, profile } = alphaData(actor);
  return extraEnergy({ ...vitals, maxPv: health.max, R: stats.R, profile });
}

/** C5, K6, K11: a spell that is not an attack, Energia Extra, or reloading. */
export const powerCard: CardKind<PowerState> = {
  type: "alpha-power",
  template: "alpha/power-card",
  title: ({ state }) => (state.kind === "spell" ? state.name : t(`Alpha.Power.Title.${state.kind}`)),
  async view(card) {
    const { state } = card;
    if (state.kind !== "spell") return { note: t(`Alpha.Power.Note.${state.kind}`) };
    const spell = showsNumbers(card) ? spellOf(card) : undefined;
    const { healing } = state;
    return {
      description: spell?.description && (await enrich(spell.description, spell.parent)),
      healing: healing && {
        ...healing,
        dice: healing.dice.map((face) => dieView(face)),
        names: healing.targets.map((subject) => nameOf(subject)).join(", "),
      },
      pending: unhealed(card, game.user).length > 0,
    };
  },
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        const { state } = card;
        if (state.kind === "spell") return pay(card, { pm: state.cost });
        const { actor, data } = about(card, card.sender);
        if (state.kind === "reload")
          return pay(card, { pm: 0 }, [{ op: "add", path: "system.ammoUsed", amount: -data.ammoUsed }]);
        const { pv, pm } = energyOf(actor);
        const changes = [
          data.adjust("health", pv - data.health.value),
          setStatus("defenceless", true, untilNextTurn(actor)),
        ];
        await pay(card, { pm: data.mana.value - pm }, changes);
      },
    },
    /** D4, D5: magic reaches all but the dead, who need a spell that revives. They hold up nobody else. */
    heal: {
      may: (card, sender) => subjectOwner(card, sender) || unhealed(card, sender).length > 0,
      async run(card) {
        if (card.state.kind !== "spell") throw new Refusal("Notice.BadRequest");
        const amount = readNumber(card.state.healing?.total, t("Alpha.SpellEffect.healing"), 0, POOL_MAX);
        const source = spellOf(card)?.healing.revives ? "resurrection" : "magic";
        const isDead = (actor: Actor): boolean =>
          heal({ pv: 0, maxPv: 0, amount, death: alphaData(actor).down, source }).refusal !== null;
        const due = unhealed(card, card.sender);
        const reached = due.filter(({ subject }) => {
          const actor = actorAt(subject.uuid);
          return actor && !isDead(actor);
        });
        const applications = (reached.length ? reached : due).map(({ key, subject }): Application => {
          const actor = requireActor(subject, card.sender);
          if (isDead(actor)) card.refuse("Alpha.Refusal.dead");
          return { key, subject, changes: [alphaData(actor).adjust("health", amount)] };
        });
        await card.apply(...applications);
      },
    },
  },
};
