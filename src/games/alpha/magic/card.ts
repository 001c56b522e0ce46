import { object, type Procedure } from "#engine/procedure.ts";
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { Report } from "#host/cards/report.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { itemsOf } from "#host/data/item.ts";
import { replay } from "#host/executor/host.ts";
import { say } from "#host/phrases.ts";
import type { Subject } from "#host/subject.ts";
import { enrich } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { actionCard, type Telling } from "#ui/actions/card.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { readNumber } from "#ui/forms/values.ts";
import { diceView } from "#ui/rolls/views.ts";
import { changedCost, readPrice } from "#alpha/attack/price.ts";
import { showsNumbers } from "#alpha/character/about.ts";
import { REPORT_CARD, type CardButton } from "#alpha/character/report-card.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import { ALPHA } from "#alpha/game.ts";
import { CAST, healingObjection, type CastRecord, type HealingRecord } from "./rules/cast.ts";
import { ENERGY, RELOAD, type EnergyUse } from "./rules/recharge.ts";

interface SpellState extends CastRecord {
  kind: "spell";
  name: string;
  healing: (HealingRecord & { targets: Subject[] }) | null;
}

export type PowerState = ({ kind: "energy" | "reload" } & EnergyUse) | SpellState;

const targetsOf = (state: PowerState): Subject[] => (state.kind === "spell" && state.healing?.targets) || [];

function powerReport({ state, subject, applied }: Telling<PowerState>): Report {
  if (state.kind !== "spell")
    return { result: "", rows: [{ subject: null, key: "cost", verdict: t(`Alpha.Power.Note.${state.kind}`) }] };
  const { fizzled, healing, cost, usualCost } = state;
  if (fizzled) return { result: say(fizzled), warning: say(fizzled) };
  const notes = partsGiven(seesNumbers(subject?.uuid) && changedCost(cost, usualCost));
  if (!healing) return { result: t("Alpha.Power.WasCast"), notes };
  const { dice, bonus, total, targets } = healing;
  const result = t("Alpha.Power.Heals", { formula: total });
  const detail = dice.length && bonus ? `= ${dice.join(" + ")} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}` : undefined;
  const rows = targets.map((target, at) => {
    const row = { subject: target, key: CAST.keyOf(at) };
    if (applied(row.key)) return { ...row, verdict: t("Alpha.Power.Healed"), tone: "success" as const };
    return { ...row, verdict: t("Alpha.Power.Unhealed") };
  });
  return { result, lines: [{ dice: diceView(dice), text: result, detail }], rows, notes };
}

function objectionAt({ state, subject }: Card<PowerState>, at: number): ReturnType<typeof healingObjection> {
  const who = subject?.uuid ?? "";
  return state.kind === "spell" && healingObjection(alphaSnapshot(who, targetsOf(state)[at]?.uuid), who, state, at);
}

const derived = actionCard<PowerState, AlphaSnapshot>({
  report: powerReport,
  plays: ({ state }) => ({ game: ALPHA, rules: { spell: CAST, energy: ENERGY, reload: RELOAD }[state.kind] }),
  subjects: targetsOf,
  verify(card, { at = "" }) {
    const { state } = card;
    if (state.kind !== "spell") return;
    readPrice({ pm: state.cost });
    readNumber(state.healing?.total ?? 0, t("Alpha.SpellEffect.healing"), 0, POOL_MAX);
    if (at !== "") replay(card, objecting(objectionAt(card, Number(at))));
  },
});

function* objecting(reason: ReturnType<typeof objectionAt>): Procedure {
  yield* object(reason);
  return { outcome: null, changes: [] };
}

/** Once only those whom it cannot reach are left, the button is for the first of them: it says why, or asks the narrator. */
function healButton(card: Card<PowerState>, applies: boolean): CardButton[] {
  const button = { click: "apply", text: t("Alpha.Power.Heal"), primary: true };
  if (applies) return [button];
  const at = targetsOf(card.state).findIndex(
    ({ uuid }, place) =>
      (card.isMine || controls(uuid)) && !card.applied(CAST.keyOf(place)) && objectionAt(card, place),
  );
  return at < 0 || card.voided ? [] : [{ ...button, at }];
}

/** C5, K6, K11: a spell that is not an attack, Energia Extra, or reloading. */
export const powerCard: CardKind<PowerState> = {
  ...derived,
  type: "alpha-power",
  template: REPORT_CARD,
  title: ({ state }) => (state.kind === "spell" ? state.name : t(`Alpha.Power.Title.${state.kind}`)),
  // Format 1 lacks only a spell's own cost.
  upgrade: (state) => (state.kind === "spell" ? { ...state, usualCost: state.cost } : state),
  async view(card) {
    const { state, actor } = card;
    const known = actor && showsNumbers(card) ? itemsOf(actor, SpellModel) : [];
    const spell = known.find(({ parent }) => state.kind === "spell" && parent.id === state.item);
    const view = derived.view(card);
    const description = spell?.description && (await enrich(spell.description, spell.parent));
    return { ...view, description, clicks: healButton(card, view.applies === true) };
  },
};
