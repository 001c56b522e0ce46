/** An encounter's treasure and award, as a fight's summary offers them. Its ledger tells what has been given. */
import { partsGiven } from "#ui/cards/lines.ts";
import type { Receipt } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Phrase } from "#engine/text.ts";
import type { Card } from "#host/cards/card.ts";
import { formatMoney } from "#host/coins.ts";
import { receiptsOf } from "#host/executor/receipts.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { isStash } from "#host/stash.ts";
import type { Subject } from "#host/subject.ts";
import { formatNumber, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { battlePartOf } from "../part.ts";
import { encountersIn } from "./in-combat.ts";
import type { Row } from "./model.ts";

export interface Rewards {
  treasure: Row[];
  money: number;
  award: number;
}

export interface RewardedState {
  game: string;
  /** `heroes` are those who fought. */
  rewards?: Rewards & { heroes: Subject[] };
  /** The narrator has chosen not to give what is left. */
  waived?: boolean;
}

export const TREASURE = "treasure";

export const awardKey = (index: number): string => `award${index}`;

export const gameOfCard = ({ state }: Card<RewardedState>): Ruleset | undefined =>
  rulesets.find(({ id }) => id === state.game);

/** Those of all the encounters in a combat, together. Undefined if they come to nothing. */
export function rewardsIn(combat: Combat): Rewards | undefined {
  const all = encountersIn(combat).map(({ rewards }) => rewards);
  const sumOf = (name: "money" | "award"): number => all.reduce((sum, one) => sum + one[name], 0);
  const rewards = { treasure: all.flatMap(({ treasure }) => treasure), money: sumOf("money"), award: sumOf("award") };
  return rewards.treasure.length || rewards.money || rewards.award ? rewards : undefined;
}

const treasureText = ({ treasure, money }: Pick<Rewards, "treasure" | "money">): string =>
  [
    ...treasure.map(({ name, count }) => (count > 1 ? `${formatNumber(count)} × ${name}` : name)),
    ...(money ? [formatMoney(money)] : []),
  ].join(", ");

const awardText = (card: Card<RewardedState>): string =>
  battlePartOf(gameOfCard(card))?.award.text(card.state.rewards?.award ?? 0) ?? "";

/** What has been given, for everyone to read. */
export function rewardLines(card: Card<RewardedState>): string[] {
  const { rewards } = card.state;
  if (!rewards) return [];
  const awarded = rewards.heroes.some((_hero, index) => card.applied(awardKey(index)));
  return partsGiven(
    card.applied(TREASURE) && t("Encounter.Found", { treasure: treasureText(rewards) }),
    awarded && t("Encounter.Awarded", { amount: awardText(card) }),
  );
}

function leftToGive(card: Card<RewardedState>): { treasure: boolean; award: boolean } {
  const { treasure = [], money = 0, award = 0, heroes = [] } = card.state.rewards ?? {};
  return {
    treasure: (treasure.length > 0 || money > 0) && !card.applied(TREASURE),
    award: award > 0 && heroes.some(({ uuid }, index) => actorAt(uuid) && !card.applied(awardKey(index))),
  };
}

export const hasRewardsLeft = (card: Card<RewardedState>): boolean =>
  !card.state.waived && Object.values(leftToGive(card)).includes(true);

/** Players learn of neither until it is given. */
export function rewardsView(card: Card<RewardedState>): object {
  const { rewards, waived } = card.state;
  if (!rewards) return {};
  const told = { stash: Boolean(card.applied(TREASURE)), given: rewardLines(card) };
  if (!isNarrator()) return told;
  if (!hasRewardsLeft(card)) return { ...told, waived };
  const { treasure, award } = leftToGive(card);
  return {
    ...told,
    waives: true,
    treasure: treasure && treasureText(rewards),
    award: award && t("Encounter.GiveAward", { amount: awardText(card) }),
  };
}

/** The coins and the units of gear that someone holds. */
const wealthOf = ({ system, items }: Character): number =>
  items.reduce((sum, item) => sum + Number(item.system.quantity ?? 0), system.money);

const worthOf = ({ steps }: Receipt): number =>
  steps.reduce((sum, step) => {
    if (step.op === "add") return /money|quantity/.test(step.path) ? sum + step.to - step.from : sum;
    return step.op === "create" && step.name === "Item" ? sum + Number(step.data.system.quantity ?? 0) : sum;
  }, 0);

/** An undo takes a treasure back from the stash alone, so what has left the stash would be there twice if given again. */
export function objectionToTakingBack(actor: Actor, after: Character): Phrase | undefined {
  const rules = isStash(actor) && rulesetOf(actor)?.game;
  if (!rules) return undefined;
  const treasures = receiptsOf(actor).filter(({ id, undone }) => !undone && id.includes(`.${TREASURE}.`));
  const takenBack = wealthOf(readCharacter(rules, actor)) - wealthOf(after);
  const isWhole = !treasures.length || treasures.some((receipt) => worthOf(receipt) === takenBack);
  return isWhole ? undefined : { key: "Encounter.PartlyTaken" };
}
