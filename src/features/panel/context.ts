import { preparedView } from "#features/prepared/panel.ts";
import { offeredRulesets } from "#host/offered.ts";
import { rulesetOf, featuresOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { openCards } from "#ui/cards/open.ts";
import type { PanelPart } from "#host/feature.ts";
import { party } from "#ui/party.ts";
import { poolsInUse } from "#ui/sheets/actor-context.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { pendingFor } from "#features/pending/section.ts";
import { clearedCards } from "#host/executor/kept-cards.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { clockText } from "./clock.ts";
import { drawOr } from "#ui/faults.ts";

/** What core's features and a ruleset's add to the panel, in order. */
export async function partsOf(ruleset: Ruleset | undefined): Promise<Required<PanelPart>> {
  const parts = featuresOf(ruleset).flatMap(({ panel }) => panel ?? []);
  const byOrder = (a: { order: number }, b: { order: number }): number => a.order - b.order;
  return {
    columns: parts.flatMap(({ columns }) => columns ?? []).sort(byOrder),
    buttons: parts.flatMap(({ buttons }) => buttons ?? []).sort(byOrder),
  };
}

/** The buttons in view, the menus, and the buttons of the one that is open. */
function buttonsView({ id }: Ruleset, buttons: Required<PanelPart>["buttons"], openMenu: string): object {
  const all = buttons.map(({ label, icon, menu = "Dialog.More" }, index) => ({ index, icon, text: t(label), menu }));
  const menus = [...new Set(all.flatMap(({ menu }) => menu ?? []))];
  return {
    buttons: all.filter(({ menu }) => !menu),
    menus: menus.map((menu, index) => ({
      index,
      key: `${id} ${menu}`,
      text: t(menu),
      open: `${id} ${menu}` === openMenu,
    })),
    inMenu: all.filter(({ menu }) => `${id} ${menu}` === openMenu),
  };
}

async function partyView(ruleset: Ruleset, openMenu: string): Promise<object> {
  const { columns, buttons } = await partsOf(ruleset);
  return {
    ruleset: ruleset.id,
    name: t(`Ruleset.${ruleset.id}`),
    ...buttonsView(ruleset, buttons, openMenu),
    heroes: party(ruleset).map((actor) => ({
      key: actor.id,
      name: actor.name,
      img: actor.img,
      ...drawOr(
        () => ({
          pools: poolsInUse(actor),
          cells: columns.map(({ label, cell }) => ({ label: t(label), text: cell(actor) })).filter(({ text }) => text),
        }),
        () => ({ cells: [{ label: t("Fault.Label"), text: t("Fault.Character") }] }),
      ),
    })),
  };
}

/** The one game that a world plays, if it has only one. */
export function onlyGame(): Ruleset | undefined {
  const withActors = rulesets.filter((ruleset) => game.actors.some((actor) => rulesetOf(actor) === ruleset));
  const [only, second] = withActors.length ? withActors : offeredRulesets();
  return second ? undefined : only;
}

/** What the panel's template draws. `unfolded` is the id of the test whose card is shown. */
export async function panelContext(unfolded: string, openMenu: string): Promise<object> {
  const played = rulesets.filter((ruleset) => party(ruleset).length);
  const parties = await Promise.all(played.map((ruleset) => partyView(ruleset, openMenu)));
  const tests = [...openCards(), ...clearedCards()].map((card) => ({
    cleared: !game.messages.has(card.id),
    key: card.id,
    title: card.kind.title(card),
    kind: card.subject?.name ?? game.i18n.localize(`TYPES.ChatMessage.${card.kind.type}`),
    open: card.id === unfolded,
  }));
  const pending = everyone().flatMap((actor) =>
    drawOr(
      () => pendingFor(actor),
      () => [],
    ).map(({ key, label }) => ({ uuid: actor.uuid, key, label, name: nameOf(subjectOf(actor)) })),
  );
  return { parties, tests, pending, prepared: preparedView(played, openMenu), clock: clockText(game.time.worldTime) };
}
