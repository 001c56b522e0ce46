import { h, icon, select, valueOf } from "../apps/dom.ts";
import { english, host, t, type Loose } from "../apps/host.ts";

export function applyTheme(theme: string): void {
  document.body.classList.toggle("theme-dark", theme === "dark");
  document.body.classList.toggle("theme-light", theme !== "dark");
}

function withParameter(name: string, value: string): URL {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  return url;
}

function switcher(
  label: string,
  choices: [unknown, string][],
  chosen: unknown,
  change: (value: string) => void,
): HTMLElement {
  const onchange = (event: Event): void => change(valueOf(event));
  return h("label", {}, h("span", {}, label), select(choices, chosen, { onchange }));
}

function chooseTheme(theme: string): void {
  localStorage.setItem("table.theme", theme);
  history.replaceState(null, "", withParameter("theme", theme));
  applyTheme(theme);
}

function chooseLanguage(language: string): void {
  localStorage.setItem("table.ui", language);
  location.assign(withParameter("ui", language));
}

export function banner(): HTMLElement {
  const { game } = host;
  const users = game.users.map((user: Loose) => [user.name, user.name]);
  const themes: [string, string][] = [
    ["light", t("Claro", "Light")],
    ["dark", t("Escuro", "Dark")],
  ];
  return h(
    "header",
    { id: "banner" },
    icon("fa-solid fa-dice"),
    h(
      "div",
      { class: "notice" },
      h("h1", {}, `${t("Mesa de treino", "Practice table")} · ${game.system.title}`),
      h(
        "p",
        {},
        t(
          "Isto não é o Foundry VTT: é uma imitação pequena para experimentar o sistema.",
          "This is not Foundry VTT: it is a small stand-in for trying the system.",
        ),
      ),
    ),
    switcher(t("Usuário", "User"), users, game.user.name, (name) => location.assign(withParameter("user", name))),
    switcher(
      t("Imitar", "Imitate"),
      [
        [13, "v13"],
        [14, "v14"],
      ],
      game.release.generation,
      (generation) => location.assign(withParameter("generation", generation)),
    ),
    switcher(t("Tema", "Theme"), themes, document.body.matches(".theme-dark") ? "dark" : "light", chooseTheme),
    switcher(
      t("Idioma da mesa", "Table language"),
      [
        ["pt", "Português"],
        ["en", "English"],
      ],
      english ? "en" : "pt",
      chooseLanguage,
    ),
  );
}
