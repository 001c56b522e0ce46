import { effectsWith, hasStatus } from "#engine/character.ts";
import type { Pending } from "#host/feature.ts";
import { harmMode } from "#ui/party.ts";
import { t } from "#host/text.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { isTimeUp } from "./rules/dying-test.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import { nextWeek, weekId } from "./rules/weekly-tests.ts";
import { awaitsRuling, isWeekDue } from "./rules/wounds.ts";
import { dyingCard, type DyingState } from "./dying-card.ts";
import { traumaCard, weekTitle } from "./trauma-card.ts";

const question = (key: string, label: TextKey, about: Partial<DyingState>): Pending<DyingState> => ({
  key,
  label: t(label),
  kind: dyingCard,
  state: { fall: "", ...about },
  mode: "gm",
  narrator: true,
});

/** The rolls that a character owes, and what the narrator must say of them. Rolls that follow share a key, and a card. */
export function pendingHarm(character: AgeCharacter, actor: Actor): Pending[] {
  if (hasStatus(character, "dead")) return [];
  const mode = harmMode(actor);
  const pending: Pending[] = Object.entries(character.system.owed).flatMap(([fall, owed]) =>
    owed ? [{ key: fall, label: t(`Age.Harm.Owed.${owed}`), kind: dyingCard, state: { fall }, mode }] : [],
  );
  if (isTimeUp(character))
    pending.push(
      question(`timeUp.${effectsWith(character, "dying")[0]?.id}`, "Age.Dying.TimeUpTitle", { timeUp: true }),
    );
  for (const trauma of itemsOfType(character, "age-trauma")) {
    const { id, system } = trauma;
    const week = isWeekDue(system) && nextWeek(trauma);
    if (week) pending.push({ key: weekId(week), label: weekTitle(week), kind: traumaCard, state: week, mode });
    if (awaitsRuling(system)) pending.push(question(`coma.${id}.${system.weeks}`, "Age.Dying.ComaTitle", { coma: id }));
  }
  return pending;
}
