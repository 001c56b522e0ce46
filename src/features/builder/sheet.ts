import { characterOf } from "#host/data/character.ts";
import { block, type Button, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { hasDraft, isBlankHero } from "./blank.ts";
import { buildHero } from "./open.ts";

const button = (run: string, icon: string, key: TextKey, primary = false): Button => ({
  run,
  icon,
  primary,
  text: t(key),
  label: t(key),
});

/** The way to the builder: always there on a blank hero and on one with a draft, and on any other in edit mode. */
export const invitation: Section = {
  tab: "header",
  order: 1,
  render(view) {
    const { actor, editable, editing } = view;
    if (!editable || !characterOf(actor)?.isHero) return "";
    const state = hasDraft(actor) ? "Resume" : isBlankHero(actor) ? "Begin" : undefined;
    if (!state && !editing) return "";
    return block(view, {
      notes: state && [{ text: t(`Builder.${state}Hint`) }],
      buttons: [button("build", "wand-magic-sparkles", `Builder.${state ?? "Open"}`, Boolean(state))],
    });
  },
  actions: { build: ({ actor }) => buildHero(actor) },
};
