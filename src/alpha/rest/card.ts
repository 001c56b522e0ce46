import type { EditableCard } from "../../core/table/editable-card.ts";
import { narratorOnly, type CardKind } from "../../core/cards/kind.ts";
import { advanceClockTo, rewindClock } from "../../core/table/clock.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { readNumber } from "../../core/forms/values.ts";
import { Refusal } from "../../core/notices.ts";
import { nameOf, requireActor, seesNumbers, type Subject } from "../../core/subject.ts";
import { formatDuration, t } from "../../core/text.ts";
import { awaitsMembers, ownsMembers } from "../character/members.ts";
import { vitalsChanges } from "../hardship/vitals.ts";
import { alphaData } from "../data/actor.ts";
import { REST_HOURS, rest } from "../rules/pools.ts";
import { HOUR } from "../rules/settings.ts";
import { ruleSettings } from "../settings.ts";

export interface RestState {
  members: Subject[];
  hours: number;
  /** When it is over, on the world clock. */
  ends: number;
  /** Whether the narrator wants the clock moved there, and from when this card moved it. */
  advance: boolean;
  movedFrom: number | null;
  /** The indexes of those who regained nothing, being at 0 PV. */
  down: number[];
}

export const readHours = (hours: unknown): number => readNumber(hours, t("Alpha.Rest.Hours"), 1, 24);

async function moveClock({ state }: EditableCard<RestState>): Promise<void> {
  const now = game.time.worldTime;
  if (now < state.ends && (await advanceClockTo(state.ends))) state.movedFrom = now;
}

async function restOne(card: EditableCard<RestState>, subject: Subject, index: number): Promise<void> {
  const { state } = card;
  const actor = actorAt(subject.uuid);
  if (!actor || card.applied(String(index))) return;
  const { vitals, conditions } = alphaData(actor);
  const result = rest({ state: vitals, body: conditions, hours: readHours(state.hours) }, ruleSettings());
  const changes = vitalsChanges(actor, result.state);
  if (state.hours >= REST_HOURS.full) changes.push({ op: "set", path: "system.marks.noSleep", value: false });
  state.down = [...state.down.filter((other) => other !== index), ...(result.refusal === "down" ? [index] : [])];
  await card.apply({ key: String(index), subject, changes });
}

/** D7: a rest, for one character or several. */
export const restCard: CardKind<RestState> = {
  type: "alpha-rest",
  template: "alpha/rest-card",
  title: ({ state }) => t("Alpha.Rest.Title", { time: formatDuration(state.hours * HOUR) }),
  shows: (_card, { lines }) => lines.some((line) => !("path" in line) || /health|mana|lostR/.test(line.path)),
  view(card) {
    const { members, down, ends } = card.state;
    const rows = members.map((subject, index) => ({ index, name: nameOf(subject), uuid: subject.uuid }));
    return {
      names: rows.length > 1 && rows.map(({ name }) => name).join(", "),
      narrator: game.user.isGM,
      down: rows.filter(
        ({ index, uuid }) => down.includes(index) && seesNumbers(uuid) && !card.applied(`anyway${index}`),
      ),
      again: awaitsMembers(card),
      behind: game.user.isGM && game.time.worldTime < ends,
    };
  },
  commands: {
    open: {
      may: ownsMembers,
      async run(card) {
        for (const [index, subject] of card.state.members.entries()) await restOne(card, subject, index);
        if (card.state.advance && card.sender.isGM) await moveClock(card);
      },
    },
    advance: { may: narratorOnly, run: moveClock },
    /** The narrator lets someone at 0 PV recover all the same. */
    anyway: {
      may: narratorOnly,
      run(card, args) {
        const index = Number(args.index);
        const subject = card.state.members[index];
        if (!subject) throw new Refusal("Notice.BadRequest");
        const data = alphaData(requireActor(subject));
        const changes = [...data.heal(data.health.max), data.adjust("mana", data.mana.max)];
        return card.apply({ key: `anyway${index}`, subject, changes });
      },
    },
  },
  async onUndo({ state, voided, sender }) {
    if (voided && sender.isGM && state.movedFrom !== null) await rewindClock(state.movedFrom, state.ends);
  },
};
