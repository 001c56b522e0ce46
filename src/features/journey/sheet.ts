import { Refusal } from "#host/notices.ts";
import { subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { schemaField } from "#ui/forms/schema.ts";
import type { FieldMaker } from "#features/hazard/model.ts";
import { PARTY_HOOKS } from "#features/prepared/heroes.ts";
import type { PreparedSection } from "#features/prepared/kind.ts";
import { fieldsBlock } from "#features/prepared/page.ts";
import { journeyData } from "./model.ts";
import { paceFor, usualTravellers } from "./start.ts";
import { timeView } from "./view.ts";

const route: PreparedSection = {
  render(view) {
    const field: FieldMaker = (name, label, extra) => schemaField(view.item, name, t(label), extra);
    const isCarried = journeyData(view.item).way === "vehicle";
    return fieldsBlock(view, "", [
      field("distance", "Journey.Distance"),
      field("way", "Journey.Way.label"),
      ...(isCarried ? [field("speed", "Journey.Speed")] : []),
      field("hours", "Journey.Hours", isCarried ? {} : { hint: t("Journey.HoursHint") }),
      field("rough", "Journey.Rough"),
      field("fed", "Journey.Fed"),
    ]);
  },
};

/** For the heroes who would travel now. */
const time: PreparedSection = {
  watches: PARTY_HOOKS,
  async render({ item, ruleset: { id } }) {
    const [{ route }, actors] = [journeyData(item), usualTravellers(id)];
    if (!game.user.isGM || !actors.length) return "";
    try {
      const members = actors.map((actor) => subjectOf(actor));
      return render("core/partials/journey-time", timeView(id, route, await paceFor(id, route, actors), members));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return render("core/block", { notes: [{ text: error.message, warning: true }] });
    }
  },
};

export const SECTIONS = [route, time];
