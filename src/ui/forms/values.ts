import { Refusal } from "#host/notices.ts";
import { formatNumber } from "#host/text.ts";

/** "1.000" or "1,000", where a whole number is wanted. A number input drops a second point: "1.000000". */
export const withoutGrouping = (text: string): string =>
  /^[-−]?[1-9]\d{0,2}(?:[.,](?:\d{3})+)+$/.test(text) ? text.replace(/[.,]/g, "") : text;

/** Text with a decimal comma or point. */
function parseNumber(text: string, whole: boolean): number {
  const plain = whole ? withoutGrouping(text) : text;
  // "1000.000" is neither grouped nor meant as a thousand.
  if (!plain || (whole && /[.,]\d{3,}$/.test(plain))) return NaN;
  return Number(plain.replace(",", ".").replace("−", "-"));
}

/** A number from a user, a macro or another client; or a refusal that says what would do. */
export function readNumber(value: unknown, label: string, min: number, max: number, whole = true): number {
  const number = typeof value === "string" ? parseNumber(value.trim(), whole) : value;
  if (typeof number === "number" && number >= min && number <= max && (!whole || Number.isInteger(number)))
    return number;
  throw new Refusal(whole ? "Notice.Whole" : "Notice.Number", {
    label,
    min: formatNumber(min),
    max: formatNumber(max),
  });
}

/** Checks a number input against its own limits. Blank gives null, unless it is required. */
export function readInput(input: HTMLInputElement): number | null {
  if (!input.value && !input.required && !input.validity.badInput) return null;
  const label = input.ariaLabel ?? input.labels?.[0]?.textContent?.trim() ?? "";
  return readNumber(input.value, label, Number(input.min), Number(input.max), input.step !== "any");
}

/** What is in a dialog's fields. A hidden field reads as blank, and a bad number is refused. */
export class Values {
  constructor(
    private readonly form: HTMLElement,
    /** The id of the button pressed; the first one's while the dialog is open. */
    readonly button: string,
  ) {}

  private inputs(name: string): HTMLInputElement[] {
    const all = [...this.form.querySelectorAll<HTMLInputElement>("[name]")];
    return all.filter((input) => input.name === name && !input.closest("[hidden]"));
  }

  list(name: string): string[] {
    const filled = this.inputs(name).filter(
      ({ type, checked }) => checked || (type !== "checkbox" && type !== "radio"),
    );
    return filled.map(({ value }) => value);
  }

  text(name: string): string {
    return this.list(name)[0]?.trim() ?? "";
  }

  flag(name: string): boolean {
    return this.list(name).length > 0;
  }

  optional(name: string): number | null {
    const [input] = this.inputs(name);
    return input ? readInput(input) : null;
  }

  number(name: string): number {
    return this.optional(name) ?? 0;
  }

  /** Takes the dialog out of the way until the user has answered elsewhere, and puts any answer in a field. */
  async setLater(name: string, answer: Promise<string[] | undefined>): Promise<void> {
    const { style, ownerDocument } = this.form;
    const focused = ownerDocument.activeElement as HTMLElement | null;
    // A focused button mutes Foundry's keys, Escape among them.
    focused?.blur();
    style.visibility = "hidden";
    const value = await answer.finally(() => (style.visibility = ""));
    focused?.focus();
    if (!value) return;
    this.set(name, value);
    this.inputs(name)[0]?.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Changes a field, for one that follows another. */
  set(name: string, value: string | number | boolean | null | string[]): void {
    for (const input of this.inputs(name)) {
      if (input.type === "radio" || input.type === "checkbox")
        input.checked = value === true || [value].flat().map(String).includes(input.value);
      else input.value = String(value ?? "");
    }
  }
}
