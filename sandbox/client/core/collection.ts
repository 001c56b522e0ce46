import type { Data, Loose } from "../../common/types.ts";

type Visitor = (value: Loose, index: number) => Loose;

/** A Map that iterates over its values, with some of an array's methods. */
export class Collection extends Map<string, Loose> {
  override [Symbol.iterator](): Loose {
    return this.values();
  }

  get contents(): Loose[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false }: Data = {}): Loose {
    const value = super.get(key);
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string): Loose {
    return this.find((value) => value.name === name);
  }

  find(test: Visitor): Loose {
    return this.contents.find(test);
  }

  filter(test: Visitor): Loose[] {
    return this.contents.filter(test);
  }

  map(transform: Visitor): Loose[] {
    return this.contents.map(transform);
  }

  some(test: Visitor): boolean {
    return this.contents.some(test);
  }

  reduce(step: (total: Loose, value: Loose) => Loose, initial: Loose): Loose {
    return this.contents.reduce(step, initial);
  }

  override forEach(visit: Loose): void {
    for (const value of this.values()) visit(value);
  }

  toJSON(): unknown[] {
    return this.map((value) => value.toJSON?.() ?? value);
  }
}
