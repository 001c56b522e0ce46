/**
 * A fight's account, kept on its combat as it happens: who took part, and each loss of health. Each loss has a flag of
 * its own, so a write does not grow with the fight, a repeat changes nothing, and an undo takes it off again.
 */
import { isHidden } from "#ui/party.ts";
import { lossIn, type Loss } from "#engine/battle/damage-totals.ts";
import type { Side } from "#engine/battle/fighting.ts";
import type { Receipt } from "#engine/change.ts";
import { stableId } from "#engine/json.ts";
import { cardIdOf, type Write } from "#engine/play.ts";
import { blowOf } from "#engine/powers/due.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { cardOf } from "#host/cards/card.ts";
import { patchOf } from "#host/cards/patch.ts";
import { enqueue } from "#host/executor/queue.ts";
import { receiptsOf } from "#host/executor/receipts.ts";
import { planned } from "#host/executor/store.ts";
import { isExecutor } from "#host/executor/tabs.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { subjectOf, type Subject } from "#host/subject.ts";
import { fightersIn, isUp, sideOf } from "./sides.ts";

/** A fighter as it last was in the fight. */
export interface Member {
  subject: Subject;
  side: Side;
  down: boolean;
  /** Players never knew of it. */
  unseen: boolean;
}

/** A loss that was undone is null. */
type Losses = Record<string, Loss | null>;

type Account = { members: Record<string, Member>; losses: Losses };

const storedOn = (combat: Combat): Account => ({
  members: {},
  losses: {},
  ...(flagOf(combat, "account") as Partial<Account> | undefined),
});

/** A lasting effect's damage is its user's, and any other is its card's subject's. */
function authorOf({ id }: Receipt): string | undefined {
  const card = cardOf<{ origins?: { who: string }[]; uses?: { user: string }[] }>(game.messages.get(cardIdOf(id)));
  const user = card?.state.uses?.[0]?.user;
  return user && user !== card?.subject?.uuid ? user : (card?.state.origins?.[0]?.who ?? card?.subject?.uuid);
}

/** The losses in those of some receipts that are of a fight. Who dealt one is remembered, since its card may go. */
function lossesIn(combat: Combat, receipts: readonly Receipt[]): Losses {
  const [stored, losses]: [Losses, Losses] = [storedOn(combat).losses, {}];
  for (const receipt of receipts.filter(({ fight }) => fight === combat.id)) {
    const key = stableId(`${receipt.actor}.${receipt.id}`);
    const [earlier, loss] = [stored[key], !receipt.undone && lossIn(receipt)];
    if (loss) {
      const by = earlier?.by ?? blowOf(receipt)?.by ?? authorOf(receipt) ?? "";
      losses[key] = { ...loss, who: receipt.actor, by };
    } else if (earlier) losses[key] = null;
  }
  return losses;
}

const memberOf = (actor: Actor): Member => ({
  subject: subjectOf(actor),
  side: sideOf(actor),
  down: !isUp(actor),
  unseen: isHidden(actor),
});

/** The stored account, with the fighters as they are now and some more losses. */
function accountWith(combat: Combat, more: Losses): Account {
  const { members, losses } = storedOn(combat);
  const present = fightersIn(combat).map((actor) => {
    const [key, now] = [stableId(actor.uuid), memberOf(actor)];
    const before = members[key];
    // One who has been seen is remembered as it was seen.
    return [key, now.unseen && before && !before.unseen ? { ...before, down: now.down } : now] as const;
  });
  return { members: { ...members, ...Object.fromEntries(present) }, losses: { ...losses, ...more } };
}

/** A loss with no receipt. With no narrator online it is kept on whoever had it. */
type Typed = { fight: string; key: string; loss: Loss };

const typedOn = (actor: Actor): Typed[] =>
  (JSON.parse(String(flagOf(actor, "losses") ?? "[]")) as Typed[]).filter(
    ({ fight, loss }) => loss.who === actor.uuid && game.combats.has(fight),
  );

/** The fighters also tell of what happened while no narrator was there to write the combat. */
function lossesOnFighters(combat: Combat): Losses {
  const typed = fightersIn(combat)
    .flatMap(typedOn)
    .filter(({ fight }) => fight === combat.id);
  const received = lossesIn(combat, fightersIn(combat).flatMap(receiptsOf));
  return { ...received, ...Object.fromEntries(typed.map(({ key, loss }) => [key, loss])) };
}

/** All of a fight so far. Those who are still in it come first, in turn order. */
export function accountOf(combat: Combat): { members: Member[]; losses: Loss[] } {
  const { members, losses } = accountWith(combat, lossesOnFighters(combat));
  const order = new Set([...fightersIn(combat).map(({ uuid }) => stableId(uuid)), ...Object.keys(members)]);
  return {
    members: [...order].flatMap((key) => members[key] ?? []),
    losses: Object.values(losses).filter((loss) => loss !== null),
  };
}

async function storeAccount(combat: Combat, more: Losses): Promise<void> {
  const account = game.combats.has(combat.id ?? "") ? patchOf(storedOn(combat), accountWith(combat, more)) : {};
  if (Object.keys(account).length) await write(combat, { flags: { [SYSTEM_ID]: { account } } });
}

const unstored = new Map<Combat, Losses>();

/** Stores the account once the task in hand is done, so that a blow does not wait for it and many blows share a write. */
export function keepAccount(combat: Combat, losses: Losses = {}): void {
  if (!isExecutor() || !combat.started) return;
  const waiting = unstored.get(combat);
  unstored.set(combat, Object.assign(waiting ?? {}, losses));
  if (waiting) return;
  enqueue(() => {
    const all = unstored.get(combat) ?? {};
    unstored.delete(combat);
    return storeAccount(combat, all);
  }).catch(console.error);
}

/** Enters a write in the account. One with no receipt, such as typed damage, is nobody's blow. */
export async function countWrite(made: Write & { actor: Actor }): Promise<void> {
  const { actor, id, receipts, typed = [], steps, tags } = made;
  const fights = new Set(receipts.flatMap(({ fight }) => game.combats.get(fight ?? "") ?? []));
  for (const combat of fights) keepAccount(combat, lossesIn(combat, receipts));
  const combat = receipts.length ? undefined : combatOf(actor);
  const lost = lossIn({ steps: [...typed, ...steps], tags });
  if (!combat) return;
  if (!lost) return keepAccount(combat);
  const [key, loss] = [stableId(`${actor.uuid}.${id}`), { ...lost, who: actor.uuid, by: "" }];
  if (isExecutor()) return keepAccount(combat, { [key]: loss });
  const all: Typed[] = [...typedOn(actor), { fight: combat.id ?? "", key, loss }];
  await write(actor, { [`flags.${SYSTEM_ID}.losses`]: JSON.stringify(all) }, planned());
}

export async function catchUpOnAccounts(): Promise<void> {
  for (const combat of game.combats.filter(({ started }) => started))
    await storeAccount(combat, lossesOnFighters(combat));
}
