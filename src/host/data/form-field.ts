export interface Option {
  value: string;
  label: string;
  hint?: string;
}

/** One control of a dialog or sheet, drawn by the `core/partials/field` partial. Its texts are already translated. */
export interface Field {
  /** "chips" picks one option and "multi" any number of them, each shown as a button. A "button" tells `onInput` of a click. */
  kind: "number" | "text" | "area" | "check" | "select" | "chips" | "multi" | "heading" | "button";
  name: string;
  label: string;
  value?: string | number | boolean | null | string[];
  options?: Option[];
  min?: number;
  max?: number;
  /** Whole numbers only, unless this is "any". */
  step?: "any";
  /** A number that may be left blank. */
  optional?: boolean;
  placeholder?: string;
  hint?: string;
  /** Takes a whole row. */
  wide?: boolean;
  /** In a dialog, it is folded away under Mais. */
  rare?: boolean;
  /** In a dialog, shown only while another field has one of some values: "limit=time|damage", or "dangerous=on". */
  when?: string;
}
