import type { Feature } from "#host/feature.ts";
import { attempt } from "#host/notices.ts";
import { postAct, postPrepare } from "./act.ts";
import { turnCard } from "./card.ts";
import { peCard } from "./pe-card.ts";
import { turn, turnCell } from "./sheet.ts";

export default {
  cards: [turnCard, peCard],
  sections: [turn],
  panel: { columns: [{ label: "Alpha.Turn.Title", order: 20, cell: turnCell }] },
  api: {
    act: (actor: Actor, name: unknown) => attempt(() => postAct(actor, name)),
    prepare: (actor: Actor, power: unknown) => attempt(() => postPrepare(actor, power)),
  },
} satisfies Feature;
