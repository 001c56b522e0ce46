Age:
  RuleExample:
    trip: ["Rasteira", "Leg sweep"]
    flame: ["Arma flamejante", "Flaming weapon"]
    blast: ["Explosão em área", "Area blast"]
    potion: ["Poção de cura", "Healing potion"]
    bleed: ["Sangramento", "Bleeding"]
    hide: ["Resistência a fogo", "Resistance to fire"]
    stunt: ["Façanha de dano", "Damage stunt"]
    vanish: ["Sumiço", "Vanishing"]
