/** `TextKey` is every key in lang/. The build declares it, so the pure code can name a text and never reads one. */

export type Slots = Record<string, string | number>;

/** The groups of keys that have a child of some name, as `Time.day` has `one`. */
export type GroupWith<Child extends string, Key = TextKey> = Key extends `${infer Group}.${Child}` ? Group : never;

/** Something to say, which each viewer reads in their own language. */
export interface Phrase {
  key: TextKey;
  slots?: Slots;
  /** The character whose name fills {name}, as that viewer may see it. */
  about?: string;
}

/** The group `L`, provided that it has a text for each of the values `V`. */
export type Labels<L extends string, V extends string> = L & (`${L}.${V}` extends TextKey ? unknown : never);

/** The names of the texts in a group, as `Time.day` has "one". */
export type GroupChild<Group extends string, Key = TextKey> = Key extends `${Group}.${infer Child}` ? Child : never;
