import { isStash } from "#host/stash.ts";
import { POOLS, characterOf } from "#host/data/character.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { featuresFor, rulesetOf } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { enrich, render } from "#host/templates.ts";
import { describeTerms } from "#host/terms.ts";
import { t, typeLabel } from "#host/text.ts";
import { TABS, block, type Section, type SheetView } from "./section.ts";
import { slot } from "./slots.ts";
import { drawLaterOr, drawOr } from "#ui/faults.ts";

export const sectionsFor = (actor: Actor): Section[] =>
  featuresFor(actor)
    .flatMap(({ sections }) => sections ?? [])
    .filter(({ inStash }) => inStash || !isStash(actor))
    .sort((a, b) => a.order - b.order);

const PLACES = ["header", "top", ...TABS] as const;

/** A sheet with this many items gets a search box. */
const LONG_LIST = 12;

function poolViews(actor: Actor): { max: number }[] {
  const [character, ruleset] = [characterOf(actor), rulesetOf(actor)];
  if (!character || !ruleset) return [];
  return POOLS.map((name) => {
    const { value, max, terms } = character[name];
    return {
      name,
      label: t(ruleset.poolLabels[name]),
      value,
      max,
      sum: describeTerms(terms),
      percent: max && (100 * value) / max,
    };
  });
}

/** Health, and mana for those who have any. */
export const poolsInUse = (actor: Actor): object[] => poolViews(actor).filter(({ max }, at) => at === 0 || max > 0);

/** What the actor sheet's template draws. `wanted` is the tab last chosen. */
export async function actorContext(
  view: SheetView,
  wanted: string,
): Promise<Record<string, unknown> & { tab?: string; sections?: string[] }> {
  const { actor } = view;
  const character = characterOf(actor);
  const shared = { ...view, name: actor.name, img: actor.img, concept: character?.concept };
  if (!game.user.isGM && actor.limited) {
    const biography = await enrich(character?.biography ?? "", actor);
    return { ...shared, name: nameOf(subjectOf(actor)), limited: true, biography };
  }

  const html: Partial<Record<Section["tab"], string>> = {};
  const all = sectionsFor(actor);
  const sections: string[] = [];
  const failed = new Set<Section["tab"]>();
  /** One line stands for all that fail in a tab. Above the tabs, the sheet's own warning does. */
  function standIn(tab: Section["tab"]): Promise<string> | string {
    const told = failed.has(tab) || tab === "header" || tab === "top";
    failed.add(tab);
    return told ? "" : block(view, { notes: [{ text: t("Fault.Part"), warning: true }] });
  }
  const isNpc = Boolean(character && !character.isHero);
  const leading = isNpc && !view.editing ? all.filter(({ leads }) => leads) : [];
  const others = PLACES.flatMap((place) => all.filter((one) => one.tab === place && !leading.includes(one)));
  for (const section of [...leading.sort((a, b) => (a.leads ?? 0) - (b.leads ?? 0)), ...others]) {
    const tab = character?.isHero || !["combat", "magic", "gear"].includes(section.tab) ? section.tab : "main";
    const drawn = await drawLaterOr(
      () => section.render(view),
      () => standIn(tab),
    );
    if (drawn) html[tab] = (html[tab] ?? "") + slot(sections.push(drawn) - 1);
  }
  // An actor whose preparation threw has no maxima.
  const pools = drawOr(
    () => poolViews(actor),
    () => null,
  );
  if (failed.size || !pools) {
    const items = actor.items.map(({ id, name }) => ({ id, name }));
    html.top = (await render("core/sheet-fault", { items })) + (html.top ?? "");
  }
  const filled = TABS.filter((id) => html[id]);
  const tab = filled.find((id) => id === wanted) ?? filled[0];
  return {
    ...shared,
    tab,
    sections,
    storedName: storedAt(actor, "name"),
    kind: typeLabel("Actor", actor.type),
    isNpc,
    isStash: isStash(actor),
    pools: isNpc && !view.editing ? pools?.filter(({ max }) => max) : pools,
    header: html.header,
    top: html.top,
    searchable: actor.items.size >= LONG_LIST,
    tabs: filled.map((id) => ({ id, label: t(`Tab.${id}`), html: html[id], active: id === tab })),
  };
}
