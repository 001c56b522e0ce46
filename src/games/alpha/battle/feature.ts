import { set } from "#engine/change.ts";
import type { RowView, BattlePart, Feature } from "#host/feature.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { reactionView } from "#features/powers/picks.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { editByHand } from "#host/executor/by-hand.ts";
import { pendingFor, showPending } from "#features/pending/section.ts";
import { t, percent } from "#host/text.ts";
import { controls, seesNumbers } from "#host/viewer.ts";
import { postAttack } from "#alpha/attack/attack.ts";
import { verdictOf } from "#alpha/attack/view.ts";
import { button } from "#alpha/character/buttons.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaSnapshot, alphaCharacter } from "#alpha/data/snapshot.ts";
import { askRest } from "#alpha/rest/start.ts";
import { isStruck, type AttackRecord } from "#alpha/attack/rules/make-attack.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { canDodge } from "#alpha/attack/rules/defence-dice.ts";
import { incomingAt, gatherDefence, reactionsTo, type TargetRecord } from "#alpha/attack/rules/defend.ts";
import { pvOf } from "#alpha/character/rules/fallen.ts";
import { testOdds } from "#alpha/rules/test-table.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

function choicesFor(record: AttackRecord, target: TargetRecord): RowView["choices"] {
  const { who } = target;
  if (!actorAt(who) || !controls(who)) return [];
  const [snapshot, coming] = [alphaSnapshot(who, record.by), incomingAt(record, target)];
  const { tests } = gatherDefence(snapshot, who, coming);
  const dodge = {
    choice: "dodge",
    text: t("Alpha.Attack.Dodge", { chance: percent(testOdds({ value: tests.dodge }).success) }),
  };
  const reactions = target.returnedBy ? [] : reactionsTo(snapshot, who, coming);
  return [
    ...(canDodge(tests) ? [dodge] : []),
    { choice: "none", text: t("Alpha.Attack.Defend") },
    ...reactions.map((offer) => ({ ...reactionView(VOCABULARY, offer), choice: offer.key })),
  ];
}

function row(record: AttackRecord): RowView {
  const [target, back] = record.targets;
  const fa = `${t("Alpha.Attack.FA")} ${record.forces[0]?.total}`;
  const waiting = record.targets.find(({ defence }) => !defence);
  const fd = target && seesNumbers(target.who) && target.defence?.blows[0]?.fd.total;
  return {
    sum: typeof fd === "number" ? `${fa} × ${t("Alpha.Attack.FD")} ${fd}` : fa,
    verdict: target ? verdictOf(record, target) : "",
    tone: !target?.defence ? "" : isStruck(record, target) ? "success" : "failure",
    tags: [
      ...(record.forces[0]?.critical ? [t("Alpha.Attack.Critical")] : []),
      ...(target?.defence?.reaction && seesNumbers(target.who) ? [target.defence.reaction.name] : []),
      ...(back ? [`${t("Alpha.Attack.Returned")}: ${verdictOf(record, back)}`] : []),
    ],
    choices: waiting ? choicesFor(record, waiting) : [],
  };
}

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
  row,
  attack: (actor, id, target) =>
    postAttack(actor, { ranged: id === "ranged", configure: !target, ...(target && { targets: [target] }) }),
  tests: CHARACTERISTICS.map((id) => ({ id, label: `Alpha.Characteristic.${id}` })),
  extras: (actor) =>
    isSpared(actor) ? [{ label: "Alpha.Minion.Test", icon: "skull", run: () => callForTest(actor) }] : [],
};

export default {
  battle,
  sections: [minion],
  aftermath: [{ label: "Alpha.Rest.Action", icon: "bed", order: 10, run: ({ heroes }) => askRest(heroes) }],
} satisfies Feature;
