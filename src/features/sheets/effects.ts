import { effectName } from "#host/conditions.ts";
import { createEmbedded, flagOf, openSheet, write } from "#host/foundry/documents.ts";
import { gameIcon } from "#engine/system.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";

const listedEffects = (document: Actor | Item): ActiveEffect[] =>
  document instanceof foundry.documents.Actor ? [...document.allApplicableEffects()] : [...document.effects];

/** Those that powers have left are in a list of their own. */
const isListed = (effect: ActiveEffect): boolean => !effect.active || !flagOf(effect, "power");

/** The Active Effects of an actor or item, with add, switch, open and delete. */
export const effectList = (document: Actor | Item, id: string, editable: boolean): Promise<string> =>
  render("core/effect-list", {
    id,
    editable,
    effects: listedEffects(document)
      .filter(isListed)
      .map((effect) => ({
        id: effect.id,
        uuid: effect.uuid,
        name: effectName(effect),
        img: effect.img,
        holdsRules: effect.parent instanceof foundry.documents.Actor,
        on: !effect.disabled,
        source: effect.parent === document || effect.parent?.name === effect.name ? "" : effect.parent?.name,
      })),
  });

export async function onEffectAction(document: Actor | Item, { effect: verb, uuid }: DOMStringMap): Promise<void> {
  const effect = listedEffects(document).find((one) => one.uuid === uuid);
  if (verb === "add") {
    const [created] = await createEmbedded(document, "ActiveEffect", [
      { name: t("Effect.New"), img: gameIcon("aura") },
    ]);
    openSheet(created);
  } else if (verb === "toggle" && effect) await write(effect, { disabled: !effect.disabled });
  else if (verb === "rules" && effect)
    await (await import("#features/powers/editor/effect-sheet.ts")).openEffectRules(effect);
  else if (verb === "delete") await effect?.delete();
  else openSheet(effect);
}
