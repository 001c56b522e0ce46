/** Words that narrow what a power does, and that no word of its rule stands for. Without them it would do more than its text. */
import type { Span } from "../page.ts";
import { ON_SUCCESS, type Circumstances } from "./circumstances.ts";
import type { Statements } from "./model.ts";
import { FAILURE, MANA, NUMBER, anyWord, pattern, upTo } from "./words.ts";

const CHANCE = `chances?|\\d+ ?%|(?:se|caso|if) ${upTo(3)}(?:rol(?:ar|e|ls?)|sair|tirar) (?:um |an? )?\\d`;
const RARELY =
  "(?:vez|vezes|once|twice|times) (?:por|a cada|per|an?) (?:semana|mes|ano|sessao|aventura|cena|hora|noite|week|month|year|session|adventure|scene|hour|night)";
const SUPPOSING = `(?<=^|[.,;:¦] ?)(?:se|caso)(?= )|se(?= ${upTo(3)}(?:estiver|houver|for|tiver)\\b)|quando|enquanto|sempre que|toda vez que|apos|depois de|desde que|ao morrer|if|when|whenever|while|after|as long as`;
const LIMITING =
  "exceto|salvo|apenas|somente|so(?= (?:[oa]s|vale|funciona|contra|afeta|se|em|n[oa]))|sob(?! pena)|contra(?! (?:o |seu |o seu )?(?:NA|poder))|a noite|de dia|n[ao] (?:agua|escuro|sombra|sol)|em contato|except|only|against(?! (?:a |your )?(?:tn|spell))|at night|in (?:water|darkness|sunlight)";

/** "Em cavernas, …" and "na forma de névoa, …". */
const SETTING =
  "(?<=^|[.;:¦] ?)(?:em|n[oa]s?|durante|in|at|during)(?= (?!inicio|comeco|cada|the start|the beginning)[^,.]{3,40},)";

const OF_A_USE = pattern(`(?<!\\w)(?:${CHANCE}|${RARELY}|${SUPPOSING})(?!\\w)`, "g");
const OF_ANY_KIND = pattern(`(?<!\\w)(?:${CHANCE}|${RARELY}|${SUPPOSING}|${LIMITING}|${SETTING})(?!\\w)`, "g");
/** What a second effect may cost or need, beyond the first. */
const FURTHER = pattern(
  `${CHANCE}|\\b(?:(?:mais|outros|another) ${NUMBER} ?${MANA}|${MANA} (?:extras?|adiciona|a mais)|(?:extra|additional|more) ${MANA}|(?:por|by) ${NUMBER} (?:pontos )?(?:ou mais|or more)|falha critica|(?:novo|segundo|outro) teste|de novo|second test)`,
);
/** A clause about the test, the upkeep or the blow itself, which the rule has already. */
const UNDERSTOOD = anyWord(
  `${FAILURE}|test\\w*|pass\\w+|perde[ru]|resist\\w*|sucesso|succe\\w+|pagar|mantiver|sustentar|ao menos um pv`,
);

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function sentenceWith(search: RegExp, told: Circumstances, skips: (words: Span) => boolean): Span | undefined {
  for (const mention of told.all(search)) {
    const clause = mention.words + (mention.after.split(/[,;]/, 1)[0] ?? "").slice(0, 40);
    if (!skips(mention) && !UNDERSTOOD.test(clause) && !ON_SUCCESS.test(clause)) return told.sentenceAt(mention);
  }
  return undefined;
}

/** Whether anything in the text narrows it, but for the words that were read. What acts by itself must have no such thing. */
export const isNarrowed = (told: Circumstances, ...read: Span[]): boolean =>
  Boolean(sentenceWith(OF_ANY_KIND, told, (words) => read.some((span) => overlaps(span, words))));

/** The sentence of an effect, if it says when the effect may be had. Whoever clicks is the judge of that. */
export function provisoOf(told: Circumstances, effect: Span): Span | undefined {
  const sentence = told.sentenceAt(effect);
  return sentenceWith(OF_A_USE, told, (words) => !overlaps(sentence, words));
}

/** Whether an effect does not simply come with the one before it: it costs more, needs more, or is the other choice. */
export function isApart(told: Circumstances, earlier: Span, effect: Span, { test }: Statements): boolean {
  const between = told.words.slice(earlier.end, effect.start);
  const hasTest = test && earlier.end <= test.start && test.end <= effect.start;
  return FURTHER.test(between) || (!hasTest && /^,? (?:ou|or) (?:fica\w* |be )?$/.test(between));
}
