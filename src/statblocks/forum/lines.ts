import { inertCopy } from "#statblocks/common/html.ts";
import type { Span } from "#statblocks/common/post.ts";

const BLOCKS = "article, section, div, p, li, tr, dl, dt, details, blockquote, br, h1, h2, h3, h4, h5, h6";

/** Rich text as lines, without its secrets. */
export function linesOf(html: string): Span[][] {
  const lines: Span[][] = [];
  let line: Span[] = [];
  let lead = "";
  const add = (text: string, bold: boolean): void => {
    if (/^\s/.test(text)) lead = " ";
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
    if (!(node instanceof HTMLElement)) return;
    if (node.matches(BLOCKS)) endLine();
    if (node.matches("dd, td, th")) lead = " ";
    for (const child of node.childNodes) visit(child, bold || node.matches("b, strong, h1, h2, h3, h4"));
    if (node.matches(BLOCKS)) endLine();
  };
  for (const node of inertCopy(html).content.childNodes) visit(node, false);
  endLine();
  return lines;
}
