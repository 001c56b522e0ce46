/** C7, C10: a hero drawn at random, who spends the whole starting budget, can fight, and is not weighed down. */
import { withValues, NO_DRAFT, sketch, type Draft } from "#engine/draft.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { apportion, withDrawn, shuffled, type Lot } from "#engine/lots.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { AGE } from "#age/game.ts";
import type { RuleSettings } from "#age/rules/settings.ts";

const SPELLS = 3;
const GEAR = 3;

/** The rules of a talent that only a caster can use name one of these. */
const OF_MAGIC = /mana|spell|cast/i;

function drawAttributes(
  { creationPoints, creationMax }: RuleSettings,
  lot: Lot,
  casts: boolean,
): Record<Attribute, number> {
  const weights = Object.fromEntries(ATTRIBUTES.map((id) => [id, 0.5 + lot.random() ** 2 * 3])) as Record<
    Attribute,
    number
  >;
  const main = casts ? "magic" : lot.random() < 0.5 ? "strength" : "dexterity";
  const constitution = weights.constitution + 1;
  return apportion(creationPoints, { ...weights, constitution, magic: 0, [main]: 8 }, creationMax);
}

export function randomHero(base: AgeCharacter, settings: RuleSettings, lot: Lot): Draft {
  const attributes = drawAttributes(settings, lot, lot.random() < 0.35);
  let draft = withValues(
    NO_DRAFT,
    Object.fromEntries(ATTRIBUTES.map((id) => [`system.attributes.${id}.value`, attributes[id]])),
  );
  const limits: Record<string, number> = {
    "age-focus": settings.creationFocuses,
    "age-talent": settings.creationTalents,
  };
  const ofType = (kind: string): ItemSource[] => lot.stock.filter(({ type }) => type === `age-${kind}`);
  const state = (tried = draft): { self: AgeCharacter; items: ItemSource[] } =>
    sketch(AGE, base, tried, { library: lot.library, settings });

  /** Takes up to so many of some items, in their order, and gives those taken. */
  const take = (offered: ItemSource[], count: number): ItemSource[] => {
    const taken: ItemSource[] = [];
    for (const item of offered) {
      if (taken.length >= count) break;
      if (state().items.some(({ type, name }) => type === item.type && name === item.name)) continue;
      const tried = withDrawn(lot, draft, item);
      const { self, items } = state(tried);
      const isWithin = ([type, limit]: [string, number]): boolean =>
        items.filter((one) => one.type === type).length <= limit;
      if (self.numbers.load.state !== "free" || !Object.entries(limits).every(isWithin)) continue;
      draft = tried;
      taken.push(item);
    }
    return taken;
  };
  const focusesFor = (items: ItemSource[]): ItemSource[] =>
    ofType("focus").filter((focus) => items.some(({ system }) => system.focus === focus.system.key));

  const { magic, strength, dexterity } = attributes;
  const [first, ...others] = shuffled(
    lot,
    ofType("spell").filter(({ system }) => Number(system.cost) <= state().self.numbers.max.mana),
  );
  const spells =
    magic && first ? take([first, ...others.filter(({ system }) => system.focus === first.system.focus)], SPELLS) : [];
  const suits = ({ system }: ItemSource): boolean =>
    system.kind !== "net" &&
    (system.kind === "melee" && system.attackAttribute !== "dexterity") === strength > dexterity;
  const weapons = take(shuffled(lot, ofType("weapon").filter(suits)), 1);
  take(focusesFor([...spells, ...weapons]), Infinity);

  const unschooled = ofType("focus").filter(({ system }) => system.attribute !== "magic");
  take(
    shuffled(lot, unschooled, ({ system }) => 1 + attributes[system.attribute as Attribute] ** 2),
    settings.creationFocuses,
  );
  const isUseful = ({ system }: ItemSource): boolean => magic > 0 || !OF_MAGIC.test(JSON.stringify(system.rules));
  take(
    shuffled(lot, ofType("talent"), (talent) => (isUseful(talent) ? 1 : 1e-3)),
    settings.creationTalents,
  );
  // Armour makes every spell dearer (M2).
  if (!magic)
    take(
      shuffled(
        lot,
        ofType("armor").filter(({ system }) => Number(system.weight) <= 5 * strength + 2),
      ),
      1,
    );
  take(shuffled(lot, ofType("gear")), GEAR);
  return draft;
}
