/** What is copied for a forum, and how it is written. Nothing here needs Foundry. */

export const FORMATS = ["bbcode", "plain"] as const;
export type Format = (typeof FORMATS)[number];

export interface Span {
  text: string;
  bold?: boolean;
}

export interface Post {
  title: string;
  /** An empty one is a blank line. */
  lines: Span[][];
}

export interface Figure {
  label: string;
  value: string | number;
  note?: string;
  /** A fact whose value says nothing without its label. */
  labelled?: boolean;
}

/** A character as a stat block. Texts are already translated, and plain. */
export interface Outline {
  facts: Figure[];
  scores: Figure[];
  ratings: Figure[];
  /** A `tall` list gives each entry a line. */
  lists: { label: string; entries: string[]; tall?: boolean }[];
}

export const labelled = (label: string, text: string): Span[] => [
  { text: `${label}:`, bold: true },
  { text: ` ${text}` },
];

export const figureLine = (figures: Figure[]): Span[] =>
  figures.flatMap(({ label, value, note }, index) => [
    { text: index ? ", " : "" },
    { text: label, bold: true },
    { text: ` ${value}${note ? ` (${note})` : ""}` },
  ]);

export function outlinePost(title: string, { facts, scores, ratings, lists }: Outline): Post {
  const listLines = lists
    .filter(({ entries }) => entries.length)
    .flatMap(({ label, entries, tall }) =>
      tall
        ? [labelled(label, ""), ...entries.map((entry) => [{ text: `• ${entry}` }])]
        : [labelled(label, `${entries.join(", ")}.`)],
    );
  const factLines = facts.filter(({ value }) => value).map(({ label, value }) => labelled(label, String(value)));
  return { title, lines: [...factLines, [], figureLine(scores), figureLine(ratings), [], ...listLines] };
}

/** BBCode has no escape that all forums share, so brackets become their full-width twins, which paste back. */
function spanText({ text, bold }: Span, format: Format): string {
  const line = text.replace(/\s+/g, " ");
  if (format === "plain") return line;
  const safe = line.replaceAll("[", "［").replaceAll("]", "］");
  return bold && safe.trim() ? `[b]${safe}[/b]` : safe;
}

export const writePost = ({ title, lines }: Post, format: Format): string =>
  [[{ text: title, bold: true }], ...lines]
    .map((line) => line.reduce((text, span) => text + spanText(span, format), "").trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
