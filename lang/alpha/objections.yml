Alpha.SecondUnique: ["Cada personagem tem uma só vantagem única, e este já tem {name}.", "A character has only one unique advantage, and this one already has {name}."]
Field.repeatable: ["Pode ser comprada mais de uma vez", "Can be bought more than once"]
