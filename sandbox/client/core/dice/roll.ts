import type { Data, Loose } from "../../../common/types.ts";
import { CONFIG, game, host } from "../env.ts";
import { escapeHTML, getProperty, mergeObject } from "../utils.ts";
import { parseFormula } from "./parser.ts";
import { diceOf, formulaOf, RollTerm, totalOf } from "./terms.ts";

const CORE_TEMPLATE = "templates/dice/roll.hbs";

function coreCard({ flavor, formula, tooltip, total }: Data): string {
  return `<div class="dice-roll">${flavor ? `<div class="dice-flavor">${escapeHTML(flavor)}</div>` : ""}
    <div class="dice-result"><div class="dice-formula">${escapeHTML(formula)}</div>${tooltip}
    <h4 class="dice-total">${escapeHTML(total)}</h4></div></div>`;
}

export class Roll {
  [member: string]: Loose;
  static CHAT_TEMPLATE = CORE_TEMPLATE;
  declare terms: RollTerm[];

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this._evaluated = false;
    this.resetFormula();
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ maximize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = new this(formulaOf(terms), {}, options);
    roll.terms = terms;
    return terms.every((term) => term._evaluated) ? roll._settle({}) : roll;
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }: Data) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate a ${data.class}: it is not in CONFIG.Dice.rolls.`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula, {}, data.options);
    roll.terms = data.terms.map(RollTerm.fromData);
    if (data.evaluated ?? true) Object.assign(roll, { _total: data.total, _evaluated: true });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get dice(): RollTerm[] {
    return diceOf(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number {
    return this._total ?? 0;
  }

  get isDeterministic(): boolean {
    return !this.dice.length;
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  _settle(options: Data): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = totalOf(this.terms);
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" does not give a number.`);
    return this;
  }

  async evaluate(options: Data = {}): Promise<this> {
    return this._settle(options);
  }

  evaluateSync(options: Data = {}): this {
    const random = !this.isDeterministic && !options.minimize && !options.maximize;
    if (random) throw new Error("This roll has dice, and cannot be evaluated synchronously.");
    return this._settle(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  async reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap((die) => die.values.map((n: number) => `<li class="roll die">${Number(n)}</li>`));
    return `<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    return {
      formula: isPrivate ? "???" : this._formula,
      flavor: isPrivate ? null : (flavor ?? this.options.flavor),
      user: game.userId,
      tooltip: isPrivate ? "" : await this.getTooltip(),
      total: isPrivate ? "?" : Math.round(this.total * 100) / 100,
    };
  }

  async render({ template = (this.constructor as typeof Roll).CHAT_TEMPLATE, ...options }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    const context = await this._prepareChatRenderContext({ isPrivate: false, ...options });
    if (template === CORE_TEMPLATE) return coreCard(context);
    return host.foundry.applications.handlebars.renderTemplate(template, context);
  }

  async toMessage(messageData: Data = {}, { create = true, ...options }: Data = {}): Promise<Loose> {
    if (!this._evaluated) await this.evaluate();
    const Message = CONFIG.ChatMessage.documentClass;
    const data = mergeObject(
      { author: game.userId, content: String(this.total), sound: CONFIG.sounds.dice },
      messageData,
    );
    Message._applyModeOption(Object.assign(data, { rolls: [this] }), options);
    return create ? Message.create(data) : new Message(data).toObject();
  }
}
