import { characterOf } from "#host/data/character.ts";
import type { Feature } from "#host/feature.ts";
import { effectList } from "./effects.ts";
import { enrich, render } from "#host/templates.ts";

/** The sections that every sheet has. */
export default {
  sections: [
    { tab: "status", order: 90, render: ({ actor, id, editable }) => effectList(actor, id, editable) },
    {
      tab: "biography",
      order: 50,
      async render({ actor, editable }) {
        const value = characterOf(actor)?.biography ?? "";
        const html = await enrich(value, actor);
        return render("core/partials/editor", { name: "system.biography", uuid: actor.uuid, editable, value, html });
      },
    },
  ],
} satisfies Feature;
