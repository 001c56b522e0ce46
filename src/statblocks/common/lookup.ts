import type { Option } from "#ui/forms/field.ts";
import { t } from "#host/text.ts";
import { correction, type Corrections } from "#statblocks/text/result.ts";
import { nameKey, ownItem, type Catalogue, type ItemData } from "./catalogue.ts";
import type { Doubt } from "./game.ts";
import { paragraphs } from "./html.ts";

/** One creature's way into the compendium. It notes what is not there, and offers what nearly is. */
export class Lookup {
  /** Choices that the user may make, and need not. */
  readonly offers: Doubt[] = [];
  /** The names of the items that the compendium lacks. */
  readonly unknown: string[] = [];

  constructor(
    readonly catalogue: Catalogue,
    readonly corrections: Corrections,
  ) {}

  /** The value chosen for an offer, or else its own. */
  offer(field: string, label: string, choices: Option[], usual: string): string {
    const value = choices.find((one) => one.value === correction(this.corrections, field))?.value ?? usual;
    if (!this.offers.some((one) => one.field === field))
      this.offers.push({ code: "ambiguous", field, label, choices, value });
    return value;
  }

  /** The entry with that name, or a near one that the user has accepted. */
  match(name: string, ...types: string[]): ItemData | undefined {
    const exact = this.catalogue.find(name, ...types);
    const near = exact ? undefined : this.catalogue.nearest(name, types);
    if (!near) return exact;
    const choices = [
      { value: near, label: t("Paste.Near.yes", { name: near }) },
      { value: "-", label: t("Paste.Near.no") },
    ];
    const chosen = this.offer(`match.${nameKey(name)}`, t("Paste.Near.label", { name, near }), choices, "-");
    return chosen === near ? this.catalogue.find(near, ...types) : undefined;
  }

  /** An item of the creature's own, which has no automatic effect. */
  own(...args: Parameters<typeof ownItem>): ItemData {
    this.unknown.push(args[0]);
    return ownItem(...args);
  }

  /** "Ginga (Novato)" is the compendium's Ginga under the printed name. The first type is that of an unknown one. */
  item(name: string, types: readonly [string, ...string[]], text = ""): ItemData {
    const bare = name.replace(/ ?\([^()]*\)$/, "");
    const exact = this.catalogue.find(name, ...types);
    const known = exact ?? this.match(bare, ...types);
    if (!known) return this.own(name, types[0], text);
    if (!exact) known.name += name.slice(bare.length);
    known.system.description = paragraphs([text]) + String(known.system.description);
    return known;
  }
}
