import { isFurniture } from "../../text/name.ts";
import { fold, splitList, tidy, type Page } from "../../text/page.ts";
import { Vocabulary } from "../../text/vocabulary.ts";
import { ABILITY_NAMES, HEADING_LINE, SECTION_WORDS, type Ability, type Section } from "./grammar.ts";

export interface Sections {
  favouredStunts: string[];
  talents: string[];
  spells: string[];
  equipment: string[];
  threat: string | null;
  /** Paragraphs that open with a name and a colon. */
  powers: { name: string; text: string }[];
  prose: string;
}

export interface Focus {
  name: string;
  /** Null for a focus listed by itself, as our variant's are. */
  ability: Ability | null;
  /** 2 for "Spears x2" or "Spears +3". */
  level: number;
}

const SECTIONS = new Vocabulary<Section>(SECTION_WORDS, "(?= ?:|$)");
const POWER = /^([^:.,;]{2,50}): ?(.*)$/;
const MAX_LINES = 1000;

/** The focuses in the brackets after an ability. */
export function focusesIn(text: string, ability: Ability | null): Focus[] {
  return text
    .slice(0, 2000)
    .split(/[,;/]/)
    .flatMap((part) => (ability ? [tidy(part)] : splitList(part)))
    .map((printed) => {
      const name = tidy(printed.replace(/(?: ?\(?[x×] ?\d\)?| ?\(?\+\d\)?|\*)$/i, ""));
      return { name, ability, level: /[x×] ?2|\+3/i.test(printed.slice(name.length)) ? 2 : 1 };
    })
    .filter(({ name }) => /\p{L}/u.test(name) && !/^(?:nenhum|none)$/i.test(name))
    .filter(({ name }) => !ability || ABILITY_NAMES.at(fold(name), 0)?.key !== ability || name.length > 4);
}

/** A "Focos:" line, whose entries are "Arcos", "Destreza (Arcos)" or "Arcos (Destreza)". */
function listedFocuses(text: string): Focus[] {
  const abilityOf = (word: string): Ability | null => {
    const found = ABILITY_NAMES.at(fold(word), 0);
    return found?.end === word.length ? found.key : null;
  };
  return splitList(text.slice(0, 2000)).flatMap((entry) => {
    const [, outside = "", inside = ""] = /^([^()]+?) ?\(([^()]+)\)$/.exec(entry) ?? [];
    if (abilityOf(outside)) return focusesIn(inside, abilityOf(outside));
    return abilityOf(inside) ? focusesIn(outside, abilityOf(inside)) : focusesIn(entry, null);
  });
}

/** Sorts what is left once the name, the numbers and the attacks are blanked out. */
export function readSections(page: Page): Sections & { focuses: Focus[] } {
  const lists: Partial<Record<Section, string>> = {};
  const powers: Sections["powers"] = [];
  const prose: string[] = [];
  const text = page.text.replace(/;{2,}/g, "\n\n");
  const lines = text.split("\n", MAX_LINES);
  let open: Section | Sections["powers"][number] | null = null;
  for (const printed of lines) {
    const line = printed.replace(/^[ ,;|•.)-]+/, "").trimEnd();
    const folded = fold(line.slice(0, 200));
    if (!line && !(typeof open === "string" && !lists[open])) open = null;
    const section = SECTIONS.at(folded, 0);
    if (!section && (isFurniture(folded) || HEADING_LINE.test(folded))) continue;
    const power = section ? null : POWER.exec(line);
    if (section) {
      open = section.key === "powers" || section.key === "attacks" ? null : section.key;
      const text = line.slice(section.end).replace(/^[ :]+/, "");
      if (open) lists[open] = lists[open] ? `${lists[open]}, ${text}` : text;
      else if (text) prose.push(line);
    } else if (power) powers.push((open = { name: tidy(power[1] ?? ""), text: power[2] ?? "" }));
    else if (typeof open === "string") lists[open] += (printed.startsWith("•") ? ", " : " ") + line;
    else if (open) open.text = `${open.text} ${line}`.trim();
    else prose.push(line);
    if (typeof open === "string" && (line.endsWith(".") || (open === "threat" && lists.threat))) open = null;
  }
  const list = (section: Section): string[] => splitList(lists[section] ?? "");
  return {
    favouredStunts: list("stunts"),
    talents: list("talents"),
    spells: list("spells"),
    equipment: list("equipment"),
    threat: list("threat")[0] ?? null,
    powers: powers.filter(({ name }) => !/^(?:nome|name)$/i.test(name)),
    prose: prose.join("\n") + text.slice(lines.join("\n").length),
    focuses: listedFocuses(lists.focuses ?? ""),
  };
}
