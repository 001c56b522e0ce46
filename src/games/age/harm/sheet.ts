import { effectName } from "#host/conditions.ts";
import { itemsOf } from "#host/data/item.ts";
import { itemList, type Row } from "#features/items/list.ts";
import { type Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { conditionsOf, countdownText } from "./state.ts";
import { rollWeek } from "./trauma-card.ts";
import { ageData } from "#age/data/actor.ts";
import { GearModel } from "#age/data/gear.ts";
import { TraumaModel, WoundModel } from "#age/data/harm.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { isLaidUp, isWeekDue, weeklyTestOf } from "./rules/wounds.ts";
import { once } from "#age/character/shared.ts";

/** What nobody should miss, whichever tab is open. */
export const alarms: Section = {
  tab: "top",
  order: 1,
  render(view) {
    const { actor } = view;
    const character = ageCharacter(actor);
    const countdown = countdownText(character);
    const { state } = ageData(actor).load;
    const marks = [
      ...conditionsOf(actor).map((effect) => ({ img: effect.img, text: effectName(effect) })),
      ...itemsOf(actor, WoundModel).map(({ parent, tags }) => ({ img: parent.img, text: tags[0] })),
      ...(state === "free" ? [] : [{ img: GearModel.icon, text: t(`Age.Load.${state}.name`) }]),
    ];
    const warnings = [
      ...(countdown ? [`${t("Status.dying")}: ${countdown}`] : []),
      ...(isLaidUp(character) ? [t("Age.Harm.LaidUp")] : []),
    ];
    return marks.length || warnings.length ? render("age/alarms", { marks, warnings }) : "";
  },
};

export const wounds: Section = {
  tab: "status",
  order: 20,
  render(view) {
    const rows = itemsOf(view.actor, WoundModel).map(({ parent }) => ({ item: parent }));
    const note = t("Age.Harm.WoundLimit", { count: ageData(view.actor).attributes.constitution.value });
    return itemList(view, {
      title: t("Age.Harm.Wounds"),
      types: ["age-wound"],
      rows,
      note,
      compact: true,
      quiet: true,
    });
  },
};

export const traumas: Section = {
  tab: "status",
  order: 30,
  render(view) {
    const label = t("Age.Week.Roll");
    const rows = itemsOf(view.actor, TraumaModel).map((trauma): Row => ({
      item: trauma.parent,
      buttons: weeklyTestOf(trauma) ? [{ run: "rollWeek", label, text: label, primary: isWeekDue(trauma) }] : [],
    }));
    return itemList(view, { title: t("Age.Harm.Traumas"), types: ["age-trauma"], rows, quiet: true });
  },
  actions: {
    rollWeek: once(({ actor, item, event }) => rollWeek(actor, item, event)),
  },
};
