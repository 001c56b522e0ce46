/** An actor exported from age-system, as the block that would print it. Its stored totals are stale, so are worked out. */
import {
  isFrom,
  textIn,
  valueIn,
  listIn,
  numberIn,
  foreignOf,
  within,
  type Foreign,
  type Lost,
} from "../../text/json.ts";
import { fold } from "../../text/page.ts";
import { correction, refuse, type Corrections } from "../../text/result.ts";
import type { Ability } from "./grammar.ts";
import { parseAge, settleAttack, type AgeDetails, type ParsedAge } from "./parse.ts";
import { readDamage, type Row } from "./rows.ts";
import { ourStunt } from "./stunts.ts";

const SYSTEM = "age-system";
const KEYS: Record<string, Ability> = {
  ...{ acc: "accuracy", comm: "communication", cons: "constitution", cunn: "cunning", dex: "dexterity" },
  ...{ fight: "fighting", int: "intelligence", magic: "magic", per: "perception", str: "strength", will: "willpower" },
};
const MODES = ["none", "gritty", "pulp", "cinematic"];
const COUNTED = [
  ...Object.keys(KEYS),
  ...["impactArmor", "armorPenalty", "defense", "speed", "maxHealth", "maxPowerPoints", "itemActivation", "itemDamage"],
  "toughness",
];
const STUNNING = /\b(?:stun|atordo|taser|baton|cassetete|sap\b|unarmed|desarmado|fists?\b|punhos?\b|soco|punch)/;
/** A foe from that system's text importer has weapons that wound, beside any that was added at the default. */
const DEADLY = /sword|espada|axe|machado|dagger|adaga|spear|lanca|bow\b|arco|besta/;
const DEGREES = ["I", "II", "III", "IV", "V"];

export const isAgeExport = (actor: unknown): boolean => isFrom(actor, SYSTEM, "abilities.cons");

const nameOf = (item: unknown): string => textIn(item, "name") || textIn(item, "type") || "?";
const isInUse = (item: unknown): boolean =>
  ["equiped", "activate"].some((key) => valueIn(item, `system.${key}`) === true);
const modifiersOf = (item: unknown): unknown[] =>
  listIn(item, "system.modifiers").filter((one) => valueIn(one, "isActive") !== false);
const added = (items: unknown[], type: string): number =>
  items
    .flatMap(modifiersOf)
    .reduce<number>((sum, one) => sum + ((textIn(one, "type") === type && numberIn(one, "formula")) || 0), 0);

/** Dice with a number added. */
function plus(dice: string, amount: number): string {
  const [, rolled = "", flat = "0"] = /^(.*d\d+)?([+-]?\d+)?$/.exec(dice) ?? [undefined, dice];
  const sum = Number(flat) + amount;
  return rolled ? rolled + (sum ? `${sum > 0 ? "+" : ""}${sum}` : "") : String(Math.max(0, sum));
}

class Export {
  readonly foreign: Foreign;
  readonly #system: unknown;
  readonly #items: unknown[];

  constructor(actor: unknown) {
    this.foreign = foreignOf(actor, SYSTEM);
    this.#system = valueIn(actor, "system");
    this.#items = listIn(actor, "items");
    for (const effect of listIn(actor, "effects")) this.#lose("effect", nameOf(effect));
    this.#readText();
    for (const item of this.#items) this.#readItem(item);
  }

  #lose(code: Lost["code"], name: string): void {
    this.foreign.lost.push({ code, name });
  }

  #worn = (type: string): number => added(this.#items.filter(isInUse), type);
  #ability = (key: string): number => (numberIn(this.#system, `abilities.${key}.value`) ?? 0) + this.#worn(key);
  ofType = (type: string): unknown[] => this.#items.filter((item) => textIn(item, "type") === type);

  #readText(): void {
    const text = (path: string): string => textIn(this.#system, path);
    const coins = ["gp", "sp", "cp"].flatMap((coin) => (numberIn(this.#system, coin) ? `${text(coin)} ${coin}` : []));
    Object.assign(this.foreign, {
      concept: [text("ancestry"), text("profession")].filter(Boolean).join(", "),
      story: [text("features"), text("traits")],
      secrets: [text("gmNotes"), text("secretNote")],
      money: coins.join(", ") || (numberIn(this.#system, "currency") ? text("currency") : ""),
    });
    for (const path of ["level", "xp.value", "resources.base", "armor.ballistic"])
      if (numberIn(this.#system, path)) this.#lose("field", `${path.replace(/\.(?:value|base)/, "")} ${text(path)}`);
  }

  #readItem(item: unknown): void {
    const [type, own] = [textIn(item, "type"), valueIn(item, "system")];
    const degree = type === "talent" ? numberIn(own, "degree") : undefined;
    const printed = (type === "stunts" && ourStunt(nameOf(item))) || nameOf(item);
    const name = printed + (degree !== undefined && DEGREES[degree] ? ` (${DEGREES[degree]})` : "");
    const paths = ["shortDesc", "longDesc", ...DEGREES.slice(0, (degree ?? -1) + 1).map((_, at) => `degree${at}.desc`)];
    const description = paths
      .map((path) => textIn(own, path))
      .flatMap((html) => (html ? `<div>${html}</div>` : []))
      .join("");
    const add = (ours: string, system = {}): void =>
      void this.foreign.items.push({ name, type: `age-${ours}`, system });
    this.foreign.texts.push({ name, html: description });
    const isCounted = (one: unknown): boolean =>
      COUNTED.includes(textIn(one, "type")) && numberIn(one, "formula") !== undefined;
    for (const one of modifiersOf(item))
      if (!isCounted(one)) this.#lose("modifier", `${name}: ${textIn(one, "type")} ${textIn(one, "formula")}`.trim());

    if (type === "talent") add("talent");
    else if (type === "relationship") add("contact");
    else if (type === "stunts") add("stunt", { cost: within(numberIn(own, "stuntPoints"), 1, 20) });
    else if (type === "power") add("spell", this.#spell(name, own));
    else if (type === "equipment") {
      const [reduction, defense] = [added([item], "impactArmor"), added([item], "defense")];
      add(reduction > 0 ? "armor" : defense > 0 ? "shield" : "gear", {
        ...(reduction > 0 ? { reduction: Math.min(reduction, 99) } : defense > 0 && { defense: Math.min(defense, 99) }),
        quantity: within(numberIn(own, "quantity"), 0, 9999, 1),
        price: within(numberIn(own, "cost"), 0, 999_999),
        equipped: isInUse(item) || (reduction <= 0 && defense <= 0),
      });
    } else if (type !== "weapon" && type !== "focus") {
      this.#lose("item", name);
      this.foreign.secrets.push(description);
    }
  }

  #spell(name: string, own: unknown): Record<string, unknown> {
    const effect = valueIn(own, "causeDamage") ? "damage" : valueIn(own, "causeHealing") ? "healing" : "";
    const formula = effect && readDamage(textIn(own, "damageFormula"));
    if (formula === null) this.#lose("formula", `${name}: ${textIn(own, "damageFormula")}`);
    return {
      target: within(numberIn(own, "targetNumber"), 1, 99, 11),
      cost: within(numberIn(own, "powerPointCost"), 0, 999),
      action: /minor/i.test(textIn(own, "castTime")) ? "minor" : "major",
      ...(formula && { effect, parts: [{ formula, penetrating: textIn(own, "dmgSource") === "penetrating" }] }),
    };
  }

  /** Every actor holds all eleven abilities, and the export does not say which its world uses. */
  #abilities(): string[] {
    const has = (key: string): boolean => this.#ability(key) !== 0;
    const dragon = (has("cunn") || has("magic")) && !["acc", "fight", "int"].some(has);
    const unused = dragon ? ["acc", "fight", "int"] : has("cunn") ? [] : ["cunn", "magic"];
    return Object.keys(KEYS).flatMap((key) =>
      has(key) || !unused.includes(key) ? `${KEYS[key]}: ${this.#ability(key)}` : [],
    );
  }

  /**
   * Constitution and its bonuses. Whether Toughness counts is a setting of the world, so it is taken only from an actor
   * that has a bonus to it, or the ballistic rules that go with it.
   */
  #toughness(mode: string): number | undefined {
    const stored = (key: string): number | undefined => numberIn(this.#system, `armor.toughness.${key}`);
    const byMode = numberIn(this.#system, `gameMode.specs.${mode}.toughness`) ?? stored("gameModeBonus");
    const bonus = (byMode ?? 0) + (this.#worn("toughness") || (stored("mod") ?? 0));
    const shoots = this.ofType("weapon").some((weapon) => textIn(weapon, "system.dmgSource") === "ballistic");
    if (byMode === undefined && stored("total")) return stored("total");
    if (!bonus && !stored("total") && !shoots && !this.#worn("ballisticArmor")) return undefined;
    return this.#ability("cons") + bonus;
  }

  /** The numbers, as a block prints them. */
  numbers(): string {
    const number = (path: string): number | undefined => numberIn(this.#system, path);
    const mode = this.#mode;
    const healths = new Set(MODES.flatMap((one) => number(`gameMode.specs.${one}.health`) ?? []));
    if (valueIn(this.#system, "gameMode.override") !== true && healths.size > 1) this.#lose("mode", mode);
    const line = (label: string, base: number | undefined, more: number, current?: number): string[] =>
      base === undefined
        ? []
        : [`${label}: ${current === undefined ? "" : `${Math.max(0, current)}/`}${Math.max(0, base + more)}`];
    const dexterity = this.#ability("dex");
    const defense = dexterity + (number(`gameMode.specs.${mode}.defense`) ?? 0) + this.#worn("defense");
    return [
      ...this.#abilities(),
      ...line("Health", number(`gameMode.specs.${mode}.health`), this.#worn("maxHealth"), number("health.value")),
      ...line(
        "Mana",
        number("powerPoints.set") || undefined,
        this.#worn("maxPowerPoints"),
        number("powerPoints.value"),
      ),
      ...line("Defense", number("defense.base"), defense),
      ...line("Armor", number("armor.impact") ?? 0, this.#worn("impactArmor")),
      ...line("Toughness", this.#toughness(mode), 0),
      ...line("Speed", number("speed.base"), dexterity + this.#worn("speed") - Math.abs(this.#worn("armorPenalty"))),
    ].join("\n");
  }

  /**
   * "stun" is every weapon's default, and only a world with the ballistic rules shows that field. So it counts where the
   * actor has signs of those rules, or the weapon's name bears it out.
   */
  #stuns(weapon: unknown): boolean {
    if (textIn(weapon, "system.dmgType") !== "stun") return false;
    const wounds = this.ofType("weapon").some((one) => textIn(one, "system.dmgType") === "wound");
    const isBallistic = this.#toughness(this.#mode) !== undefined || Boolean(numberIn(this.#system, "armor.ballistic"));
    return isBallistic || STUNNING.test(fold(nameOf(weapon))) || (wounds && !DEADLY.test(fold(nameOf(weapon))));
  }

  get #mode(): string {
    return MODES.find((one) => one === textIn(this.#system, "gameMode.selected")) ?? "pulp";
  }

  #focusBonus(name: string): number {
    const focus = this.ofType("focus").find((one) => fold(nameOf(one)) === fold(name));
    return focus
      ? (numberIn(focus, "system.initialValue") ?? 2) + Number(valueIn(focus, "system.improved") === true)
      : 0;
  }

  attack(weapon: unknown): Pick<Row, "name" | "bonus" | "damage"> & AgeDetails["attacks"][number] {
    const text = (path: string): string => textIn(weapon, `system.${path}`);
    const dice = readDamage(text("damageFormula"));
    const ranged = valueIn(weapon, "system.ranged") === true;
    const ranges = ["range", "rangeMax"].flatMap((path) => numberIn(weapon, `system.${path}`) || []);
    if (dice === null && text("damageFormula")) this.#lose("formula", `${nameOf(weapon)}: ${text("damageFormula")}`);
    if (ranged && !ranges.length && /[a-z]/i.test(text("range")))
      this.#lose("formula", `${nameOf(weapon)}: ${text("range")}`);
    return {
      name: nameOf(weapon),
      bonus: this.#ability(text("useAbl")) + this.#focusBonus(text("useFocus")) + added([weapon], "itemActivation"),
      damage: dice
        ? plus(dice, this.#ability(text("dmgAbl")) + added([weapon], "itemDamage"))
        : text("damageFormula")
          ? undefined
          : null,
      range: (ranged && ranges.join("/")) || null,
      ...{ note: "", penetrating: text("dmgSource") === "penetrating", ranged, nonLethal: this.#stuns(weapon) },
    };
  }
}

/** `corrections` are those of `parseAge`. */
export function readAgeExport(actor: unknown, corrections?: Corrections): { parsed: ParsedAge; foreign: Foreign } {
  const source = new Export(actor);
  const name = correction(corrections, "name") ?? textIn(actor, "name");
  const numbers = parseAge(source.numbers(), { ...corrections, block: undefined, name });
  const [block, { foreign }] = [numbers.ok ? numbers.value : numbers.draft, source];
  if (!block || !numbers.details) return { parsed: numbers, foreign };

  const findings = numbers.ok ? [] : [...numbers.problems];
  const weapons = source.ofType("weapon").map((weapon) => source.attack(weapon));
  block.attacks = weapons.map((weapon, index) => settleAttack(weapon, index, corrections, findings));
  const focuses = source.ofType("focus").map((focus) => ({
    name: nameOf(focus),
    ability: Object.entries(KEYS).find(([key]) => key === textIn(focus, "system.useAbl"))?.[1] ?? null,
    level: valueIn(focus, "system.improved") === true ? 2 : 1,
  }));
  for (const focus of focuses) if (focus.ability) (block.focuses[focus.ability] ??= []).push(focus.name);
  const details = { ...numbers.details, focuses, attacks: weapons, threat: textIn(actor, "system.threat") || null };
  const [problem, ...more] = findings;
  return {
    parsed: problem ? { ...refuse(problem, ...more), draft: block, details } : { ok: true, value: block, details },
    foreign,
  };
}
