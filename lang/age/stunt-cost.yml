Age.Rule.do.stuntCost: ["{amount} PF no custo das façanhas[ chamadas {stunts}] {whose}", "{amount} SP to the cost of stunts[ named {stunts}] {whose}"]
Age.Rule.Whose:
  own: ["que usa", "that it uses"]
  attacker: ["usadas contra si", "used against it"]
