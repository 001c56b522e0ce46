/** Members that promises, JSON, Handlebars and test tools probe for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "asymmetricMatch", "$$typeof", "nodeType", "__esModule"]);

/** Reading a member that `object` lacks throws. A member that Foundry leaves undefined must be listed as such. */
export function strict<T extends object>(object: T, name: string): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The practice table has no ${name}.${key}`);
    },
  });
}
