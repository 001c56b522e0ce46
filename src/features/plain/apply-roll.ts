import { USES, type Use } from "./rolls.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { ask, wantsDialog } from "#ui/forms/ask.ts";
import { chipsField, multiField, numberField, optionsOf } from "#ui/forms/field.ts";
import { selectedActors, targetedTokens } from "#host/foundry/scene.ts";
import { audienceOfMessage } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { clamp } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { postChange } from "./post.ts";

interface Choice {
  use: string;
  amount: number;
  actors: Actor[];
}

const owned = (actors: Actor[]): Actor[] => [...new Set(actors)].filter((actor) => actor.isOwner && rulesetOf(actor));

/** The characters of this user's that they target or, failing that, select. */
export function markedActors(): Actor[] {
  const targeted = owned(targetedTokens().flatMap((token) => token.actor ?? []));
  return targeted.length ? targeted : owned(selectedActors());
}

function askChoice({ use, amount, actors }: Choice): Promise<Choice | null> {
  const offered = owned([...actors, ...knownActors()]);
  const ticked = (offered.length === 1 ? offered : actors).map(({ uuid }) => uuid);
  return ask({
    title: t("Plain.Title"),
    fields: [
      chipsField("use", "Plain.As", use, optionsOf(USES, "Plain")),
      numberField("amount", "Plain.Amount", amount, 0, POOL_MAX),
      multiField("targets", "Party.Targets", ticked, actorOptions(offered)),
    ],
    buttons: { apply: t("Plain.Confirm") },
    read(values) {
      const chosen = offered.filter(({ uuid }) => values.list("targets").includes(uuid));
      if (!chosen.length) throw new Refusal("Plain.NoActor");
      return { use: values.text("use"), amount: values.number("amount"), actors: chosen };
    },
  });
}

/** Applies a message's total, on a card that the same people see. With no click to skip it, the dialog opens. */
export async function applyRoll(message: ChatMessage, use: Use, event?: Event): Promise<ChatMessage | null> {
  const total = message.rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0);
  const given = { use, amount: clamp(Math.floor(total), 0, POOL_MAX), actors: markedActors() };
  const choice = event && given.actors.length && !wantsDialog(event) ? given : await askChoice(given);
  if (!choice) return null;
  const kind = choice.use === "healing" ? "healing" : "damage";
  const amount = { kind, amount: choice.amount, penetrating: choice.use === "penetrating" } as const;
  // The author of a private roll reads it without being among its recipients.
  const { whisper } = audienceOfMessage(message);
  const readers = whisper.length && message.author?.id && !message.blind ? [message.author.id] : [];
  return postChange(choice.actors, amount, { mode: { whisper: [...new Set([...whisper, ...readers])], blind: false } });
}
