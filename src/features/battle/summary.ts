/** The end of a fight: the offer to end it, and what it came to. */
import { isStanding } from "#engine/character.ts";
import { lazy } from "#host/lazy.ts";
import { isHero } from "./at-hand.ts";
import { encountersIn, takeBackConditions } from "./encounters/in-combat.ts";
import { hasRewardsLeft, rewardLines, rewardsIn, rewardsView, type RewardedState } from "./encounters/rewards.ts";
import { battlePartOf } from "./part.ts";
import { endFight } from "./end-fight.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { createCard } from "#host/cards/create.ts";
import { stableId } from "#engine/json.ts";
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import { damageOf, type Damage } from "#engine/battle/damage-totals.ts";
import type { Aftermath, Feature } from "#host/feature.ts";
import { actorAt, flagOf } from "#host/foundry/documents.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { callMacro } from "#host/macros.ts";
import { Refusal } from "#host/notices.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { featuresOf, rulesets, rulesetOf } from "#host/ruleset.ts";
import { knowsOf, nameOf } from "#host/subject.ts";
import { t, plural } from "#host/text.ts";
import { seesNumbers, isNarrator } from "#host/viewer.ts";
import { accountOf, type Member } from "./account.ts";
import { groupName, fightersIn, beatenSide, sideOf } from "./sides.ts";

const giveTreasure = lazy(() => import("./encounters/give.ts"), "giveTreasure");
const giveAward = lazy(() => import("./encounters/give.ts"), "giveAward");

interface SummaryState extends RewardedState {
  fight: string;
  /** Null on the offer. */
  rounds: number | null;
  /** `dealtInSight` leaves out what was dealt to those whom players never knew of. */
  rows: (Damage & Member & { dealtInSight?: number })[];
}

/** A figure is null where it is a secret. */
interface SummaryRow {
  name: string;
  count: number;
  dealt: number | null;
  taken: number | null;
  fell: number;
}

/** An encounter's own award takes the place of the button that asks for one. */
function aftermathOf({ state }: Card<SummaryState>): Aftermath[] {
  const ruleset = rulesets.find(({ id }) => id === state.game);
  return featuresOf(ruleset)
    .flatMap(({ aftermath }) => aftermath ?? [])
    .filter(({ label }) => !state.rewards?.award || label !== battlePartOf(ruleset)?.award.label)
    .sort((a, b) => a.order - b.order);
}

/** Copies that players cannot tell apart by their numbers make one row. What an NPC lost is its own secret, and so is what that adds up to. */
function summaryRows({ state }: Card<SummaryState>): SummaryRow[] {
  const seen = state.rows.filter(({ subject, unseen }) => knowsOf({ unseen, ...subject }));
  // A figure that counted the unseen, or a "?" that only they account for, would tell of them.
  const exact = seen.length < state.rows.length && seen.every(({ dealtInSight }) => dealtInSight !== undefined);
  const keyOf = ({ side, subject }: SummaryState["rows"][number]): string =>
    side === "heroes" ? subject.uuid : groupName(subject);
  return [...new Set(seen.map(keyOf))].flatMap((key) => {
    const rows = seen.filter((row) => keyOf(row) === key);
    const [first] = rows;
    if (!first) return [];
    const sumOf = (name: "dealt" | "dealtInSight" | "taken" | "fell"): number =>
      rows.reduce((sum, row) => sum + Number(row[name]), 0);
    const open = (side: Side): boolean =>
      (exact ? seen : state.rows).every((row) => row.side !== side || seesNumbers(row.subject.uuid));
    return {
      name: rows.length > 1 ? `${groupName(first.subject)} ×${rows.length}` : nameOf(first.subject),
      dealt: open(first.side === "heroes" ? "foes" : "heroes") ? sumOf(exact ? "dealtInSight" : "dealt") : null,
      taken: rows.every(({ subject }) => seesNumbers(subject.uuid)) ? sumOf("taken") : null,
      count: rows.length,
      fell: sumOf("fell"),
    };
  });
}

/** A row as a line of a post. What is zero or a secret is left out, and so is a row with nothing else. */
function rowLine({ name, count, dealt, taken, fell }: SummaryRow): string[] {
  const told = partsGiven(
    dealt && t("Battle.Told.Dealt", { dealt }),
    taken && t("Battle.Told.Taken", { taken }),
    fell && (count > 1 ? plural("Battle.Told.Fallen", fell) : t("Battle.Told.Fell")),
  );
  return told.length ? [`${name}: ${told.join(", ")}`] : [];
}

function cellsOf({ name, count, dealt, taken, fell }: SummaryRow): object {
  const fallen = count > 1 ? fell : t("Battle.Yes");
  return { name, dealt: dealt ?? "?", taken: taken ?? "?", fell: fell ? fallen : "" };
}

export const summaryCard: CardKind<SummaryState> = {
  type: "core-summary",
  template: "core/summary-card",
  title: ({ state }) => t(state.rounds === null ? "Battle.Over" : "Battle.Summary"),
  report(card) {
    const { rounds } = card.state;
    if (rounds === null) return { result: t("Battle.SideDown") };
    const result = plural("Battle.Rounds", rounds);
    return { result, notes: [result, ...summaryRows(card).flatMap(rowLine), ...rewardLines(card)] };
  },
  watches: ({ state }) => (state.rounds === null ? [state.fight] : []),
  view(card) {
    const { game: ruleset, fight, rounds } = card.state;
    if (rounds === null) return { ruleset, offer: true, ends: isNarrator() && game.combats.has(fight) };
    const buttons = isNarrator() ? aftermathOf(card).map(({ label, icon }) => ({ icon, text: t(label) })) : [];
    return {
      ruleset,
      rounds: plural("Battle.Rounds", rounds),
      rows: summaryRows(card).map(cellsOf),
      buttons,
      narrator: isNarrator(),
      ...rewardsView(card),
    };
  },
  outlivesChat: true,
  isOpen: hasRewardsLeft,
  commands: {
    treasure: { may: narratorOnly, run: giveTreasure },
    award: { may: narratorOnly, run: giveAward },
    waive: { may: narratorOnly, run: ({ state }, { waived }) => void (state.waived = waived === "true") },
  },
  /** A card that is undone as a whole loses its buttons, so a copy of it offers the rewards again. */
  async onUndo(card) {
    if (card.voided) await card.follow("again", summaryCard, { state: card.state });
  },
  clicks: {
    stash: ({ state }) => callMacro(undefined, "openStash", state.game),
    end: ({ state }) => endFight(game.combats.get(state.fight)),
    copy: ({ state }) => copyFight(state.fight),
    after(card, { index }) {
      requireNarrator();
      const actorsOf = (test: (row: SummaryState["rows"][number]) => boolean): Actor[] =>
        card.state.rows.filter(test).flatMap(({ subject }) => actorAt(subject.uuid) ?? []);
      const heroes = actorsOf(({ side }) => side === "heroes").filter(isHero);
      return aftermathOf(card)[Number(index)]?.run({
        heroes,
        fallen: actorsOf(({ side, down }) => side === "foes" && down),
      });
    },
  },
};

/** Copies a fight's cards, or one round's, as one post. */
export function copyFight(fight: string, round?: number): Promise<unknown> {
  const messages = game.messages.filter((message) => {
    const [id, at] = String(flagOf(message, "fight")).split(".");
    return cardOf<SummaryState>(message)?.state.fight === fight
      ? !round && !message.whisper.length
      : id === fight && (!round || Number(at) === round);
  });
  if (!messages.length) throw new Refusal("Battle.NothingToCopy");
  return callMacro(undefined, "copyForForum", messages, {
    title: round ? t("Battle.Round", { round }) : t("Battle.Fight"),
  });
}

export async function postSummary(combat: Combat): Promise<void> {
  const ruleset = rulesetOf(fightersIn(combat)[0]) ?? rulesets.find(({ id }) => id === encountersIn(combat)[0]?.game);
  const id = stableId(`${combat.id}.summary`);
  if (!ruleset || game.messages.has(id)) return;
  const { members, losses } = accountOf(combat);
  const inSight = losses.filter(({ who }) => !members.some(({ subject, unseen }) => unseen && subject.uuid === who));
  const rows = SIDES.flatMap((side) => members.filter((member) => member.side === side)).map((member) => {
    const damage = damageOf(member.subject.uuid, losses);
    const dealtInSight = damageOf(member.subject.uuid, inSight).dealt;
    return { ...member, ...damage, dealtInSight, fell: damage.fell || member.down };
  });
  const state: SummaryState = { game: ruleset.id, fight: combat.id ?? "", rounds: combat.round, rows };
  const rewards = rewardsIn(combat);
  const heroes = members.map(({ subject }) => subject).filter(({ uuid }) => [actorAt(uuid) ?? []].flat().some(isHero));
  if (rewards) state.rewards = { ...rewards, heroes };
  await createCard(summaryCard, { mode: "public", state }, id);
}

/** Before a combat is deleted, so that a tab that closes meanwhile loses nothing that only the combat knew of. */
export async function closeEncounters(combat: Combat): Promise<void> {
  await takeBackConditions(combat);
  if (combat.round && rewardsIn(combat)) await postSummary(combat);
}

/** A duel's end needs no telling. */
export const isBattle = (combat: Combat): boolean => combat.started && accountOf(combat).members.length > 2;

export const offerEnd: Feature["onChange"] = async ({ actor, before, after }, follow) => {
  const combat = isStanding(before) && !isStanding(after) ? combatOf(actor) : undefined;
  const ruleset = rulesetOf(actor);
  if (!combat || !ruleset || !game.user.isGM || beatenSide(combat) !== sideOf(actor) || !isBattle(combat)) return;
  // Several may fall to one card.
  const offered = game.messages.contents
    .slice(-fightersIn(combat).length)
    .map((message) => cardOf(message, summaryCard));
  if (offered.some((card) => card && !card.voided && card.state.fight === combat.id)) return;
  await follow("over", summaryCard, {
    mode: "gm",
    state: { game: ruleset.id, fight: combat.id ?? "", rounds: null, rows: [] },
  });
};
