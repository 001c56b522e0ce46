/** Pasting over a character that exists, which needs no right to create actors. */
import { characterOf } from "#host/data/character.ts";
import { isRecord } from "#engine/json.ts";
import { askChoices } from "#features/grants/choose.ts";
import { withItemsGranted } from "#features/grants/follow.ts";
import { rearrange } from "#features/grants/store.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { sheetWriter } from "../forum/sheet.ts";
import { pasteGame } from "../games.ts";
import type { ActorData } from "#statblocks/common/game.ts";
import { secretSection } from "#statblocks/common/html.ts";
import { tryOut } from "#statblocks/common/totals.ts";

/** The character that a macro's `into` names, if this user may write it. */
export function readInto(into: unknown): Actor {
  if (!(into instanceof foundry.documents.Actor) || !characterOf(into) || into.pack)
    throw new Refusal("Paste.Into.unknown");
  if (!into.isOwner) throw new Refusal("Notice.NotYours");
  return into;
}

/** Whether a paste would take the place of anything. */
export function isFilled(actor: Actor): boolean {
  const ruleset = rulesetOf(actor);
  const scores = ruleset ? pasteGame(ruleset).outline(actor).scores : [];
  return actor.items.size > 0 || scores.some(({ value }) => Number(value) > 0);
}

/** What the text says, and the totals that were typed over. Experience and the like stay, unless it is a whole copy. */
function fieldsOf(data: ActorData, whole: boolean): Data {
  const { system } = tryOut(data).toObject() as ActorData;
  const isSet = ([key, value]: [string, unknown]): boolean =>
    whole || Boolean(key in data.system && value !== "") || (isRecord(value) && "override" in value);
  return Object.fromEntries(Object.entries(system).filter(isSet));
}

/** Replaces a character's numbers and items. Its story stays, and so does its former sheet, which pastes back. */
export async function pasteInto(actor: Actor, data: ActorData, whole: boolean): Promise<Actor> {
  readInto(actor);
  const former = isFilled(actor) ? await (await sheetWriter(actor))("plain", true) : "";
  const [own, pasted] = [characterOf(actor)?.biography ?? "", String(data.system.biography ?? "")];
  const biography = (own.includes(pasted) ? own : own + pasted) + secretSection(t("Paste.Into.former"), [former]);

  const { items } = await withItemsGranted(data);
  const sources = items.map((item) => ({ ...item, _id: item._id ?? foundry.utils.randomID() }));
  const { health, mana } = characterOf(tryOut({ ...data, items })) ?? {};
  await rearrange(actor, () => ({
    items: sources,
    // A copy of this very character has its ids.
    whole: true,
    values: {
      name: data.name,
      ...(data.img && { img: data.img }),
      ...(actor.prototypeToken.name === actor.name && { "prototypeToken.name": data.name }),
      ...foundry.utils.flattenObject({ system: { ...fieldsOf(data, whole), biography } }),
    },
    pools: { health: health?.value, mana: mana?.value },
    effects: data.effects?.filter(({ name }) => !actor.effects.some((effect) => effect.name === name)),
  }));
  void attempt(() => askChoices(actor, () => true));
  return actor;
}
