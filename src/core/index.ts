import type { Feature } from "./feature.ts";
import cards from "./cards/feature.ts";
import numbering from "./cards/numbering.ts";
import items from "./items/feature.ts";
import links from "./links/feature.ts";
import migration from "./migration/feature.ts";
import panel from "./panel/feature.ts";
import plain from "./plain/feature.ts";
import powers from "./powers/feature.ts";
import requests from "./requests/feature.ts";
import selfCheck from "./self-check/feature.ts";
import sheets from "./sheets/feature.ts";
import tokens from "./tokens/feature.ts";
import welcome from "./welcome/feature.ts";
import combatants from "./sheets/combatants.ts";
import conditions from "./sheets/conditions.ts";
import keys from "./sheets/keys.ts";
import tokenNames from "./sheets/token-names.ts";
import table from "./table/feature.ts";
import grants from "./grants/feature.ts";
import refresh from "./refresh/feature.ts";
import builder from "./builder/feature.ts";
import belongings from "./belongings/feature.ts";
import battle from "./battle/feature.ts";

/** What every ruleset gets. */
export const coreFeatures: Feature[] = [
  cards,
  numbering,
  items,
  grants,
  links,
  migration,
  panel,
  plain,
  powers,
  refresh,
  builder,
  belongings,
  battle,
  requests,
  selfCheck,
  sheets,
  tokens,
  welcome,
  combatants,
  conditions,
  keys,
  tokenNames,
  table,
];
