/** The labelled values of a 3D&T block that are neither characteristics nor lists: damage types and experience. */
import { splitList } from "../../text/list.ts";
import { fold } from "../../text/page.ts";
import type { Spans } from "../../text/spans.ts";
import { DAMAGE_TYPES } from "./grammar.ts";

export type DamageTypes = Record<"F" | "PdF", string[]>;

const OPENS = "(?<=^|[\\n;|•¦.,] ?)";
const SCORE = "(?:forca|for|f|strength|corpo a corpo|melee|(pdf|poder de fogo|firepower|(?:a )?distancia|ranged))";
const TYPES_LINE = new RegExp(
  `${OPENS}(?:(?:tipos? de )?danos?|damage(?: types?)?)(?: (?:d[aeo] |por |\\()?(${SCORE})\\)?)? ?: ?([^\\n¦|]{3,200})`,
  "g",
);
const SCORE_WORD = new RegExp(`(?<![a-z])${SCORE}(?![a-z])`, "g");
const A_TYPE = new RegExp(
  `(?<![a-z])(?:${DAMAGE_TYPES}|cort|perfur|esmag|calor|gelo|eletric|acid|veneno|luz|trevas|cutting|slash|pierc|crush|blunt|fire|cold|electric|chemical|sonic)`,
);

/** The parts of "Força (corte), PdF (fogo)" or "corte (F) e fogo (PdF)" that go with each score. */
function byScore(value: string): DamageTypes | undefined {
  const marks = [...fold(value).matchAll(SCORE_WORD)];
  if (!marks.length) return undefined;
  const leads = marks[0]?.index === 0;
  const types: DamageTypes = { F: [], PdF: [] };
  const endOf = (mark?: RegExpExecArray): number => (mark ? mark.index + mark[0].length : 0);
  for (const [i, mark] of marks.entries()) {
    const words = leads ? value.slice(endOf(mark), marks[i + 1]?.index) : value.slice(endOf(marks[i - 1]), mark.index);
    types[mark[1] ? "PdF" : "F"].push(...typesIn(words.replace(/[()[\]]|\s(?:para|em|por|na|no)\s*$/g, " ")));
  }
  return types;
}

const typesIn = (words: string): string[] => splitList(words.replace(/\/|\s(?:ou|or)\s/gi, ","));

/** Reads and claims "Tipos de dano: …". Bare types are those of F and then PdF, or of PdF if it `onlyShoots`. */
export function readDamageTypes(spans: Spans, onlyShoots: boolean): DamageTypes {
  const { text, folded } = spans.rest();
  const types: DamageTypes = { F: [], PdF: [] };
  for (const { 0: line, 1: score, 2: ranged, 3: printed = "", index } of folded.matchAll(TYPES_LINE)) {
    // The line may go on with another label.
    const own = printed.replace(/(?:\. .*|[;,](?! ?(?:f\b|forca|pdf|poder de fogo))[^;,:]{2,30}:.*)$/, "");
    const start = index + line.length - printed.length;
    const value = text.slice(start, start + own.length);
    if (!A_TYPE.test(own) || /\d/.test(own) || own.split(" ").length > 12) continue;
    const bare = typesIn(value);
    let found = score ? { [ranged ? "PdF" : "F"]: bare } : byScore(value);
    if (!found && bare.length === 2 && !/\s(?:ou|or)\s/.test(own)) found = { F: bare.slice(0, 1), PdF: bare.slice(1) };
    found ??= { [onlyShoots ? "PdF" : "F"]: bare };
    types.F.push(...(found.F ?? []));
    types.PdF.push(...(found.PdF ?? []));
    spans.claim({ start: index, end: start + own.length }, "field");
  }
  return types;
}

const PE = "(?:pes?|pontos de experiencia|experiencia|experience(?: points)?)";
const EXPERIENCE = new RegExp(
  `${OPENS}(?:${PE} ?[:=]? ?(\\d{1,3})(?: pes?)?|(\\d{1,3}) ${PE})(?= ?(?:[,;|•¦\\n]|\\.(?!\\d)|$))`,
  "g",
);

/** Reads and claims the PE that stand below `from`, where the name ends: beside it they are a price. */
export function readExperience(spans: Spans, from: number): number | null {
  const { folded } = spans.rest();
  EXPERIENCE.lastIndex = from;
  const found = EXPERIENCE.exec(folded);
  if (!found) return null;
  spans.claim({ start: found.index, end: found.index + found[0].length }, "field");
  return Number(found[1] ?? found[2]);
}
