/** From what a power's text states to rules. What is not plain is left out, since a missing rule is easier to see than a wrong one. */
import { faultsOf } from "#engine/powers/read.ts";
import { ruleWith, type Rule, type Word } from "#engine/powers/rule.ts";
import type { Span } from "../page.ts";
import { Circumstances, type Side } from "./circumstances.ts";
import { costOf, effectsOf, reminderOf, resultOf, targetOf, untilOf, type Effect } from "./draft-words.ts";
import type { Draft, Drafted, Drafter, PowerReading } from "./drafter.ts";
import type { PowerDetails, Statements } from "./model.ts";
import { occasionOf, type Occasion } from "./occasion.ts";
import { protectionsOf, standing } from "./protections.ts";
import { isApart, isNarrowed, provisoOf } from "./provisos.ts";
import { fieldText } from "./read.ts";
import { FAILURE, HEALTH, MANA, NUMBER, numberOf, pattern } from "./words.ts";

const NOTHING: Draft = { rules: [], sources: [] };
const OTHER: Drafted = { word: { type: "other" }, from: [] };

/** Bonuses and protections with no price and no end. */
function standingDraft(effects: Effect[], { rules, sources }: Draft): Draft {
  const own = effects.filter(({ side }) => side === "self");
  if (!own.length) return { rules, sources };
  return {
    rules: [standing(own.map(({ word }) => word)), ...rules],
    sources: [...own.flatMap(({ from }) => from), ...sources],
  };
}

const HEALTH_PRICE = pattern(
  `\\b(?:gast|pag|sacrific|spend|pay|custo de|cost of)\\w* (?<amount>${NUMBER}) ?${HEALTH}(?! (?:por|para cada|per|for each))`,
  "g",
);
const ALLOWS = /\b(?:pode\w*|consegue\w*|permite|us[ao]\w*|can|may|use[sd]?|allows?)\b/g;
const UNREAD_TEST = pattern(
  `\\b(?:test(?:e|es|a|am|ar|s)?|resist(?:ir|e|em|s)?|saves?|NA \\d+ (?:de|em)|a menos que|a nao ser que|salvo|ou (?:fica|perde|sofre|cai)\\w*|${FAILURE})\\b`,
  "g",
);
const UNREAD_PRICE = pattern(`\\d ?${MANA}`, "g");

/** A price or a test that is there and was not understood. Without it, the rule would be stronger than the text. */
function lacksLimit({ details }: PowerReading, told: Circumstances, paysItself: boolean): boolean {
  const { mana, test } = details.statements;
  const cost = fieldText(details, "cost");
  const hasPrice =
    (cost && !/^(?:nenhum|gratis|none|free|[+-]?\d+ (?:pontos?|points?))/.test(cost)) || told.find(UNREAD_PRICE);
  const hasTest = /^(?!nenhum|none|nao|no\b|-|$)/.test(fieldText(details, "test")) || told.find(UNREAD_TEST);
  return Boolean(hasPrice && !mana && !paysItself) || Boolean(hasTest && !test);
}

/** One rule being drafted. Each step adds a part to it, and gives false if the text says something that the rule cannot. */
class Drafting {
  private readonly told: Circumstances;
  private readonly details: PowerDetails;
  private readonly isSpell: boolean;
  private readonly paysItself: boolean;
  private readonly rule: Rule;
  private readonly sources: Span[] = [];
  private side?: Side;
  private harms = false;
  /** A sentence of which the rule says only a part, for its card to quote. */
  private unsaid?: Span;

  constructor(
    private readonly reading: PowerReading,
    private readonly drafter: Drafter,
    private readonly type: string,
  ) {
    const ownMoment = drafter.selfPaid?.[type];
    this.details = reading.details;
    this.told = new Circumstances(reading.details);
    this.isSpell = type.endsWith("-spell");
    this.paysItself = ownMoment !== undefined;
    const occasion = this.paysItself || this.isSpell ? undefined : this.plainOccasion();
    this.rule = ruleWith({ when: { type: ownMoment ?? occasion?.moment ?? "use" }, do: [] });
    if (occasion) this.sources.push(occasion.from);
    for (const fact of occasion?.facts ?? []) this.add(this.rule.if, fact);
  }

  /** If the text narrows it further, the power is a button instead. */
  private plainOccasion(): Occasion | undefined {
    const occasion = occasionOf(this.told, this.details.statements, this.drafter);
    return occasion && !isNarrowed(this.told, occasion.from) ? occasion : undefined;
  }

  /** The test that is rolled as it lands. */
  private get test(): Statements["test"] {
    const { test, escape } = this.details.statements;
    return test === escape ? undefined : test;
  }

  private add(words: Word[], { word, from }: Drafted): void {
    words.push(word);
    this.sources.push(...from);
  }

  private addPrice(): void {
    const { mana, uses } = this.details.statements;
    if (this.paysItself) return;
    if (mana?.most) this.add(this.rule.cost, { word: costOf(mana), from: [mana] });
    const health = this.told.find(HEALTH_PRICE);
    if (health)
      this.add(this.rule.cost, {
        word: { type: "health", amount: String(numberOf(health.groups.amount ?? "")) },
        from: [health],
      });
    if (mana?.each === "turn") this.rule.until = { type: "kept" };
    if (uses)
      this.add(this.rule.if, { word: { type: "uses", amount: String(uses.amount), per: uses.per }, from: [uses] });
    if (this.rule.when.type === "use")
      for (const cost of this.drafter.costsOf?.(this.told) ?? []) this.add(this.rule.cost, cost);
  }

  /** A rule has one target, and what needs an end cannot go without one. */
  private addEffects(found: Effect[]): void {
    const lasts = Boolean(this.details.statements.duration);
    const needsEnd = ({ each, type, value }: Word): boolean =>
      each === "turn" || (type === "add" && value !== "damage");
    const usable = found.filter(({ word, side }) => side && (lasts || !needsEnd(word)));
    const inOrder = usable.toSorted((a, b) => a.at.start - b.at.start);
    const apartFrom = inOrder.findIndex(({ at }, index) => {
      const earlier = inOrder[index - 1];
      return earlier && isApart(this.told, earlier.at, at, this.details.statements);
    });
    const apart = apartFrom < 0 ? [] : inOrder.slice(apartFrom);
    const taken = usable.filter((effect) => !apart.includes(effect));
    this.side = taken[0]?.side;
    for (const effect of taken.filter(({ side }) => side === this.side)) {
      this.add(this.rule.do, effect);
      this.harms ||= effect.harms;
    }
    if (apart[0]) this.unsaid = this.told.sentenceAt(apart[0].at);
    else if (taken[0] && this.rule.when.type === "use") this.unsaid = provisoOf(this.told, taken[0].at);
  }

  private addTest(): boolean {
    const { test, rule, side, told, details } = this;
    if (!test) return true;
    const parameters = this.drafter.testOf(test.value);
    // A test that lets its roller do something is no resistance.
    const befallsUser = side === "self" && (this.harms || rule.do[0]?.status === "furious");
    const befallsOthers = !side || (side === "other" && this.harms);
    if (!parameters || !(test.byUser ? befallsUser : befallsOthers)) return false;
    const result = resultOf(details.statements, rule.do, told);
    rule.resisted = { type: "test", ...parameters, ...this.drafter.threatOf?.(rule.do), result };
    this.sources.push(test);
    if (!side) [this.side, this.harms] = ["other", true];
    if (rule.do.some(({ type }) => type !== "attack" && (type !== "damage" || result !== "spares"))) return true;
    // What a failure brings was not understood, so the card says it in the text's own words.
    const from = details.fields.test ? details.fields.test.end : told.sentenceAt(test).start;
    rule.do.push(reminderOf(details, { start: from, end: details.text.length }));
    return true;
  }

  /** With no effect that a rule can say, a button that pays is still of use. A spell has one already. */
  private addReminder(): boolean {
    const { statements, bodyStart, text } = this.details;
    if (this.rule.do.length) return true;
    // "Visita o ninho duas vezes por dia" is a habit, and no limit.
    const isLimited = statements.mana ?? (statements.uses && this.isOffered(statements.uses));
    if (!isLimited || this.isSpell || this.paysItself) return false;
    this.rule.do.push(reminderOf(this.details, { start: bodyStart, end: text.length }));
    return true;
  }

  private isOffered(uses: Span): boolean {
    const opensSentence = uses.start - this.told.sentenceAt(uses).start < 3;
    return opensSentence || !this.reading.value.rolePlay || Boolean(this.told.find(ALLOWS));
  }

  private addTarget(): void {
    const { rule, details } = this;
    // More damage is a change to the user's own roll.
    if (this.side !== "other" || (rule.when.type === "stunt" && rule.do[0]?.value === "damage")) return;
    const isUsed = rule.when.type === "use";
    const { word, from } = isUsed ? targetOf(details.statements, this.told, this.harms, this.isSpell) : OTHER;
    rule.to = word;
    // No word limits how far a chosen target may be, so the card says it. A spell that pays by its fields has one for that.
    const { distance } = details.statements;
    // A stunt falls on whoever was hit, so its card names its area too.
    if (distance && (rule.when.type === "stunt" || (distance.shape === "reach" && !this.paysItself)))
      this.add(rule.do, { word: reminderOf(details, distance), from: [distance] });
    this.sources.push(...from);
  }

  private addEscape(): void {
    const { escape } = this.details.statements;
    const parameters = escape && this.harms && this.drafter.testOf(escape.value);
    if (!parameters || !this.rule.do.some(({ type }) => type === "condition")) return;
    this.add(this.rule.do, { word: { type: "escape", ...parameters }, from: [escape] });
    this.rule.until ??= { type: "lifted" };
  }

  /** The rule with its duration and then without, since a blow does not last whatever the header says. */
  private forms(): Draft[] {
    const { rule, sources, details } = this;
    const { duration, mana } = details.statements;
    const forms: Draft[] = [{ rules: [rule], sources }];
    if (duration) forms.unshift({ rules: [{ ...rule, until: untilOf(duration) }], sources: [...sources, duration] });
    if (!mana || mana.least === mana.most) return forms;
    // PM that may be chosen must count for something. If how they do was not understood, the table is told.
    const reminded = (one: Rule): Rule => ({ ...one, do: [...one.do, reminderOf(details, mana)] });
    return [...forms, ...forms.map((form) => ({ ...form, rules: form.rules.map(reminded) }))];
  }

  /** The rules that the text may come to, fullest first. */
  candidates(): Draft[] {
    const { reading, told, rule } = this;
    if (lacksLimit(reading, told, this.paysItself)) return [];
    const effects = effectsOf(reading, this.drafter, told, rule.when.type, this.type);
    this.addPrice();
    const isFree = !rule.cost.length && !rule.if.length && !this.isSpell && rule.when.type === "use";
    const { test, duration } = this.details.statements;
    if (isFree && !test && !duration && effects.every(({ word }) => word.type === "add")) {
      const protections = protectionsOf(this.details, told, this.drafter);
      const isPlain = protections.rules.length > 0 || !isNarrowed(told);
      return [standingDraft(isPlain ? effects : [], protections)];
    }
    this.addEffects(effects);
    if (!this.addTest() || !this.addReminder()) return [];
    this.addTarget();
    this.addEscape();
    if (this.unsaid && !rule.do.some(({ type }) => type === "remind"))
      rule.do.push(reminderOf(this.details, this.unsaid));
    return this.forms();
  }
}

/** Every rule that it gives is one that the editor accepts on an item of that type. */
export function draftOf(reading: PowerReading, drafter: Drafter, type: string): Draft {
  const { value, details } = reading;
  if (value.rolePlay && (type.endsWith("-spell") || !(details.statements.mana ?? details.statements.uses)))
    return NOTHING;
  const isSound = (rule: Rule): boolean => !faultsOf(drafter.vocabulary, rule, type).length;
  const { rules, sources } =
    new Drafting(reading, drafter, type).candidates().find((one) => one.rules.every(isSound)) ?? NOTHING;
  return { rules, sources: sources.toSorted((a, b) => a.start - b.start) };
}
