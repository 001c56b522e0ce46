import { Refusal } from "#host/notices.ts";
import { speakerOf } from "#host/subject.ts";
import { audienceOf, audienceOfMessage, type Mode } from "./visibility.ts";

/** The part of Dice So Nice that we use. */
export interface Dice3d {
  addColorset(set: object, mode: string): void;
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    viewers: string[] | null,
    blind: boolean,
    messageId: string | null,
    speaker: object,
  ): Promise<unknown>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** In milliseconds. Dice So Nice may never answer, and play must go on. */
const LONGEST_WAIT = 5000;

const dice3d = (): Dice3d | undefined => (game as { dice3d?: Dice3d }).dice3d;

/** Waits for an animation, unless it fails or takes too long. */
function landing(animate: () => Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT);
    void (async () => animate())()
      .catch(console.warn)
      .then(() => (clearTimeout(timer), resolve()));
  });
}

export const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/** Rolls that were animated, or posted in a message, whose dice animate unaided. */
const shown = new WeakSet<Roll>();

/** Waits for the dice of a message that was just posted with these rolls. */
export async function diceLanded(message: ChatMessage, rolls: Roll[]): Promise<void> {
  for (const roll of rolls) shown.add(roll);
  const module = dice3d();
  if (module && message.isContentVisible && rolls.some(({ dice }) => dice.length))
    await landing(() => module.waitFor3DAnimationByMessageID(message.id ?? ""));
}

/**
 * Animates dice that join an existing card, and resolves when they land. They show for those who can read the card
 * or, if rolled in a private mode, for those whom the mode allows. `actor` rolled them; by default the card's speaker.
 */
export async function showDice(
  rolls: Roll | Roll[],
  message: ChatMessage,
  mode: Mode = "public",
  actor?: Actor | null,
): Promise<void> {
  const module = dice3d();
  if (!module) return;
  const own = mode !== "public";
  const { whisper, blind } = own ? audienceOf(mode) : audienceOfMessage(message);
  const author = (own ? game.user : message.author)?.id;
  const viewers = whisper.length ? [...new Set([...whisper, ...(blind || !author ? [] : [author])])] : null;
  const unseen = viewers !== null && !viewers.includes(game.user.id);
  const speaker = actor ? speakerOf(actor) : message.speaker;
  const fresh = [rolls].flat().filter((roll) => !shown.has(roll) && shown.add(roll));
  const animate = (roll: Roll): Promise<unknown> =>
    module.showForRoll(roll, game.user, true, viewers, unseen, message.id, speaker);
  await landing(() => Promise.all(fresh.map(animate)));
}

/** Rolls `count` six-sided dice with Foundry's dice. If they belong on an existing card, it waits for them to land. */
export async function rollD6(count: number, message?: ChatMessage): Promise<number[]> {
  const roll = await new foundry.dice.Roll(`${count}d6`).evaluate();
  if (message) await showDice(roll, message);
  return facesOf(roll);
}

/** Checks faces that came from another client. */
export function readFaces(value: unknown, count: number): number[] {
  const isFace = (face: unknown): boolean => [1, 2, 3, 4, 5, 6].includes(face as number);
  if (!Array.isArray(value) || value.length !== count || !value.every(isFace)) throw new Refusal("Notice.BadRequest");
  return value as number[];
}
