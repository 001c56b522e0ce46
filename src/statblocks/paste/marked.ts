/** The pasted text, coloured by what each piece was taken for. */
import { optionsOf } from "#ui/forms/field.ts";
import { render } from "#host/templates.ts";
import { t, isTextKey, plural } from "#host/text.ts";
import { pasteGame } from "../games.ts";
import type { Account } from "../text/block.ts";
import { tidy, trim, type Span } from "../text/page.ts";
import type { Creature } from "./batch.ts";
import { unusedIn } from "./reasons.ts";

const MEANINGS = ["name", "field", "trait", "attack", "prose", "unknown"] as const;

interface Run {
  text: string;
  /** It looks like dice, a rating or a trait, and was not used. */
  warned: boolean;
}

function runsOf({ text, warnings }: Account, { start, end }: Span): Run[] {
  const runs: Run[] = [];
  let at = start;
  for (const warning of warnings.filter((one) => one.start >= start && one.end <= end)) {
    runs.push({ text: text.slice(at, warning.start), warned: false }, { text: warning.text, warned: true });
    at = warning.end;
  }
  return [...runs, { text: text.slice(at, end), warned: false }];
}

/** `picked` is the piece that the user is about to give a role. */
export function markedHtml(creature: Creature, picked?: Span): Promise<string> | string {
  const { result, corrections } = creature;
  const { account, ruleset } = result;
  if (!account || !ruleset) return "";
  const { text, spans } = account;
  const pieces = spans.map((piece, index) => ({
    ...piece,
    before: text.slice(spans[index - 1]?.end ?? 0, piece.start),
    runs: runsOf(account, piece),
    hint: t(`Paste.Meaning.${piece.meaning}`),
    open: piece.meaning !== "field" && piece.meaning !== "heading",
    picked: piece.start === picked?.start,
  }));
  const given = picked && corrections[`span.${picked.start}.${picked.end}`];
  const roles = ["name", ...pasteGame(ruleset).dialect.roles, "note"].flatMap((role) => {
    const key = `Paste.Role.${role}`;
    return isTextKey(key) ? { role, label: t(key), chosen: role === given } : [];
  });
  const unknown = spans.filter(({ meaning }) => meaning === "unknown").length;
  return render("core/paste-marked", {
    pieces,
    after: text.slice(spans.at(-1)?.end ?? 0),
    legend: optionsOf(MEANINGS, "Paste.Meaning"),
    assign: picked && {
      question: t("Paste.Role.question", { text: tidy(text.slice(picked.start, picked.end)).slice(0, 80) }),
      roles,
      given,
    },
    cautions: [
      ...(unknown ? [`${plural("Paste.NotUnderstood", unknown)} ${t("Paste.ClickPiece")}`] : []),
      ...unusedIn(result),
    ],
  });
}

/** The stretch of the coloured text that the user has selected, or else the piece that they clicked. */
export function pickedIn(box: HTMLElement, target: Element, text: string): Span | undefined {
  const selection = box.ownerDocument.getSelection();
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : undefined;
  if (range && box.contains(range.commonAncestorContainer)) {
    const before = range.cloneRange();
    before.setStart(box, 0);
    const end = before.toString().length;
    const span = trim(text, { start: end - range.toString().length, end }, " \n,;");
    if (span.end > span.start) return span;
  }
  const { start, end } = target.closest<HTMLElement>("[data-start]")?.dataset ?? {};
  return start ? { start: Number(start), end: Number(end) } : undefined;
}
