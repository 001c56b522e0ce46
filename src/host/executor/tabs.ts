/**
 * A narrator may be joined in several tabs, and Foundry calls each of them the active GM. The newest to claim it
 * is the executor. Another takes over only when that one does not answer.
 */
import { SYSTEM_ID } from "#engine/system.ts";
import { trackWork } from "#host/work.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const ANSWER_MS = 2500;

interface Claim {
  tab: string;
  at: number;
}

interface Word {
  claim?: Claim;
  ask?: string;
  here?: string;
  gone?: string;
}

let own: Claim | undefined;
let leader: Claim | undefined;
let asking: { done: Promise<boolean>; finish(answered: boolean): void } | undefined;
let onTakeOver = (): void => undefined;

export const thisTab = (): string => (own ??= { tab: foundry.utils.randomID(), at: 0 }).tab;

const tell = (tabs: Word): void => void game.socket.emit(CHANNEL, { tabs });

function claim(): void {
  leader = own = { tab: thisTab(), at: Math.max(Date.now(), (leader?.at ?? 0) + 1) };
  tell({ claim: own });
}

/** As far as this tab knows. */
export const isExecutor = (): boolean => game.user.isActiveGM && (!leader || leader === own);

/** Whether this tab is the executor, after making sure that any other which claims to be is still there. */
export function confirmExecutor(): Promise<boolean> {
  if (!game.user.isActiveGM || isExecutor()) return Promise.resolve(isExecutor());
  if (asking) return asking.done;
  let resolve: (leads: boolean) => void;
  const done = trackWork(new Promise<boolean>((one) => (resolve = one)));
  const timer = setTimeout(() => asking?.finish(false), ANSWER_MS);
  const finish = (answered: boolean): void => {
    clearTimeout(timer);
    asking = undefined;
    if (!answered) takeOver();
    resolve(!answered);
  };
  asking = { done, finish };
  tell({ ask: leader?.tab });
  return done;
}

function takeOver(): void {
  claim();
  onTakeOver();
}

function hear({ claim: other, ask, here, gone }: Word): void {
  if (ask === thisTab() && own) tell(leader === own ? { here: ask } : { gone: ask });
  if (here === leader?.tab) asking?.finish(true);
  if (gone && gone === leader?.tab && leader !== own) {
    if (asking) asking.finish(false);
    else takeOver();
  }
  if (!other || !leader) return;
  if (other.at > leader.at || (other.at === leader.at && other.tab > leader.tab)) {
    leader = other;
    asking?.finish(true);
  } else if (leader === own) tell({ claim: own });
}

/** `catchUp` runs whenever this tab takes over from another. */
export function joinTabs(catchUp: () => void): void {
  if (!game.user.isGM) return;
  onTakeOver = catchUp;
  game.socket.on(CHANNEL, (payload: { tabs?: Word } | null, senderId: string) => {
    if (payload?.tabs && senderId === game.user.id) hear(payload.tabs);
  });
  window.addEventListener("pagehide", () => tell({ gone: thisTab() }));
  claim();
}
