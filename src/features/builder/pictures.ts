/** A picture for an NPC, from the words that describe it. Only code that loads late may import this. */
import { gameIcon } from "#engine/system.ts";
import { fold } from "#host/text.ts";

/**
 * Each picture with the words that call for it, without accents. The first that fits wins, so creatures come before
 * trades, and a giant spider is a spider.
 */
const PICTURES: [picture: string, words: string][] = [
  [gameIcon("goblin-head"), "goblin hobgoblin bugbear kobold duende gremlin"],
  [gameIcon("orc-head"), "orc orque"],
  [gameIcon("ogre"), "ogro ogre"],
  [gameIcon("troll"), "troll trol"],
  [gameIcon("cyclops"), "ciclope cyclops mapinguari"],
  [gameIcon("minotaur"), "minotauro minotaur"],
  [gameIcon("centaur"), "centauro centaur"],
  [gameIcon("dragon-head"), "dragao dragon draco drake wyvern dragoa"],
  [gameIcon("hydra"), "hidra hydra"],
  [gameIcon("harpy"), "harpia harpy"],
  [gameIcon("griffin-symbol"), "grifo griffin griffon"],
  [gameIcon("gargoyle"), "gargula gargoyle"],
  [gameIcon("medusa-head"), "medusa gorgona gorgon"],
  [gameIcon("mermaid"), "sereia mermaid tritao"],
  [gameIcon("fairy"), "fada fairy pixie"],
  [gameIcon("devil-mask"), "demonio demon diabo devil capeta sucubo succubus"],
  [gameIcon("angel-wings"), "anjo angel"],
  [gameIcon("djinn"), "genio genie djinn"],
  [gameIcon("ifrit"), "elemental"],
  [gameIcon("skeleton"), "esqueleto skeleton caveira ossada lich"],
  [gameIcon("shambling-zombie"), "zumbi zombie carnical ghoul morto-vivo undead"],
  [gameIcon("mummy-head"), "mumia mummy"],
  [gameIcon("ghost"), "fantasma ghost espectro spectre specter aparicao wraith assombracao espirito spirit"],
  [gameIcon("vampire-dracula"), "vampiro vampire"],
  [gameIcon("werewolf"), "lobisomem werewolf licantropo"],
  [gameIcon("rock-golem"), "golem estatua statue"],
  [gameIcon("vintage-robot"), "robo robot androide android ciborgue cyborg construto construct automato"],
  [gameIcon("battle-mech"), "mecha"],
  [gameIcon("delivery-drone"), "drone"],
  [gameIcon("alien-stare"), "alien alienigena"],
  [gameIcon("slime"), "gosma slime ooze limo geleia"],
  [gameIcon("evil-tree"), "arvore tree ent treant planta plant"],
  [gameIcon("wolf-head"), "lobo wolf warg worg"],
  [gameIcon("sitting-dog"), "cao caes cachorro dog hound"],
  [gameIcon("bear-head"), "urso bear"],
  [gameIcon("feline"), "onca jaguar pantera panther tigre tiger gato cat"],
  [gameIcon("lion"), "leao lion leoa"],
  [gameIcon("boar"), "javali boar porco pig queixada"],
  [gameIcon("bull"), "touro bull boi bufalo"],
  [gameIcon("horse-head"), "cavalo horse mula mule"],
  [gameIcon("gorilla"), "gorila gorilla macaco monkey ape"],
  [gameIcon("rat"), "rato rat ratazana"],
  [gameIcon("bat"), "morcego bat"],
  [gameIcon("eagle-head"), "aguia eagle gaviao hawk falcao corvo raven passaro bird"],
  [gameIcon("snake"), "cobra snake serpente serpent vibora viper sucuri"],
  [gameIcon("croc-jaws"), "jacare crocodilo crocodile alligator"],
  [gameIcon("lizardman"), "lagarto lizard lizardman lizardfolk troglodita"],
  [gameIcon("frog"), "sapo frog toad"],
  [gameIcon("shark-jaws"), "tubarao shark peixe fish piranha"],
  [gameIcon("giant-squid"), "polvo octopus lula squid kraken"],
  [gameIcon("spider-alt"), "aranha spider"],
  [gameIcon("scorpion"), "escorpiao scorpion"],
  [gameIcon("amber-mosquito"), "inseto insect mosquito vespa wasp abelha bee formiga ant besouro beetle"],
  [gameIcon("dinosaur-rex"), "dinossauro dinosaur tiranossauro"],
  [gameIcon("giant"), "gigante giant tita titan"],
  [gameIcon("ninja-head"), "ninja"],
  [gameIcon("samurai-helmet"), "samurai ronin"],
  [gameIcon("pirate-captain"), "pirata pirate"],
  [gameIcon("black-knight-helm"), "cavaleiro knight paladino paladin"],
  [gameIcon("guards"), "guarda guard soldado soldier sentinela sentry capitao captain"],
  [gameIcon("barbarian"), "barbaro barbarian berserker"],
  [gameIcon("archer"), "arqueiro archer atirador cacador hunter ranger arco bow crossbow"],
  [gameIcon("western-hat"), "pistoleiro gunslinger jagunco cangaceiro pistola pistol"],
  [gameIcon("cloak-dagger"), "assassino assassin ladrao ladra thief ladino rogue espiao spy adaga dagger"],
  [gameIcon("bandit"), "bandido bandit salteador brigand capanga thug"],
  [gameIcon("witch-face"), "bruxa witch hag"],
  [gameIcon("wizard-face"), "mago mage wizard feiticeiro sorcerer bruxo warlock"],
  [gameIcon("cowled"), "cultista cultist necromante necromancer"],
  [gameIcon("monk-face"), "monge monk sacerdote sacerdotisa priest clerigo cleric padre druida druid xama shaman"],
  [gameIcon("crown"), "rei king rainha queen principe prince princesa princess nobre noble"],
  [gameIcon("farmer"), "campones peasant aldeao villager fazendeiro farmer mercador merchant"],
  [gameIcon("dwarf-face"), "anao dwarf"],
  [gameIcon("woman-elf-face"), "elfo elf"],
  [gameIcon("swordman"), "guerreiro warrior fighter mercenario mercenary espada sword"],
  [gameIcon("fangs"), "fera beast monstro monster mordida bite garra claw"],
];

/** A word as it may be listed: singular, and masculine. */
function formsOf(word: string): string[] {
  const singulars = [
    word,
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/oes$/, "ao"),
    word.replace(/ves$/, "f"),
  ];
  return singulars.flatMap((one) => [one, one.replace(/a$/, "o"), one.replace(/ora$/, "or")]);
}

/** The picture for the first of some clues that calls for one, such as a name and then a kind. */
export function pictureFor(...clues: string[]): string | undefined {
  for (const clue of clues.map(fold)) {
    const words = [...clue.split(/\P{L}+/u), ...clue.split(/[^\p{L}-]+/u)];
    const forms = new Set(words.flatMap(formsOf));
    const found = PICTURES.find(([, listed]) => listed.split(" ").some((word) => forms.has(word)));
    if (found) return found[0];
  }
  return undefined;
}
