/** Aliado, Familiar and Protegido Indefeso name another actor. The first two make it their holder's creature. */
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { adopt, answersTo, isCreature, mayGive } from "#features/companions/adopt.ts";
import { creaturesOf } from "#features/companions/present.ts";
import { actorAt, storedAt, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { ownerOf, summonMarkOf } from "#host/owner.ts";
import { fold, t } from "#host/text.ts";
import { trackWork } from "#host/work.ts";
import { askActor, knownActors } from "#ui/party.ts";
import type { Button, SheetClick } from "#ui/sheets/section.ts";
import { button } from "#alpha/character/buttons.ts";
import { DisadvantageModel } from "#alpha/data/trait.ts";

const isLink = ({ type }: Data): boolean => type === "companion";

const rulesOn = (item: Item): Data[] => storedRules(storedAt(item, "system") as Data);

const linksOf = (item: Item): Data[] => rulesOn(item).flatMap((rule) => storedWords(rule, "do").filter(isLink));

/** The word holds a name, which can be typed. The `actor` beside it still finds one who has been renamed. */
function actorNamed(owner: Actor, { name, actor }: Data): Actor | undefined {
  if (!name) return undefined;
  const linked = actorAt(actor) ?? [];
  const all = [linked, ...creaturesOf(owner), ...game.actors].flat();
  return all.find((one) => fold(one.name) === fold(String(name).trim())) ?? actorAt(actor) ?? undefined;
}

/** A ward is not under its protector's command. */
const commands = (item: Item): boolean => !(item.system instanceof DisadvantageModel);

export function companionButtons(item: Item): Button[] {
  const owner = item.actor;
  return linksOf(item).flatMap((word) => {
    const actor = owner && actorNamed(owner, word);
    if (!actor) {
      const label = t("Companion.LinkNamed", { name: item.name });
      return commands(item) && !item.pack ? button("pickCompanion", "link", t("Companion.Link"), { label }) : [];
    }
    if (!actor.testUserPermission(game.user, "LIMITED")) return [];
    const label = t("Sheet.Open", { name: actor.name });
    return button("openCompanion", "user", actor.name, { value: actor.uuid, label });
  });
}

/** Has the first link of an item name a creature. */
export function linkCompanion(item: Item, { name, uuid }: Actor): Promise<unknown> | undefined {
  const rules = structuredClone(rulesOn(item));
  const link = rules.flatMap((rule) => storedWords(rule, "do")).find(isLink);
  if (!link || !commands(item)) return undefined;
  Object.assign(link, { name, actor: uuid });
  return write(item, { "system.rules": rules });
}

export async function pickCompanion({ actor, item }: SheetClick): Promise<void> {
  const others = knownActors("alpha").filter((one) => isCreature(one) && mayGive(one) && !answersTo(actor, one));
  const offered = [...new Set([...creaturesOf(actor), ...others])].filter((one) => !summonMarkOf(one));
  if (!offered.length) throw new Refusal("Companion.NoneToPick");
  const title = t("Companion.LinkNamed", { name: item?.name ?? "" });
  const creature = await askActor(title, "Companion.Creature", offered);
  if (creature) await adopt(actor, creature, item);
}

/** A trait's sentence follows its creature's name. */
export function watchCompanionNames(): void {
  Hooks.on("updateActor", (creature, changed, _options, userId) => {
    const owner = "name" in changed && userId === game.user.id ? ownerOf(creature) : null;
    const linked = owner?.isOwner ? owner.items.filter((item) => linksOf(item)[0]?.actor === creature.uuid) : [];
    for (const item of linked) void trackWork(Promise.resolve(linkCompanion(item, creature)));
  });
}
