Token:
  StillDead: ["{name} morreu. Para que volte à luta, tire antes a condição Morto.", "{name} is dead. To bring them back to the fight, first remove the Dead condition."]
