/** Writes rules in the sentence editor, by clicks and keys alone, in either language. */
import { expect } from "@playwright/test";

/** A part may offer a word only once those before it are written. */
const ORDER = ["when", "until", "do", "cost", "if", "to", "resisted"];

const wordsOf = (given) => [given ?? []].flat().map((word) => (typeof word === "string" ? { type: word } : word));

async function pickItem(group, name) {
  await group.locator("[data-do=pick]").click();
  const dialog = group.page().locator(".fc-dialog").last();
  await dialog.waitFor();
  const labels = await dialog.locator("option").allTextContents();
  await dialog.locator("select").selectOption({ label: labels.find((label) => label.startsWith(`${name} (`)) ?? name });
  await dialog.locator("[data-button=add]").click();
  await expect(group).toContainText(name);
}

async function setParameter(panel, name, value) {
  const control = panel.locator(`[data-parameter="${name}"]`);
  const kind = await control.evaluate((one) => one.type ?? one.className);
  if (kind === "select-one") await control.selectOption(String(value));
  else if (kind === "checkbox") await control.setChecked(value);
  else if (kind === "fc-drop") for (const item of value) await pickItem(control, item);
  else if (kind === "fc-ticks") {
    for (const tick of await control.locator("input").all())
      await tick.setChecked(value.includes(await tick.getAttribute("value")));
  } else {
    await control.fill(String(value));
    await control.press("Tab");
  }
}

async function writeWord(rule, part, index, { type, ...parameters }) {
  const opener = rule.locator(`[data-do=open][data-part=${part}][data-index="${index}"]`);
  const panel = rule.locator(`.fc-rule-panel[id*="-${part}-${index}-"]`);
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.click();
  await panel.waitFor();
  if ((await opener.getAttribute("data-word")) !== type) {
    const choice = panel.locator(`[data-do=choose][data-type="${type}"]`);
    await expect(choice, `the editor offers “${type}” for “${part}”`).toBeAttached({ timeout: 1000 });
    if (!(await choice.isVisible())) await panel.locator("summary").click();
    await choice.click();
    await expect(opener).toHaveAttribute("data-word", type);
    // A word with nothing to fill in folds by itself.
    await expect(panel.filter({ hasNot: rule.page().locator(".fc-slots") })).toHaveCount(0);
    if (!(await panel.count())) return;
  }
  for (const [name, value] of Object.entries(parameters)) await setParameter(panel, name, value);
  await panel.locator("[data-do=fold]").click();
  await panel.waitFor({ state: "detached" });
}

/**
 * Adds a rule to the item or effect whose window is given, fails if the editor finds fault with it, and gives its block.
 * The rule is described as in packs/README.md, but `items` are names:
 * `{ when: "use", cost: { type: "mana", amount: 2 }, do: { type: "condition", status: "prone" }, to: "targets" }`.
 */
export async function writeRule(window, { name, ...parts }) {
  await window.locator("[data-do=examples]").click();
  const rule = window.locator(`[data-rule="${await window.locator("[data-rule]").count()}"]`);
  await window.locator("[data-do=add]:not([data-example])").click();
  await rule.locator(".fc-rule-panel").waitFor();
  for (const part of ORDER)
    for (const [index, word] of wordsOf(parts[part]).entries()) await writeWord(rule, part, index, word);
  if (name) {
    await rule.locator("[data-do=name]").click();
    await rule.locator("[id$=name-field]").fill(name);
    await window.page().keyboard.press("Enter");
    await expect(rule.locator(".fc-rule-name")).toHaveText(name);
  }
  await expect(rule.locator(".fc-rule-problems")).toHaveText("");
  return rule;
}

/** Opens an item's sheet, writes some rules, closes it, and gives their sentences. */
export async function writeRules(seat, uuid, ...rules) {
  const sheet = await seat.openSheet(uuid);
  const sentences = [];
  for (const rule of rules) sentences.push(await (await writeRule(sheet, rule)).locator(".fc-sentence").innerText());
  await sheet.locator("[data-action=close]").click();
  await sheet.waitFor({ state: "detached" });
  return sentences;
}
