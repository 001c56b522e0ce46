import type { Feature } from "#host/feature.ts";
import { block, type Button, type Section } from "#ui/sheets/section.ts";
import { onNarrator } from "#host/executor/queue.ts";
import { t } from "#host/text.ts";
import { askChoices, isChoice, namesOf, openGrantsOf, take } from "./choose.ts";
import { watchUnseenWrites } from "./follow.ts";
import { catchUpOnItems } from "./owed.ts";

/** The choices that are not made and, in edit mode, what was granted and has been deleted. */
const open: Section = {
  tab: "main",
  order: 1,
  render(view) {
    const all = view.editable ? openGrantsOf(view.actor) : [];
    const buttons = new Map<string, Button>();
    for (const one of all.filter((one) => view.editing || isChoice(one))) {
      const { _id: value, name } = one.granter;
      const missing = all.flatMap((other) =>
        other.granter === one.granter && !isChoice(other) ? other.references : [],
      );
      const [run, text] = isChoice(one)
        ? ["chooseGrant", t("Grant.Open", { name })]
        : ["restoreGrant", t("Grant.Restore", { name, items: namesOf(missing) })];
      buttons.set(run + value, { run, value, text, label: text, icon: "gift", primary: isChoice(one) });
    }
    return buttons.size ? block(view, { buttons: [...buttons.values()] }) : "";
  },
  actions: {
    chooseGrant: ({ actor, data, event }) =>
      (event as MouseEvent).detail < 2 && askChoices(actor, (id) => id === data.value),
    async restoreGrant({ actor, data }) {
      for (const one of openGrantsOf(actor))
        if (one.granter._id === data.value && !isChoice(one)) await take(actor, one.granter, one.references);
    },
  },
};

export default {
  sections: [open],
  catchUp: catchUpOnItems,
  init: watchUnseenWrites,
  async ready() {
    Hooks.on("userConnected", ({ isGM }, connected) => void (!isGM && !connected && onNarrator(catchUpOnItems)));
    if (!game.users.activeGM) await catchUpOnItems();
  },
} satisfies Feature;
