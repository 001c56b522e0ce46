/** The effects that powers have left on a character: listed on its sheet, and dropped on a card that can be undone. */
import { saysWhileDone } from "#ui/cards/note.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { endEffect } from "#engine/change.ts";
import type { Effect, EffectFlags } from "#engine/character.ts";
import { keepsNothing } from "#engine/powers/kept.ts";
import { secondsToNextSap } from "#engine/powers/sap.ts";
import { present } from "#engine/procedure.ts";
import { clockOf, fightOf, type Snapshot } from "#engine/snapshot.ts";
import { secondsLeft, turnsLeft } from "#engine/time.ts";
import { findStatus } from "#host/conditions.ts";
import { actorAt, flagOf } from "#host/foundry/documents.ts";
import { audienceWith } from "#host/foundry/visibility.ts";
import { harmMode } from "#ui/party.ts";
import type { Section } from "#ui/sheets/section.ts";
import { knowsOf, nameOf, subjectOf } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { render } from "#host/templates.ts";
import { formatDuration, plural, t } from "#host/text.ts";
import { gameOf } from "./held.ts";
import { sentenceOf } from "./sentence.ts";

const ENDINGS = {
  turn: "Rule.until.nextTurn",
  fight: "Rule.until.fight",
  damage: "Rule.until.damage",
  rest: "Rule.until.rest",
} as const;

function nameAt(who: string): string {
  const actor = actorAt(who);
  return actor ? nameOf(subjectOf(actor)) : t("Card.Unknown");
}

const isKnown = (actor: Actor | null): boolean => knowsOf(actor && subjectOf(actor));

/** What is left of an effect, a few words for each way in which it can end. */
function endingsOf(
  { timer, until, source, keeps, idleInFight, untilAttacked, sap, sapSince, unhealed }: EffectFlags,
  snapshot: Snapshot,
  who: string,
): string[] {
  const clock = clockOf(snapshot, who);
  const endings = until ? [t(untilAttacked ? "Rule.until.attacked" : ENDINGS[until])] : [];
  if (unhealed) endings.push(t("Rule.Unhealed", { amount: unhealed }));
  if (sap && sapSince)
    endings.push(t(`Rule.Sap.${sap.course}`, { time: formatDuration(secondsToNextSap(sap, sapSince, clock)) }));
  if (timer && until !== "turn" && !(idleInFight && fightOf(snapshot, who)))
    endings.unshift(
      timer.unit === "turn"
        ? plural("Power.Lasting.Rounds", turnsLeft(timer, clock))
        : t("Power.Lasting.Time", { time: formatDuration(secondsLeft(timer, clock)) }),
    );
  const names = keeps
    ?.filter((one) => isKnown(actorAt(one)))
    .map(nameAt)
    .join(", ");
  if (names) endings.push(t("Power.Lasting.KeptOn", { names }));
  else if (source) endings.push(t("Rule.until.kept"));
  return endings;
}

export const lastingSection: Section = {
  tab: "status",
  order: 2,
  render({ actor, editable }) {
    if (!actor.effects.size) return "";
    const rules = gameOf(actor);
    const snapshot = snapshotOf(rules, [actor]);
    const all = present(snapshot, actor.uuid).effects.filter(
      (effect) => effect.active && effect.flags.power && !keepsNothing(snapshot, actor.uuid, effect),
    );
    // What a character keeps up on itself is one row.
    const keeperOf = ({ flags: { source } }: Effect): Effect | undefined =>
      source?.key && source.who === actor.uuid ? all.find(({ flags }) => flags.key === source.key) : undefined;
    const does = ({ statuses, flags }: Effect): string[] => [
      ...statuses.flatMap((id) => findStatus(id) ?? []).map(({ label }) => `${t(label)}.`),
      ...(flags.rules ?? []).map((rule) => sentenceOf(rules.vocabulary, rule)),
    ];
    const rows = all
      .filter((effect) => !keeperOf(effect))
      .map((effect) => {
        const { id, name, img, flags } = effect;
        const from =
          flags.user && flags.user !== actor.uuid ? [t("Power.Lasting.From", { name: nameAt(flags.user) })] : [];
        const label = t("Power.Lasting.DropNamed", { name });
        return {
          name,
          img,
          tags: [...from, ...endingsOf(flags, snapshot, actor.uuid)],
          text: [effect, ...all.filter((one) => keeperOf(one) === effect)].flatMap(does).join(" "),
          buttons: [{ run: "dropEffect", value: id, text: t("Power.Lasting.Drop"), label }],
        };
      });
    return rows.length ? render("core/rule-rows", { title: t("Power.Lasting.Title"), rows, editable }) : "";
  },
  actions: {
    async dropEffect({ actor, data: { value: effect = "" }, event }) {
      const dropped = actor.effects.get(effect);
      if (!dropped || (event as MouseEvent).detail > 1) return;
      // What was begun in private ends in private.
      const mode = flagOf(dropped, "audience") ? audienceWith("gm", [actor]) : harmMode(actor);
      await postCard(dropCard, { actor, state: { effect, name: dropped.name }, mode });
    },
  },
};

export const dropCard: CardKind<{ effect: string; name: string }> = {
  type: "core-drop",
  ...saysWhileDone("Power.Lasting.Dropped"),
  title: ({ state }) => state.name,
  commands: {
    open: {
      may: subjectOwner,
      run(card) {
        const { actor } = card.about(card.sender);
        const changes = [endEffect({ id: String(card.state.effect) })];
        return apply(card, [{ who: actor.uuid, key: "drop", changes, cost: true }]);
      },
    },
  },
};
