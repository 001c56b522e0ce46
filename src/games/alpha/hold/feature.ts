import { postCard, send } from "#ui/cards/send.ts";
import type { Feature } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { block, type Section, type SheetClick } from "#ui/sheets/section.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { gameIcon } from "#engine/system.ts";
import { effectFlags, everyone } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { button } from "#alpha/character/buttons.ts";
import { isAlpha } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { NEW_TURN, holdersOf } from "./rules/hold.ts";
import { holdCard, postHold, type HoldState } from "./card.ts";
import { holdForm } from "./form.ts";
import { lazy } from "#host/lazy.ts";
import type { Prompting } from "#ui/actions/form.ts";
import { isAble } from "#alpha/character/rules/able.ts";

const startHold = lazy(() => import("./start.ts"), "startHold");

const holdersAt = (actor: Actor): string[] =>
  actor.statuses.has("held") && isAlpha(actor) ? holdersOf(alphaCharacter(actor)) : [];

/** The other side of the hold whose button was clicked. */
function otherSide({ data }: SheetClick): Actor {
  const other = actorAt(data.value);
  if (!other) throw new Refusal("Notice.Missing");
  return other;
}

/** T3: both sides reach a hold from their sheets, whatever is in the chat. */
const holds: Section = {
  tab: "top",
  order: 22,
  render(view) {
    const { actor } = view;
    const offer = (run: string, icon: string, key: TextKey, other: Actor): ReturnType<typeof button> =>
      button(run, icon, t(key, { name: nameOf(subjectOf(other)) }), { value: other.uuid });
    const holders = holdersAt(actor).flatMap((uuid) => (isAble(alphaCharacter(actor)) && actorAt(uuid)) || []);
    const held = everyone().filter((one) => holdersAt(one).includes(actor.uuid));
    const buttons = [
      ...holders.map((one) => offer("breakFree", "person-running", "Alpha.Hold.BreakFree", one)),
      ...held.flatMap((one) => [
        offer("keepHold", "hand-fist", "Alpha.Hold.KeepHolding", one),
        offer("letGo", "hand", "Alpha.Hold.LetGo", one),
      ]),
    ];
    return buttons.length && view.editable ? block(view, { buttons }) : "";
  },
  actions: {
    hold: ({ actor, event }) => startHold(actor, null, { event }),
    keepHold: (click) => postHold(holdForm(click.actor, [otherSide(click)], {}), { event: click.event }),
    breakFree: (click) => postHold(holdForm(click.actor, [otherSide(click)], { side: "held" }), { event: click.event }),
    async letGo(click) {
      const { actor, event } = click;
      if ((event as MouseEvent).detail > 1) return;
      const state: HoldState = {
        ...NEW_TURN,
        holder: subjectOf(actor),
        held: subjectOf(otherSide(click)),
        first: "holder",
      };
      if (!game.users.activeGM && !actorAt(state.held.uuid)?.isOwner) throw new Refusal("Notice.NoNarrator");
      await send(await postCard(holdCard, { actor, state, mode: "public" }), "release");
    },
  },
};

/** A holder's sheet lists a status that another actor bears. */
function redrawHolder(effect: ActiveEffect): void {
  if (effect.statuses.has("held")) actorAt(effectFlags(effect).source?.who)?.render();
}

export default {
  statuses: [{ id: "held", label: "Status.held", img: gameIcon("grab") }],
  cards: [holdCard],
  sections: [holds],
  api: {
    hold: (actor: Actor, enemy?: Actor, options?: Prompting) => attempt(() => startHold(actor, enemy, options ?? {})),
  },
  ready() {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}ActiveEffect`, redrawHolder);
  },
} satisfies Feature;
