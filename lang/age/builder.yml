TYPES.ChatMessage.age-advances: ["Evoluções (AGE)", "Advances (AGE)"]
Step.age.evolutions: ["Evoluções", "Advances"]
Age.Advances:
  Name: ["Evoluções", "Advances"]
  Count:
    one: ["{count} Evolução", "{count} Advance"]
    other: ["{count} Evoluções", "{count} Advances"]
  Left: ["Evoluções livres", "Advances left"]
  Starting: ["saldo da criação", "starting budget"]
  Award: ["Dar Evoluções", "Award Advances"]
  Who: ["Quem", "Who"]
  Apply: ["Aplicar", "Apply"]
  Nobody: ["Escolha ao menos um herói de AGE.", "Choose at least one AGE hero."]
  Lost: ["Dano permanente, que conta como pontos gastos: {losses}.", "Permanent damage, which counts as points spent: {losses}."]
  LostOf: ["{name} perdida", "{name} lost"]
  TooDear: ["Isso custa {price}, e o saldo é {left}.", "That costs {price}, and the balance is {left}."]
Age.Builder:
  points: ["Pontos livres", "Points left"]
  focuses: ["Focos livres", "Focuses left"]
  talents: ["Talentos livres", "Talents left"]
  NoMana: ["Custa {cost} PM, e o máximo é {max}.", "It costs {cost} MP, and the maximum is {max}."]
  Unarmed: ["Ainda não há arma nem feitiço com que lutar.", "There is no weapon or spell to fight with yet."]
  Active: ["Tem um poder para usar", "Has a power to use"]
  Passive: ["Age sozinho", "Works by itself"]
  Level:
    common: ["Comum", "Common"]
    veteran: ["Veterano", "Veteran"]
    elite: ["Elite", "Elite"]
    boss: ["Chefe", "Boss"]
  For:
    communication: ["Convencer, enganar e liderar.", "Persuading, deceiving and leading."]
    constitution: ["Cada ponto dá 5 de Saúde.", "Each point gives 5 Health."]
    dexterity: ["Defesa, movimento, iniciativa e ataques à distância.", "Defense, speed, initiative and ranged attacks."]
    strength: ["Ataques corpo a corpo e carga.", "Melee attacks and load."]
    intelligence: ["Conhecimentos e primeiros socorros.", "Knowledge and first aid."]
    magic: ["Lançar feitiços. Cada ponto dá 5 PM.", "Casting spells. Each point gives 5 MP."]
    perception: ["Notar, procurar e rastrear.", "Noticing, searching and tracking."]
    willpower: ["Coragem e persistência.", "Courage and persistence."]
  Step:
    attributes:
      label: ["Atributos", "Attributes"]
      hint: ["Distribua {points} pontos, no máximo {max} em cada. Uma pessoa média tem 2.", "Share out {points} points, at most {max} in each. An average person has 2."]
    focuses:
      label: ["Focos", "Focuses"]
      hint: ["Um foco soma +2 aos testes em que se aplica. Armas e escolas de magia têm os seus.", "A focus adds +2 to the tests that it fits. Weapons and schools of magic have their own."]
    talents:
      label: ["Talentos", "Talents"]
      hint: ["Talentos são o que o herói faz de especial.", "Talents are what the hero does specially well."]
    spells:
      label: ["Feitiços", "Spells"]
      hint: ["Feitiços são de quem tem Magia. O filtro os separa pelo foco que usam.", "Spells are for those with Magic. The filter sorts them by the focus that they use."]
    equipment:
      label: ["Equipamento", "Equipment"]
      hint: ["O que se escolhe aqui não é cobrado. Fique de olho na carga.", "Nothing picked here is charged for. Keep an eye on the load."]
