/** An NPC's standing order for its PF. */
import { ask } from "#ui/forms/ask.ts";
import { selectField } from "#ui/forms/field.ts";
import { write } from "#host/foundry/documents.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { stuntsFor } from "#age/stunts/offers.ts";

const MOST = 3;

async function askFavourites(actor: Actor): Promise<void> {
  const offers = (await stuntsFor(actor)).filter(({ kind }) => kind === "combat" || kind === "spell");
  const options = [
    { value: "", label: "—" },
    ...[
      ...new Map(
        offers.map(({ name, cost }) => [
          name,
          { value: name, label: `${name} (${t("Age.Test.Points", { points: cost })})` },
        ]),
      ).values(),
    ],
  ];
  const places = Array.from({ length: MOST }, (_, at) => at);
  const now = ageCharacter(actor).system.favourites ?? [];
  const chosen = await ask({
    title: `${actor.name}: ${t("Age.Favourites.Title")}`,
    ruleset: "age",
    text: t("Age.Favourites.How"),
    fields: places.map((at) =>
      selectField(`stunt${at}`, "Age.Favourites.Title", now[at] ?? "", options, {
        label: t("Age.Favourites.Place", { place: at + 1 }),
        wide: true,
      }),
    ),
    buttons: { save: t("Age.Favourites.Save") },
    read: (values) => [...new Set(places.map((at) => values.text(`stunt${at}`)))].filter(Boolean),
  });
  if (chosen) await write(actor, { "system.favourites": chosen });
}

export const favourites: Section = {
  tab: "combat",
  order: 27,
  render(view) {
    const names = ageCharacter(view.actor).system.favourites;
    if (!names || (!names.length && !view.editing)) return "";
    const text = t("Age.Favourites.Title");
    return block(view, {
      buttons: view.editing ? [{ run: "favourites", icon: "star", text, label: text }] : [],
      notes: names.length ? [{ text: `${text}: ${names.join(", ")}` }] : [],
    });
  },
  actions: { favourites: ({ actor }) => askFavourites(actor) },
};
