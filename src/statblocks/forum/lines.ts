import { inertCopy } from "../paste/html.ts";
import type { Span } from "./post.ts";

const BLOCKS = "article, section, div, p, li, tr, dl, dt, details, fieldset, blockquote, br, h1, h2, h3, h4, h5, h6";
/** Rows whose parts stand apart by layout alone. */
const ROWS = ".fc-verdict, .fc-verdict > p, .fc-buttons, .fc-row, .fc-chance, .fc-inline, .fc-force, .fc-entry";

/** What a part of a card needs before it, once it is only text. */
function leadOf(element: Element, line: Span[]): string {
  if (!line.length || element.matches(".fc-force > .fc-die + *")) return " ";
  if (element.matches(".fc-total")) return " → ";
  if (element.matches(".fc-terms > * + *")) return ", ";
  if (element.parentElement?.matches(ROWS)) return " · ";
  return element.matches("dd, td, th, small, .fc-terms > *, .fc-roll > *, .fc-die, .fc-tag") ? " " : "";
}

/** HTML as lines of text. `keep` says which elements stay. */
export function linesOf(html: string, keep: (element: Element) => boolean = () => true): Span[][] {
  const lines: Span[][] = [];
  let line: Span[] = [];
  let lead = "";
  const add = (text: string, bold: boolean): void => {
    if (/^\s/.test(text)) lead ||= " ";
    if (!text.trim()) return;
    if (line.length) line.push({ text: lead });
    line.push({ text: text.trim(), bold });
    lead = /\s$/.test(text) ? " " : "";
  };
  const endLine = (): void => {
    if (line.length) lines.push(line);
    line = [];
  };
  const visit = (node: Node, bold: boolean): void => {
    if (node instanceof Text) return add(node.data, bold);
    if (!(node instanceof HTMLElement) || !keep(node)) return;
    const isBlock = node.matches(BLOCKS) && !node.matches(".fc-terms, .fc-terms *, .fc-verdict > p");
    if (isBlock) endLine();
    const own = leadOf(node, line);
    if (own.length > lead.length) lead = own;
    if (node.dataset.face) add(`(${node.dataset.face})`, node.matches(".fc-special"));
    for (const child of node.childNodes) visit(child, bold || node.matches("b, strong, h1, h2, h3, h4"));
    if (node.matches("summary") && line.length) line.push({ text: ":" });
    if (isBlock) endLine();
  };
  for (const node of inertCopy(html).content.childNodes) visit(node, false);
  endLine();
  return lines;
}
