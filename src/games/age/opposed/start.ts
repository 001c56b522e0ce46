import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, optionsOf, selectField } from "#ui/forms/field.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { selectedActors, targetedTokens } from "#host/foundry/scene.ts";
import { audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { readActors } from "#features/requests/request.ts";
import { subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { opposedCard, type OpposedState } from "./card.ts";
import { oddsView, type Side } from "./sides.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { readAttribute, readFocus } from "#age/test/arguments.ts";
import { attributeField } from "#age/test/fields.ts";

/** The opponent's attribute is the same unless given. A focus is a name, as the sheet shows it. */
interface OpposedOptions {
  attribute?: string;
  focus?: string;
  opponentAttribute?: string;
  opponentFocus?: string;
  /** K3: both roll Destreza, and the winner acts first. */
  interrupt?: boolean;
}

function setUp(first: unknown, second: unknown, options: OpposedOptions): OpposedState {
  const [actor, opponent] = readActors([first, second], "age");
  if (!actor || !opponent) throw new Refusal("Age.Opposed.NeedsTwo");
  const interrupt = Boolean(options.interrupt);
  const side = (who: Actor, wanted: unknown, name?: string): Side => {
    const attribute = interrupt ? RULE_TESTS.interrupt.attribute : readAttribute(wanted);
    return { subject: subjectOf(who), attribute, focus: readFocus(who, name), answer: null };
  };
  const { attribute, focus, opponentAttribute = attribute, opponentFocus } = options;
  return {
    entrants: [side(actor, attribute, focus), side(opponent, opponentAttribute, opponentFocus)],
    interrupt,
    closed: false,
    outcome: null,
  };
}

/** In a private mode the sides' owners still read it, since they must roll. Each side's roll has a visibility of its own. */
async function post(state: OpposedState): Promise<ChatMessage> {
  const actors = state.entrants.flatMap(({ subject }) => actorAt(subject.uuid) ?? []);
  const [actor, mode] = [actorAt(state.entrants[0].subject.uuid), currentMode()];
  if (!actor?.isOwner) throw new Refusal("Notice.NotYours");
  return (await postCard(opposedCard, { actor, state: { ...state, mode }, mode: audienceWith(mode, actors) })).message;
}

/** The dialog. A sheet gives the one who acts; the narrator's panel leaves both sides to be chosen. */
export async function askOpposed(actor?: Actor): Promise<ChatMessage | null> {
  const known = knownActors("age");
  const pick = (hints: (Actor | null)[], other?: Actor): Actor | undefined =>
    [...hints, ...known].find((one): one is Actor => one !== other && known.some((it) => it === one));
  const first = actor ?? pick(selectedActors());
  const second = pick(
    targetedTokens().map((token) => token.actor),
    first,
  );
  if (!first || !second) throw new Refusal("Age.Opposed.NeedsTwo");
  const kinds = optionsOf(["Title", "Interrupt"], "Age.Opposed");
  const free = { when: "kind=Title" };
  const state = await ask({
    title: t("Age.Opposed.Title"),
    ruleset: "age",
    fields: [
      chipsField("kind", "Age.Opposed.Kind", "Title", kinds, { hint: t("Age.Opposed.InterruptHint") }),
      selectField("first", "Age.Opposed.First", first.uuid, actorOptions(actor ? [actor] : known)),
      selectField("second", "Age.Opposed.Second", second.uuid, actorOptions(known.filter((one) => one !== actor))),
      attributeField("strength", free),
      attributeField("strength", { ...free, name: "opponentAttribute", label: t("Age.Opposed.SecondAttribute") }),
    ],
    buttons: { start: t("Age.Opposed.Start") },
    read: (values) =>
      setUp(actorAt(values.text("first")), actorAt(values.text("second")), {
        attribute: values.text("attribute"),
        opponentAttribute: values.text("opponentAttribute"),
        interrupt: values.text("kind") === "Interrupt",
      }),
    preview: ({ entrants }) => render("core/partials/odds", oddsView(entrants)),
  });
  return state && post(state);
}

/** `game.facanha.age.opposedTest`. With no opponent it opens the dialog. */
export const opposedTest = (actor?: Actor, opponent?: Actor, options?: OpposedOptions): Promise<ChatMessage | null> =>
  attempt(() =>
    opponent === undefined
      ? askOpposed(actor && readActors(actor, "age")[0])
      : post(setUp(actor, opponent, options ?? {})),
  );
