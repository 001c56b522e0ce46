import { covers } from "./adventures.ts";
import { lazy } from "#host/lazy.ts";
import { openManual } from "./manual.ts";
import { selfCheck } from "#features/self-check/feature.ts";
import { importSamples } from "./samples.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { characterOf } from "#host/data/character.ts";
import { actorAt, openSheet } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { EVERY_RULESET, offerSetting, offeredRulesets } from "#host/offered.ts";
import { rulesets, type RulesetId } from "#host/ruleset.ts";
import { t } from "#host/text.ts";

interface WelcomeState {
  /** The last choice made on this card, if any. */
  chosen: string;
  /** The sample actors brought in. */
  actors: string[];
}

const startAdventure = lazy(() => import("./start-adventure.ts"), "startAdventure");

const games = (): (RulesetId | typeof EVERY_RULESET)[] => [...rulesets.map(({ id }) => id), EVERY_RULESET];

/** A new world's first card: start an adventure, or choose the game and bring in the sample party. */
export const welcomeCard: CardKind<WelcomeState> = {
  type: "core-welcome",
  template: "core/welcome-card",
  title: () => t("Welcome.Title"),
  report: ({ state }) => ({
    result: games()
      .flatMap((id) => (id === state.chosen ? t(`Setting.rulesets.${id}`) : []))
      .join(),
  }),
  folds: false,
  async view({ state }) {
    const actors = state.actors.flatMap((uuid) => actorAt(uuid) ?? []);
    const rows = (isHero: boolean): object[] =>
      actors.filter((one) => characterOf(one)?.isHero === isHero).map(({ uuid, name, img }) => ({ uuid, name, img }));
    return {
      adventures: game.user.isGM ? await covers() : [],
      chosen: state.chosen,
      games: games().map((id) => ({
        id,
        label: t(`Setting.rulesets.${id}`),
        on: Boolean(state.chosen) && id === offerSetting().get(),
      })),
      heroes: rows(true),
      openToAll: actors.every(
        (one) => !characterOf(one)?.isHero || one.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
      ),
      adversaries: rows(false),
    };
  },
  clicks: {
    adventure: (_card, { id = "" }) => startAdventure(id),
    sheet: (_card, { uuid }) => openSheet(actorAt(uuid)),
    manual: openManual,
    selfCheck,
  },
  commands: {
    choose: {
      may: narratorOnly,
      async run({ state }, { id }) {
        if (!games().some((one) => one === id)) throw new Refusal("Notice.BadRequest");
        await offerSetting().set(String(id));
        Object.assign(state, { chosen: id, actors: [] });
      },
    },
    samples: {
      may: narratorOnly,
      async run({ state }) {
        state.actors = await importSamples(offeredRulesets());
      },
    },
  },
};

export async function postWelcome(): Promise<ChatMessage> {
  if (!game.user.isGM) throw new Refusal("Notice.NotYours");
  return (await postCard(welcomeCard, { mode: "gm", state: { chosen: "", actors: [] } })).message;
}
