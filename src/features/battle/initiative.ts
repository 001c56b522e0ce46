/** Initiative for several at once: one roll for each group, and one card. */
import { isHidden } from "#ui/party.ts";
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { byInitiative } from "#engine/battle/fighting.ts";
import type { InitiativeResult } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { attempt } from "#host/notices.ts";
import { rulesetOf, featuresOf } from "#host/ruleset.ts";
import { nameOf, portraitOf, subjectOf, type Subject } from "#host/subject.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { groupInitiative } from "./settings.ts";
import { groupName, groupsOf } from "./sides.ts";

interface InitiativeState {
  rows: { subject: Subject; count: number; total: number }[];
}

const rowsOf = ({ state }: Card<InitiativeState>): { name: string; img: string; total: number }[] =>
  state.rows.map(({ subject, count, total }) => ({
    name: count > 1 ? `${groupName(subject)} ×${count}` : nameOf(subject),
    img: portraitOf(subject),
    total,
  }));

export const initiativeCard: CardKind<InitiativeState> = {
  type: "core-initiative",
  template: "core/initiative-card",
  title: () => t("Battle.Initiative"),
  report: (card) => ({
    result: rowsOf(card)
      .map(({ name, total }) => `${name} ${total}`)
      .join(", "),
  }),
  view: (card) => ({ rows: rowsOf(card), ruleset: rulesetOf(actorAt(card.state.rows[0]?.subject.uuid))?.id }),
};

const isSecret = ({ hidden, actor }: Combatant): boolean => hidden || Boolean(actor && isHidden(actor));

/** Each rolls through its ruleset's own roll path. The tracker is public, so only hidden ones roll in secret. */
export async function rollInitiatives(combat: Combat, ids: readonly string[]): Promise<void> {
  const combatants = ids.flatMap((id) => combat.combatants.get(id) ?? []).filter(({ isOwner }) => isOwner);
  // A player's card must be about one character of theirs.
  const shared = combatants.length > 1 && game.user.isGM;
  const groups = shared && groupInitiative.get() ? groupsOf(combatants) : combatants.map((one) => [one]);
  const rolled: { group: Combatant[]; result: InitiativeResult }[] = [];
  for (const group of groups) {
    const actor = group[0]?.actor;
    const feature = featuresOf(rulesetOf(actor)).find(({ initiative }) => initiative);
    const result =
      actor && (await attempt(() => feature?.initiative?.(actor, group.every(isSecret) ? "gm" : "public", shared)));
    if (result) rolled.push({ group, result });
  }
  // The last tie keeps a group together when another has rolled just the same.
  const updates = rolled.flatMap(({ group, result: { total, ties } }, index) =>
    group.map(({ id }) => ({
      _id: id,
      initiative: total,
      [`flags.${SYSTEM_ID}.ties`]: shared ? [...ties, -index] : ties,
    })),
  );
  // A new order moves the turn's index, which must not count as turns taken. The casts: see foundry/documents.ts.
  if (updates.length)
    await combat.updateEmbeddedDocuments("Combatant", updates as never[], { turnEvents: false } as never);
  rolled.sort((a, b) => byInitiative([a.result.total, ...a.result.ties], [b.result.total, ...b.result.ties]));
  for (const secret of shared ? [false, true] : []) {
    const rows = rolled.flatMap(({ group, result: { total } }) => {
      const members = group.filter((one) => isSecret(one) === secret);
      return members[0]?.actor ? { subject: subjectOf(members[0].actor), count: members.length, total } : [];
    });
    // Foundry tells players that a private message has rolls, which would give an ambush away.
    const rolls = secret ? [] : rolled.flatMap(({ group, result }) => (group.every(isSecret) ? [] : result.rolls));
    if (rows.length)
      await postCard(initiativeCard, { mode: secret ? "gm" : "public", state: { rows }, rolls, initiative: true });
  }
}
