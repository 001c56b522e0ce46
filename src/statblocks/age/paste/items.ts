/** The lists of a block as items: the compendium's where it has them, and plain ones where it does not. */
import { ownItem, sameName, type Catalogue, type ItemData } from "../../paste/catalogue.ts";
import { fold } from "../../../core/text.ts";
import { roleNamed } from "../../../age/data/focus.ts";
import { QUANTITY_MAX } from "../../../age/data/gear.ts";
import type { MappedAge } from "../text/map.ts";
import type { AgeDetails } from "../text/parse.ts";

/** The attribute that usually goes with a focus of an ability that we lack. */
const NEAREST: Record<string, string> = { accuracy: "dexterity", fighting: "strength", cunning: "intelligence" };

/** Paragraphs that tell of the character and are no power of theirs. */
const STORY = /^(?:historia|historico|story|background|descricao|description|aparencia|personalidade|taticas|tactics)$/;
const STATE = /^(?:contatos|contacts|sequelas|ailments|estado|status)$/;
const NO_POWER = /^(?:conceito|concept|tipo|type|tamanho|size|classe|class)$/;

export function itemsOfBlock(
  { focuses, attacks }: MappedAge,
  details: AgeDetails,
  catalogue: Catalogue,
): { items: ItemData[]; unknown: string[]; story: string[] } {
  const unknown: string[] = [];
  /** "Ginga (Novato)" is the compendium's Ginga under the printed name. */
  const itemOf = (name: string, types: [string, ...string[]], text = ""): ItemData => {
    const bare = catalogue.find(name.replace(/\([^()]*\)$/, ""), ...types);
    const known = catalogue.find(name, ...types) ?? (bare && { ...bare, name });
    if (!known) unknown.push(name);
    return known ?? ownItem(name, types[0], text);
  };
  const focusOf = (name: string): ItemData => {
    const ability = details.focuses.find((focus) => sameName(focus.name, name))?.ability ?? "intelligence";
    const own = { attribute: NEAREST[ability] ?? ability, role: roleNamed(name) };
    return catalogue.find(name, "age-focus") ?? ownItem(name, "age-focus", "", own);
  };
  const gearOf = (printed: string): ItemData[] => {
    const [, name = printed, quantity = 1] = /^(.+) [x×] ?(\d{1,4})$/i.exec(printed) ?? [];
    if (attacks.some((attack) => sameName(attack.name, name))) return [];
    const item = itemOf(name, ["age-gear", "age-armor", "age-shield", "age-weapon"]);
    item.system.quantity = Math.min(Number(quantity), QUANTITY_MAX);
    return [item];
  };

  const story: string[] = [];
  const powers: ItemData[] = [];
  for (const { name, text } of details.powers) {
    const label = fold(name);
    if (STORY.test(label)) story.push(text);
    else if (STATE.test(label)) story.push(`${name}: ${text}`);
    else if (!NO_POWER.test(label)) powers.push(itemOf(name, ["age-talent"], text));
  }
  const items = [
    ...catalogue.rejoin(focuses).map(focusOf),
    ...catalogue.rejoin(details.talents).map((name) => itemOf(name, ["age-talent"])),
    ...powers,
    ...catalogue.rejoin(details.spells).map((name) => itemOf(name, ["age-spell"])),
    ...catalogue.rejoin(details.equipment).flatMap(gearOf),
  ];
  return { items, unknown, story };
}
