import { itemsOf } from "../../core/data/item.ts";
import { block, itemList, type Row, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import { firstAid } from "../actions/first-aid.ts";
import { countdownOf, isLaidUp } from "../actions/harm-state.ts";
import { rollWeek } from "../cards/trauma.ts";
import { ageData } from "../data/actor.ts";
import { TraumaModel, WoundModel } from "../data/harm.ts";

/** What nobody should miss, whichever tab is open. */
export const alarms: Section = {
  tab: "top",
  order: 1,
  render(view) {
    const countdown = countdownOf(view.actor);
    const texts = [
      ...(countdown ? [`${t("Status.dying")}: ${countdown.text}`] : []),
      ...(isLaidUp(view.actor) ? [t("Age.Harm.LaidUp")] : []),
    ];
    return texts.length ? block(view, { notes: texts.map((text) => ({ text, warning: true })) }) : "";
  },
};

export const wounds: Section = {
  tab: "status",
  order: 20,
  render(view) {
    const rows = itemsOf(view.actor, WoundModel).map(({ parent }) => ({ item: parent }));
    const note = t("Age.Harm.WoundLimit", { count: ageData(view.actor).attributes.constitution.value });
    return itemList(view, { title: t("Age.Harm.Wounds"), types: ["age-wound"], rows, note, compact: true });
  },
};

export const traumas: Section = {
  tab: "status",
  order: 30,
  render(view) {
    const label = t("Age.Week.Roll");
    const rows = itemsOf(view.actor, TraumaModel).map((trauma): Row => ({
      item: trauma.parent,
      buttons: trauma.test ? [{ run: "rollWeek", label, text: label, primary: trauma.due > 0 }] : [],
    }));
    return itemList(view, { title: t("Age.Harm.Traumas"), types: ["age-trauma"], rows, quiet: true });
  },
  actions: {
    rollWeek({ actor, item, event }) {
      const data: unknown = item?.system;
      return data instanceof TraumaModel && rollWeek(actor, data, event);
    },
    firstAid: ({ actor, event }) => firstAid(actor, null, { event }),
  },
};
