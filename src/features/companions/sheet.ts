/** On a character's sheet, its creatures. On a creature's, whose it is. */
import { characterOf } from "#host/data/character.ts";
import { actorAt, openSheet, write } from "#host/foundry/documents.ts";
import { ownerOf, summonMarkOf } from "#host/owner.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { knowsOf, nameOf, portraitOf, seesNumbers, subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { selectField } from "#ui/forms/field.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { block, type Button, type Section } from "#ui/sheets/section.ts";
import { answersTo, isCreature, mayGive, OWNER_PATH } from "./adopt.ts";
import { creaturesOf } from "./present.ts";

/** By each creature's UUID, the character whose sheet last listed it, and so must be drawn again as it changes. */
export const listedOn = new Map<string, Actor>();

function powerBehind(creature: Actor): string | undefined {
  const mark = summonMarkOf(creature);
  return mark && actorAt(mark.by)?.effects.get(mark.effect)?.name;
}

function rowOf(creature: Actor): { name: string } & Record<string, unknown> {
  const [subject, value] = [subjectOf(creature), creature.uuid];
  const [name, health, label] = [
    nameOf(subject),
    characterOf(creature)?.health,
    rulesetOf(creature)?.poolLabels.health,
  ];
  const buttons: Button[] = [];
  if (creature.testUserPermission(game.user, "LIMITED"))
    buttons.push({ run: "openCreature", value, text: t("Companion.Open"), label: t("Sheet.Open", { name }) });
  if (mayGive(creature) && !summonMarkOf(creature))
    buttons.push({ run: "release", value, icon: "link-slash", label: t("Companion.ReleaseNamed", { name }) });
  const pool = health && label && seesNumbers(value) ? `${t(label)} ${health.value}/${health.max}` : undefined;
  return { name, buttons, img: portraitOf(subject), tags: [pool, powerBehind(creature)].filter(Boolean) };
}

export const creaturesSection: Section = {
  tab: "main",
  order: 28,
  render(view) {
    const { actor, editable, editing } = view;
    const creatures = actor.pack ? [] : creaturesOf(actor).filter((one) => knowsOf(one));
    for (const { uuid } of creatures) listedOn.set(uuid, actor);
    const title = t("Companion.Title");
    const rows = creatures.map(rowOf).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    if (rows.length) return render("core/rule-rows", { title, rows, editable });
    return editing && characterOf(actor)?.isHero ? block(view, { title, notes: [{ text: t("Companion.Hint") }] }) : "";
  },
  actions: {
    openCreature: ({ data }) => openSheet(actorAt(data.value)),
    release({ data }) {
      const creature = actorAt(data.value);
      return creature && mayGive(creature) && write(creature, { [OWNER_PATH]: "" });
    },
  },
};

function ownerNote(creature: Actor): string | undefined {
  const [power, owner] = [powerBehind(creature), ownerOf(creature)];
  const summoner = actorAt(summonMarkOf(creature)?.by);
  if (summoner && power && knowsOf(summoner))
    return t("Companion.SummonedBy", { name: nameOf(subjectOf(summoner)), power });
  return owner && knowsOf(owner) ? t("Companion.BelongsTo", { name: nameOf(subjectOf(owner)) }) : undefined;
}

export const ownerSection: Section = {
  tab: "top",
  order: 1,
  render(view) {
    const text = view.editing || view.actor.pack ? undefined : ownerNote(view.actor);
    return text ? block(view, { notes: [{ text }] }) : "";
  },
};

export const ownerChoice: Section = {
  tab: "main",
  order: 44,
  render(view) {
    const { actor } = view;
    if (!view.editing || actor.pack || !isCreature(actor) || !mayGive(actor)) return "";
    const owner = ownerOf(actor);
    const others = knownActors(rulesetOf(actor)).filter((one) => !answersTo(one, actor) && !summonMarkOf(one));
    const options = [
      { value: "", label: t("Companion.Nobody") },
      ...actorOptions([...new Set(others.concat(owner ?? []))]),
    ];
    const extra = { hint: t("Companion.OwnerHint"), wide: true };
    return block(view, { fields: [selectField(OWNER_PATH, "Companion.Owner", owner?.uuid ?? "", options, extra)] });
  },
};
