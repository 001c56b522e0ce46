import { t } from "#host/text.ts";
import { render } from "#host/templates.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { party } from "#ui/party.ts";
import type { PreparedSection } from "#features/prepared/kind.ts";
import { PARTY_HOOKS } from "#features/prepared/heroes.ts";
import { fieldsBlock } from "#features/prepared/page.ts";
import { hazardData, type FieldMaker, type TestPath } from "./model.ts";
import { oddsTable } from "./odds.ts";

const sign: PreparedSection = {
  render(view) {
    const look = { wide: true, placeholder: t("Hazard.SignExample") };
    return fieldsBlock(view, "", [schemaField(view.item, "sign", t("Hazard.Sign"), look)]);
  },
};

const test = (path: TestPath): PreparedSection => ({
  render(view) {
    const field: FieldMaker = (name, label, extra) => schemaField(view.item, `${path}.${name}`, t(label), extra);
    return fieldsBlock(view, t(`Hazard.Test.${path}`), hazardData(view.item).fieldsAt(path, field));
  },
});

const odds: PreparedSection = {
  watches: PARTY_HOOKS,
  render({ item, ruleset }) {
    const { table, hazard } = hazardData(item);
    const chances = game.user.isGM && oddsTable(table, hazard, party(ruleset));
    return chances ? render("core/partials/hazard-odds", chances) : "";
  },
};

export const SECTIONS = [sign, test("notice"), test("disarm"), odds];
