import { settingsStore } from "#host/settings.ts";

/** Who sees a roll. These are v14's names; v13 adds "roll" to each. */
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** The mode chosen in the chat sidebar. Each generation has its own setting, and the other may read null. */
export function currentMode(): Mode {
  const stored = settingsStore().get("core", game.release.generation < 14 ? "rollMode" : "messageMode");
  return MODES.find((mode) => stored === mode || stored === `${mode}roll`) ?? "public";
}

/** The message fields that a mode stands for, the same on both generations. */
export function audienceOf(mode: Mode): Audience {
  const narrators = game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = { public: [], gm: narrators, blind: narrators, self: [game.user.id] }[mode];
  return { whisper, blind: mode === "blind" };
}

export const audienceOfMessage = (message: ChatMessage): Audience => ({
  whisper: message.whisper.filter((id) => id !== null),
  blind: message.blind,
});

/** `isContentVisible`, for any user. */
export function canRead(message: ChatMessage, user: User): boolean {
  const { whisper, blind } = audienceOfMessage(message);
  return !whisper.length || whisper.includes(user.id ?? "") || (message.author?.id === user.id && !blind);
}

/** Who reads a card on which these actors must act: those whom the mode allows, and the actors' owners. */
export function audienceWith(mode: Mode, actors: readonly Actor[]): Audience {
  if (mode === "public") return audienceOf(mode);
  const owners = game.users.filter(
    (user) => !user.isGM && actors.some((actor) => actor.testUserPermission(user, "OWNER")),
  );
  return { whisper: [...new Set([...audienceOf(mode).whisper, ...owners.map(({ id }) => id)])], blind: false };
}
