import { cardOf, type Card } from "#host/cards/card.ts";
import { clearedCards } from "#host/executor/kept-cards.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { t } from "#host/text.ts";
import { resumeCard } from "#ui/cards/send.ts";
import { advancedCard } from "./card.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { lazy } from "#host/lazy.ts";
import { once, textButton } from "#age/character/shared.ts";

const startAdvanced = lazy(() => import("./start.ts"), "startAdvanced");
const askOpposed = lazy(() => import("#age/opposed/start.ts"), "askOpposed");

/** The open tests that an actor takes part in, and whose cards were deleted. */
const clearedTestsOf = ({ uuid }: Actor): Card[] =>
  clearedCards().filter(({ message }) =>
    cardOf(message, advancedCard)?.state.plan.participants.some((one) => one.uuid === uuid),
  );

/** Their sheets offer to resume a test only while its card is gone. */
export function redrawParticipants(message: ChatMessage): void {
  for (const { uuid } of cardOf(message, advancedCard)?.state.plan.participants ?? []) actorAt(uuid)?.render();
}

/** The tests that take more than one roll. */
export const longerTests: Section = {
  tab: "main",
  order: 40,
  render(view) {
    const buttons = [
      textButton("opposed", "Age.Opposed.Title", "people-arrows"),
      textButton("advanced", "Age.Advanced.Title", "bars-progress"),
      ...clearedTestsOf(view.actor).map((card) => {
        const text = t("Card.Kept.ResumeNamed", { title: card.kind.title(card) });
        return { run: "resumeTest", value: card.id, icon: "play", text, label: text };
      }),
    ];
    return view.editable && !view.editing ? block(view, { buttons }) : "";
  },
  actions: {
    opposed: once(({ actor }) => askOpposed(actor)),
    resumeTest: once(({ data }) => resumeCard(data.value ?? "")),
    advanced: once(({ actor }) => startAdvanced({ participants: [actor] })),
  },
};
