Age:
  RuleExample:
    trip: ["Rasteira", "Leg sweep"]
    vanish: ["Sumiço", "Vanishing"]
