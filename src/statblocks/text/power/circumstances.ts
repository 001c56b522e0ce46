/** When a power acts and on whom, as far as its words make that plain. */
import { fold, type Span } from "../page.ts";
import { Spans } from "../spans.ts";
import type { PowerDetails } from "./model.ts";
import { Passage, claimExamples, isDenied } from "./passage.ts";
import { FAILURE, anyWord, ending, pattern, upTo } from "./words.ts";

export type Side = "self" | "other";

const OTHERS = anyWord(
  "alvos?|vitimas?|inimigos?|oponentes?|adversarios?|presas?|aliados?|companheiros?|criaturas|uma criatura|alguem|quem|tod[oa]s|todo mundo|ferid[oa]s?|doente|filhotes?|ouvintes?|atacante|targets?|victims?|enem(?:y|ies)|foes?|opponents?|all(?:y|ies)|anyone|someone|everyone|creatures|attacker",
);
const UNDERGOES = ending(
  `(?:voce|you|(?:o|the) (?:proprio )?(?:mago|conjurador|usuario|caster|user),?(?: que)?) (?:(?:se|tambem|ainda|entao|pode|also|may|can|then) )?(?:fica|passa|entra|perde|sofre|recebe|ganha|recupera|torna|permanece|cai|esta|E|tem|is|are|become|take|suffer|gain|get|regain|recover|lose|fall)\\w* ${upTo(3)}`,
);
const ON_SUCCESS = anyWord(
  "(?:se|caso|quem) (?:passar|resistir|tiver sucesso)|(?<!nao )passando|em caso de sucesso|(?:com|num) (?:um )?sucesso|on a success|if (?:it|they) succeeds?|if successful",
);
const FAILS = anyWord(`${FAILURE}|ou (?:fica|perde|sofre|cai|leva)\\w*|or (?:be|take|suffer|fall|lose|go)`);
const STRUCK = "(?:ferid|mordid|picad|arranhad|atingid|ferroad)[oa]s?";
const ON_HIT = pattern(
  `\\b(?:(?<!quem (?:\\w+ ){0,2})(?:acertando|(?:ao|se|quando|sempre que|caso) (?:\\w+ ){0,3}?(?:acert(?:a|ar|e)|caus(?:a|ar|e) dano|vencer a fd)(?! n?[oa] (?:teste|criatura|monstro)))|ao (?:morder|ferir)|(?:quem|vitima|alvo|criatura|personagem)s? (?:que )?(?:for |E |seja )?${STRUCK}(?! pel[ao] (?:sopro|bafo|nuvem|gas|raio|jato))|${STRUCK} (?:por (?:sua|seu)s?|pel[oa]s?) (?:garra|mordida|presa|ferrao|dente|ataque)s?|(?:quem|que) (?:sofr(?:e|er|a) dano|perd(?:e|er|a) pvs)|on a (?:successful )?hit|(?:when|whenever|if) (?:it|its \\w+|you) (?:hits?|deals? damage)|(?:anyone|target|victim|creature)s? (?:bitten|stung|wounded|damaged))\\b`,
  "g",
);
/** Someone else's blow, or a blow of a special kind, which "on a hit" would not tell from the rest. */
const NOT_ANY_HIT = anyWord(
  "critic\\w+|(?:inimigo|oponente|alguem|atacante|adversario) (?:\\w+ )?(?:acert|caus)\\w+|indefes\\w+|surpre\\w+",
);

export class Circumstances {
  readonly #passage: Passage;
  /** The power's words, folded, without its header and its examples. */
  readonly words: string;

  constructor({ text, bodyStart, fields }: PowerDetails) {
    const spans = new Spans({ text, folded: fold(text) });
    for (const span of [{ start: 0, end: bodyStart }, ...Object.values(fields)]) spans.claim(span, "field");
    claimExamples(spans);
    this.#passage = new Passage(spans);
    this.words = this.#passage.folded;
  }

  /** The first words that fit a global pattern and are not denied. */
  find(search: RegExp): (Span & { words: string }) | undefined {
    for (const mention of this.#passage.mentions(search)) if (!isDenied(mention)) return mention;
    return undefined;
  }

  sentenceAt(span: Span): Span {
    const { before, after } = this.#passage.around(span);
    return { start: span.start - before.length, end: span.end + after.length };
  }

  /** The words that make it follow from a hit of its holder's. */
  get onHit(): Span | undefined {
    const found = this.find(ON_HIT);
    const { start = 0, end = 0 } = found ? this.sentenceAt(found) : {};
    return NOT_ANY_HIT.test(this.words.slice(start, end)) ? undefined : found;
  }

  get namesOthers(): boolean {
    return OTHERS.test(this.words);
  }

  /** Whom its own sentence says that something happens to. */
  sideAt(span: Span): Side | undefined {
    const { before, after } = this.#passage.around(span);
    if (UNDERGOES.test(before)) return "self";
    return OTHERS.test(`${before} ${after}`) ? "other" : undefined;
  }

  /** Whether it is what happens to someone who passes the test. */
  followsSuccess(span: Span): boolean {
    const { before } = this.#passage.around(span);
    const success = ON_SUCCESS.exec(before);
    return Boolean(success) && !FAILS.test(before.slice(success?.index));
  }

  followsFailure(span: Span): boolean {
    const { before, after } = this.#passage.around(span);
    return FAILS.test(before) || /^[^,;]{0,30}\b(?:se falhar|a menos que|unless)\b/.test(after);
  }
}
