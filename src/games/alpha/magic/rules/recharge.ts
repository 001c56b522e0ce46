/** K6, K11: Energia Extra, and reloading. Neither has dice or a target, so all that they do comes with their price. */
import type { Action, Rolled } from "#engine/action/action.ts";
import { refill, setStatus } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { untilNextTurn } from "#engine/lasting.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import type { Context, Picks, Price } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { usualAction } from "#alpha/character/rules/actions.ts";
import { cannotAct, isVeryWeak } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { isNearDeath } from "#alpha/character/rules/fallen.ts";
import { MOST_SHOTS, pay } from "#alpha/character/rules/price.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

const ENERGY_PM = 2;

export interface EnergyUse {
  picks?: Picks;
}

const NO_ROWS = { targets: () => [], keyOf: () => "cost", lands: () => [] };

export const energyContext = (snapshot: AlphaSnapshot, who: string, { picks }: EnergyUse): Context => ({
  snapshot,
  self: present(snapshot, who),
  moment: "paying",
  picks,
});

export const energyPrice = (snapshot: AlphaSnapshot, who: string, use: EnergyUse): Price =>
  pickedPrice(VOCABULARY, energyContext(snapshot, who, use), ENERGY_PM);

/** D2: the very weak may use it, if awake. The 1-point form needs that, or Perto da Morte. */
function energyObjection(character: AlphaCharacter): Phrase | false {
  const [weak, level] = [isVeryWeak(character), character.numbers.profile.extraEnergy];
  const down = (!weak || hasStatus(character, "asleep")) && cannotAct(character);
  if (down) return down;
  if (!level) return { key: "Alpha.Refusal.noTrait" };
  return level === 1 && !weak && !isNearDeath(character) && { key: "Alpha.Refusal.notNearDeath" };
}

/** K11: all PV, for PM and a defenceless turn. */
export const ENERGY: Action<EnergyUse, EnergyUse, EnergyUse, AlphaSnapshot> = {
  ...NO_ROWS,
  plan: (snapshot, who, { picks = {} }) => ({
    plan: { picks },
    objections: [
      energyObjection(present(snapshot, who)) || [],
      energyPrice(snapshot, who, { picks }).objections,
    ].flat(),
  }),
  *roll(_snapshot, _who, plan) {
    return plan;
  },
  price(snapshot, { who }, use) {
    const { changes, tallies } = energyPrice(snapshot, who, use);
    const exposed = setStatus("defenceless", true, { flags: untilNextTurn(snapshot, present(snapshot, who)) });
    return {
      changes: pay(who, { pm: 0 }, [...changes, refill("health"), exposed, ...usualAction(snapshot, who)]),
      tallies,
    };
  },
  succeeds: () => true,
};

export const RELOAD: Rolled<unknown, AlphaSnapshot> = {
  ...NO_ROWS,
  price: (_snapshot, { who }) => ({
    changes: pay(who, { pm: 0 }, [{ op: "add", path: "system.ammoUsed", amount: -MOST_SHOTS }]),
  }),
};
