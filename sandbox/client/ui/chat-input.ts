import { h } from "../apps/dom.ts";
import { host, isV14, t, type Loose } from "../apps/host.ts";

type Mode = "public" | "gm" | "blind" | "self";

const ROLL_COMMANDS: Record<string, Mode | null> = {
  r: null,
  roll: null,
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};

export const modeSetting = (): string => (isV14() ? "messageMode" : "rollMode");
export const modeValue = (mode: Mode): string => (isV14() ? mode : `${mode}roll`);

/** Posts what was typed in the chat box: a roll command, or text. Throws on a command that nothing handles. */
export async function processMessage(log: unknown, text: string): Promise<Loose> {
  const { CONFIG, Hooks, game } = host;
  const Message = CONFIG.ChatMessage.documentClass;
  const speaker = Message.getSpeaker();
  if (Hooks.call("chatMessage", log, text, { user: game.user.id, speaker }) === false) return undefined;
  const [, command, formula = "", flavor] = /^\/(\S+)\s*([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  const escaped = (raw: string): string => h("p", {}, raw).innerHTML.replaceAll("\n", "<br>");
  if (!command) return Message.create({ speaker, content: escaped(text) });
  if (!Object.hasOwn(ROLL_COMMANDS, command)) {
    throw new Error(escaped(t(`/${command} não é um comando de chat.`, `/${command} is not a chat command.`)));
  }
  const mode = ROLL_COMMANDS[command];
  const roll = new CONFIG.Dice.rolls[0](formula.trim(), Message.getSpeakerActor(speaker)?.getRollData() ?? {});
  return roll.toMessage(
    { speaker, flavor: escaped(flavor?.trim() ?? "") },
    { [modeSetting()]: mode ? modeValue(mode) : game.settings.get("core", modeSetting()) },
  );
}
