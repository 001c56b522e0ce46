import { Refusal } from "../notices.ts";
import { audienceOf, audienceOfMessage, type Mode } from "./visibility.ts";

/** The part of Dice So Nice that we use. */
export interface Dice3d {
  addColorset(set: object, mode: string): void;
  showForRoll(roll: Roll, user: User, sync: boolean, whisper: string[] | null, blind: boolean): Promise<unknown>;
}

export const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/**
 * Animates dice that join an existing card, for those who can read it or, if they were rolled in a private mode,
 * for those whom the mode allows. A new message's dice animate unaided.
 */
export function showDice(roll: Roll, message: ChatMessage, mode: Mode = "public"): void {
  const own = mode !== "public";
  const { whisper, blind } = own ? audienceOf(mode) : audienceOfMessage(message);
  const author = (own ? game.user : message.author)?.id;
  const viewers = whisper.length ? [...new Set([...whisper, ...(blind || !author ? [] : [author])])] : null;
  const unseen = viewers !== null && !viewers.includes(game.user.id);
  void (game as { dice3d?: Dice3d }).dice3d?.showForRoll(roll, game.user, true, viewers, unseen);
}

/** Rolls `count` six-sided dice with Foundry's dice, animated if they belong on an existing card. */
export async function rollD6(count: number, message?: ChatMessage): Promise<number[]> {
  const roll = await new foundry.dice.Roll(`${count}d6`).evaluate();
  if (message) showDice(roll, message);
  return facesOf(roll);
}

/** One face from Foundry's generator, for dice that come by the thousand, where a Roll for each would freeze the page. */
export const quickD6 = (): number => Math.ceil((1 - CONFIG.Dice.randomUniform()) * 6);

/** Checks faces that came from another client. */
export function readFaces(value: unknown, count: number): number[] {
  const isFace = (face: unknown): boolean => [1, 2, 3, 4, 5, 6].includes(face as number);
  if (!Array.isArray(value) || value.length !== count || !value.every(isFace)) throw new Refusal("Notice.BadRequest");
  return value as number[];
}
