/** What a ruleset supplies so that its characters can be pasted in and copied out. */
import type { Option } from "../../core/forms/field.ts";
import type { Outline } from "../forum/post.ts";
import type { Data } from "../../core/system.ts";
import type { Scorer } from "../text/detect.ts";
import type { Corrections, Finding } from "../text/result.ts";
import type { Catalogue, ItemData } from "./catalogue.ts";

export const SORT_STEP = 100_000;

export interface ActorData {
  name: string;
  type: string;
  img?: string;
  system: Data;
  items: ItemData[];
  effects?: Data[];
  prototypeToken?: Data;
}

/** Something that the user must settle. With `choices` it is picked, and otherwise typed. */
export interface Doubt extends Finding {
  label?: string;
  choices?: Option[];
}

export interface Reading {
  doubts: Doubt[];
  /** What would be created. While there are doubts, it is only for showing. */
  data?: ActorData;
  /** How it differs from the text, or from what the rules would give, in the user's language. */
  changes?: string[];
  /** The names of the items that the compendium lacks. */
  unknown?: string[];
  /** Paragraphs for the biography. */
  story?: string[];
}

export interface PasteGame {
  score: Scorer;
  /** `type` is the actor's sub-type. Each doubt that names a field has its label. */
  read(text: string, corrections: Corrections, type: string, catalogue: Catalogue): Reading;
  outline(actor: Actor): Outline;
}
