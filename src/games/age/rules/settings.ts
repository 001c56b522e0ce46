/** The rulings that a world can change. */
export interface RuleSettings {
  /** T3: as written (attacks and casting must exceed), or ties always succeed, or always fail. */
  ties: "written" | "succeed" | "fail";
  /** T5: the margin caps the success level. */
  capLevel: boolean;
  /** A5: a success by this much or more is decisive. */
  decisiveMargin: number;
  /** A7: a failure by this much or more is critical. It is a distance: 5 and −5 both mean a margin of −5. */
  criticalMargin: number;
  /** K8: advantages add up, and so do disadvantages. Otherwise one of each counts. */
  stackAdvantage: boolean;
  /** H10: a long rest restores all PM. */
  longRestMana: boolean;
  /** C10: attribute points of a new hero. */
  creationPoints: number;
  /** C10: the highest attribute of a new hero. */
  creationMax: number;
  /** C10: focuses of a new hero. */
  creationFocuses: number;
  /** C10: talents of a new hero. */
  creationTalents: number;
}

export const DEFAULT_SETTINGS: Readonly<RuleSettings> = {
  ties: "written",
  capLevel: true,
  decisiveMargin: 5,
  criticalMargin: 5,
  stackAdvantage: true,
  longRestMana: true,
  creationPoints: 12,
  creationMax: 3,
  creationFocuses: 6,
  creationTalents: 4,
};

/** One setting, or its default when it is not given. */
export function setting<K extends keyof RuleSettings>(settings: Partial<RuleSettings>, key: K): RuleSettings[K] {
  return settings[key] ?? DEFAULT_SETTINGS[key];
}
