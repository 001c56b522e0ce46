/** The creatures of one paste, with what the user has said about each. Nothing here touches the page. */
import type { Span } from "../text/page.ts";
import type { Result } from "./creature.ts";
import type { Doubt } from "#statblocks/common/game.ts";
import { CreaturePowers } from "./powers/of-creature.ts";
import type { PastedPower } from "./powers/power.ts";
import { openPaste, type Candidate, type Games } from "./read.ts";

/** What holds for every creature. */
export interface Choices {
  /** A ruleset's id, and one of `KINDS`. Without them the text decides. */
  ruleset?: string;
  kind?: string;
  /** One of `RANGE_CHOICES`. */
  ranges?: string;
  /** Whether drafted rules act at once. Only a narrator may say so. */
  accept?: boolean;
}

export class Creature {
  readonly corrections: Record<string, string> = {};
  /** What has been asked. A question stays once it has appeared, so that its answer can be changed. */
  readonly asked = new Map<string, Doubt>();
  readonly drafts: CreaturePowers;
  ticked = true;
  /** The actor that was made of it, or "failed". */
  made?: Actor | "failed";
  #last?: { key: string; result: Result };

  constructor(
    private readonly candidate: Candidate,
    private readonly choices: Choices,
    /** For the ranges that are rolled, which then stay as they fell. */
    private readonly seed: string,
  ) {
    this.drafts = new CreaturePowers(choices);
  }

  get result(): Result {
    const { kind, ranges } = this.choices;
    const corrections = { ranges, seed: this.seed, ...this.corrections };
    const key = JSON.stringify([kind, corrections]);
    if (this.#last?.key !== key) this.#last = { key, result: this.candidate.read(corrections, kind) };
    return this.#last.result;
  }

  /** The result, with its totals as printed. */
  get settled(): Result {
    this.result.settle?.();
    return this.result;
  }

  /** Its own items that have a text, each with its draft. A sheet's code says exactly what its items do. */
  get powers(): PastedPower[] {
    const { data, ruleset, exact } = this.result;
    return data && ruleset && !exact ? data.items.flatMap((item) => this.drafts.of(item, ruleset) ?? []) : [];
  }

  /** It is quick, and drafts nothing. */
  get hasParagraphs(): boolean {
    return Boolean(this.result.account?.powers.length);
  }

  get name(): string {
    const name = this.result.data?.name;
    return name && name !== "?" ? name : this.candidate.name;
  }

  get isMade(): boolean {
    return typeof this.made === "object";
  }

  get isReady(): boolean {
    return !this.isMade && !this.result.doubts.length;
  }

  get hasRanges(): boolean {
    const { doubts, account } = this.result;
    return doubts.some(({ code }) => code === "range") || Boolean(account?.ranges.length);
  }

  /** Gives a piece of the text a role or, with none, takes it back. Attacks and traits may then be in another order. */
  assign({ start, end }: Span, role: string): void {
    for (const field of new Set([...Object.keys(this.corrections), ...this.asked.keys()])) {
      const [kind, from, to] = field.split(".");
      const overlaps = kind === "span" && Number(from) < end && start < Number(to);
      if (!overlaps && kind !== "attacks" && kind !== "traits" && !(field === "name" && role === "name")) continue;
      Reflect.deleteProperty(this.corrections, field);
      this.asked.delete(field);
    }
    if (role) this.corrections[`span.${start}.${end}`] = role;
  }
}

/** `choices` may be changed afterwards, but for the ruleset. */
export async function openBatch(
  text: string,
  choices: Choices,
  games: Games,
): Promise<{ creatures: Creature[]; damaged: boolean }> {
  const { candidates, damaged = false } = await openPaste(text, choices.ruleset, games);
  return { creatures: candidates.map((one) => new Creature(one, choices, foundry.utils.randomID())), damaged };
}
