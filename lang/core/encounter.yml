TYPES.Item:
  age-encounter: ["Encontro (AGE)", "Encounter (AGE)"]
  alpha-encounter: ["Encontro (3D&T)", "Encounter (3D&T)"]
Encounter:
  Start: ["Começar o encontro", "Start the encounter"]
  Count:
    foes: { one: ["{count} inimigo", "{count} foe"], other: ["{count} inimigos", "{count} foes"] }
    allies: { one: ["{count} aliado", "{count} ally"], other: ["{count} aliados", "{count} allies"] }
  List:
    foes: ["Inimigos", "Foes"]
    allies: ["Aliados", "Allies"]
    treasure: ["Tesouro", "Treasure"]
  Add:
    foes: ["Adicionar inimigos", "Add foes"]
    allies: ["Adicionar aliados", "Add allies"]
    treasure: ["Adicionar ao tesouro", "Add to the treasure"]
  Empty:
    foes: ["Arraste para cá um PdN, ou use o +.", "Drag an NPC here, or use the +."]
    allies: ["Arraste para cá quem luta com o grupo.", "Drag here whoever fights with the party."]
    treasure: ["Arraste itens para cá.", "Drag items here."]
  Take: ["Adicionar", "Add"]
  CountOf: ["Quantidade: {name}", "Count: {name}"]
  Remove: ["Tirar {name}", "Remove {name}"]
  Gone: ["não existe mais", "no longer exists"]
  Award: ["Prêmio", "Award"]
  EachHero: ["para cada herói", "for each hero"]
  For: ["Para {names}, como estão agora.", "For {names}, as they are now."]
  Place:
    Title: ["Lugar", "Place"]
    Mark: ["Marcar aqui", "Mark here"]
    MarkHint: ["Guarda a cena em vista. Os inimigos surgem onde agora é o centro da tela.", "Keeps the scene in view. The foes appear where the centre of the view is now."]
    Anywhere: ["Começa na cena em vista, ou onde você o soltar no mapa.", "It starts in the scene in view, or where you drop it on the map."]
    Gone: ["A cena dele não está neste mundo: vale a que estiver em vista.", "Its scene is not in this world: the one in view serves."]
    NoScene: ["Abra uma cena antes de marcar o lugar.", "Open a scene before marking the place."]
  Missing: ["{name} não existe mais, no mundo ou nos compêndios.", "{name} no longer exists, in the world or the compendia."]
  HeroAsFoe: ["{name} é um herói, e heróis ficam com o grupo. Para enfrentá-lo, faça dele um PdN.", "{name} is a hero, and heroes are with the party. To fight them, make an NPC of them."]
  NotGear: ["Um tesouro só leva o que se carrega: armas, equipamento e consumíveis.", "A treasure holds only what can be carried: weapons, gear and consumables."]
  TooMany: ["Um encontro aceita no máximo {max} inimigos e aliados.", "An encounter takes at most {max} foes and allies."]
  UnderWay: ["Esse combate já está em curso.", "That fight is already under way."]
  GiveTreasure: ["Pôr o tesouro no baú", "Put the treasure in the stash"]
  GiveAward: ["Dar {amount} a cada herói", "Give each hero {amount}"]
  Received: ["Recebeu {treasure}", "Received {treasure}"]
  PartlyTaken: ["Parte do tesouro já saiu do baú, e fica com quem a levou.", "Part of the treasure has left the stash, and stays with whoever took it."]
  Name: ["Nome do encontro", "The encounter's name"]
  SaveAs: ["Salvar como encontro", "Save as an encounter"]
  SaveTo: ["Salvar no encontro", "Save to the encounter"]
  Save: ["Salvar", "Save"]
Forecast:
  Playing: ["Jogando os combates…", "Playing the fights…"]
  Reset: ["Recomeçar", "Start over"]
  Tactics: ["Táticas e método", "Tactics and method"]
  NotPlayed:
    foes: ["Pode ser mais difícil. Dos inimigos, não foi jogado:", "It may be harder. Of the foes, this was not played:"]
    heroes: ["Dos heróis, não foi jogado:", "Of the heroes, this was not played:"]
  Fails: ["errou", "missed"]
  FailsOn: ["errou {names}", "missed {names}"]
  Gains: ["{names}: + {effect}", "{names}: + {effect}"]
  Loses: ["{names}: − {effect}", "{names}: − {effect}"]
  NoChange: ["nada mudou", "nothing changed"]
