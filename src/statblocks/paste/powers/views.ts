/** What the window of powers draws from its text: the list, and the head of the one that is shown. */
import { draftItem } from "#features/items/draft.ts";
import { ItemModel } from "#host/data/item.ts";
import { render } from "#host/templates.ts";
import { formatNumber, plural, t, typeLabel } from "#host/text.ts";
import { keyOf, keysHiddenBy, type Place } from "./places.ts";
import type { PastedPower } from "./power.ts";

/** What the user should look at before creating a power. */
export type Cautions = (power: PastedPower) => string[];

export function cautionsAt(place: Place): Cautions {
  const held = new Set([...place.held()].map(keyOf));
  const shadowed = keysHiddenBy(place);
  return (power) => {
    const cautions = power.fields.missing.map((key) => t(key));
    if (held.has(keyOf(power))) cautions.push(t("PastePowers.Held"));
    else if (shadowed.has(keyOf(power))) cautions.push(t("PastePowers.InPack"));
    return cautions;
  };
}

function stateOf(power: PastedPower): string {
  if (power.isAccepted) return t("Draft.Accepted");
  return t(power.draft.rules.length ? "Draft.One" : "Draft.OnlyText");
}

function rowOf(power: PastedPower, index: number, cautionsOf: Cautions): object {
  const { made, name, ticked, type } = power;
  const isMade = typeof made === "object";
  const remark = made ? t(isMade ? "Paste.Many.made" : "Paste.Many.failed") : cautionsOf(power).join(" ");
  const about = `${typeLabel("Item", type)} · ${stateOf(power)}`;
  return { index, name, about, remark, ready: !isMade, ticked: ticked && !isMade, state: isMade ? "made" : "warned" };
}

export function listHtml(powers: readonly PastedPower[], cautionsOf: Cautions, id: string): Promise<string> | string {
  if (powers.length < 2) return "";
  const drafts = powers.filter(({ draft }) => draft.rules.length).length;
  return render("core/paste-list", {
    id,
    ticks: true,
    label: t("PastePowers.List"),
    rows: powers.map((power, index) => rowOf(power, index, cautionsOf)),
    all: powers.every(({ ticked }) => ticked),
    count: t("PastePowers.Found", { count: formatNumber(powers.length) }),
    note: drafts > 0 && plural("PastePowers.Drafted", drafts),
  });
}

export function headHtml(power: PastedPower | undefined, cautionsOf: Cautions): Promise<string> {
  if (!power) return render("core/paste-power", {});
  const { system } = draftItem(power.data);
  const tags = system instanceof ItemModel ? system.tags : [];
  return render("core/paste-power", {
    name: power.name,
    kind: typeLabel("Item", power.type),
    tags,
    cautions: cautionsOf(power),
  });
}
