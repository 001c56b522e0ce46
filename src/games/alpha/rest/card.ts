import { applyAgain, withButtons, type CardButton } from "#alpha/character/report-card.ts";
import type { Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Procedure } from "#engine/procedure.ts";
import { readNumber } from "#ui/forms/values.ts";
import { Refusal } from "#host/notices.ts";
import { namesOf, nameOf, type Subject } from "#host/subject.ts";
import { rewindClock } from "#host/executor/clock.ts";
import { apply, commit } from "#host/executor/commit.ts";
import { replay } from "#host/executor/host.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { formatDuration, t } from "#host/text.ts";
import { isNarrator, seesNumbers } from "#host/viewer.ts";
import { awaitsMembers, ownsMembers } from "#alpha/character/members.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { recoverAnyway, takeRest, type RestChoices, type Rested } from "./rules/take-rest.ts";
import { HOUR } from "#alpha/rules/settings.ts";

export interface RestState extends Rested {
  members: Subject[];
  hours: number;
  /** Whether the narrator wants the clock moved to its end. */
  advance: boolean;
  /** The objections that the narrator overruled before posting it. */
  overruled?: string[];
  /** From when a card of format 1 moved the clock. */
  movedFrom?: number | null;
}

export const readHours = (hours: unknown): number => readNumber(hours, t("Alpha.Rest.Hours"), 1, 24);

export function restFor(members: readonly Subject[], choices: RestChoices): Procedure<Rested> {
  const uuids = members.map(({ uuid }) => uuid);
  return takeRest(alphaSnapshot(...uuids, ...everyone()), uuids, choices);
}

/** Those whom it left at 0 PV, as long as that stands. */
const leftDown = (card: Card<RestState>): { at: number; name: string }[] =>
  card.state.down.flatMap((at) => {
    const subject = card.state.members[at];
    const told = subject && seesNumbers(subject.uuid) && card.applied(String(at)) && !card.applied(`anyway${at}`);
    return told ? { at, name: nameOf(subject) } : [];
  });

function restButtons(card: Card<RestState>): (CardButton | false)[] {
  const again = awaitsMembers(card) && applyAgain();
  if (!isNarrator()) return [again];
  return [
    ...leftDown(card).map(({ at, name }) => ({ click: "anyway", at, text: t("Alpha.Rest.Anyway", { name }) })),
    again,
    game.time.worldTime < card.state.ends && { click: "advance", text: t("Alpha.Rest.Advance") },
  ];
}

/** D7: a rest, for one character or several. */
export const restCard: CardKind<RestState> = {
  type: "alpha-rest",
  ...withButtons(restButtons),
  title: ({ state }) => t("Alpha.Rest.Title", { time: formatDuration(state.hours * HOUR) }),
  report(card) {
    const { members } = card.state;
    const names = members.length > 1 ? namesOf(members) : [];
    const warning = leftDown(card).map(({ name }) => t("Alpha.Rest.Down", { name }));
    return { result: names.join(", "), tags: names, warning: warning.join(" ") };
  },
  // Its button for the clock goes once the clock is past its end.
  watches: ({ state }) => [state.members[0]?.uuid],
  commands: {
    open: {
      may: ownsMembers,
      async run(card) {
        const { state } = card;
        const procedure = restFor(state.members, {
          id: card.id,
          hours: readHours(state.hours),
          advance: state.advance && card.sender.isGM,
          ...(card.ledger.length > 0 && { ends: Number(state.ends) || 0 }),
        });
        const result = replay(card, procedure, { overruled: card.message.author?.isGM ? state.overruled : [] });
        const isDown = (index: number): boolean =>
          (card.applied(String(index)) ? state : result.outcome).down.includes(index);
        Object.assign(state, { ends: result.outcome.ends, down: [...state.members.keys()].filter(isDown) });
        await commit(card, result, { known: state.members });
      },
    },
    advance: { may: narratorOnly, run: (card) => commit(card, { changes: [], clock: card.state.ends }) },
    anyway: {
      may: narratorOnly,
      run(card, args) {
        const index = Number(args.at);
        const subject = card.state.members[index];
        if (!subject) throw new Refusal("Notice.BadRequest");
        return apply(card, [{ who: subject.uuid, key: `anyway${index}`, changes: recoverAnyway() }], [subject]);
      },
    },
  },
  async onUndo({ id, state: { movedFrom, ends }, voided, sender }) {
    if (voided && sender.isGM && typeof movedFrom === "number") await rewindClock(movedFrom, ends, id);
  },
};
