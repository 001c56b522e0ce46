import { awardChanges } from "#alpha/experience/rules/experience.ts";
import { withLabelledTerms } from "#alpha/migration/rules/card-terms.ts";
import { checked } from "#ui/actions/form.ts";
import type { BattlePart } from "#features/battle/part.ts";
import { attackForm } from "#alpha/attack/form.ts";
import { set } from "#engine/change.ts";
import type { Feature } from "#host/feature.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { editByHand } from "#host/executor/by-hand.ts";
import { pendingFor, showPending } from "#features/pending/section.ts";
import { t } from "#host/text.ts";
import { postAttack } from "#alpha/attack/attack.ts";
import { attackTeller } from "#alpha/attack/view.ts";
import { button } from "#alpha/character/buttons.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { lazy } from "#host/lazy.ts";
import type { AttackRecord } from "#alpha/attack/rules/make-attack.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { pvOf } from "#alpha/character/rules/fallen.ts";

const askRest = lazy(() => import("#alpha/rest/start.ts"), "askRest");

/** A minion at 0 PV that has made no death test, and owes none. */
function isSpared(actor: Actor): boolean {
  const character = alphaCharacter(actor);
  const { extra, death } = character.system;
  return Boolean(extra) && !pvOf(character) && death.state === "none" && !death.owed.length;
}

async function callForTest(actor: Actor): Promise<void> {
  const waiting = pendingFor(actor).map(({ key }) => key);
  await editByHand(actor, [set("system.death.owed", [foundry.utils.randomID()])]);
  await showPending(actor, pendingFor(actor).find(({ key }) => !waiting.includes(key))?.key);
}

const minion: Section = {
  tab: "main",
  order: 13,
  render(view) {
    const { actor, editing } = view;
    if (alphaData(actor).isHero) return "";
    if (editing)
      return block(view, {
        fields: [schemaField(actor, "extra", t("Alpha.Minion.Is"), { wide: true, hint: t("Alpha.Minion.Hint") })],
      });
    return isSpared(actor) && game.user.isGM
      ? block(view, { buttons: [button("callForTest", "skull", t("Alpha.Minion.Test"))] })
      : "";
  },
  actions: { callForTest: ({ actor }) => isSpared(actor) && callForTest(actor) },
};

const battle: BattlePart<AttackRecord> = {
  ...attackTeller,
  award: {
    label: "Alpha.Pe.Award",
    unit: "Alpha.Pe.Short",
    text: (amount) => `${amount} ${t("Alpha.Pe.Short")}`,
    changes: awardChanges,
  },
  upgradeTo3: withLabelledTerms,
  choices(actor, id, target) {
    const form = attackForm(actor);
    return form.forRules(checked(form, { ranged: id === "ranged", targets: [target] }))[1];
  },
  attack: (actor, id, target) =>
    postAttack(actor, { ranged: id === "ranged", configure: !target, ...(target && { targets: [target] }) }),
  simulation: async () => (await import("./rules/simulation.ts")).SIMULATION,
  tests: CHARACTERISTICS.map((id) => ({ id, label: `Alpha.Characteristic.${id}` })),
  extras: (actor) =>
    isSpared(actor) ? [{ label: "Alpha.Minion.Test", icon: "skull", run: () => callForTest(actor) }] : [],
};

export default {
  battle,
  sections: [minion],
  aftermath: [{ label: "Alpha.Rest.Action", icon: "bed", order: 10, run: ({ heroes }) => askRest(heroes) }],
} satisfies Feature;
