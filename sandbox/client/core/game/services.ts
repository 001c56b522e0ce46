import type { Data, Loose } from "../../../common/types.ts";
import { expireEffects } from "../documents/expiry.ts";
import { game, guarded } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { post, request } from "./connection.ts";
import { allActors } from "./world.ts";

type Listener = (payload: Loose, senderId: string) => unknown;

const listeners = new Map<string, Set<Listener>>();

export const socket = {
  emit: (channel: string, payload: unknown): void => post({ type: "relay", channel, payload }),
  on: (channel: string, fn: Listener): void => void listeners.set(channel, new Set(listeners.get(channel)).add(fn)),
  off: (channel: string, fn: Listener): void => void listeners.get(channel)?.delete(fn),
};

export function receiveRelay({ channel, payload, userId }: Data): void {
  for (const listener of listeners.get(channel) ?? []) guarded(() => listener(payload, userId));
}

export const time = {
  worldTime: 0,
  advance: (delta: number, options: Data = {}): Promise<number> => request({ type: "time", delta, options }),
};

export function receiveTime({ worldTime, delta, options, userId }: Data): number {
  time.worldTime = worldTime;
  Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
  expireEffects(null, allActors()).catch(console.error);
  return worldTime;
}

export function receivePresence({ userId, active }: Data): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
  game.users.render();
}
