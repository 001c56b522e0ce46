/** The sections of an encounter's sheet. */
import type { PreparedSection } from "#features/prepared/kind.ts";
import { coins, formatMoney } from "#host/coins.ts";
import { write } from "#host/foundry/documents.ts";
import { PLACE_FACTS } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { fieldViews } from "#ui/forms/field.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { battlePartOf } from "../part.ts";
import { viewCentre } from "../place.ts";
import { difficulty } from "./difficulty.ts";
import { EDITING, listView } from "./lists.ts";
import { encounterData, type Spot } from "./model.ts";
import { sceneOf } from "./read.ts";

const NOWHERE: Spot = { x: null, y: null };

/** The points of its former place mean nothing in the new one. */
function moveTo(item: Item, scene: string, foes: Spot): Promise<unknown> {
  const data = encounterData(item);
  const lists = (["foes", "allies"] as const).map((list) => [list, data[list].map((row) => ({ ...row, at: NOWHERE }))]);
  return write(item, { system: { ...Object.fromEntries(lists), place: { scene, foes, party: NOWHERE } } });
}

const contents: PreparedSection = {
  ...EDITING,
  async render(view) {
    const { item, ruleset, id, editable } = view;
    const data = encounterData(item);
    const part = battlePartOf(ruleset);
    const facts = PLACE_FACTS.filter((fact) => part?.heedsPlace && (editable || data[fact]));
    const rewards = [
      schemaField(item, "money", t("Belongings.Money"), { hint: coins().length > 1 ? formatMoney(data.money) : "" }),
      schemaField(item, "award", t(part?.award.unit ?? "Encounter.Award"), { hint: t("Encounter.EachHero") }),
    ].filter(({ value }) => editable || value);
    const place = data.place.scene && (sceneOf(item)?.name ?? t("Encounter.Place.Gone"));
    const conditions = facts.map((fact) => schemaField(item, fact, t(`Scene.${fact}`)));
    return render("core/encounter-sheet", {
      editable,
      foes: await listView(view, "foes"),
      allies: await listView(view, "allies"),
      treasure: await listView(view, "treasure"),
      rewards: fieldViews(rewards, id),
      conditions: fieldViews(conditions, id),
      place,
    });
  },
  actions: {
    ...EDITING.actions,
    markPlace({ item }) {
      const [scene, centre] = [game.scenes.current, viewCentre()];
      if (!scene) throw new Refusal("Encounter.Place.NoScene");
      return moveTo(item, scene.uuid, centre ? { x: Math.round(centre.x), y: Math.round(centre.y) } : NOWHERE);
    },
    clearPlace: ({ item }) => moveTo(item, "", NOWHERE),
  },
  watches: ["updateActor", "deleteActor", "deleteItem", "updateScene", "deleteScene"],
};

export const SECTIONS = [difficulty, contents];
