/** Atualizar pelo compêndio: a preview with a tick for each item, and then a card that can be undone. */
import { wholeItems, type Catalogue, type Whole } from "#features/catalogue/catalogue.ts";
import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import type { Field } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets, rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { refreshCard } from "./card.ts";
import { readyCharacters } from "./counted.ts";
import { updatesFor } from "./find.ts";
import { holdersAmong, maximaText, outcomesOf, type Choice } from "./holders.ts";

export async function refreshActors(actors: readonly Actor[]): Promise<ChatMessage | null> {
  if (!game.user.isGM) throw new Refusal("Refresh.NarratorOnly");
  const entries = new Map<Ruleset | undefined, Catalogue<Whole>>(
    await Promise.all(rulesets.map(async (ruleset) => [ruleset, await wholeItems(ruleset)] as const)),
  );
  const ready = await readyCharacters();
  const find = (): Choice[] =>
    holdersAmong(actors).map((holder) => {
      const catalogue = entries.get(rulesetOf(holder.actor));
      return { ...holder, updates: catalogue ? updatesFor(holder.actor, holder.items, catalogue, ready) : [] };
    });
  const all = find();
  const found = all.filter(({ updates }) => updates.length);
  const only = (choices: Choice[], ticked: ReadonlySet<string>): Choice[] =>
    choices.map((one) => ({ ...one, updates: one.updates.filter(({ item }) => ticked.has(one.actor.uuid + item)) }));
  if (!found.length) throw new Refusal("Refresh.Nothing");
  const chosen = await ask({
    title: t("Refresh.Title"),
    text: t("Refresh.Explained"),
    width: 560,
    fields: found.flatMap(({ label, updates }, index): Field[] => [
      { kind: "heading", name: `actor${index}`, label },
      ...updates.map(({ name: label, lines, doubtful }, at): Field => ({
        kind: "check",
        wide: true,
        name: `item${index}-${at}`,
        label,
        value: !doubtful,
        hint: lines.join(" "),
      })),
    ]),
    buttons: { update: t("Refresh.Update") },
    read: (values) =>
      new Set(
        found.flatMap(({ actor, updates }, index) =>
          updates.flatMap(({ item }, at) => (values.flag(`item${index}-${at}`) ? actor.uuid + item : [])),
        ),
      ),
    async preview(ticked) {
      const note = (await outcomesOf(only(all, ticked))).flatMap(maximaText).join(" · ");
      return note ? render("core/partials/odds", { note }) : "";
    },
  });
  if (!chosen?.size) return null;
  // Found again, since an owner may have edited an item while the dialog was open.
  const outcomes = await outcomesOf(only(find(), chosen));
  const characters = outcomes
    .filter(({ updates, raised }) => updates.length || Object.keys(raised).length)
    .map(({ actor, updates, raised }) => ({
      subject: subjectOf(actor),
      updates: updates.map(({ lines: _lines, doubtful: _doubtful, ...update }) => update),
      raised,
    }));
  if (!characters.length) throw new Refusal("Refresh.Nothing");
  return (await postCard(refreshCard, { mode: "gm", state: { characters } })).message;
}
