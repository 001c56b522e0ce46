/** The commands of a fight's summary, on the executor. */
import { checkRoom, receiving } from "#engine/belongings/transfer.ts";
import type { Possession } from "#engine/character.ts";
import { newStack } from "#features/belongings/money.ts";
import { characterAt, finishWrites, readWhole } from "#features/belongings/parcels.ts";
import { documentAt } from "#features/grants/library.ts";
import { carriedOf } from "#host/data/carried.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { Refusal } from "#host/notices.ts";
import { ensureStash, stashSubject } from "#host/stash.ts";
import { battlePartOf } from "../part.ts";
import type { Row } from "./model.ts";
import { awardKey, gameOfCard, TREASURE, type RewardedState } from "./rewards.ts";

export async function gearOfRow({ uuid }: Row): Promise<Item | undefined> {
  const found = await documentAt(uuid);
  return found instanceof foundry.documents.Item && carriedOf(found) ? found : undefined;
}

function goodsOf(item: Item, quantity: number): Possession {
  const whole = readWhole(item);
  const stored = { ...newStack(item, quantity), system: undefined };
  return { ...whole, system: { ...whole.system, quantity }, stored };
}

/** Puts the treasure in the party's stash. The narrator may go on without an item that is gone. */
export async function giveTreasure(card: EditableCard<RewardedState>): Promise<void> {
  const [ruleset, { rewards }] = [gameOfCard(card), card.state];
  if (!ruleset || !rewards) throw new Refusal("Notice.BadRequest");
  if (card.applied(TREASURE)) return;
  const { money } = rewards;
  const found: { row: Row; item: Item }[] = [];
  for (const row of rewards.treasure) {
    const item = await gearOfRow(row);
    if (item) found.push({ row, item });
    else card.refuse("Encounter.Missing", { name: row.name });
  }
  await ensureStash(ruleset);
  const subject = stashSubject(ruleset);
  const stash = card.reach(subject);
  await finishWrites(stash);
  checkRoom(characterAt(stash), money);
  const goods = found.map(({ row, item }) => goodsOf(item, row.count));
  const changes = receiving(characterAt(stash), { to: stash.uuid, money, goods });
  rewards.treasure = found.map(({ row }) => row);
  const note = { key: "Encounter.Received" } as const;
  await apply(card, [{ who: stash.uuid, key: TREASURE, changes, note }], [subject]);
}

export async function giveAward(card: EditableCard<RewardedState>): Promise<void> {
  const [part, { rewards }] = [battlePartOf(gameOfCard(card)), card.state];
  if (!part || !rewards) throw new Refusal("Notice.BadRequest");
  const changes = part.award.changes(rewards.award);
  const applications = rewards.heroes.map(({ uuid: who }, index) => ({ who, key: awardKey(index), changes }));
  await apply(card, applications, rewards.heroes);
}
