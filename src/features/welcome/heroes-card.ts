/** The card on which each player takes a ready hero. Who plays whom is read from the heroes' ownership. */
import { cardOf, type Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { characterOf } from "#host/data/character.ts";
import { actorAt, openSheet, valueAt, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { postCard } from "#ui/cards/send.ts";

interface HeroesState {
  game: string;
  heroes: string[];
}

const levelsOn = (hero: Actor): Record<string, number | undefined> => hero.ownership;

/** Those who own it by name. One that is open to all has been taken by nobody. */
const playersOf = (hero: Actor): User[] =>
  game.users.filter((user) => !user.isGM && levelsOn(hero)[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);

const heroesOn = ({ state }: Card<HeroesState>): Actor[] =>
  state.heroes.flatMap((uuid) => actorAt(uuid) ?? []).filter((actor) => characterOf(actor)?.isHero);

/** Only a narrator's card gives anything away. */
const isOffer = ({ message }: Card<HeroesState>): boolean => Boolean(message.author?.isGM);

function heroAt(card: Card<HeroesState>, uuid: unknown): Actor {
  const hero = heroesOn(card).find((one) => one.uuid === uuid);
  if (!hero) throw new Refusal("Notice.BadRequest");
  return hero;
}

function rowOf(hero: Actor): object {
  const players = playersOf(hero);
  const { isGM } = game.user;
  return {
    uuid: hero.uuid,
    name: hero.name,
    img: hero.img,
    concept: valueAt(hero, "system.concept"),
    readable: hero.testUserPermission(game.user, "OBSERVER"),
    players: players.map(({ name }) => name).join(", "),
    mayTake: !isGM && !players.length,
    mayRelease: isGM ? players.length > 0 : players.includes(game.user),
  };
}

export const heroesCard: CardKind<HeroesState> = {
  type: "core-heroes",
  template: "core/heroes-card",
  title: () => t("Adventure.Heroes.Title"),
  report: (card) => ({
    result: heroesOn(card)
      .map(({ name }) => name)
      .join(", "),
  }),
  folds: false,
  watches: ({ state }) => state.heroes,
  view: (card) => ({ ruleset: card.state.game, narrator: game.user.isGM, heroes: heroesOn(card).map(rowOf) }),
  clicks: { sheet: (_card, { uuid }) => openSheet(actorAt(uuid)) },
  commands: {
    take: {
      may: isOffer,
      async run(card, { uuid }) {
        const [hero, { sender }] = [heroAt(card, uuid), card];
        const other = playersOf(hero).find((user) => user !== sender);
        if (other) throw new Refusal("Adventure.Heroes.Taken", { name: hero.name, player: other.name });
        await write(hero, { [`ownership.${sender.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
        if (!heroesOn(card).includes(sender.character as Actor)) await write(sender, { character: hero.id });
      },
    },
    release: {
      may: isOffer,
      async run(card, { uuid }) {
        const [hero, { sender }] = [heroAt(card, uuid), card];
        for (const user of playersOf(hero).filter((one) => sender.isGM || one === sender)) {
          const next = heroesOn(card).find((one) => one !== hero && playersOf(one).includes(user));
          if (user.character === hero) await write(user, { character: next?.id ?? null });
          // At its default level, a hero who is open to all would still be this player's.
          const level = Math.min(levelsOn(hero).default ?? 0, CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
          await write(hero, { [`ownership.${user.id}`]: level });
        }
      },
    },
  },
};

/** Posts the card for everyone, unless the chat has it already. */
export async function offerHeroes(rulesetId: string, actors: Actor[]): Promise<void> {
  const heroes = actors.map(({ uuid }) => uuid);
  const isPosted = game.messages.some((message) => {
    const card = cardOf(message, heroesCard);
    return Boolean(card && isOffer(card) && heroes.every((uuid) => card.state.heroes.includes(uuid)));
  });
  if (!isPosted) await postCard(heroesCard, { mode: "public", state: { game: rulesetId, heroes } });
}
