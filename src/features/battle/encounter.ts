/** The running fight, for the narrator's panel. */
import { Refusal } from "#host/notices.ts";
import { effectName } from "#host/conditions.ts";
import { characterOf } from "#host/data/character.ts";
import { ask } from "#ui/forms/ask.ts";
import { drawOr } from "#ui/faults.ts";
import { selectField } from "#ui/forms/field.ts";
import { actorAt, openSheet } from "#host/foundry/documents.ts";
import { gameOf, powersFor } from "#features/powers/held.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { runPower } from "#features/powers/start.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { poolsInUse } from "#ui/sheets/actor-context.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { pendingFor } from "#features/pending/section.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { plural, t } from "#host/text.ts";
import { fightInScene, rollAndBegin } from "./begin.ts";
import { byNumber, isUp, groupName, sideOf, groupsOf, beatenSide, waitsUnseen } from "./sides.ts";
import { copyFight } from "./summary.ts";
import { endFight } from "./end-fight.ts";
import { battlePartOf } from "./part.ts";
import { toldPowers } from "./told-powers.ts";
import { groupAttack } from "./volley.ts";

const keyOf = (group: readonly Combatant[]): string => group[0]?.id ?? "";

function memberView(actor: Actor, id: string | null): object {
  const faulty = (): object => ({ states: [`${t("Fault.Label")} ${t("Fault.Character")}`] });
  const subject = subjectOf(actor);
  return {
    id,
    uuid: actor.uuid,
    name: nameOf(subject),
    unseen: subject.unseen,
    ...drawOr(() => stateView(actor), faulty),
  };
}

function stateView(actor: Actor): object {
  const extras = battlePartOf(rulesetOf(actor))?.extras?.(actor) ?? [];
  return {
    down: !isUp(actor),
    pools: poolsInUse(actor),
    states: actor.effects.filter(({ active }) => active).map(effectName),
    pending: pendingFor(actor).map(({ key, label }) => ({ key, label })),
    extras: extras.map(({ label, icon }, index) => ({ text: t(label), icon, index })),
  };
}

function movesView(actor: Actor): object {
  const rules = gameOf(actor);
  const acts = !actor.hasPlayerOwner && isUp(actor);
  return {
    attacks: (acts ? rules.fighting.attacks(readCharacter(rules, actor)) : []).map(({ id, name: own, label }) => ({
      id,
      text: own ?? (label && t(label)),
    })),
    powers: (acts ? powersFor(actor) : []).map(({ key: id, name: text, held }) => ({
      id,
      text,
      hint: sentenceOf(rules.vocabulary, held.rule),
    })),
  };
}

function groupView(combat: Combat, group: readonly Combatant[], unfolded: ReadonlySet<string>): object {
  const actors = group.flatMap(({ actor }) => actor ?? []);
  const actor = (actors.find(isUp) ?? actors[0]) as Actor;
  const [key, several] = [keyOf(group), group.length > 1];
  const name = several ? `${groupName(subjectOf(actor))} ×${group.length}` : nameOf(subjectOf(actor));
  const members = byNumber(group).flatMap((one) => (one.actor ? memberView(one.actor, one.id) : []));
  const waiting = actors.filter((one) => isUp(one) && waitsUnseen(one, group)).length;
  return {
    key,
    name,
    several,
    members,
    img: actor.img,
    side: sideOf(actor),
    initiative: group[0]?.initiative ?? "–",
    current: combat.started && group.some(({ id }) => id === combat.combatant?.id),
    down: !actors.some(isUp),
    open: unfolded.has(key),
    standing: t("Battle.Standing", { count: actors.filter(isUp).length }),
    waiting: waiting > 0 && plural("Battle.Waiting", waiting),
    pips: actors.flatMap((one) => characterOf(one)?.health ?? []).map(({ value, max }) => (100 * value) / max),
    ...drawOr(
      () => ({ ...movesView(actor), told: toldPowers(actor, key, unfolded) }),
      () => ({ attacks: [], powers: [], told: [] }),
    ),
  };
}

export function encounterView(unfolded: ReadonlySet<string>): object {
  const { combat } = game;
  const groups = combat ? groupsOf(combat.turns) : [];
  if (!combat || !groups.length) return { scene: Boolean(game.scenes.current?.tokens.size) };
  return {
    ruleset: rulesetOf(groups[0]?.[0]?.actor)?.id,
    round: combat.started && t("Battle.Round", { round: combat.round }),
    rolls: !combat.started || combat.combatants.some(({ initiative }) => initiative === null),
    over: combat.started && beatenSide(combat) !== undefined,
    groups: groups.map((group) => groupView(combat, group, unfolded)),
  };
}

/** Past the rest of this group, and past any NPCs that are down. Each turn still starts and ends. */
async function nextGroup(combat: Combat): Promise<void> {
  const own = groupsOf(combat.turns).find((group) => group.some(({ id }) => id === combat.combatant?.id)) ?? [];
  const { round } = combat;
  for (let left = combat.turns.length; left > 0; left--) {
    await combat.nextTurn();
    const { combatant } = combat;
    const passes =
      (combatant && own.includes(combatant) && combat.round === round) ||
      (combatant?.actor && !combatant.actor.hasPlayerOwner && !isUp(combatant.actor));
    if (!passes) return;
  }
}

async function askCopy(combat: Combat): Promise<unknown> {
  const rounds = Array.from({ length: combat.round }, (_, at) => combat.round - at).map((round) => ({
    value: String(round),
    label: t("Battle.Round", { round }),
  }));
  const round = await ask({
    title: t("Forum.Title"),
    fields: [
      selectField(
        "round",
        "Battle.Which",
        String(combat.round),
        [...rounds, { value: "0", label: t("Battle.WholeFight") }],
        { wide: true },
      ),
    ],
    buttons: { go: t("Dialog.Continue") },
    read: (values) => Number(values.text("round")),
  });
  return round === null ? null : copyFight(combat.id ?? "", round);
}

/** What a button of the encounter does. */
export async function onEncounter({ does, key, id = "", uuid, index }: DOMStringMap, event: Event): Promise<unknown> {
  const { combat } = game;
  if (does === "forecast") return (await import("./forecast-window.ts")).openForecast();
  if (does === "scene") return fightInScene();
  if (!combat) return null;
  const group = byNumber(groupsOf(combat.turns).find((one) => keyOf(one) === key) ?? []);
  const actor = actorAt(uuid);
  switch (does) {
    case "roll":
      return rollAndBegin(combat);
    case "next":
      return nextGroup(combat);
    case "end":
      return endFight(combat);
    case "copy":
      return askCopy(combat);
    case "attack":
    case "aim":
      return groupAttack(combat, group, id, does === "aim");
    case "sheet":
      return openSheet(actor);
    case "extra":
      return actor && battlePartOf(rulesetOf(actor))?.extras?.(actor)[Number(index)]?.run();
    default: {
      // Of copies, the first that still can.
      const standing = group.flatMap((one) => (one.actor && isUp(one.actor) ? one.actor : []));
      const able = standing.filter((one) => !waitsUnseen(one, group));
      if (standing.length && !able.length) throw new Refusal("Battle.AllUnseen");
      const user =
        able.find((one) =>
          powersFor(one).some((power) => power.key === id && power.usable && !power.price.objections.length),
        ) ?? able[0];
      return user && runPower(user, id, { event });
    }
  }
}
