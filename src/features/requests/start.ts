/** Asks some characters for a test. */
import { postCard } from "#ui/cards/send.ts";
import { ask, modeField } from "#ui/forms/ask.ts";
import { multiField } from "#ui/forms/field.ts";
import { MODES, audienceWith, currentMode, type Mode } from "#host/foundry/visibility.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { actorOptions, isHidden, party } from "#ui/party.ts";
import type { RulesetId } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { requestCard } from "./card.ts";
import { providerOf } from "./provider.ts";
import { requireNarrator, readActors } from "./request.ts";

const modeOf = (given: unknown): Mode => MODES.find((mode) => mode === given) ?? currentMode();

interface Request {
  question: unknown;
  actors: Actor[];
  mode: Mode;
}

async function word(ruleset: RulesetId, actors: Actor[], ticked: Actor[]): Promise<Request | null> {
  const provider = providerOf(ruleset);
  const everyone = ticked.map(({ uuid }) => uuid);
  return ask({
    title: t("Request.Ask"),
    ruleset,
    fields: [...provider.fields(), multiField("asked", "Request.Who", everyone, actorOptions(actors)), modeField()],
    buttons: { ask: t("Request.Send") },
    onInput: (name, values) => provider.onInput?.(name, values),
    read(values) {
      const asked = actors.filter(({ uuid }) => values.list("asked").includes(uuid));
      return { question: provider.read(values), actors: readActors(asked, ruleset), mode: modeOf(values.text("mode")) };
    },
  });
}

/** `game.facanha.requestTest`. With no question it opens the dialog, and with no actors it asks every hero who is not hidden. */
export const requestTest = (
  ruleset: RulesetId,
  question?: unknown,
  given?: Actor | Actor[],
): Promise<ChatMessage | null> =>
  attempt(async () => {
    requireNarrator();
    const provider = providerOf(ruleset);
    const actors = readActors(given ?? party(ruleset), ruleset);
    if (question && typeof question !== "object") throw new Refusal("Request.BadQuestion");
    const usual = given ? actors : actors.filter((actor) => !isHidden(actor));
    const asked = question
      ? {
          actors: readActors(usual, ruleset),
          question: provider.check?.(question) ?? question,
          mode: modeOf((question as { mode?: unknown }).mode),
        }
      : await word(ruleset, actors, usual);
    if (!asked) return null;
    const entrants = asked.actors.map((actor) => ({ subject: subjectOf(actor), answer: null }));
    const state = { ruleset, question: asked.question, entrants, closed: false, mode: asked.mode };
    return (await postCard(requestCard, { state, mode: audienceWith(asked.mode, asked.actors) })).message;
  });
