/** Atualizar pelo compêndio: a preview with a tick for each item, and then a card that can be undone. */
import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import type { Field } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets, rulesetOf } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { refreshCard } from "./card.ts";
import { entriesOf, updatesFor, maximaText } from "./find.ts";

export async function refreshActors(actors: readonly Actor[]): Promise<ChatMessage | null> {
  if (!game.user.isGM) throw new Refusal("Refresh.NarratorOnly");
  const entries = new Map(
    await Promise.all(rulesets.map(async (ruleset) => [ruleset, await entriesOf(ruleset)] as const)),
  );
  const found = actors.flatMap((actor) => {
    const ruleset = rulesetOf(actor);
    const updates = ruleset ? updatesFor(actor, entries.get(ruleset) ?? []) : [];
    return updates.length ? { actor, updates } : [];
  });
  if (!found.length) throw new Refusal("Refresh.Nothing");
  const chosen = await ask({
    title: t("Refresh.Title"),
    text: t("Refresh.Explained"),
    width: 560,
    fields: found.flatMap(({ actor, updates }, index): Field[] => [
      { kind: "heading", name: `actor${index}`, label: actor.name },
      ...updates.map(({ name: label, lines }, at): Field => ({
        kind: "check",
        wide: true,
        name: `item${index}-${at}`,
        label,
        value: true,
        hint: lines.join(" "),
      })),
    ]),
    buttons: { update: t("Refresh.Update") },
    read: (values) =>
      found
        .map(({ actor, updates }, index) => ({
          actor,
          updates: updates.filter((_update, at) => values.flag(`item${index}-${at}`)),
        }))
        .filter(({ updates }) => updates.length),
    preview(picked) {
      const lines = picked
        .map(({ actor, updates }) => [actor.name, maximaText(actor, updates)])
        .filter(([, text]) => text);
      return lines.length
        ? render("core/partials/odds", { note: lines.map((line) => line.join(": ")).join(" · ") })
        : "";
    },
  });
  if (!chosen?.length) return null;
  const characters = chosen.map(({ actor, updates }) => ({
    subject: subjectOf(actor),
    updates: updates.map(({ item, name, fields }) => ({ item, name, fields })),
  }));
  return (await postCard(refreshCard, { mode: "gm", state: { characters } })).message;
}
