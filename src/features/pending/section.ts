/** Every step that a character waits for can be reached from its sheet and from the panel, whatever is in the chat. */
import { postCard } from "#ui/cards/send.ts";
import type { Pending } from "#host/feature.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { pendingOf } from "#host/executor/follow-up.ts";
import { readCharacter } from "#host/executor/snapshot.ts";

/** What an actor waits for that this user can do. */
export function pendingFor(actor: Actor): Pending[] {
  const rules = rulesetOf(actor)?.game;
  const all = rules && actor.isOwner && !actor.pack ? pendingOf(readCharacter(rules, actor), actor) : [];
  return all.filter(({ narrator }) => game.user.isGM || !narrator);
}

/** Posts a pending step's card again. */
export async function showPending(actor: Actor, key: string | undefined): Promise<void> {
  const pending = pendingFor(actor).find((one) => one.key === key);
  if (pending) await postCard(pending.kind, { actor, state: pending.state, mode: pending.mode });
}

export const pendingSection: Section = {
  tab: "top",
  order: 2,
  render(view) {
    const buttons = pendingFor(view.actor).map(({ key, label }) => ({
      run: "pending",
      value: key,
      icon: "hourglass-half",
      primary: true,
      text: label,
      label: t("Pending.ShowNamed", { name: label }),
    }));
    return buttons.length ? block(view, { buttons }) : "";
  },
  actions: { pending: ({ actor, data, event }) => (event as MouseEvent).detail > 1 || showPending(actor, data.value) },
};
