/** From what a game has read of one creature to the actor that it would make. */
import type { Ruleset } from "#host/ruleset.ts";
import { fold, t } from "#host/text.ts";
import type { Foreign } from "../text/json.ts";
import { splitList } from "../text/list.ts";
import { addForeign } from "./foreign.ts";
import type { Reading, Doubt } from "#statblocks/common/game.ts";
import { keepMoney } from "./gear.ts";
import { bringGrants } from "./grants.ts";
import { paragraphs, secretSection } from "#statblocks/common/html.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";

export const KINDS = ["npc", "hero"] as const;

export interface Result extends Pick<Reading, "doubts" | "data" | "account"> {
  ruleset?: Ruleset;
  /** It comes from a sheet's code. */
  exact?: boolean;
  /** The system that exported it. */
  exporter?: string;
  changes?: string[];
  unknown?: string[];
  offers?: Doubt[];
  /** What an export has that could not be carried over. */
  lost?: string[];
  /** Brings the grants and makes the data show the printed totals. Call it before showing or storing the data. */
  settle?(): void;
}

/** Lines that tell of the character to anyone. Other notes are secret, since limited rights open the biography. */
const STORY = /^(?:historia|historico|story|descricao|description|aparencia|personalidade) ?: ?/;

interface Origin {
  ruleset: Ruleset;
  lookup: Lookup;
  kind?: string;
  /** The text that it was read from. */
  original?: string;
}

export function resultOf(
  reading: Reading & { foreign?: Foreign },
  { ruleset, lookup, kind, original = "" }: Origin,
): Result {
  const { data, doubts, foreign } = reading;
  if (!data) return { doubts, ruleset };
  const account = foreign ? undefined : reading.account;
  const exported = foreign && addForeign(reading, data, foreign, lookup);
  const facts = account?.facts ?? {};
  const said = facts.kind ? (/^hero/.test(fold(facts.kind)) ? "hero" : "npc") : foreign?.kind;
  data.type = `${ruleset.id}-${kind || (said ?? (game.user.isGM ? "npc" : "hero"))}`;
  if (facts.concept) data.system.concept = facts.concept;

  const ranges = account?.ranges ?? [];
  const changes = [
    ...(ranges.length
      ? [
          t("Paste.Ranges.settled", {
            list: ranges
              .map(({ field, min, max, value }) => `${reading.labelOf?.(field)} ${min}–${max} → ${value}`)
              .join(", "),
          }),
        ]
      : []),
    ...(reading.changes ?? []),
  ];
  const money = keepMoney(data, [...splitList(facts.money ?? ""), ...(reading.money ?? [])], changes);
  const prose = account?.prose.split("\n") ?? [];
  const told = prose.flatMap((line) => {
    const label = STORY.exec(fold(line))?.[0];
    return label ? line.slice(label.length) : [];
  });
  const notes = [...prose.filter((line) => !STORY.test(fold(line))), ...(reading.notes ?? []), ...money];
  data.system.biography =
    (exported?.story ?? "") +
    paragraphs([...(account?.story ?? []), ...told, ...(reading.story ?? [])]) +
    secretSection(t("Paste.Notes"), [notes.join("\n")]) +
    secretSection(t("Paste.Original"), [original]);

  let settled = false;
  function settle(): void {
    if (settled || !data) return;
    settled = true;
    bringGrants(data, ruleset, lookup, reading.scores);
    changes.push(...(reading.keepTotals?.() ?? []));
  }
  const { offers, unknown } = lookup;
  return {
    doubts,
    data,
    account,
    ruleset,
    changes,
    offers,
    unknown,
    settle,
    exporter: foreign?.system,
    lost: exported?.lost,
  };
}
