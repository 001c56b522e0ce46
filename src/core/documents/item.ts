import { rulesetOf } from "../ruleset.ts";

export class FacanhaItem extends foundry.documents.Item {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    const type = String(data?.type);
    const img = rulesetOf({ type })?.items[type]?.icon;
    return img ? { img } : super.getDefaultArtwork(data);
  }
}
