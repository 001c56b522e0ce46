import type { Data, Loose } from "../../../common/types.ts";
import { CONFIG } from "../env.ts";

export class RollTerm {
  [member: string]: Loose;
  /** What `toJSON` keeps, besides the options. */
  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {} }: Data = {}) {
    this.options = options;
    this._evaluated = false;
  }

  static fromData(data: Data): RollTerm {
    const Term = [Die, NumericTerm, OperatorTerm, ParentheticalTerm].find(({ name }) => name === data.class);
    if (!Term) throw new Error(`The practice table has no roll term ${data.class}`);
    return Object.assign(new Term(data), { _evaluated: data.evaluated ?? true });
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(options: Data = {}): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluate(options);
    this._evaluated = true;
    return this;
  }

  _evaluate(_options: Data): void {}

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const kept = Object.fromEntries(SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]));
    return { class: name, options: this.options, evaluated: this._evaluated, ...kept };
  }
}

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor({ number = 1, faces = 6, results = [], modifiers = [], options }: Data = {}) {
    super({ options });
    if (modifiers.length) throw new Error("The practice table has no dice modifiers");
    Object.assign(this, { number, faces, results, modifiers, _evaluated: results.length > 0 });
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }: Data) => active).map(({ result }: Data) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, face) => sum + face, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override _evaluate({ minimize, maximize }: Data): void {
    if (this.number > 999) throw new Error("You may not evaluate a term with more than 999 dice.");
    const face = (): number => Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : face(), active: true });
    }
  }
}

export class Die extends DiceTerm {}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }: Data = {}) {
    super({ options });
    this.number = Number(number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  constructor({ operator, options }: Data = {}) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["terms"];

  constructor({ terms, options }: Data = {}) {
    super({ options });
    this.terms = terms.map((term: Data) => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
  }

  get expression(): string {
    return `(${formulaOf(this.terms)})`;
  }

  get total(): number {
    return totalOf(this.terms);
  }

  override get isDeterministic(): boolean {
    return !diceOf(this.terms).length;
  }

  override _evaluate(options: Data): void {
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
  }
}

export const formulaOf = (terms: RollTerm[]): string =>
  terms
    .map((term) => term.formula)
    .join("")
    .trim();

export const diceOf = (terms: RollTerm[]): RollTerm[] =>
  terms.flatMap((term) => (term instanceof DiceTerm ? term : diceOf(term.terms ?? [])));

export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, pending] = [0, 0, 1, "+"];
  for (const term of terms) {
    if (term.operator === "-") sign = -sign;
    if (term instanceof OperatorTerm) {
      if (term.operator === "*" || term.operator === "/") pending = term.operator;
      continue;
    }
    const value = sign * term.total;
    if (pending === "+") [sum, product] = [sum + product, value];
    else product = pending === "*" ? product * value : product / value;
    [sign, pending] = [1, "+"];
  }
  return sum + product;
}
