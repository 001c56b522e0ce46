/** An item that is never stored, for reading what some data would come to. */
export const draftItem = (data: object): Item =>
  // The cast: the League's types know only the sub-types declared to them at compile time.
  new foundry.documents.Item.implementation(structuredClone(data) as never);
