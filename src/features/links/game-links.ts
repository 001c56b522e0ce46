/** The links that start with a game's id: a test, a request, a condition and an award. */
import type { Hazard } from "#engine/hazard/hazard.ts";
import type { Rule } from "#engine/powers/rule.ts";
import { wordsOf } from "#host/link-text.ts";
import { callMacro } from "#host/macros.ts";
import { Refusal } from "#host/notices.ts";
import { featuresOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { readNumber } from "#ui/forms/values.ts";
import { heroesAtHand, actingActor, knownActors, party } from "#ui/party.ts";
import { askVictims, markedIn, postHazard, resistAtOnce } from "#features/hazard/start.ts";
import { providerOf } from "#features/requests/provider.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { unknownWord, type LinkAdapter } from "./adapter.ts";
import { readConsequence } from "./consequence.ts";

export interface Link {
  icon: string;
  label: string;
  /** `title` is the label that its writer gave it, or "". */
  run(event: Event, title: string): Promise<unknown>;
}

const ON_FAILURE = ["falha", "fail", "failure"];

/** The game that a link names, and the rest of its text. */
function gameIn(text: string): { ruleset: Ruleset; adapter: LinkAdapter; rest: string } {
  const [[id] = [""]] = wordsOf(text);
  const ruleset = rulesets.find((one) => one.id === id);
  const adapter = ruleset && featuresOf(ruleset).find(({ links }) => links)?.links;
  if (!ruleset || !adapter)
    throw unknownWord(
      id,
      rulesets.map((one) => one.id),
    );
  return { ruleset, adapter, rest: text.trim().replace(/^\S+\s*/, "") };
}

const hazardOf = (name: string, rule: Rule): Hazard => ({ name, notice: null, disarm: null, rules: [rule] });

/** With a consequence on failure, the test is rolled on a hazard's card. */
export function testLink(text: string, requested: boolean): Link {
  const { ruleset, adapter, rest } = gameIn(text);
  const [[name, value] = ["", ""], ...words] = wordsOf(rest);
  const failure = words.find(([word]) => ON_FAILURE.includes(word))?.[1];
  const question = adapter.question(name, new Map(words.filter(([word]) => !ON_FAILURE.includes(word))), value);
  const test = providerOf(ruleset.id).title(question);
  const rule = failure !== undefined && readConsequence(ruleset.game, adapter, failure, adapter.resistedBy(question));
  const request: Link["run"] = async (_event, title) => {
    if (!rule) return callMacro(undefined, "requestTest", ruleset.id, question);
    requireNarrator();
    return postHazard(ruleset.id, hazardOf(title, rule), heroesAtHand(ruleset.id));
  };
  const roll: Link["run"] = async (event, title) => {
    const actor = await actingActor(knownActors(ruleset));
    if (!actor) return null;
    if (!rule) return callMacro(ruleset, "rollTest", actor, { ...adapter.rollOptions(actor, question), event });
    return resistAtOnce(await postHazard(ruleset.id, hazardOf(title, rule), [actor]), event);
  };
  if (requested) return { icon: "bullhorn", label: t("Link.Request", { test }), run: request };
  return { icon: "dice", label: test, run: roll };
}

/** For the marked tokens that this user owns. With none, a player's own character gets it, and the narrator is asked. */
export function conditionLink(text: string): Link {
  const { ruleset, adapter, rest } = gameIn(text);
  const rule = readConsequence(ruleset.game, adapter, rest, null);
  if (!rule.name) throw new Refusal("Link.NoCondition");
  const hazard = hazardOf("", rule);
  async function victims(): Promise<Actor[] | null> {
    const marked = markedIn(ruleset.id).filter(({ isOwner }) => isOwner);
    if (marked.length) return marked;
    if (game.user.isGM) return askVictims(ruleset.id, { ...hazard, name: rule.name }, []);
    const own = await actingActor(knownActors(ruleset));
    return own && [own];
  }
  return {
    icon: "person-circle-exclamation",
    label: rule.name,
    async run() {
      const chosen = await victims();
      return chosen && postHazard(ruleset.id, hazard, chosen);
    },
  };
}

export function awardLink(text: string): Link {
  const { ruleset, adapter, rest } = gameIn(text);
  const { award } = adapter;
  const amount = readNumber(rest, t("Link.Award"), ...award.range);
  return {
    icon: "star",
    label: `${t("Link.Award")}: ${award.text(amount)}`,
    async run() {
      requireNarrator();
      await award.give(party(ruleset), amount);
    },
  };
}
