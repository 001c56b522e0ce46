/** An adversary from a name, a power level and a role. */
import type { ItemSource } from "#engine/grants/read.ts";
import { NPC_ROLES, type NpcRole } from "#engine/lots.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, textField, optionsOf } from "#ui/forms/field.ts";
import { valueAt, openSheet } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { offeredRulesets } from "#host/offered.ts";
import { rulesets, type Ruleset } from "#host/ruleset.ts";
import { gameIcon, type Data } from "#engine/system.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { builderPart, type Builder } from "./builder.ts";
import { withNewId, stockOf } from "./catalogue.ts";
import { draftActor } from "./drafts.ts";
import { pictureFor } from "./pictures.ts";

interface Maker {
  ruleset: Ruleset;
  builder: Builder;
  stock: ItemSource[];
}

interface Order {
  maker: Maker;
  name: string;
  level: string;
  role: NpcRole;
}

const PICTURES: Record<NpcRole, string> = {
  brute: gameIcon("brute"),
  guard: gameIcon("guards"),
  skirmisher: gameIcon("cloak-dagger"),
  shooter: gameIcon("archer"),
  caster: gameIcon("cowled"),
};

function dataOf({ maker: { ruleset, builder, stock }, name, level, role }: Order): Data {
  const { system, items } = builder.npc.plan(level, role, stock);
  const [kind, rank] = [t(`QuickNpc.Role.${role}`), builder.npc.levels().find(({ value }) => value === level)?.label];
  const img = pictureFor(name) ?? PICTURES[role];
  return {
    img,
    name: name || kind,
    type: Object.keys(ruleset.actors).find((type) => !ruleset.actors[type]?.prototype.isHero),
    prototypeToken: { texture: { src: img } },
    system: { ...system, concept: `${kind} (${rank})` },
    items: items.map((item, index) => ({ ...withNewId(item), sort: index + 1 })),
  };
}

function askOrder(makers: Maker[], usual: Order): Promise<Order | null> {
  const ids = makers.map(({ ruleset }) => ruleset.id);
  const several = makers.length > 1;
  const levelFields = makers.map((maker) => {
    const { ruleset, builder } = maker;
    const level = maker === usual.maker ? usual.level : builder.npc.usual;
    return chipsField(
      `level-${ruleset.id}`,
      "QuickNpc.Level",
      level,
      builder.npc.levels(),
      several ? { when: `ruleset=${ruleset.id}` } : {},
    );
  });
  return ask({
    title: t("QuickNpc.Title"),
    ruleset: several ? undefined : ids[0],
    width: 440,
    fields: [
      textField("name", "Sheet.Name", usual.name, { wide: true }),
      ...(several ? [chipsField("ruleset", "QuickNpc.Game", usual.maker.ruleset.id, optionsOf(ids, "Ruleset"))] : []),
      ...levelFields,
      chipsField("role", "QuickNpc.Role.label", usual.role, optionsOf(NPC_ROLES, "QuickNpc.Role")),
    ],
    buttons: { create: t("QuickNpc.Create") },
    read(values) {
      const maker = makers.find(({ ruleset }) => ruleset.id === values.text("ruleset")) ?? usual.maker;
      return {
        maker,
        name: values.text("name"),
        level: values.text(`level-${maker.ruleset.id}`),
        role: values.text("role") as NpcRole,
      };
    },
    preview(order) {
      const { builder, ruleset } = order.maker;
      const npc = draftActor(dataOf(order));
      const scores = builderPart(ruleset)
        .scores()
        .map(({ label, path }) => `${label} ${valueAt(npc, path)}`);
      return render("core/npc-preview", {
        figures: builder.figures(npc),
        lines: [scores.join(", "), npc.items.map(({ name }) => name).join(", ")],
      });
    },
  });
}

function oneOf<T extends string>(given: unknown, names: readonly T[], label: TextKey): T {
  const found = names.find((name) => name === given);
  if (found === undefined)
    throw new Refusal("Notice.Unknown", { label: t(label), name: String(given), names: names.join(", ") });
  return found;
}

/** `game.facanha.quickNpc`. `configure: false` skips the dialog, and leaves the sheet closed. */
export async function makeNpc(options: Data): Promise<Actor | null> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("QuickNpc.NotAllowed");
  const id =
    options.ruleset &&
    oneOf(
      options.ruleset,
      rulesets.map((one) => one.id),
      "QuickNpc.Game",
    );
  const games = id ? rulesets.filter((one) => one.id === id) : offeredRulesets();
  const makers = await Promise.all(
    games.map(async (ruleset) => ({
      ruleset,
      builder: await builderPart(ruleset).load(),
      stock: await stockOf(ruleset),
    })),
  );
  const [maker] = makers;
  if (!maker) return null;
  const { levels, usual } = maker.builder.npc;
  const given = {
    maker,
    name: String(options.name ?? "").trim(),
    level: oneOf(
      options.level ?? usual,
      levels().map(({ value }) => value),
      "QuickNpc.Level",
    ),
    role: oneOf(options.role ?? "brute", NPC_ROLES, "QuickNpc.Role.label"),
  };
  const asks = options.configure !== false;
  const order = asks ? await askOrder(makers, given) : given;
  if (!order) return null;
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const [actor] = await foundry.documents.Actor.implementation.createDocuments([dataOf(order)] as never[]);
  if (asks) openSheet(actor);
  return actor ?? null;
}
