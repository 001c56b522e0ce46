/** The creatures of a bestiary, each with a tick and whatever there is to look at. */
import { render } from "#host/templates.ts";
import { t, formatNumber, plural } from "#host/text.ts";
import type { Creature } from "./batch.ts";
import { reasonOf, cautionsOf } from "./reasons.ts";

function rowOf(creature: Creature, index: number): object {
  const { result, made, isMade, isReady, ticked } = creature;
  const doubts = result.doubts.slice(0, 2).map((doubt) => t(...reasonOf(doubt)));
  const remarks = made
    ? [t(isMade ? "Paste.Many.made" : "Paste.Many.failed")]
    : doubts.length
      ? doubts
      : cautionsOf(result);
  return {
    index,
    name: creature.name || t("Paste.Many.unnamed", { number: index + 1 }),
    ready: isReady,
    ticked: isReady && ticked,
    state: isMade ? "made" : made || doubts.length ? "stopped" : "warned",
    remark: remarks.join(" "),
  };
}

/** Without `ticks`, one creature is to be chosen. */
export function listHtml(creatures: readonly Creature[], ticks: boolean, id: string): Promise<string> | string {
  if (creatures.length < 2) return "";
  const ready = creatures.filter(({ isReady }) => isReady);
  const waiting = creatures.filter(({ isReady, isMade }) => !isReady && !isMade).length;
  return render("core/paste-list", {
    id,
    ticks,
    label: t("Paste.Many.label"),
    rows: creatures.map(rowOf),
    all: ready.length > 0 && ready.every(({ ticked }) => ticked),
    count: t(ticks ? "Paste.Many.found" : "Paste.Many.pick", { count: formatNumber(creatures.length) }),
    waiting: waiting > 0 && plural("Paste.Many.waiting", waiting),
  });
}
