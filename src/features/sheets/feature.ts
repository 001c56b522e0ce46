import { characterOf } from "#host/data/character.ts";
import type { Feature } from "#host/feature.ts";
import { claimCanvasDrop } from "./canvas-drop.ts";
import { effectList } from "./effects.ts";
import { editorOf } from "#host/templates.ts";

/** The sections that every sheet has. */
export default {
  init() {
    Hooks.on("dropCanvasData", (_canvas, data) => !claimCanvasDrop({ ...data }));
  },
  sections: [
    { tab: "status", order: 90, render: ({ actor, id, editable }) => effectList(actor, id, editable) },
    {
      tab: "biography",
      order: 50,
      render: ({ actor, editable }) =>
        editorOf(actor, "system.biography", characterOf(actor)?.biography ?? "", editable),
    },
  ],
} satisfies Feature;
