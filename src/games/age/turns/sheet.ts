import { itemsOf } from "#host/data/item.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { combatantOf } from "#host/initiative.ts";
import type { Button, Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { signed, t } from "#host/text.ts";
import { act } from "./act.ts";
import { rollInitiative } from "./initiative.ts";
import { ageData } from "#age/data/actor.ts";
import { SpellModel } from "#age/data/spell.ts";
import { PLAIN_ACTIONS, type PlainAction } from "./rules/take-action.ts";
import { countActions } from "#engine/turn-actions.ts";
import { ACTIONS } from "#age/rules/turns.ts";
import { once } from "#age/character/shared.ts";

const ICONS: Record<PlainAction, string> = {
  defend: "shield-halved",
  aim: "crosshairs",
  move: "person-running",
  interact: "hand",
  activate: "bolt",
  maintain: "hourglass-half",
};

function buttonsFor(actor: Actor, kind: string): Button[] {
  const { aim } = ageData(actor);
  // A spell is kept up from its own row, and a second Manter here would seem to do that.
  const keepsSpells = itemsOf(actor, SpellModel).some(({ upkeep }) => upkeep);
  return PLAIN_ACTIONS.filter((id) => ACTIONS[id] === kind && !(id === "maintain" && keepsSpells)).map((id) => {
    const text = t(`Age.Turn.${id}.name`) + (id === "aim" && aim ? ` (${signed(aim)})` : "");
    return { run: "act", value: id, icon: ICONS[id], text, label: `${text}: ${t(`Age.Turn.${id}.text`)}` };
  });
}

/** K1, K2, K6: initiative, the count of actions, and the actions that roll nothing. */
export const turn: Section = {
  tab: "combat",
  order: 40,
  render({ actor, editable, editing }) {
    if (editing || !editable) return "";
    const { actions } = ageData(actor);
    const { left, over } = countActions(actions);
    const fighting = Boolean(combatOf(actor));
    const combatant = combatantOf(actor);
    const initiative = combatant?.initiative ?? null;
    const kinds = (["major", "minor"] as const).map((kind) => ({
      kind,
      label: t(`Age.ActionKind.${kind}`),
      count: fighting && t("Age.Turn.Count", { taken: actions[kind], left: left[kind] }),
      buttons: buttonsFor(actor, kind),
    }));
    return render("age/turn", {
      initiative: initiative !== null && `${t("Age.Turn.Initiative")} ${initiative}`,
      join: t(combatant ? "Initiative.Roll" : "Initiative.Join"),
      kinds,
      over: fighting && over,
    });
  },
  actions: {
    act: once(({ actor, data }) => act(actor, data.value)),
    joinCombat: once(({ actor }) => rollInitiative(actor)),
  },
};
