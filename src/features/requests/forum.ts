/** Cards on which several actors roll, in a forum post. */
import type { Card } from "#host/cards/card.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { seenRecord, type Answers, type Entrant } from "./answers.ts";
import type { RequestState } from "./card.ts";
import { providerOf } from "./provider.ts";

/** One entrant's roll if the viewer may see it, and otherwise why there is none. */
export function entrantLine<R>({ closed }: Answers, entrant: Entrant<R>, write: (record: R) => string): string {
  const record = seenRecord(entrant);
  const status = entrant.answer ? "Secret" : !actorAt(entrant.subject.uuid) ? "Deleted" : closed ? "Missed" : "Waiting";
  return `${nameOf(entrant.subject)}: ${record === undefined ? t(`Request.${status}`) : write(record)}`;
}

export const requestForum = ({ state }: Card<RequestState>): string[] =>
  state.entrants.map((entrant) => entrantLine(state, entrant, providerOf(state.ruleset).line));
