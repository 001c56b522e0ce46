entries:
  regras-alpha: { name: Regras de 3D&T Alpha, language: pt-BR }
  rules-alpha: { name: 3D&T Alpha rules (English), language: en }
shared:
  pages:
    - title: ["Como ler", "How to read this"]
      text:
        - |
          Estas páginas resumem, com palavras nossas, as regras de 3D&T Alpha que o sistema aplica. É obra de fãs, gratuita e não oficial. O código ao lado de cada título serve para citar a regra, e 1d quer dizer 1d6.
          O que não tem marca vem do texto da mesa. Cada marca vale até o fim do parágrafo:
          (R) o texto se cala, e nós escolhemos.
          (S) não está no texto da mesa, mas foi visto em material do Alpha.
          (S?) veio de ferramentas feitas para o Alpha ou da edição anterior.
          O que aparece como (*) muda nas configurações do mundo. O Narrador pode passar por cima de qualquer número ou recusa.
          Os links rolam de verdade: selecione um token e experimente [[/teste alpha H mod=-1]].
        - |
          These pages sum up, in our own words, the rules of 3D&T Alpha that the system applies. This is a free, unofficial fan work. The code beside each heading is for citing the rule, and 1d means 1d6. Traits keep their Portuguese names.
          Whatever has no mark comes from the table's own text. Each mark holds to the end of its paragraph:
          (R) the text is silent, and we chose.
          (S) not in the table's text, but seen in Alpha material.
          (S?) taken from tools built for Alpha or from the previous edition.
          Whatever is shown as (*) can be changed in the world's settings. The narrator can overrule any number or refusal.
          The links really roll: select a token and try [[/teste alpha H mod=-1]].
    - title: ["Personagens", "Characters"]
      rules:
        C1:
          title: ["Características", "Characteristics"]
          text:
            - "Força (F), Habilidade (H), Resistência (R), Armadura (A) e Poder de Fogo (PdF) custam um ponto por nível. Na criação, nenhuma passa de 5; depois, pode. Um herói com H abaixo de 2 vai sofrer."
            - "Strength (F), Ability (H), Resistance (R), Armour (A) and Firepower (PdF) cost a point a level. None goes over 5 at creation; later it may. A hero with H under 2 will struggle."
        C2:
          title: ["PV e PM", "HP and MP"]
          text:
            - |
              Os dois valem **5 × R**; com R0, valem 1. A ficha aceita outros valores.
              (S) cada compra de Pontos de Vida ou de Magia Extras calcula aquele total como se R fosse 2 pontos maior.
            - |
              HP and MP are each **5 × R**, or 1 at R0. You can type over them.
              (S) each purchase of Pontos de Vida or de Magia Extras works that pool out as if R were 2 higher.
        C3:
          title: ["Levantar peso", "Lifting"]
          text:
            - "De F0 a F5: 100, 350, 900, 2.000, 5.000 e 10.000 kg. Daí em diante, dobra a cada ponto."
            - "From F0 to F5: 100, 350, 900, 2,000, 5,000 and 10,000 kg. From there it doubles with each point."
        C4:
          title: ["Pontos", "Points"]
          text:
            - "(S) pontos e limite de desvantagens (*): Pessoa Comum, de 0 a 4 e −1; Novato, 5 e −3; Lutador, 7 e −4; Campeão, 10 e −5; Lenda, 12 e −6. O fórum de onde vem o texto joga com 17 e −4. A ficha faz a conta e aconselha, sem impedir."
            - "(S) points and the limit on disadvantages (*): commoner, 0 to 4 and −1; novice, 5 and −3; fighter, 7 and −4; champion, 10 and −5; legend, 12 and −6. The forum that the text comes from plays 17 and −4. The sheet adds up and advises, and never blocks."
        C5:
          title: ["Vantagens, perícias e magias", "Traits, skills and spells"]
          text:
            - |
              (S) vantagens, desvantagens, vantagens únicas e perícias têm custo em pontos, que você pode editar. Um ponto compra três especializações. Magias custam PM e podem atacar ou curar.
              (R) PV e PM extras se somam; entre várias Energias Extras, vale o maior nível; entre vários Ataques Especiais, escolhe-se um. Uma ou duas especializações já custam o ponto inteiro.
              (R) o primeiro kit não custa pontos; o segundo custa 1, o terceiro 2, e assim por diante. Armadura Extra, Invulnerabilidade e Vulnerabilidade não se compram: vêm de uma vantagem única ou do Narrador.
              (R) cada nível de Ataque Especial custa 1 ponto. Uma opção só conta num Ataque Especial que ela modifique, uma vez só, e nunca o deixa custando menos de 1 ponto.
              (R) uma magia de ataque é um ataque à distância marcado como magia: não gasta munição e alcança o que se vê.
              (S?) os números das vantagens, desvantagens, vantagens únicas e magias vêm de ferramentas de fãs. Os kits e as magias da pasta Magias do Façanha são criação nossa.
              (R) um bônus passageiro, ou que dependa de uma marcação, nunca muda os PV e PM máximos. PM pela metade arredondam para cima, e descontos diferentes se acumulam.
              (R) Adaptador dispensa o FA−1 por atacar com outro tipo de dano, que só vale se for ligado (*). Alquimista vale sempre, sem gastar turno. Elementalista não barateia as magias de qualquer escola. Regeneração age no começo de cada turno de combate, e não a 0 PV.
              (R) paga-se uma reação por ataque, e ela vale contra todos os golpes dele; se todos forem esquivados, nada se paga. Um ataque refletido não é refletido de novo.
              (R) Paralisia dura 2 turnos por 2 PM, e mais 1 a cada outros 2; Paralisante, 2 turnos. Dano encerra as duas, e também a Invisibilidade. Preciso tira 2 da H na FD do alvo.
              (R) Poder Oculto aumenta uma característica por combate: o bônus vale logo, e o personagem fica indefeso um turno por PM. Forma Alternativa troca as características e acrescenta o que conceder; as vantagens da forma original continuam. As cópias de Separação usam a mesma ficha. Dois Parceiros mantêm cada um o seu turno, e o ponto de dano que sobra fica com o atingido.
              (R) Poder Vergonhoso dá FA−1 nos ataques que gastam PM. Poder Vingativo tira 1 PV a cada vez que se gasta PM. Ponto Fraco dá H+1 em combate a quem o conhece, e Restrição de Poder dobra os PM: as duas são marcações. Fúria dura até o fim do combate. Quem falha com Fetiche fica Desarmado até recuperá-lo.
              (R) só magia fere um Fantasma. Os sentidos de um youkai são infravisão, visão aguçada e ver o invisível. Um teste médio de Máquinas devolve todos os PV de um construto. Sem mapa, Interferência Mágica alcança todos no mesmo combate.
              (R) Ataque Mágico tem FA = H + 1d + PM, e um crítico não dobra os PM. Aumento de Dano dá F+1 por PM e torna o dano mágico. Força Mágica vale nos testes de F de quem a lança. Roubo de Vida age no começo de cada turno do alvo.
              (R) uma FA sem dado não tem crítico, e um crítico comprado é um 6 no dado. Contra uma FD que é só A, ou só A + 1d, não há esquiva. Projéteis e PM se repartem por igual entre os alvos. Longe do centro, uma área perde os últimos dados rolados, e acaba onde eles acabam. Um golpe que uma regra dá sozinha admite esquiva, mas não reação. Ataques de área ignoram cópias falsas.
            - |
              (S) advantages, disadvantages, unique advantages and skills have a cost in points, which you can edit. One point buys three specialisations. Spells cost MP and may attack or heal.
              (R) extra HP and MP add up; of several Energia Extra, the highest level counts; of several Ataque Especial, one is picked. One or two specialisations already cost the whole point.
              (R) the first kit costs no points, the second 1, the third 2, and so on. Armadura Extra, Invulnerabilidade and Vulnerabilidade cannot be bought: they come from a unique advantage or from the narrator.
              (R) each level of Ataque Especial costs 1 point. An option counts only on an Ataque Especial that it modifies, only once, and never leaves it costing less than 1 point.
              (R) an attack spell is a ranged attack tagged as magic: it spends no ammunition and reaches as far as sight.
              (S?) the numbers of advantages, disadvantages, unique advantages and spells come from fan tools. The kits, and the spells in the folder Magias do Façanha, are our own.
              (R) a bonus that will pass, or that depends on a switch, never moves maximum HP or MP. Halved MP round up, and different discounts add together.
              (R) Adaptador waives the FA−1 for attacking with another damage type, which counts only if it is switched on (*). Alquimista always counts, with no turn spent. Elementalista does not cheapen the spells of any school. Regeneração acts as each turn of a fight starts, and not at 0 HP.
              (R) one reaction is paid for an attack, and counts against all its blows; if all are dodged, nothing is paid. A reflected attack is not reflected again.
              (R) Paralisia lasts 2 turns for 2 MP and 1 more for each further 2; Paralisante, 2 turns. Damage ends both, and Invisibilidade too. Preciso takes 2 from the H in the target's FD.
              (R) Poder Oculto raises one characteristic a fight: the bonus counts at once, and the character is defenceless one turn for each MP. Forma Alternativa changes the characteristics and adds what it grants; the first form's traits stay. The copies of Separação share one sheet. Two Parceiros each keep their turn, and an odd point of damage stays with the one who was hit.
              (R) Poder Vergonhoso is FA−1 on attacks that spend MP. Poder Vingativo takes 1 HP each time that MP are spent. Ponto Fraco gives H+1 in combat to a foe who knows it, and Restrição de Poder doubles MP: both are switches. Fúria lasts until the fight ends. One who fails with Fetiche is Disarmed until it is picked up.
              (R) only magic harms a Fantasma. A youkai's senses are infravision, keen sight and seeing the invisible. An average test of Máquinas gives a construct all its HP back. With no map, Interferência Mágica reaches everyone in the same fight.
              (R) Ataque Mágico has FA = H + 1d + MP, and a critical does not double the MP. Aumento de Dano gives F+1 for each MP and makes the damage magical. Força Mágica counts in its caster's tests of F. Roubo de Vida acts as each of the target's turns starts.
              (R) an FA with no die has no critical, and a critical that is bought is a 6 on the die. There is no dodge against an FD of A alone, or of only A + 1d. Missiles and MP are shared evenly among the targets. Away from its centre, an area loses the last dice rolled, and ends where they do. A blow that a rule strikes by itself allows a dodge, but no reaction. Area attacks pass over false images.
        C6:
          title: ["Experiência", "Experience"]
          text:
            - "(S?) uma aventura rende de 1 a 10 PE, e 10 PE compram um ponto (*)."
            - "(S?) an adventure gives 1 to 10 experience points (PE), and 10 PE buy a point (*)."
        C7:
          title: ["Contatos", "Contacts"]
          text:
            - |
              (R) um contato arranja itens, emprestados ou dados, sem teste e sem custar pontos; o Narrador decide quem tem um, e pode desfazer um pedido. O que é emprestado não tem preço nem se mistura ao que é seu.
            - |
              (R) a contact gets items, lent or for good, with no test and at no cost in points; the narrator says who has one, and can undo a request. What is lent has no price, and is kept apart from what you own.
        C8:
          title: ["PE em jogo", "XP in play"]
          text:
            - |-
              (S) antes de rolar, 1 PE faz o dado de uma FA ou de uma FD valer 6, ou compra o sucesso num teste que não seja impossível.
              (S?) num teste impossível, 1 PE dá +3, e um segundo pode então comprar o sucesso.
              (R) é impossível o teste em que nenhuma face passaria. Cada golpe de uma série pede o seu PE. Quem compra a FD não se esquiva nem paga uma reação.
            - |-
              (S) before rolling, 1 PE makes the die of an FA or an FD a 6, or buys success in a test that is not impossible.
              (S?) on an impossible test, 1 PE gives +3, and a second can then buy the success.
              (R) a test is impossible if no face would succeed. Each blow of a series takes its own PE. Whoever buys an FD neither dodges nor pays for a reaction.
    - title: ["Testes", "Tests"]
      rules:
        T1:
          title: ["A rolagem", "The roll"]
          text:
            - "Role 1d e torça por um número baixo: passa quem tira até a característica, somado o modificador. **Um 6 sempre falha.** Experimente: [[/teste alpha R]]."
            - "Roll 1d and hope for a low number: it succeeds if it is at most the characteristic plus any modifier. **A 6 always fails.** Try it: [[/teste alpha R]]."
        T2:
          title: ["Testes comuns", "Common tests"]
          text:
            - |
              Levantar peso: [[/teste alpha F mod=3]] dentro do limite; de F−1 a F−3 acima dele.
              Arrombar: [[/teste alpha F mod=2]] para madeira, [[/teste alpha F]] para tijolo, de F−1 a F−3 para blindagem. Entortar grades: F numa cela, [[/teste alpha F mod=-1]] numa jaula.
              Ataque pelas costas: [[/teste alpha A mod=1]]. Pontaria: de [[/teste alpha PdF mod=-1]] a PdF−3. Armadilha: de [[/teste alpha H]] a H−2.
              Pressentir um inimigo: [[/teste alpha H mod=-3]], mais fácil com sentidos especiais ou se ele for poderoso. Segurar um amigo que cai: [[/teste alpha H mod=1]], e quem falha cai junto.
              (R) Sentidos Especiais facilitam o pressentimento em 1.
              (R) quem nota um perigo fica longe dele, e o grupo tem uma tentativa de desarmá-lo. Se ela falha, o perigo atinge quem tentou e quem não notou. Contra o golpe de uma armadilha, a FD é só A.
            - |
              Lifting: [[/teste alpha F mod=3]] within the limit; F−1 to F−3 above it.
              Breaking in: [[/teste alpha F mod=2]] for wood, [[/teste alpha F]] for brick, F−1 to F−3 for armour plate. Bending bars: F in a jail, [[/teste alpha F mod=-1]] in a beast's cage.
              An attack from behind: [[/teste alpha A mod=1]]. Aim: [[/teste alpha PdF mod=-1]] to PdF−3. A trap: [[/teste alpha H]] to H−2.
              Sensing an enemy: [[/teste alpha H mod=-3]], easier with special senses or a mighty foe. Catching a falling friend: [[/teste alpha H mod=1]], and whoever fails falls too.
              (R) Sentidos Especiais ease the sensing by 1.
              (R) whoever notices a hazard stands clear of it, and the party has one try at disarming it. If that fails, it reaches whoever tried and whoever did not notice. Against a trap's blow, FD is A alone.
        T3:
          title: ["Segurar um inimigo", "Holding an enemy"]
          text:
            - |
              A cada turno, quem segura testa F−1 e quem está preso testa F. Se só um passar, ele vence; senão, vence a maior F.
              (R) com F igual, nada muda.
              (R) quem está agarrado não pode se mexer, e por isso fica indefeso (K4).
              (R) quem dorme ou cai a 0 PV solta o inimigo. A falha de um terceiro não solta ninguém.
              (R) quem não pode agir fica preso sem teste.
            - |
              Each turn the holder tests F−1 and the one held tests F. A lone success wins; otherwise the higher F does.
              (R) with equal F, nothing changes.
              (R) whoever is held cannot move, and so is defenceless (K4).
              (R) a holder who sleeps or falls to 0 HP lets go. A third party's failure frees nobody.
              (R) someone who cannot act is held with no test.
        T4:
          title: ["Perícias", "Skills"]
          text:
            - "(S) com treino, a tarefa fácil é automática, a média pede H+1 e a difícil, H−2. Sem treino, a fácil pede H−1, a média pede H−3 e a difícil nem se tenta."
            - "(S) with training, an easy task is automatic, an average one is H+1 and a hard one H−2. Without it, easy is H−1, average is H−3, and hard cannot be tried."
        T5:
          title: ["Tarefas e corridas", "Tasks and races"]
          text:
            - |
              (R) numa tarefa, os heróis se revezam, e quem rola escolhe um dos testes dela. É preciso somar os sucessos pedidos antes de um certo número de falhas: de início, 3 e 3.
              (R) numa corrida, cada lado faz um teste por rodada, e cada sucesso vale 1. Um lado pode sair com dianteira. Ela acaba no fim da rodada em que alguém chega à meta, ou no fim da última rodada. Vence a maior contagem; contagens iguais empatam.
            - |
              (R) in a task, the heroes take turns, and whoever rolls picks one of its tests. They need so many successes before so many failures: at first, 3 and 3.
              (R) in a race, each side makes one test a round, and each success counts 1. One side may have a head start. It ends with the round in which someone reaches the goal, or with its last round. The higher count wins, and equal counts draw.
    - title: ["Combate", "Combat"]
      rules:
        K1:
          title: ["Iniciativa", "Initiative"]
          text:
            - |
              (S) **1d + H**, uma vez por luta, com +1 por Aceleração ou +2 por Teleporte, nunca os dois. A maior H desempata.
              (R) prazos em turnos seguem as rodadas do combate; no relógio do mundo, um turno dura 10 segundos (*).
            - |
              (S) **1d + H**, once a fight, with +1 for Aceleração or +2 for Teleporte, never both. Ties go to the higher H.
              (R) countdowns in turns follow combat rounds; on the world clock a turn lasts 10 seconds (*).
        K2:
          title: ["Ataque e defesa", "Attack and defence"]
          text:
            - |
              O dano é **FA − FD**, nunca negativo, e os PV param em 0.
              (S) a Força de Ataque é **H + F + 1d** de perto, ou **H + PdF + 1d** de longe. A Força de Defesa é **H + A + 1d**.
              (R) o corpo a corpo alcança quem está a até 10 m, contando a aproximação. Mais longe, só se o Narrador permitir.
            - |
              Damage is **FA − FD**, never negative, and HP stop at 0.
              (S) the attack total, FA, is **H + F + 1d** in melee or **H + PdF + 1d** at range. The defence total, FD, is **H + A + 1d**.
              (R) melee reaches anyone within 10 m, closing in included. Farther off, only if the narrator allows it.
        K3:
          title: ["Críticos", "Criticals"]
          text:
            - |
              (S) um 6 dobra F ou PdF no ataque, ou A na defesa. H nunca dobra, e o 6 entra na soma.
              (S?) bônus na característica dobram com ela; bônus fixos, não. Dobrar duas vezes é triplicar.
              (R) penalidades não levam F ou PdF abaixo de 0.
            - |
              (S) a 6 doubles F or PdF in attack, or A in defence. H never doubles, and the 6 still counts.
              (S?) bonuses to the characteristic double with it; flat ones do not. Two doublings make ×3.
              (R) penalties do not take F or PdF below 0.
        K4:
          title: ["Alvo indefeso", "Defenceless targets"]
          text:
            - |
              Quem é surpreendido ou não pode se mexer defende só com A. Quem falha no teste contra um ataque pelas costas tem FD igual a A + 1.
              (S?) nesses casos não há dado nem esquiva.
              (R) também fica indefeso quem dorme ou está com 0 PV. A surpresa dura até o turno do personagem na segunda rodada.
            - |
              Whoever is surprised or cannot move defends with A alone. Whoever fails the test against an attack from behind has an FD of A + 1.
              (S?) there is then no die and no dodge.
              (R) the sleeping and those at 0 HP are defenceless too. Surprise lasts until the character's turn in the second round.
        K5:
          title: ["Esquiva", "Dodging"]
          text:
            - |
              (S?) antes da FD, você pode testar a sua H menos a H do atacante, com +1 por Aceleração ou +2 por Teleporte. Se passar, escapa; se falhar, ainda tem a FD. São no máximo H esquivas por rodada.
              (R) os PdN tentam a esquiva sempre que ela tem chance, a menos que a ficha diga o contrário. Fora de um combate, o limite vale para cada ataque.
            - |
              (S?) before FD, you may test your H minus the attacker's, with +1 for Aceleração or +2 for Teleporte. Success avoids the attack; failure leaves you your FD. You get at most H dodges a round.
              (R) NPCs try a dodge whenever it has a chance, unless their sheet says otherwise. Outside a combat, the limit holds for each attack.
        K6:
          title: ["Munição", "Ammunition"]
          text:
            - |
              Não acaba, a menos que a mesa prefira contar **3 × PdF** tiros (*).
              (S) Munição Limitada impõe essa conta ao personagem.
            - |
              It never runs out, unless the table prefers to count **3 × PdF** shots (*).
              (S) Munição Limitada imposes that count on a character.
        K7:
          title: ["Alcance", "Range"]
          text:
            - |
              Se dá para ver, dá para acertar.
              (S?) como opção (*), PdF1 alcança 10 m, dobrando a cada ponto; mais longe, ataca-se com PdF−1.
              (R) PdF0 alcança 5 m.
            - |
              If you can see it, you can hit it.
              (S?) as an option (*), PdF1 reaches 10 m, doubling with each point; farther off, you attack at PdF−1.
              (R) PdF0 reaches 5 m.
        K8:
          title: ["Ataques especiais e múltiplos", "Special and multiple attacks"]
          text:
            - |
              (S) Ataque Especial dá +2 em F ou PdF por nível, a 1 PM por nível. Ataque Múltiplo e Tiro Múltiplo dão até H ataques, a 1 PM cada, contando o primeiro; cada FA enfrenta a FD sozinha.
              (R) numa série, cada ataque paga o próprio Ataque Especial. Com vários alvos, os ataques são repartidos em rodízio, e um ataque único vale contra todos.
            - |
              (S) Ataque Especial gives +2 F or PdF a level, for 1 MP a level. Ataque Múltiplo and Tiro Múltiplo give up to H attacks at 1 MP each, the first included; each FA meets the FD by itself.
              (R) in a series, each attack pays for its own Ataque Especial. With several targets the attacks are dealt out in turn, and a single attack meets them all.
        K9:
          title: ["Tipos de dano", "Damage types"]
          text:
            - |
              (S) corte, perfuração, esmagamento, fogo, frio, elétrico, químico e sônico; magia é uma marca a mais. Armadura Extra dobra A, Vulnerabilidade a zera e Invulnerabilidade divide por 10 o que passar da FD, arredondando para baixo.
              (R) Vulnerabilidade prevalece sobre Armadura Extra.
            - |
              (S) cutting, piercing, crushing, fire, cold, electric, chemical and sonic; magic is an extra tag. Armadura Extra doubles A, Vulnerabilidade makes it 0, and Invulnerabilidade divides what gets past FD by 10, rounding down.
              (R) Vulnerabilidade prevails over Armadura Extra.
        K10:
          title: ["Escalas", "Scales"]
          text:
            - |
              (S?) Ningen, Sugoi, Kiodai e Kami. O dano é multiplicado por 10 a cada degrau que o atacante está acima do alvo, e dividido por 10 a cada degrau abaixo, arredondando para baixo.
              (R) escala e Invulnerabilidade se combinam antes de um único arredondamento.
            - |
              (S?) Ningen, Sugoi, Kiodai and Kami. Damage is multiplied by 10 for each step that the attacker is above the target, and divided by 10 for each step below, rounding down.
              (R) scale and Invulnerabilidade combine before a single rounding.
        K11:
          title: ["Energia Extra", "Energia Extra"]
          text:
            - |
              (S) 2 PM e um turno indefeso devolvem todos os PV. A versão de 1 ponto só funciona Perto da Morte.
              (S?) Perto da Morte é ter de 1 a R PV, e no máximo 5.
              (R) ela também funciona para quem está Muito Fraco.
              (R) os PM são pagos como quaisquer outros, antes de os PV voltarem.
            - |
              (S) 2 MP and a defenceless turn restore all HP. The 1-point form works only when near death.
              (S?) near death means having from 1 to R HP, and at most 5.
              (R) it also works for someone who is very weak (D2).
              (R) its MP are paid as any others are, before the HP come back.
        K12:
          title: ["Durações", "Durations"]
          text:
            - "(R) o que dura N turnos acaba no ponto da ordem em que começou, N rodadas depois, de modo que todos passam N turnos sob o efeito. O que dura até o fim do combate, e começa fora de um, acaba em dez minutos ou com um descanso."
            - "(R) what lasts N turns ends at the point of the order where it began, N rounds later, so everyone has N turns under it. What lasts until the fight ends, and begins outside one, ends after ten minutes or a rest."
        K13:
          title: ["Ataques em grupo", "Group attacks"]
          text:
            - "(R) o golpe contra alguém que um golpe anterior do mesmo ataque derrubou não é desferido, a menos que o Narrador o aplique em separado."
            - "(R) a blow at someone whom an earlier blow of the same attack felled is not struck, unless the narrator applies it singly."
        K14:
          title: ["O turno", "The turn"]
          text:
            - |-
              (S) um turno tem uma ação e um movimento, e muitos poderes custam o movimento. Comandar um aliado custa a ação.
              (R) a ação pode virar um segundo movimento. Um ataque, uma magia, segurar, Medicina e um poder que não diga outra coisa gastam a ação. Quem está lento tem um dos dois. Passar da conta só dá um aviso.
            - |-
              (S) a turn holds an action and a movement, and many powers cost the movement. Commanding an ally costs the action.
              (R) the action may become a second movement. An attack, a spell, a hold, Medicina and a power that does not say otherwise take the action. The slowed have one of the two. Going over only gives a warning.
        K15:
          title: ["Ataque Concentrado", "Concentrated Attack"]
          text:
            - |-
              (S) cada turno indefeso dá F+1 ou PdF+1 no próximo ataque, até o valor da R. O dano põe tudo a perder, e o bônus não pode ser guardado.
              (S?) não vale com Ataque ou Tiro Múltiplo. Com Tiro Carregável, soma-se primeiro e dobra-se depois.
              (R) perde-se num turno que passe sem o ataque e sem mais preparo. Um poder que pede turnos de preparo é usado no turno seguinte ao último; fora de combate, ninguém os conta.
            - |-
              (S) each defenceless turn gives F+1 or PdF+1 on the next attack, up to R. Damage loses it all, and the bonus cannot be stored.
              (S?) it does not go with Ataque or Tiro Múltiplo. With Tiro Carregável, add first and then double.
              (R) it is lost in a turn that passes with neither the attack nor more preparation. A power that asks for turns of preparation is used in the turn after the last; out of a fight nobody counts them.
    - title: ["Movimento e privações", "Movement and hardship"]
      rules:
        V1:
          title: ["Velocidade", "Speed"]
          text:
            - "Em viagem, 10 km/h por ponto de H ou de R, o que for menor; 5 km/h se um deles for 0. Em combate, 10 m por ponto de H a cada turno, com H+1 por Aceleração ou H+2 por Teleporte; 5 m com H0."
            - "Travel is 10 km/h for each point of H or R, whichever is lower; 5 km/h if either is 0. In combat you cover 10 m a turn for each point of H, with H+1 for Aceleração or H+2 for Teleporte; 5 m at H0."
        V2:
          title: ["Nadar, escalar e voar", "Swimming, climbing and flying"]
          text:
            - "Você nada com metade da velocidade de viagem (anfíbios, com ela inteira), escala com um quarto e voa com a mesma. Esporte, Sobrevivência ou a especialização certa dão H+1 para nadar e escalar."
            - "You swim at half your travel speed (amphibians at all of it), climb at a quarter and fly at the same. Esporte, Sobrevivência or the fitting specialisation gives H+1 for swimming and climbing."
        V3:
          title: ["Quedas", "Falls"]
          text:
            - |
              Cada 10 m causam 1d de dano, e só a Armadura defende.
              (R) contam apenas os 10 m completos.
            - |
              Each 10 m deals 1d of damage, and only Armour defends.
              (R) only full stretches of 10 m count.
        V4:
          title: ["Fôlego", "Breath"]
          text:
            - |
              Dura 5 × R minutos em repouso, ou R turnos sob esforço. Quando acaba, cada turno custa 1 PV, até a morte. A regra não vale para construtos nem para mortos-vivos.
              (R) repouso e esforço gastam a mesma reserva, e morre quem começa um turno sem ar com 0 PV.
            - |
              It lasts 5 × R minutes at ease, or R turns under strain. After that you lose 1 HP a turn, until death. Constructs and the undead do not breathe.
              (R) ease and strain drain one reserve, and a turn without air that finds you at 0 HP kills.
        V5:
          title: ["Fome e sede", "Hunger and thirst"]
          text:
            - |
              Dá para aguentar R dias. Depois, R cai 1 por dia, levando junto PV e PM. Com 0 PV, a morte vem no dia seguinte.
              (R) o dia depois de R0 traz 0 PV. A R anotada na ficha não muda, e uma refeição com uma noite de sono devolve o que se perdeu.
            - |
              You last R days. After that R falls by 1 a day, taking HP and MP with it. At 0 HP, death comes the next day.
              (R) the day after R0 brings 0 HP. The R on the sheet never changes, and a meal and a night's sleep restore what was lost.
        V6:
          title: ["Sono", "Sleep"]
          text:
            - |
              Dá para ficar acordado 12 × R horas, contando R0 como R1. Depois, role [[/teste alpha R]] a cada hora, com mais −1 por hora extra. Quem falha dorme 2d horas.
              (R) quem está com 0 PV não faz esse teste. Vale nele tudo o que vale de graça num teste de R.
            - |
              You can stay awake for 12 × R hours, counting R0 as R1. After that roll [[/teste alpha R]] each hour, at a further −1 for each extra hour. Whoever fails sleeps for 2d hours.
              (R) someone at 0 HP makes no such test. Whatever counts in a test of R for free counts in it.
        V7:
          title: ["Viagem", "Journeys"]
          text:
            - |
              (R) o grupo vai na velocidade do mais lento na partida (V1, V2), e terreno difícil a corta pela metade. Cada dia, menos o da chegada, dura 24 horas e termina em oito horas de descanso (D7).
              (R) sem comida, corre a fome (V5); com mais de 16 horas de marcha por dia, não há descanso e corre o sono (V6). Quem adormece é carregado, e passageiros dormem no caminho. A viagem para no fim do dia em que alguém fica com 0 PV.
            - |
              (R) the party goes at the speed of its slowest on setting out (V1, V2), and rough ground halves it. Each day but the day of arrival takes 24 hours and ends in eight hours of rest (D7).
              (R) without food, hunger runs (V5); with more than 16 hours on the march a day, there is no rest and lack of sleep runs (V6). Whoever falls asleep is carried, and passengers sleep on the way. The journey stops at the end of a day that leaves someone at 0 HP.
        V8:
          title: ["Condições e aflições", "Conditions and afflictions"]
          text:
            - |
              (R) o Caído e o Petrificado ficam indefesos, e o Petrificado não age nem precisa de ar, comida ou sono. O Surdo tem −1 para pressentir um inimigo. O Encantado não ataca quem o encantou. Quem está Em coma fica com 0 PV, sem teste de morte e fora do alcance da cura. Quem sai do coma, ou volta por Ressurreição, tem 1 PV.
              (R) o teste para escapar vem no começo de cada turno da vítima, antes do dano do mesmo efeito. Uma doença só cobra depois de um dia inteiro, e não se pega duas vezes. Os pontos de R que ela tira não mudam os PV e PM máximos, e o narrador diz quando ela mata.
              (R) Megalon e Mikron mudam os PV e PM máximos pelo que a R vale, nunca para menos de 1. Contra dano sem FD, só Invulnerabilidade conta.
              (R) uma imunidade a escolas precisa cobrir todas aquelas pelas quais o mago poderia lançar a magia. Uma magia devolvida exige de quem a lançou o mesmo que de qualquer alvo. Quem usa um poder num desconhecido que ele não afeta paga mesmo assim.
            - |
              (R) the Prone and the Petrified are defenceless, and the Petrified do not act and need no air, food or sleep. The Deaf have −1 to sense an enemy. The Charmed do not attack whoever charmed them. Someone In a coma is at 0 HP, with no death test and beyond healing. Whoever leaves a coma, or returns by Ressurreição, has 1 HP.
              (R) the test to escape comes as each of the victim's turns starts, before the same effect's damage. A disease first takes its points after a whole day, and is not caught twice. The points of R that it takes leave maximum HP and MP alone, and the narrator says when it kills.
              (R) Megalon and Mikron move maximum HP and MP by what the R is worth, never to less than 1. Against damage with no FD, only Invulnerabilidade counts.
              (R) an immunity to schools must cover all those by which the caster could cast the spell. A spell that is sent back asks of its caster what it asks of any target. Whoever uses a power on a stranger whom it cannot affect pays all the same.
    - title: ["Morte e descanso", "Death and rest"]
      rules:
        D1:
          title: ["Com 0 PV", "At 0 HP"]
          text:
            - |
              O Narrador escolhe, ou rola 1d em @UUID[Compendium.facanha.tables.RollTable.testeDeMorte0000]{Teste de morte}. 1: Muito Fraco. 2 e 3: Inconsciente. 4 e 5: Quase Morto. 6: Morto.
              (R) marcar um desses estados na ficha ou no token leva a 0 PV, e desmarcá-lo devolve 1 PV. Quase Morto marcado assim dura 7 turnos.
              (R) um capanga cai sem esse teste, a menos que o Narrador o peça.
            - |
              The narrator chooses, or rolls 1d on the @UUID[Compendium.facanha.tables.RollTable.testeDeMorte0000]{death test}. 1: very weak. 2 and 3: unconscious. 4 and 5: almost dead. 6: dead.
              (R) ticking one of these states on the sheet or the token brings 0 HP, and clearing it gives 1 HP. Almost dead, ticked this way, lasts 7 turns.
              (R) a minion falls with no such test, unless the narrator calls for one.
        D2:
          title: ["Muito Fraco", "Very weak"]
          text:
            - "Você percebe tudo, mas não anda, não luta, não usa magia nem gasta PM, salvo com Energia Extra. Um sucesso de outra pessoa em Medicina devolve 1 PV na hora."
            - "You are aware, but cannot move, fight, use magic or spend MP, except on Energia Extra. Someone else's success with Medicina gives you 1 HP at once."
        D3:
          title: ["Inconsciente", "Unconscious"]
          text:
            - |
              Você acorda com 1 PV depois de uma hora de repouso ou de um sucesso em Medicina.
              (R) ninguém acorda sozinho enquanto estiver sem ar ou desfalecido de fome.
            - |
              You wake with 1 HP after an hour's rest or a success with Medicina.
              (R) nobody comes round unaided while without air or starved.
        D4:
          title: ["Quase Morto", "Almost dead"]
          text:
            - |
              A morte chega em 2d turnos. Um sucesso em Medicina soma 4 horas, uma única vez, e só a magia salva. Se o tempo acabar, o sistema pergunta ao Narrador.
              (R) ele pergunta também se um Quase Morto morreria por falta de ar, por fome ou por um 6 em novo teste de morte.
            - |
              Death comes in 2d turns. A success with Medicina adds 4 hours, once only, and nothing but magic saves you. If time runs out, the system asks the narrator.
              (R) it also asks if someone almost dead would die for lack of air, of hunger, or by a 6 on another death test.
        D5:
          title: ["Morte e cura", "Death and healing"]
          text:
            - |
              Um morto só volta por ressurreição. Para os demais, magias e itens de cura agem na hora, como em [[/cura 1d6+2]]. O médico que falha precisa esperar para tentar de novo.
              (R) a espera é de uma hora (*), e o socorro é um teste médio de Medicina (T4). Toda cura aplicada pelo chat conta como magia, e PV digitados na ficha encerram qualquer estado de morte.
            - |
              The dead return only by resurrection. On anyone else, healing spells and items work at once, as in [[/cura 1d6+2]]. A medic who fails must wait before trying again.
              (R) the wait is an hour (*), and the treatment is an average test of Medicina (T4). Any healing applied from the chat counts as magic, and HP typed on the sheet end any death state.
        D6:
          title: ["Dano com 0 PV", "Damage at 0 HP"]
          text:
            - "(S?) obriga a um novo teste de morte, e fica o pior resultado."
            - "(S?) it forces a new death test, and the worse result stands."
        D7:
          title: ["Descanso", "Rest"]
          text:
            - |
              Oito horas devolvem todos os PV e PM, menos para quem está com 0 PV.
              (S?) como opção, desligada de início (*), duas horas devolvem R pontos de cada.
              (R) com essa opção, conta cada par de horas completo.
            - |
              Eight hours restore all HP and MP, except for someone at 0 HP.
              (S?) as an option, off at first (*), two hours restore R points of each.
              (R) with that option, every two full hours count.
