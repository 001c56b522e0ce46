/** On whom a power acts, as far as its words make that plain. */
import { fold, type Span } from "../page.ts";
import { Spans } from "../spans.ts";
import type { PowerDetails } from "./model.ts";
import { Passage, claimExamples, isDenied, type Mention } from "./passage.ts";
import { FAILURE, anyWord, ending, opening, upTo } from "./words.ts";

export type Side = "self" | "other";

export const OTHERS = anyWord(
  "alvos?|vitimas?|inimigos?|oponentes?|adversarios?|presas?|aliados?|companheiros?|criaturas|uma criatura|alguem|quem|qualquer um|tod[oa]s|todo mundo|ferid[oa]s?|doente|filhotes?|ouvintes?|atacante|targets?|victims?|enem(?:y|ies)|foes?|opponents?|all(?:y|ies)|anyone|someone|everyone|creatures|attacker",
);
const UNDERGOES = ending(
  `(?:voce|you|(?:o|the) (?:proprio )?(?:mago|conjurador|usuario|caster|user),?(?: que)?) (?:(?:se|tambem|ainda|entao|pode|also|may|can|then) )?(?:fica|passa|entra|perde|sofre|recebe|ganha|recupera|torna|permanece|cai|esta|E|tem|is|are|become|take|suffer|gain|get|regain|recover|lose|fall)\\w* ${upTo(3)}`,
);
const SUFFERS = ending(`(?:sofre|leva|perde|recebe|takes|suffers|loses) ${upTo(2)}`);
const SUFFERED_BY = opening(`${upTo(2)}(?:ao|a el[ea]|nel[ea]|(?:on|to) (?:the|it)|instead|em vez)\\b`);
export const ON_SUCCESS = anyWord(
  "(?:se|caso|quem) (?:passar|resistir|tiver sucesso)|(?<!nao )passando|em caso de sucesso|(?:com|num) (?:um )?sucesso|on a success|if (?:it|they) succeeds?|if successful",
);
const FAILS = anyWord(`${FAILURE}|ou (?:fica|perde|sofre|cai|leva)\\w*|or (?:be|take|suffer|fall|lose|go)`);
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
  find(search: RegExp): Mention | undefined {
    for (const mention of this.all(search)) if (!isDenied(mention)) return mention;
    return undefined;
  }

  /** With the denied ones too. */
  all(search: RegExp): Iterable<Mention> {
    return this.#passage.mentions(search);
  }

  sentenceAt(span: Span): Span {
    const { before, after } = this.#passage.around(span);
    return { start: span.start - before.length, end: span.end + after.length };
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

  /** Whether damage is told from the side of whoever takes it, as in "água benta causa 2d de dano ao vampiro". */
  isSuffered(damage: Span): boolean {
    const { before, after } = this.#passage.around(damage);
    return SUFFERS.test(before) || SUFFERED_BY.test(after);
  }

  /** Whether it is what happens to someone who passes the test. */
  followsSuccess(span: Span): boolean {
    const { before } = this.#passage.around(span);
    const success = ON_SUCCESS.exec(before);
    return Boolean(success) && !FAILS.test(before.slice(success?.index));
  }

  followsFailure(span: Span): boolean {
    const { before, after } = this.#passage.around(span);
    return (
      FAILS.test(before) || /^(?:[^,;]{0,30}\bse falhar|[^;]{0,40}\b(?:a menos que|a nao ser que|unless))\b/.test(after)
    );
  }
}
