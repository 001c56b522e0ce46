/** The drafts of a creature's own items, each read from the words that the item keeps. */
import type { Rule } from "#engine/powers/rule.ts";
import { storedRules } from "#engine/powers/stored.ts";
import { paragraphsOf } from "#features/items/plain-text.ts";
import type { Ruleset } from "#host/ruleset.ts";
import type { ItemData } from "#statblocks/common/catalogue.ts";
import { drafterOf } from "../../drafters.ts";
import { readNamed } from "../../text/power/read.ts";
import { PastedPower, type PowerChoices } from "./power.ts";

/** A printed total holds its creature's standing bonuses already. */
const isNotInTotals = ({ game: { vocabulary } }: Ruleset, rule: Rule): boolean =>
  rule.when.type !== "always" || !rule.do.some(({ value }) => vocabulary.find("value", value)?.key);

/** They outlive each reading of the creature, so that correcting a number loses no edit of a rule. */
export class CreaturePowers {
  readonly #known = new Map<string, PastedPower | undefined>();

  constructor(private readonly choices: Pick<PowerChoices, "accept">) {}

  #read({ name, type, system }: ItemData, ruleset: Ruleset): PastedPower | undefined {
    const drafter = drafterOf(ruleset);
    const words = paragraphsOf(String(system.description)).join("\n").trim();
    const reading = readNamed(name, words, drafter.dialect);
    if (!reading) return undefined;
    const power = new PastedPower(ruleset, reading, name, this.choices, (rule) => isNotInTotals(ruleset, rule));
    // The block's own headings have said what it is, but for a stunt, which only its cost tells.
    if (!reading.details.stuntPoints) power.chosen.type = type;
    return power;
  }

  of(item: ItemData, ruleset: Ruleset): PastedPower | undefined {
    const { name, type, system, _stats } = item;
    if (_stats || !system.description || storedRules(system).length || !drafterOf(ruleset).types.includes(type))
      return undefined;
    const key = JSON.stringify([name, type, system.description]);
    if (!this.#known.has(key)) this.#known.set(key, this.#read(item, ruleset));
    return this.#known.get(key);
  }

  /** The item with its draft. */
  drafted(item: ItemData, ruleset: Ruleset): ItemData {
    const power = this.of(item, ruleset);
    if (!power) return item;
    const { system, flags } = power.rulesData;
    const fields = power.type === item.type ? {} : power.fields.system;
    return foundry.utils.mergeObject(structuredClone(item), {
      type: power.type,
      system: { ...fields, ...system },
      flags,
    }) as ItemData;
  }

  /** Lets the choice for all decide again. */
  forgetAcceptance(): void {
    for (const power of this.#known.values()) delete power?.chosen.accept;
  }
}
