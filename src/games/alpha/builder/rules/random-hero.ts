/** C1, C4, C5: a hero drawn at random, who spends the whole budget and breaks no rule. */
import { withValues, NO_DRAFT, sketch, type Draft } from "#engine/draft.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { shuffled, withDrawn, type Lot } from "#engine/lots.ts";
import { folded } from "#engine/powers/amount.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import { auditOf, whyNotCast } from "./budget.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { CHARACTERISTICS, type Characteristic } from "#alpha/rules/characteristics.ts";
import { ALPHA } from "#alpha/game.ts";
import type { Audit } from "#alpha/rules/points.ts";
import { isOption } from "./options.ts";
import { purchaseProblems } from "./purchases.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

const SPELLS = 4;
const START_MAX = 5;

const pathOf = (id: Characteristic): string => `system.characteristics.${id}.value`;

const hasVerb = ({ system }: ItemSource, verb: string): boolean =>
  storedRules(system).some((rule) => storedWords(rule, "do").some(({ type }) => type === verb));

/** What costs nothing is the narrator's to give. An option needs its Ataque Especial, and an Alien's gift an Alien. */
const isForSale = (item: ItemSource): boolean =>
  Number(item.system.cost) !== 0 && !isOption(item) && !item._id.startsWith("dom");

class Drawing {
  draft: Draft;

  constructor(
    private base: AlphaCharacter,
    private settings: RuleSettings,
    private lot: Lot,
  ) {
    this.draft = withValues(NO_DRAFT, Object.fromEntries(CHARACTERISTICS.map((id) => [pathOf(id), 0])));
  }

  state(draft = this.draft): { self: AlphaCharacter; items: ItemSource[]; audit: Audit } {
    const { self, items } = sketch(ALPHA, this.base, draft, { library: this.lot.library, settings: this.settings });
    return { self, items, audit: auditOf(self, items, this.settings) };
  }

  /** Takes a draft if it is legal and leaves some points. */
  private accept(draft: Draft, reserve: number): boolean {
    const { self, items, audit } = this.state(draft);
    const legal =
      audit.left >= reserve &&
      audit.warnings.every((id) => id === "lowH") &&
      CHARACTERISTICS.every((id) => self.numbers.fedStats[id] <= START_MAX) &&
      !items.some((item) => item.type === "alpha-spell" && whyNotCast(self, item)) &&
      !purchaseProblems(self, items).length;
    if (legal) this.draft = draft;
    return legal;
  }

  raise(id: Characteristic): boolean {
    return this.accept(withValues(this.draft, { [pathOf(id)]: Number(this.draft.values[pathOf(id)]) + 1 }), 0);
  }

  /** Takes the first of some items, in a random order, that fits. */
  draw(offered: readonly ItemSource[], reserve = 0): boolean {
    const { items } = this.state();
    const isNew = ({ type, name }: ItemSource): boolean =>
      !items.some((one) => one.type === type && folded(one.name).startsWith(folded(name)));
    return shuffled(this.lot, offered.filter(isNew)).some((item) =>
      this.accept(withDrawn(this.lot, this.draft, item), reserve),
    );
  }
}

export function randomHero(base: AlphaCharacter, settings: RuleSettings, lot: Lot): Draft {
  const hero = new Drawing(base, settings, lot);
  const chance = (odds: number): boolean => lot.random() < odds;
  const ofType = (...kinds: string[]): ItemSource[] =>
    lot.stock.filter(({ type }) => kinds.includes(type.replace("alpha-", "")));
  const traits = ofType("advantage", "skill").filter(isForSale);
  const weapon = chance(0.6) ? "F" : "PdF";

  for (const id of ["H", "H", "R", weapon] as const) hero.raise(id);
  const flaws = ofType("disadvantage").filter(isForSale);
  for (let count = hero.state().audit.disadvantageLimit; count > 0; count--) if (chance(0.7)) hero.draw(flaws);
  if (chance(0.35)) hero.draw(traits.filter((item) => hasVerb(item, "school")));
  if (chance(0.6)) hero.draw(ofType("unique"));

  // About half of what is left goes on traits, and the rest on characteristics.
  const reserve = Math.floor(hero.state().audit.left / 2);
  const mundane = traits.filter((item) => !hasVerb(item, "school"));
  while (hero.state().audit.left > reserve && hero.draw(mundane, reserve));
  const weights = { F: 1, H: 2, R: 4, A: 3, PdF: 1, [weapon]: 4 };
  while (hero.state().audit.left > 0)
    if (!shuffled(lot, CHARACTERISTICS, (id) => weights[id]).some((id) => hero.raise(id)) && !hero.draw(traits)) break;

  // A kit may make cheaper, or grant, something that was bought.
  const withoutKit = hero.draft;
  if (chance(0.5) && hero.draw(ofType("kit")) && hero.state().audit.left > 0) hero.draft = withoutKit;

  const { self } = hero.state();
  const castable = ofType("spell").filter((spell) => !whyNotCast(self, spell) && String(spell.system.schools));
  if (standingWords(VOCABULARY, self, "school").length)
    for (let count = 0; count < SPELLS; count++) hero.draw(castable);
  return hero.draft;
}
