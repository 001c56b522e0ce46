TYPES.ChatMessage.core-heroes: ["Heróis prontos", "Ready heroes"]
Adventure:
  Pitch: ["Jogue hoje: duas horas de aventura, com mapas, heróis prontos e dicas na margem.", "Play tonight: a two-hour adventure in Portuguese, with maps, ready heroes and tips in the margin."]
  Start: ["Começar a aventura", "Start the adventure"]
  Missing: ["Esta aventura não está no compêndio Aventuras. Reinicie o Foundry ou reinstale o sistema.", "This adventure is not in the compendium Aventuras. Restart Foundry or reinstall the system."]
  Heroes:
    Title: ["Escolha o seu herói", "Choose your hero"]
    ForPlayers: ["Clique num nome para ler a ficha. Se forem poucos, peguem mais de um.", "Click a name to read the sheet. If you are few, take more than one."]
    ForNarrator: ["Os jogadores escolhem neste cartão. Quem sobrar fica com você.", "Players choose on this card. Whoever is left is yours."]
    Take: ["Jogar", "Play"]
    Release: ["Liberar", "Release"]
    With: ["Com {players}", "With {players}"]
    Taken: ["{name} já está com {player}.", "{name} is already with {player}."]
