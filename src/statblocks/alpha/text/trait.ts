/** From the entries of a list to traits, each of the kind that the catalogue, its heading or its place tells. */
import type { Entry } from "./items.ts";
import { isNone } from "../../text/list.ts";
import { TRAITS, type TraitKind } from "./catalogue.ts";

export type List = "advantages" | "disadvantages" | "skills" | "unique" | "kit" | "mixed";

export interface Trait {
  name: string;
  /** It is in the catalogue. */
  known: boolean;
  /** The catalogue's kind; for an unknown trait, that of its heading or its neighbours, if they tell. */
  kind: TraitKind | "kit" | null;
  /** The heading that it stood under, if any. */
  list: List | null;
  detail: string;
  /** As printed, or null. */
  level: number | null;
  cost: number | null;
  /** A comment on it. For a kit, also the powers listed beneath it, a line to each. */
  text: string;
}

const KINDS = new Map(TRAITS.map((trait) => [trait.name, trait.kind]));
const KIND_OF_LIST = {
  advantages: "advantage",
  disadvantages: "disadvantage",
  skills: "skill",
  unique: "unique",
  kit: "kit",
  mixed: null,
} as const;

export const isList = (section: string): section is List => Object.hasOwn(KIND_OF_LIST, section);

/** Whether an entry only says that its list has none. */
export const isEmpty = ({ known, name, details, text }: Entry): boolean =>
  !known && !details.length && !text && isNone(name);

export const kindOf = ({ known, name }: Entry): TraitKind | undefined => (known ? KINDS.get(name) : undefined);

/** A list with no labels runs: race, kits with their powers in brackets, advantages, and then the rest. */
function kindByPlace(item: Entry, group: Entry[], earlier: readonly Trait[], more: boolean): Trait["kind"] {
  const [only, other] = new Set(group.flatMap((one) => kindOf(one) ?? []));
  if (only && only !== "unique") return other ? null : only;
  const opening = earlier.every(({ kind }) => kind === "unique" || kind === "kit");
  if (opening && more && !only && group.every(({ details }) => details.length)) return "kit";
  if (!earlier.length && more && group.length === 1) return "unique";
  const late = earlier.some(({ kind }) => kind === "disadvantage" || kind === "skill");
  return late || (item !== group[0] && other) ? null : "advantage";
}

/** `earlier` are the traits before this group, and `more` says that its sentence has further groups. */
export function traitsOf(group: Entry[], list: List | null, earlier: readonly Trait[] = [], more = false): Trait[] {
  return group
    .filter((item) => !isEmpty(item))
    .map((item) => {
      const { name, known, details, level, cost, text } = item;
      const byCost = cost ? (cost < 0 ? "disadvantage" : "advantage") : null;
      const byPlace = (): Trait["kind"] => (list ? null : kindByPlace(item, group, earlier, more));
      const kind = list === "kit" ? list : (kindOf(item) ?? (list && KIND_OF_LIST[list]) ?? byCost ?? byPlace());
      return { name, known: known && list !== "kit", kind, list, detail: details.join("; "), level, cost, text };
    });
}
