import { fold, lineEnd, tidy, type Page } from "./page.ts";
import { anyOf } from "./vocabulary.ts";

/** What a game knows about the lines above its numbers. All patterns are for folded text. */
export interface Titles {
  /** A heading at the end of the text before the numbers. */
  heading: RegExp;
  /** A line that belongs to the block but is not its name. */
  other: RegExp;
  /** What may follow the name on its line, such as a point total. */
  suffix?: RegExp;
}

export interface Title {
  name: string;
  /** What `Titles.suffix` took off, folded. */
  suffix: string;
  /** Where the name's line begins. */
  start: number;
  /** Other lines above the numbers that could be the name, nearest first. */
  alternatives: string[];
}

const SITE_WORDS = anyOf(
  "ir para baixo|ir para o topo|voltar ao topo|conteúdo patrocinado|publicidade|compartilhar|compartilhe|responder|citar|postado por|publicado por|última edição|data de inscrição|leia mais|todos os direitos|back to top|posted by|posted on|share this|advertisement|sponsored content|read more|all rights|last edited|copyright",
);
const FURNITURE = new RegExp(
  `^(?:${SITE_WORDS}(?![a-z])|[^a-z\\u0370-\\u1fff\\u3040-\\ud7ff]*$|https?://|www\\.|©|(?:${anyOf("página|pág.|page|p.")}) ?\\d|(?:${anyOf("capítulo|chapter|apêndice|appendix")}) (?:\\d|[ivx]+\\b)|(?:mensagens|posts|tags|marcadores|assunto|fonte|source) ?:|\\d{1,4} ?[|•] |.{0,80}\\b\\d{1,2}:\\d\\d\\b|.{0,60} [|•] \\d{1,4}$)`,
);
const PERSONAL = new RegExp(
  `^(?:• )?${anyOf("jogador|jogadora|idade|altura|peso|sexo|gênero|classe|nível|conceito|tipo|tamanho|origem|descrição|aparência|história|personalidade|player|age|class|level|type|size|concept|description|race|raça")} ?:`,
);
const LABEL =
  /(?:^|\n)(?:• )?(?:nome(?: d[oa] (?:personagem|criatura))?|(?:character )?name|personagem) ?[:=|] ?\n{0,2}/;
const OPEN_END = /(?:,|\b(?:d[aeo]s?|que|sem|of|the|e|and)|, [ao])$/;
const OPEN_START = /^(?:d[aeo]s?|que|sem|of|e|and) /;
const REACH = 4000;

/** Page numbers, running heads, and a site's own words around a post. */
export const isFurniture = (foldedLine: string): boolean => FURNITURE.test(foldedLine.slice(0, 200));

function isSentence(line: string): boolean {
  const words = line.replace(/<[^<>]{0,300}>/g, "").split(" ");
  const plain = words.filter((word) => /^[a-zß-ÿ]{3}/.test(word)).length;
  return (
    line.length > 300 ||
    words.length > 12 ||
    (plain > 4 && words.length > 6) ||
    (/[.!?…]["”»]?$/.test(line) && (words.length > 4 || plain > 0))
  );
}

function splitTitle(line: string, titles: Titles): Pick<Title, "name" | "suffix"> {
  const whole = tidy(line).replace(/(?: ?\||;| [([])$/, "");
  const suffix = titles.suffix?.exec(fold(whole));
  const name = tidy(suffix ? whole.slice(0, suffix.index) : whole).replace(/^["“]([^"“”]*)["”]$/, "$1");
  return { name, suffix: suffix?.[0] ?? "" };
}

/** The name of the block whose numbers start at `first`: a "Nome:" line, or else the nearest line that can be one. */
export function findTitle(page: Page, first: number, titles: Titles, from = 0): Title | null {
  const label = LABEL.exec(page.folded.slice(from, first + REACH));
  if (label && (from === 0 || from + label.index < first)) {
    const start = from + label.index + label[0].length;
    const end = Math.min(lineEnd(page.text, start), start + 300, start < first ? first : Infinity);
    const below = page.text.slice(
      end + 1,
      Math.min(lineEnd(page.text, end + 1), end + 60, start < first ? first : end),
    );
    const more = /^[^:\d]+$/.test(below) && !titles.heading.test(fold(below)) && !titles.other.test(fold(below));
    const wrapped = more && (OPEN_END.test(page.folded.slice(start, end)) || OPEN_START.test(fold(below)));
    const line = tidy(page.text.slice(start, wrapped ? end + 1 + below.length : end)).replace(
      / ?[|;,] ?[^|;,:]{1,30}:.*$/,
      "",
    );
    const blank =
      start === first ||
      (label[0].endsWith("\n") && (page.text.slice(start, end).includes(":") || titles.heading.test(fold(line))));
    const title = splitTitle(line, titles);
    const alternatives = more && !wrapped ? [`${title.name} ${tidy(below)}`] : [];
    if (title.name && !blank) return { ...title, start: from + label.index, alternatives };
    if (from + label.index < first) return null;
  }

  const top = Math.max(from, first - REACH);
  let end = first;
  for (let i = 0; i < 4; i++) {
    const tail = Math.max(top, end - 80);
    const heading = titles.heading.exec(page.folded.slice(tail, end));
    if (heading) end = tail + heading.index;
  }
  const lines = page.text.slice(top, end).split("\n");
  const usable = (line: string): boolean => {
    const folded = fold(line);
    return !(isFurniture(folded) || PERSONAL.test(folded) || titles.other.test(folded) || isSentence(line));
  };
  const found: Title[] = [];
  let suffix = "";
  for (let i = lines.length - 1; i >= 0 && found.length < 4; i--) {
    let line = lines[i] ?? "";
    for (let joins = 0; joins < 4 && i > 0 && line; joins++) {
      const above = lines[i - 1] ?? "";
      const lower = /^[a-zß-ÿ]/.test(line) && /^[A-ZÀ-Þ]/.test(above);
      if (!(lower || OPEN_END.test(fold(above)) || OPEN_START.test(fold(line))) || !usable(above) || isSentence(line))
        break;
      line = `${above} ${line}`;
      i--;
    }
    const start = end - line.length;
    end = start - 1;
    if (line.length > 300) continue;
    const title = splitTitle(line, titles);
    suffix ||= found.length ? "" : title.suffix;
    if (title.name && usable(title.name) && !titles.heading.test(fold(title.name)))
      found.push({ name: title.name, suffix, start, alternatives: [] });
  }
  const [nearest, ...rest] = found;
  return nearest ? { ...nearest, alternatives: rest.map((title) => title.name) } : null;
}
