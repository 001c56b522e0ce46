/** Health that goes whole, with no defence and no blow. */
import { adjust, setStatus } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { optionsIn, type Verb } from "./vocabulary.ts";

/** Given a game's statuses for one at 0 who is in no danger, and for one who is dying. */
export const slayVerb = (safe: string, dying: string): Verb => ({
  part: "do",
  topic: "harm",
  type: "slay",
  text: "Rule.do.slay",
  parameters: {
    fate: { kind: "choice", initial: "dead", options: optionsIn(["dead", "zero", "unconscious"], "Rule.Fate") },
  },
  lands({ fate }, { target }) {
    if (hasStatus(target, "dead")) return [];
    const left = poolOf(target, "health").value;
    const changes = left ? [adjust("health", -left)] : [];
    if (fate === "dead") return [...changes, setStatus("dead", true)];
    // Being knocked out saves nobody who is dying.
    return fate === "zero" || hasStatus(target, dying) ? changes : [...changes, setStatus(safe, true)];
  },
});
