Conditions: ["Condições", "Conditions"]
