/** What a ruleset supplies so that its characters can be pasted in and copied out. */
import type { Option } from "#ui/forms/field.ts";
import type { Data } from "#engine/system.ts";
import type { Outline } from "./post.ts";
import type { Account, Dialect } from "#statblocks/text/block.ts";
import type { Scorer } from "#statblocks/text/detect.ts";
import type { Range } from "#statblocks/text/field.ts";
import type { Foreign } from "#statblocks/text/json.ts";
import type { Page } from "#statblocks/text/page.ts";
import type { Finding, Language } from "#statblocks/text/result.ts";
import type { ItemData } from "./catalogue.ts";
import type { Lookup } from "./lookup.ts";

export interface ActorData {
  name: string;
  type: string;
  img?: string;
  system: Data;
  items: ItemData[];
  effects?: Data[];
  prototypeToken?: Data;
}

/** Something that the user must settle, or may. With `choices` it is picked, and otherwise typed. */
export interface Doubt extends Finding {
  label?: string;
  choices?: Option[];
  /** What counts until the user says otherwise. */
  value?: string;
}

export interface Reading {
  doubts: Doubt[];
  /** What would be created, but for its type. While there are doubts, it is only for showing. */
  data?: ActorData;
  /** How it differs from the text, or from what the rules would give, in the user's language. */
  changes?: string[];
  /** Paragraphs for the biography, and lines for its secret notes. */
  story?: string[];
  notes?: string[];
  /** The entries of its equipment that are money. */
  money?: string[];
  account?: Account & { language: Language; ranges: Range[] };
  /** A field's name, in the user's language. */
  labelOf?(field: string): string;
  /** The printed scores, by the ids that rules add to. */
  scores?: Record<string, number | undefined>;
  /** Makes the data show the printed totals, and says what that took. It is slow, so a list of creatures goes without. */
  keepTotals?(): string[];
}

export interface PasteGame {
  score: Scorer;
  dialect: Dialect;
  /** Each doubt that names a field has its label. */
  read(page: Page, lookup: Lookup): Reading;
  /** An actor that another system exported. Undefined if it is not one that this game reads. */
  readExport(actor: unknown, lookup: Lookup): (Reading & { foreign: Foreign }) | undefined;
  outline(actor: Actor): Outline;
}
