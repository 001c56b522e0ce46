/** Each case gives what happened and what the kit says. With 2 in everything, FA and FD are 4 + 1d. */
import { expect, it } from "vitest";
import { ALPHA } from "#alpha/game.ts";
import { set, setStatus } from "#engine/change.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { summoned } from "../support/summons.js";
import { arena } from "./attack-support.js";

const keyOf = (d, name) => rulesOf(ALPHA.vocabulary, d.ana()).find(({ rule }) => rule.name === name).key;
const blowAt = (d, ...given) => d.defend(...given).targets[0].defence.blows[0];

const CASES = {
  "Escudo Juramentado"(d) {
    const parried = blowAt(d, [6, 1], {}, keyOf(d, "Aparar")).fa.total;
    d.cast("Atrás de mim");
    return [
      [parried, d.blow([3, 1])[1], d.pm()],
      [10, 8, 7],
    ];
  },
  "Saqueador do Norte"(d) {
    const blows = [d.fa([3, 1]), d.hurt(5).fa([3, 1])];
    d.cast("Urro", { dice: [3] });
    return [
      [...blows, blowAt(d, [3, 3]).fa.total, d.pm()],
      [7, 9, 6, 8],
    ];
  },
  "Guarda-Caça"(d) {
    d.world.edit("Ana", [set("system.orders", [{ key: keyOf(d, "Flecha na perna"), order: "always" }])]);
    d.hit([3, 1], { ranged: true }, [3]);
    d.use("Soltar o cão");
    return [
      [d.statuses("Rex"), summoned(d.world, "Ana").length, d.pm()],
      [["slowed"], 1, 7],
    ];
  },
  "Menestrel de Estrada"(d) {
    d.world.edit("Rex", [setStatus("panicked", true), set("system.mana.value", 1)]);
    d.cast("Balada de coragem");
    d.cast("Cantiga de fogueira");
    return [
      [d.statuses("Rex"), blowAt(d, [3, 3]).fa.total, d.pm("Rex"), d.pm()],
      [[], 8, 3, 8],
    ];
  },
  "Frade Andarilho"(d) {
    d.foe("Zumbi", {}, { kinds: "morto-vivo" }).world.edit("Rex", [setStatus("diseased", true)]);
    const blow = d.blow([3, 4, 1], { power: "Voltem à cova", targets: ["Zumbi"] });
    d.cast("Cuidar do enfermo");
    return [
      [blow, d.statuses("Rex"), d.pm()],
      [[9, 3, 6], [], 5],
    ];
  },
  "Aprendiz da Torre"() {
    const d = arena(["Aprendiz da Torre", "Arcano", "Cegueira"], { foeItems: ["Arcano", "Inferno de Gelo"] });
    const { fd } = blowAt(d, [1, 1, 3], { power: "Inferno de Gelo" }, keyOf(d, "Contrafeitiço"));
    d.cast("Cegueira", { dice: [1], picks: { [keyOf(d, "Lição decorada")]: true } });
    return [
      [fd.total, d.pm()],
      [8, 8],
    ];
  },
};

it.each(Object.keys(CASES))("%s", (name) => {
  const [found, wanted] = CASES[name](arena(name));
  expect(found).toEqual(wanted);
});
