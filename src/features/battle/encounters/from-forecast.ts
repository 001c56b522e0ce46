/** Saves what is set up in the forecast's window. The party is left out: an encounter meets whichever is at hand. */
import type { Side } from "#engine/battle/fighting.ts";
import { openSheet, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { textField } from "#ui/forms/field.ts";
import { comesWithParty, refuseAsFoes } from "../at-hand.ts";
import { conditionsOf, membersOf, type Fight } from "../fight.ts";
import type { Setup } from "../forecast-setup.ts";
import { battlePartOf } from "../part.ts";
import { encounterData, type Row } from "./model.ts";
import { modelOf, nameFor, rowsOf, saveEncounter } from "./save.ts";

/** The encounter that a setup came from, if it can take the changes. */
export const savesTo = ({ encounter }: Setup): Item | undefined =>
  encounter && (encounter.pack ? !game.packs.get(encounter.pack)?.locked : game.items.has(encounter.id ?? ""))
    ? encounter
    : undefined;

/** A side's rows. One whose count is unchanged stays as it is stored, with its places. */
function rowsFor(fight: Fight, side: Side, stored: readonly Row[]): Row[] {
  const isStored = ({ uuid }: Actor): boolean => stored.some((row) => row.uuid === uuid);
  const members = membersOf(fight.sides[side]).filter((actor) => !comesWithParty(actor) || isStored(actor));
  return rowsOf(members.map(modelOf)).flatMap((row) => {
    const earlier = stored.filter(({ uuid }) => uuid === row.uuid);
    const isSame = earlier.reduce((sum, { count }) => sum + count, 0) === row.count;
    return isSame ? earlier : { ...earlier[0], ...row };
  });
}

/** Gives the encounter, whose sheet it opens, or null if cancelled. */
export async function saveSetup(setup: Setup): Promise<Item | null> {
  const { fight, ruleset } = setup;
  if (!fight.sides.foes.length) throw new Refusal("Forecast.Empty.foes");
  refuseAsFoes(membersOf(fight.sides.foes).map(modelOf));
  const source = setup.encounter && encounterData(setup.encounter);
  const lists = {
    foes: rowsFor(fight, "foes", source?.foes ?? []),
    allies: rowsFor(fight, "heroes", source?.allies ?? []),
  };
  const saved = savesTo(setup);
  if (saved) {
    await write(saved, { system: lists });
    openSheet(saved);
    return saved;
  }
  const name = await ask({
    title: t("Encounter.SaveAs"),
    ruleset: ruleset.id,
    fields: [textField("name", "Encounter.Name", setup.encounter?.name ?? nameFor(lists.foes), { wide: true })],
    buttons: { save: t("Encounter.Save") },
    read(values) {
      if (!values.text("name").trim()) throw new Refusal("Notice.NoName");
      return values.text("name");
    },
  });
  if (name === null) return null;
  const uuidsIn = (rows: Row[]): string[] => rows.flatMap(({ uuid, count }) => Array<string>(count).fill(uuid));
  const conditions = battlePartOf(ruleset)?.heedsPlace ? conditionsOf(fight) : {};
  const made = await saveEncounter({ name, foes: uuidsIn(lists.foes), allies: uuidsIn(lists.allies), ...conditions });
  // A copy of a compendium's encounter keeps its treasure, place and notes.
  if (made && source) await write(made, { img: source.parent.img, system: { ...source.toObject(), ...lists } });
  openSheet(made);
  return made;
}
