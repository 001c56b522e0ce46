/** What makes a power act by itself: a hit, a wound, a new turn. */
import type { Span } from "../page.ts";
import { OTHERS, type Circumstances } from "./circumstances.ts";
import type { Drafted, Drafter } from "./drafter.ts";
import type { Statements } from "./model.ts";
import { anyWord, opening, pattern, upTo } from "./words.ts";

export interface Occasion {
  moment: "hit" | "damaged" | "turnStart";
  from: Span;
  facts: Drafted[];
}

const STRUCK = "(?:ferid|mordid|picad|arranhad|atingid|ferroad)[oa]s?";
const ON_HIT = pattern(
  `\\b(?:(?<!quem (?:\\w+ ){0,2})(?:acertando|(?:ao|se|quando|sempre que|caso) (?:\\w+ ){0,3}?(?:acert(?:a|ar|e)|caus(?:a|ar|e) dano|vencer a fd)(?! n?[oa] (?:teste|criatura|monstro)))|ao (?:morder|ferir)|(?:quem|vitima|alvo|criatura|personagem)s? (?:que )?(?:for |E |seja )?${STRUCK}(?! pel[ao] (?:sopro|bafo|nuvem|gas|raio|jato))|${STRUCK} (?:por (?:sua|seu)s?|pel[oa]s?) (?:garra|mordida|presa|ferrao|dente|ataque)s?|(?:quem|que) (?:sofr(?:e|er|a) dano|perd(?:e|er|a) pvs)|on a (?:successful )?hit|(?:when|whenever|if) (?:it|its \\w+|you) (?:hits?|deals? damage)|(?:anyone|target|victim|creature)s? (?:bitten|stung|wounded|damaged))\\b`,
  "g",
);
const ON_CRITICAL = pattern(
  `\\b(?:em|num|com|a cada|ao|se|quando|sempre que|caso|on) (?:(?:obt|conseg|rol|acert|faz|fizer|caso de)\\w* )?(?:um |a )?(?:(?:acerto )?critico|critical(?: hit)?)\\b`,
  "g",
);
/** Someone else's blow, or a blow of a special kind, which "on a hit" would not tell from the rest. */
const NOT_ANY_HIT = anyWord(
  "(?:inimigo|oponente|alguem|atacante|adversario) (?:\\w+ )?(?:acert|caus|obt|conseg)\\w+|indefes\\w+|surpre\\w+",
);
/** In "acerta um elfo", not every hit will do. */
const ONE_KIND = opening(
  "(?:n?uma?|em uma?|an?) (?!\\w+ada\\b|d[aeo]s? |mordida|golpe|ataque|garra|soco|chute|coice|tiro|flecha|alvo|vitima|inimigo|oponente|adversario|criatura|personagem|presa|attack|bite|claw|blow|melee|target|victim|enemy|foe|opponent|creature|character)",
);
const BY_BODY = /\b(?:mord\w+|garras?|ferrao|bicada|presas|corpo a corpo|bit(?:e|es|ten)|claws?|sting|melee)\b/g;
const IN_MELEE = /\b(?:corpo[ -]a[ -]corpo|melee)\b/g;

/** It ends its clause, since "sofre dano de fogo" is not any wound. */
const ON_WOUND = pattern(
  `\\b(?:sempre que|toda vez que|quando|ao|whenever|when|each time) ${upTo(2)}?(?:(?:sofre|recebe)r? dano|(?:E|for|ser) ferid[oa]|takes? damage|(?:is|are) (?:wounded|damaged))(?=,)`,
  "g",
);
const ON_BEING_STRUCK = pattern(
  `\\b(?:(?:quem|qualquer um que) (?:o |a )?(?:acert(?:a|ar|e)|fer(?:e|ir)|fira|ating(?:e|ir))|anyone who (?:hits|wounds|damages))\\b`,
  "g",
);
const ON_TURN =
  /\b(?:(?:inicio|comeco) d[eo] (?:cada|seu|todo)|(?:start|beginning) of (?:each|every|its|your)) (?:\w+ ){0,3}?(?:turno|rodada|turn|round)s?\b/g;

/** What may follow the amount. "Por turno que passar agarrado" says more. */
const ONLY_WHEN =
  /^(?: (?:por|a cada|per|each|every|(?:no|at the) (?:inicio|comeco|start|beginning)(?: \w+){1,4}) (?:turno|rodada|turn|round)s?)? ?$/;
const BY_CHOICE = /\b(?:pode|acao|movimento|concentr\w+|descans\w+|can|may|action|rest\w*)\b/g;

const melee = (words: Span | undefined): Drafted[] =>
  words ? [{ word: { type: "ranged", not: true }, from: [words] }] : [];

function onHit(told: Circumstances, { critical }: Drafter): Occasion | undefined {
  const [hit, onCritical] = [told.find(ON_HIT), told.find(ON_CRITICAL)];
  const from = onCritical ?? hit;
  if (!from) return undefined;
  const sentence = from.before + from.words + from.after;
  if (NOT_ANY_HIT.test(sentence) || (!onCritical && (sentence.includes("critic") || ONE_KIND.test(from.after))))
    return undefined;
  const facts = melee(told.find(BY_BODY));
  if (!onCritical) return { moment: "hit", from, facts };
  // "Causa dano ao acertar e, num crítico, derruba" has two occasions, and a rule has one.
  if (!critical || (hit && hit.end < onCritical.start - 20)) return undefined;
  return { moment: "hit", from, facts: [...facts, { word: critical, from: [onCritical] }] };
}

function onWound(told: Circumstances): Occasion | undefined {
  const struck = told.find(ON_BEING_STRUCK);
  const inMelee = told.find(IN_MELEE);
  if (struck && inMelee) return { moment: "damaged", from: struck, facts: melee(inMelee) };
  const wound = told.find(ON_WOUND);
  if (!wound || OTHERS.test(wound.before + wound.words)) return undefined;
  return { moment: "damaged", from: wound, facts: melee(inMelee) };
}

/** Only what its holder regains, which stops when it falls. */
function onTurn(told: Circumstances, { formula, mana, uses, duration, test }: Statements): Occasion | undefined {
  if (formula?.use !== "heal" || (mana ?? uses ?? duration ?? test) || told.namesOthers) return undefined;
  if (told.find(BY_CHOICE) || !ONLY_WHEN.test(told.words.slice(formula.end, told.sentenceAt(formula).end)))
    return undefined;
  const from = told.find(ON_TURN) ?? (formula.eachTurn ? formula : undefined);
  return from && { moment: "turnStart", from, facts: [{ word: { type: "standing" }, from: [] }] };
}

/** An attack and an area are aimed, so they wait for a click. */
export function occasionOf(told: Circumstances, statements: Statements, drafter: Drafter): Occasion | undefined {
  if (statements.formula?.use === "attack" || statements.distance) return undefined;
  return onWound(told) ?? onHit(told, drafter) ?? onTurn(told, statements);
}
