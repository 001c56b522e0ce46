/** What a power's holder is immune or vulnerable to: "é imune a veneno e sono", "vulnerable to fire". */
import { ruleWith, type Rule, type Word } from "#engine/powers/rule.ts";
import { fold, type Span } from "../page.ts";
import { OTHERS, type Circumstances } from "./circumstances.ts";
import { THINGS } from "./condition.ts";
import type { Draft, Drafter, Protection } from "./drafter.ts";
import type { PowerDetails } from "./model.ts";
import { isDenied, isHearsay, type Mention } from "./passage.ts";
import { isNarrowed } from "./provisos.ts";
import { anyWord, lexicon, once, pattern } from "./words.ts";

const KINDS = lexicon({
  immune: "imunes?|imunidades?|immune|immunity|immunities",
  invulnerable: "invulneravel|invulneraveis|invulnerabilidades?|invulnerable",
  armoured: "armadura extra",
  resistant: "resistentes?|resistant",
  vulnerable: "vulneravel|vulneraveis|vulnerabilidades?|vulnerable",
} satisfies Record<Protection, string>);
const STATED = pattern(`\\b(?<kind>${KINDS.any}) (?:aos?|as?|contra|to|against) `, "g");
const NAMED = pattern(`^(?<kind>${KINDS.any})[:.]`);
const THREATS = lexicon({ poison: "venenos?|poisons?", disease: "doencas?|diseases?" });
const FEAR = /^(?:medo|fear)$/;
/** What stands around an entry of the list without narrowing it. */
const FILLER =
  /^(?:(?:aos?|as?|to|tod[oa]s? [oa]s?|qualquer|all) )?(?:(?:danos?|ataques|efeitos) (?:de |por )?)?| (?:damage|attacks|effects)$/g;
/** "É imune", "tem Armadura Extra", "e vulnerável"; but not "quase imune" or "perde sua Armadura Extra". */
const HAS = /(?:^|\b(?:E|sao|tem|possui|is|are|has|have|e|mas|and|but) |, )(?:\w+(?:mente|ly) |tambem |also )? ?$/;
/** "A espada dele" is not its holder. */
const A_BELONGING = anyWord("del[ea]|seus?|suas?|its|your|their");
const LIST_END = /[.;:!]|,? (?:mas|porem|but) /;

const typesOf = once(({ dialect }: Drafter) => lexicon(dialect.damageTypes));

export const standing = (verbs: Word[]): Rule => ruleWith({ when: { type: "always" }, do: verbs });

/** An entry counts only if it is understood whole, so "fogo comum" is not fire. */
function rulesOf(kind: Protection, list: string, drafter: Drafter): Rule[] {
  const entries = list.split(/,? (?:e|ou|and|or) |, /).map((entry) => entry.trim().replace(FILLER, ""));
  const types = entries.flatMap((entry) => typesOf(drafter).idOf(entry) ?? []);
  const against = types.length ? drafter.protectionOf(kind, [...new Set(types)]) : undefined;
  const verbs: Word[] = [];
  if (kind === "immune") {
    const threats = entries.flatMap((entry) => THREATS.idOf(entry) ?? []);
    const statuses = new Set(entries.map((entry) => (FEAR.test(entry) ? "panicked" : THINGS.idOf(entry))));
    if (threats.includes("poison")) statuses.add("poisoned");
    for (const status of drafter.dialect.conditions) if (statuses.has(status)) verbs.push({ type: "immune", status });
    if (threats.length && drafter.shrugOf) verbs.push(drafter.shrugOf(threats));
  }
  return [...(verbs.length ? [standing(verbs)] : []), ...(against ? [against] : [])];
}

function isOwn(mention: Mention): boolean {
  const { before } = mention;
  return (
    HAS.test(before) && !OTHERS.test(before) && !A_BELONGING.test(before) && !isDenied(mention) && !isHearsay(mention)
  );
}

/** Only of a power that does nothing else: in an attack's text, they tell whom it spares. */
export function protectionsOf({ text, bodyStart }: PowerDetails, told: Circumstances, drafter: Drafter): Draft {
  const stated = [...told.all(STATED)];
  const draft: Draft = { rules: [], sources: [] };
  const add = (kind: string | undefined, { start, end }: Span, rest: string): void => {
    const [list = ""] = (rest.split(LIST_END, 1)[0] ?? "").split(STATED, 1);
    // The cast: the lexicon's keys are the protections.
    const rules = rulesOf(KINDS.idOf(kind ?? "") as Protection, list, drafter);
    draft.rules.push(...rules);
    if (rules.length) draft.sources.push({ start, end: end + list.length });
  };
  const named = NAMED.exec(fold(text.slice(0, bodyStart)));
  if ((!stated.length && !named) || isNarrowed(told, ...stated)) return draft;
  if (named && !stated.length)
    add(named.groups?.kind, { start: bodyStart, end: bodyStart }, told.words.slice(bodyStart));
  for (const mention of stated.filter(isOwn)) add(mention.groups.kind, mention, mention.after);
  return draft;
}
