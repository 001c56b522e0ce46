/** What follows when Saúde moves, by a card or by hand. */
import type { Reaction, Shift } from "../../core/table/change.ts";
import type { Change } from "../../core/engine/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import { itemsOf } from "../../core/data/item.ts";
import { harmMode } from "../../core/party.ts";
import { dyingCard } from "./dying-card.ts";
import { ageData } from "../data/actor.ts";
import { TraumaModel, WoundModel } from "../data/harm.ts";
import { takeDamage } from "../rules/damage.ts";
import { endTraumas, removal } from "./state.ts";

const HEALTH = "system.health.value";

function fallOf(shift: Shift): ReturnType<typeof takeDamage>["fall"] {
  const { actor, tags } = shift;
  const move = shift.moved(HEALTH);
  if (!move || move.to >= move.from || actor.statuses.has("dead")) return null;
  const blow = { health: move.from, damage: move.from - move.to };
  return takeDamage({ ...blow, nonLethal: tags.includes("nonLethal"), extra: ageData(actor).isExtra }).fall;
}

/** H1, H2. */
const falling: Reaction = {
  plan(shift) {
    const fall = fallOf(shift);
    return fall ? [setStatus("defeated", true), ...(fall === "stable" ? [setStatus("stable", true)] : [])] : [];
  },
  async after(shift, follow) {
    if (fallOf(shift) !== "dyingTest") return;
    const { actor } = shift;
    await follow("dying", dyingCard, { actor, mode: harmMode(actor), state: {} });
  },
};

/** H9: fresh harm starts the hour, and allows another short rest. */
const hurting: Reaction = {
  plan(shift): Change[] {
    const move = shift.moved(HEALTH);
    if (!move || move.to >= move.from) return [];
    return [
      { op: "set", path: "system.rest.harmedAt", value: game.time.worldTime },
      { op: "set", path: "system.rest.taken", value: false },
    ];
  },
};

/** H1, H4, H5: any Saúde ends defeat, and full Saúde ends wounds and the faint that came with one. The dead stay so. */
const healing: Reaction = {
  plan(shift) {
    const { actor } = shift;
    const move = shift.moved(HEALTH);
    if (!move || move.asked <= 0 || !move.to || actor.statuses.has("dead")) return [];
    const risen = ["defeated", "dying", "stable"].map((id) => setStatus(id, false));
    if (move.to < ageData(actor).health.max) return move.from ? [] : risen;
    const faints = itemsOf(actor, TraumaModel).filter(({ kind }) => kind === "unconscious");
    return [...(move.from ? [] : risen), ...itemsOf(actor, WoundModel).map(removal), ...endTraumas(actor, faints)];
  },
};

export const harmReactions = [falling, hurting, healing];
