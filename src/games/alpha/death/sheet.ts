import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField } from "#ui/forms/field.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { button } from "#alpha/character/buttons.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { deathCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";
import { opening } from "./state.ts";
import { countdown, isTreatable, stateName } from "./view.ts";

const treat = lazy(() => import("./treat.ts"), "treat");

/** The state and its countdown; blank for anyone standing. */
export function describeDeath(actor: Actor): string {
  const { death, health } = alphaData(actor);
  if (death.state === "none" && actor.statuses.has("coma")) return t("Status.coma");
  if (death.state === "none") return health.value ? "" : t("Alpha.Death.Untested");
  return [stateName(death.state), countdown(alphaCharacter(actor))].filter(Boolean).join(" · ");
}

export const notice: Section = {
  tab: "top",
  order: 1,
  render(view) {
    const text = describeDeath(view.actor);
    // A test that is owed has its own button, among the pending steps.
    const tested = alphaData(view.actor).death.state !== "none";
    const buttons = tested ? [button("deathCard", "heart-pulse", t("Alpha.Death.Show"))] : undefined;
    return text && block(view, { notes: [{ text, warning: true }], buttons });
  },
  actions: {
    deathCard: ({ actor }) =>
      postCard(deathCard, { actor, state: opening("care", alphaCharacter(actor)), mode: "public" }),
  },
};

/** Whom a medic treats: the one targeted, the only one who needs it, or else whoever the user picks. */
async function choosePatient(medic: Actor): Promise<Actor | null> {
  const down = knownActors("alpha").filter((one) => one.uuid !== medic.uuid && isTreatable(alphaCharacter(one)));
  const targeted = down.filter(({ uuid }) => targetedTokens().some(({ actor }) => actor?.uuid === uuid));
  const offered = targeted.length ? targeted : down;
  const [first] = offered;
  if (!first) throw new Refusal("Alpha.Death.NoPatient");
  if (offered.length === 1) return first;
  return ask({
    title: t("Alpha.Death.Aid"),
    ruleset: "alpha",
    fields: [chipsField("patient", "Alpha.Who", first.uuid, actorOptions(offered))],
    buttons: { ok: t("Dialog.Continue") },
    read: (values) => offered.find(({ uuid }) => uuid === values.text("patient")) ?? first,
  });
}

/** D2–D5: Medicina from the medic's own sheet, whatever is in the chat. */
export const aid: Section = {
  tab: "status",
  order: 25,
  render: (view) =>
    view.editable
      ? block(view, { title: t("Alpha.Death.AidTitle"), buttons: [button("aid", "kit-medical", t("Alpha.Death.Aid"))] })
      : "",
  actions: {
    async aid({ actor, event }) {
      const patient = await choosePatient(actor);
      if (!patient) return;
      const state = { ...opening("care", alphaCharacter(patient)), patient: subjectOf(patient) };
      await treat(actor, patient, () => postCard(deathCard, { actor, state, mode: "public" }), event);
    },
  },
};
