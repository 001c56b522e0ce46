import { followerOf } from "../../core/table/editable-card.ts";
import { postCard } from "../../core/cards/send.ts";
import type { Reaction, Shift } from "../../core/table/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import type { Feature } from "../../core/feature.ts";
import { actorsInPlay } from "../../core/foundry/scene.ts";
import { harmMode } from "../../core/party.ts";
import { block, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import { SETTLED, deathChanges } from "./state.ts";
import { countdown, deathCardsOf, isTimeUp, opening, stateName } from "./view.ts";
import { deathCard } from "./card.ts";
import { alphaData, isAlpha } from "../data/actor.ts";
import { timeLeft } from "../rules/death.ts";
import { takeDamage } from "../rules/pools.ts";

const PV = "system.health.value";

/** D1, D6: why a change calls for a death test, if it does. */
function testCause(shift: Shift): "drop" | "hit" | null {
  const move = shift.moved(PV);
  if (!move || move.asked >= 0 || shift.tags.includes(SETTLED)) return null;
  const { deathTest } = takeDamage({ pv: move.from, damage: -move.asked, death: alphaData(shift.actor).down });
  return deathTest ? (move.from ? "drop" : "hit") : null;
}

const atZero: Reaction = {
  plan(shift) {
    const move = shift.moved(PV);
    if (move?.from === 0 && move.to > 0) return deathChanges(null);
    return testCause(shift) === "drop" ? [setStatus("defeated", true)] : [];
  },
  async after(shift, follow) {
    const [actor, cause] = [shift.actor, testCause(shift)];
    if (cause) await follow("death", deathCard, { actor, mode: harmMode(actor), state: opening(cause) });
  },
};

/** The state and its countdown; blank for anyone standing. */
function summary(actor: Actor): string {
  const { down, health } = alphaData(actor);
  if (!down) return health.value ? "" : t("Alpha.Death.Untested");
  return [stateName(down.state), countdown(down)].filter(Boolean).join(" · ");
}

const notice: Section = {
  tab: "top",
  order: 5,
  render(view) {
    const text = summary(view.actor);
    const label = t("Alpha.Death.Show");
    const buttons = [{ run: "deathCard", label, text: label, icon: "heart-pulse" }];
    return text && block(view, { notes: [{ text, warning: true }], buttons });
  },
  actions: {
    deathCard({ actor }) {
      const state = opening(alphaData(actor).down ? "care" : "drop");
      return postCard(deathCard, { actor, state, mode: "public", cause: deathCardsOf(actor.uuid).at(-1)?.id });
    },
  },
};

/** D3, D4: each countdown that ends gets a card, which follows from the last so that one undo reaches them all. */
async function onTime(from: number, now: number): Promise<void> {
  for (const actor of now > from ? actorsInPlay().filter(isAlpha) : []) {
    const { down, isDeprived } = alphaData(actor);
    // Whoever goes without air, food or sleep comes round, if at all, as that time passes.
    const wakes = down?.state === "unconscious" && !isDeprived && timeLeft(down, now)?.seconds === 0;
    if (!wakes && !isTimeUp(down)) continue;
    const last = deathCardsOf(actor.uuid).at(-1);
    if (!wakes && last?.state.event === "timeUp" && !last.entries.length) continue;
    const event = wakes ? "cameRound" : "timeUp";
    await followerOf(last?.id ?? actor.uuid)(`${event}.${now}`, deathCard, {
      actor,
      mode: harmMode(actor),
      state: opening(event),
    });
  }
}

export default {
  cards: [deathCard],
  reactions: [atZero],
  sections: [notice],
  panel: { columns: [{ label: "Alpha.Death.Column", order: 60, cell: summary }] },
  onTime,
} satisfies Feature;
