/**
 * What a card has to tell, as plain data, in this viewer's language and with only what they may know. The card's body,
 * its folded line, its `content` and its forum text are all written from it.
 */
import type { Subject } from "#host/subject.ts";

export interface DieFace {
  face: number;
  /** A stunt die, or a critical. */
  special?: boolean;
  label: string;
}

/** A roll or a sum: "(6) FA 16 = F4×2 + H2 + 6 · Crítico". */
export interface ReportLine {
  dice?: DieFace[];
  text: string;
  /** The working, with its labelled terms. */
  detail?: string;
  badge?: string;
  small?: boolean;
}

/** What came of it for one character. */
export interface ReportRow {
  subject: Subject | null;
  /** Who acted, on a card that has several who do. */
  by?: Subject;
  /** Its place in the action, where rows that this viewer may not know of are left out. */
  at?: number;
  /** The ledger key under which it lands. Once that is undone, the row says so in place of its verdict and change. */
  key?: string;
  tone?: "success" | "failure";
  verdict: string;
  /** What it does to the character, where the verdict does not say. */
  change?: string;
  /** The rolls that met, in a few words: "FA 9 × FD 5". A group's row shows this, and folds the lines away. */
  brief?: string;
  lines?: ReportLine[];
  tags?: string[];
  hint?: string;
}

export interface Report {
  /** The result in a few words, without the rows. */
  result: string;
  lines?: ReportLine[];
  tags?: string[];
  /** What a group's row says of the lines and tags, which it folds away: a critical, a stunt, PF left over. */
  highlights?: string[];
  rows?: ReportRow[];
  notes?: string[];
  warning?: string;
}
