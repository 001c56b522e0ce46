/** From a click in the encounter to a group's attack, or to one NPC's. */
import type { Game } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { say } from "#host/phrases.ts";
import { refusing } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import type { PlainAttack } from "#engine/battle/fighting.ts";
import { dealTargets, PLANS, planOrder, rollVolley, type AimPlan, type Order } from "#engine/battle/volley.ts";
import { ask, choose } from "#ui/forms/ask.ts";
import { chipsField, optionsOf, selectField } from "#ui/forms/field.ts";
import { flagOf, write, actorAt } from "#host/foundry/documents.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { readCharacter, snapshotOf } from "#host/executor/snapshot.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { hasOpenNumbers } from "#host/viewer.ts";
import { fightersIn, sideOf, isUp, groupName, waitsUnseen } from "./sides.ts";
import { battlePartOf, type BattlePart } from "./part.ts";
import { volleyCard } from "./volley-card.ts";

/** What a group did last, kept on its combat: the plan, and each member's target by its combatant's id. */
interface Remembered {
  plan: AimPlan;
  targets: Record<string, string>;
}

const rememberedBy = (combat: Combat, group: readonly Combatant[]): Remembered => {
  const all = (flagOf(combat, "aims") ?? {}) as Record<string, { plan: AimPlan; target: string }>;
  const own = group.flatMap(({ id }) => (all[id ?? ""] ? [[id ?? "", all[id ?? ""]] as const] : []));
  return {
    plan: own[0]?.[1]?.plan ?? "spread",
    targets: Object.fromEntries(own.map(([id, aim]) => [id, aim?.target ?? ""])),
  };
};

/** Each member's target, by a plan. Those on one target move on together when it falls. */
function aimed(ids: readonly string[], foes: readonly string[], { plan, targets }: Remembered): string[] {
  const focus = Object.values(targets).find((target) => foes.includes(target)) ?? foes[0] ?? "";
  return plan === "focus" ? ids.map(() => focus) : dealTargets(ids, foes, plan === "assigned" ? targets : {});
}

function askAim(
  members: readonly Combatant[],
  foes: readonly Actor[],
  last: Remembered,
  title: string,
): Promise<Remembered | null> {
  const [ids, options] = [members.map(({ id }) => id ?? ""), actorOptions(foes)];
  const uuids = foes.map(({ uuid }) => uuid);
  const start = aimed(ids, uuids, { ...last, plan: "assigned" });
  const names = members.map(({ actor }) => (actor ? nameOf(subjectOf(actor)) : ""));
  return ask({
    title,
    ruleset: rulesetOf(foes[0])?.id,
    fields: [
      chipsField("plan", "Battle.Plan.label", last.plan, optionsOf(PLANS, "Battle.Plan")),
      selectField("focus", "Battle.Target", start[0] ?? "", options, { when: "plan=focus", wide: true }),
      ...names.map((label, at) =>
        selectField(`target${at}`, "Battle.Target", start[at] ?? "", options, { label, when: "plan=assigned" }),
      ),
    ],
    buttons: { attack: t("Battle.Attack") },
    read: (values) => ({
      plan: values.text("plan") as AimPlan,
      targets: Object.fromEntries(ids.map((id, at) => [id, values.text("focus") || values.text(`target${at}`)])),
    }),
    preview(chosen) {
      const all = aimed(ids, uuids, chosen);
      const odds = options.flatMap(({ value, label }) => {
        const count = all.filter((one) => one === value).length;
        return count ? { label, percent: (100 * count) / all.length, text: `×${count}` } : [];
      });
      return render("core/partials/odds", { odds });
    },
  });
}

interface Aim {
  actor: Actor;
  target: Actor;
}

const ordersFor = (part: BattlePart, attack: string, aims: readonly Aim[]): Promise<(Order & Aim)[]> =>
  Promise.all(
    aims.map(async ({ actor, target }) => {
      const together = aims.filter((one) => one.target === target).length;
      return { actor, target, who: actor.uuid, choices: await part.choices(actor, attack, target, together) };
    }),
  );

const snapshotFor = (rules: Game, aims: readonly Aim[]): Snapshot =>
  snapshotOf(
    rules,
    aims.flatMap(({ actor, target }) => [actor, target]),
  );

/** Asks the narrator about those against whom a rule objects, as when they are out of range. Null if cancelled. */
async function thoseWhoAttack(rules: Game, orders: readonly (Order & Aim)[]): Promise<readonly Aim[] | null> {
  const snapshot = snapshotFor(rules, orders);
  const reasons = orders.map((order) => refusing(() => planOrder(rules, snapshot, order)).objections[0]);
  const free = orders.filter((_order, at) => !reasons[at]);
  if (free.length === orders.length) return orders;
  const text = orders.flatMap(({ actor }, at) =>
    reasons[at] ? `${nameOf(subjectOf(actor))}: ${say(reasons[at])}` : [],
  );
  const buttons = { ...(free.length > 0 && { others: t("Battle.OnlyOthers") }), all: t("Overrule.Anyway") };
  const answer = await choose(t("Overrule.Title"), text.join(" "), buttons);
  if (answer === null) return null;
  return answer === "all" ? orders : free;
}

async function postVolley(rules: Game, attack: PlainAttack, orders: readonly (Order & Aim)[]): Promise<unknown> {
  const played = await playOut(rollVolley(rules, snapshotFor(rules, orders), orders));
  if (!played) return null;
  const rows = orders.map(({ actor, target }, at) => ({
    ...played.value.rows[at],
    attacker: subjectOf(actor),
    target: subjectOf(target),
    record: played.value.rows[at]?.record,
  }));
  const rolls = played.rolls.flatMap(({ roll, who }) =>
    hasOpenNumbers(who) || orders.some((order) => order.who === who) ? roll : [],
  );
  return postCard(volleyCard, { rolls, state: { game: rules.id, attack, rows, price: played.value.price } });
}

/** The members who can act, and whom players know of, attack together: the narrator's targets if there are any, or else as they did last. */
export async function groupAttack(
  combat: Combat,
  group: readonly Combatant[],
  attackId: string,
  asks: boolean,
): Promise<unknown> {
  const ruleset = rulesetOf(group[0]?.actor);
  const part = battlePartOf(ruleset);
  if (!ruleset || !part) return null;
  const rules = ruleset.game;
  const attackOf = (actor: Actor): PlainAttack | undefined =>
    rules.fighting.attacks(readCharacter(rules, actor)).find(({ id }) => id === attackId);
  const ready = group.filter(({ actor }) => actor && rules.canAct(readCharacter(rules, actor)) && attackOf(actor));
  const members = ready.filter(({ actor }) => actor && !waitsUnseen(actor, group));
  const actors = members.flatMap(({ actor }) => actor ?? []);
  const [first] = actors;
  const attack = first && attackOf(first);
  if (!first || !attack) throw new Refusal(ready.length ? "Battle.AllUnseen" : "Battle.NobodyStands");
  const others = fightersIn(combat).filter(
    (one) => rulesetOf(one) === ruleset && sideOf(one) !== sideOf(first) && isUp(one),
  );
  const picked = asks ? [] : others.filter((one) => targetedTokens().some(({ actor }) => actor === one));
  const foes = picked.length ? picked : others;
  if (!foes.length) throw new Refusal("Battle.NoTargets");
  if (asks && actors.length === 1) return part.attack(first, attackId, undefined);

  const last = rememberedBy(combat, members);
  const title = `${groupName(subjectOf(first))}: ${attack.name ?? (attack.label && t(attack.label))}`;
  const chosen = asks ? await askAim(members, foes, last, title) : last;
  if (!chosen) return null;
  const ids = members.map(({ id }) => id ?? "");
  // One who attacks alone stays on its target.
  const targets = aimed(
    ids,
    foes.map(({ uuid }) => uuid),
    actors.length === 1 ? { ...chosen, plan: "assigned" } : chosen,
  );
  await write(
    combat,
    Object.fromEntries(
      ids.map((id, at) => [`flags.${SYSTEM_ID}.aims.${id}`, { plan: chosen.plan, target: targets[at] }]),
    ),
  );
  if (actors.length === 1) return part.attack(first, attackId, actorAt(targets[0]) ?? undefined);

  const aims = actors.flatMap((actor, at): Aim[] => {
    const target = actorAt(targets[at]);
    return target ? [{ actor, target }] : [];
  });
  const able = await thoseWhoAttack(rules, await ordersFor(part, attackId, aims));
  return able && postVolley(rules, attack, await ordersFor(part, attackId, able));
}
