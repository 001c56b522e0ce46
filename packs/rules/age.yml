entries:
  regras-age: { name: Regras de AGE, language: pt-BR }
  rules-age: { name: AGE rules (English), language: en }
shared:
  pages:
    - title: ["Como ler", "How to read this"]
      text:
        - |
          Estas páginas resumem, com palavras nossas, a variante da casa de AGE que o sistema aplica. É obra de fãs, gratuita e não oficial. O código ao lado de cada título serve para citar a regra.
          O que não tem marca vem do texto da mesa. Cada marca vale até o fim do parágrafo:
          (R) o texto se cala ou se contradiz, e nós escolhemos.
          (S) veio de jogos AGE publicados ou de outra página da mesma variante.
          O que aparece como (*) muda nas configurações do mundo. O Narrador pode passar por cima de qualquer número ou recusa.
          Os links rolam de verdade: selecione um token e experimente [[/teste age forca na=13]].
        - |
          These pages sum up, in our own words, the house variant of AGE that the system applies. This is a free, unofficial fan work. The code beside each heading is for citing the rule.
          Whatever has no mark comes from the table's own text. Each mark holds to the end of its paragraph:
          (R) the text is silent or contradicts itself, and we chose.
          (S) taken from published AGE games or another page of the same variant.
          Whatever is shown as (*) can be changed in the world's settings. The narrator can overrule any number or refusal.
          The links really roll: select a token and try [[/teste age forca na=13]].
    - title: ["Personagens", "Characters"]
      rules:
        C1:
          title: ["Atributos", "Attributes"]
          text:
            - |
              Vão de 0 a 10. Uma pessoa comum tem 2, e 5 é o auge de um mortal.
              (S) são oito: Comunicação, Constituição, Destreza, Força, Inteligência, Magia, Percepção e Vontade.
            - |
              They run from 0 to 10. An ordinary person has 2, and 5 is the mortal peak.
              (S) there are eight: Communication, Constitution, Dexterity, Strength, Intelligence, Magic, Perception and Willpower.
        C2:
          title: ["Focos", "Focuses"]
          text:
            - |
              Um foco é um campo de atividade. Se vier ao caso, soma **+2** ao teste; dois focos não somam mais que um.
              (R) qualquer foco serve com qualquer atributo.
            - |
              A focus is a field of activity. If it fits, it adds **+2** to the test; two focuses add no more than one.
              (R) any focus goes with any attribute.
        C3:
          title: ["Defesa", "Defense"]
          text:
            - "(S) **10 + Destreza + escudo**. A ficha aceita outro valor digitado."
            - "(S) **10 + Dexterity + shield**. The sheet lets you type over it."
        C4:
          title: ["Saúde", "Health"]
          text:
            - "(S) **10 + 5 × Constituição**; figurantes ficam sem os 10. Criaturas pequenas têm −5, grandes +10 e enormes +20. O mínimo é 1, e a ficha aceita outro valor."
            - "(S) **10 + 5 × Constitution**; extras go without the 10. Small creatures have −5, large +10 and huge +20. The minimum is 1, and you can type over it."
        C5:
          title: ["PM e movimento", "MP and speed"]
          text:
            - "(R) os PM são **5 × Magia**, e o movimento, **10 + Destreza** metros. A ficha aceita outros valores."
            - "(R) MP are **5 × Magic**, and speed is **10 + Dexterity** metres. You can type over both."
        C6:
          title: ["Fadiga", "Fatigue"]
          text:
            - |
              Cada nível tira 1 de todos os testes, até três níveis. Um quarto leva a Saúde a 0.
              (R) nesse caso, a Fadiga continua em 3.
            - |
              Each level takes 1 from every test, up to three levels. A fourth takes Health to 0.
              (R) Fatigue then stays at 3.
        C7:
          title: ["Carga", "Load"]
          text:
            - |
              Só contam os itens significativos: os que passam de 2,5 kg, sozinhos ou em conjunto.
              (R) cada unidade acima de 2,5 kg conta 1. As mais leves vão para um bolo, que conta 1 a cada 2,5 kg ultrapassados: 2,5 kg contam 0; de 2,6 a 5 kg, 1; 5,1 kg, 2. Um item pode declarar quanto conta.
            - |
              Only significant items count: those over 2.5 kg, alone or as a set.
              (R) each unit over 2.5 kg counts 1. Lighter ones are pooled, and the pool counts 1 for each 2.5 kg that it exceeds: 2.5 kg counts 0; 2.6 to 5 kg, 1; 5.1 kg, 2. An item may state its own count.
        C8:
          title: ["Limite de carga", "Load limit"]
          text:
            - |
              O limite é **Força + 2**, contando a Força com −1 para criaturas pequenas, +2 para grandes e +4 para enormes. Acima dele, −1 na Defesa e nos testes de Destreza. Acima do dobro, a Defesa vira 5 e só dá para se arrastar.
              (R) a penalidade em Destreza continua valendo acima do dobro.
            - |
              The limit is **Strength + 2**, counting Strength at −1 for small creatures, +2 for large and +4 for huge. Above it, take −1 to Defense and on Dexterity tests. Above twice it, Defense becomes 5 and you can only crawl.
              (R) the Dexterity penalty still holds above twice the limit.
        C9:
          title: ["Contatos", "Contacts"]
          text:
            - |
              São as pessoas que arranjam coisas para você. Anote quem é, o que consegue e se é emprestado ou dado.
              (R) pedir não exige teste, e o Narrador pode desfazer o pedido. O que é emprestado não tem preço nem se mistura ao que é seu.
            - |
              These are the people who get things for you. Note who, what, and whether it is lent or yours to keep.
              (R) asking takes no test, and the narrator can undo it. What is lent has no price, and is kept apart from what you own.
        C10:
          title: ["Criação e Evoluções", "Creation and advancement"]
          text:
            - "(S) um herói começa com **12 pontos** de atributo, nenhum acima de 3, **6 focos** e **4 talentos** (*). A ficha aconselha, mas não impede nada. Uma Evolução compra um foco ou um talento; duas compram um ponto de atributo."
            - "(S) a hero starts with **12 points** of attributes, none over 3, **6 focuses** and **4 talents** (*). The sheet advises and never blocks. One Advance buys a focus or a talent; two buy an attribute point."
    - title: ["Testes", "Tests"]
      rules:
        T1:
          title: ["A rolagem", "The roll"]
          text:
            - |
              Role **3d6 + atributo + foco**. O dado de outra cor é o Dado de Façanha. Experimente: [[/teste age destreza na=11]].
              (R) o texto fala uma vez em 1d20; tratamos como engano.
            - |
              Roll **3d6 + attribute + focus**. The die of another colour is the stunt die. Try it: [[/teste age destreza na=11]].
              (R) the text mentions 1d20 once; we take it for a slip.
        T2:
          title: ["Número-alvo", "Target number"]
          text:
            - "Muito Fácil 7, Fácil 9, Médio 11, Desafiador 13, Difícil 15, Muito Difícil 17, Extremo 19, Impossível 21. Qualquer outro NA serve, em geral entre 5 e 23. O Narrador pode pedir um teste à mesa: [[/pedir age percepcao na=11]]."
            - "Very easy 7, easy 9, average 11, challenging 13, hard 15, very hard 17, extreme 19, impossible 21. Any other TN will do, usually from 5 to 23. The narrator can ask the table for a test: [[/pedir age percepcao na=11]]."
        T3:
          title: ["Empates e margem", "Ties and margin"]
          text:
            - |
              Ataques e feitiços precisam **superar** o número. A margem é o total menos o NA.
              (S) nos outros testes, basta igualar. O empate também pode valer sempre, ou nunca (*).
            - |
              Attacks and spells must **exceed** their number. The margin is the total minus the TN.
              (S) other tests succeed on a tie. Ties can also always succeed, or always fail (*).
        T4:
          title: ["Pontos de Façanha", "Stunt points"]
          text:
            - |
              Um sucesso com dois ou três dados iguais rende tantos PF quanto mostrar o Dado de Façanha, para gastar na hora. Falha não rende nada.
              (R) os PF ficam no cartão da rolagem. Perdem-se quando o resultado é aplicado ou quando o personagem faz outro teste que não veio de uma façanha. Em testes pedidos, opostos e avançados, o botão Gastar PF abre um cartão para eles. Testes de morte, de primeiros socorros, semanais, de descanso e de resistência não rendem PF.
            - |
              A success with two or three dice alike gives as many SP as the stunt die shows, to spend at once. A failure gives none.
              (R) SP stay on the roll's card. They lapse when its result is applied, or when the character makes another test that no stunt granted. On requested, opposed and advanced tests, the Spend SP button opens a card for them. Dying, first aid, weekly, rest and resistance tests give no SP.
        T5:
          title: ["Nível de sucesso", "Success level"]
          text:
            - |
              É o Dado de Façanha, limitado pela margem (*): 1 é incerto, 2 e 3 parcial, 4 e 5 certo, 6 excepcional. Em testes de conhecimento, sociais e de tribunal, ele diz o quanto você conseguiu.
              (R) um sucesso nunca fica abaixo do nível 1.
            - |
              It is the stunt die, capped by the margin (*): 1 is uncertain, 2 and 3 partial, 4 and 5 certain, 6 exceptional. In knowledge, social and court tests it tells how much you got.
              (R) a success is never below level 1.
        T6:
          title: ["Ajuda", "Help"]
          text:
            - "Num teste simples, cada ajudante soma +1, até +2."
            - "On a simple test each helper adds +1, up to +2."
        T7:
          title: ["Teste oposto", "Opposed test"]
          text:
            - |
              (S) vence o maior total; depois, o maior Dado de Façanha; depois, o maior atributo. Se nada desempatar, é empate.
              (R) margem, PF e nível do vencedor são calculados como se o total do perdedor fosse o NA.
            - |
              (S) the higher total wins; then the higher stunt die; then the higher attribute. Otherwise it is a draw.
              (R) the winner's margin, SP and level are worked out as if the loser's total were the TN.
        T8:
          title: ["Teste sem NA", "A test with no TN"]
          text:
            - "(R) o cartão mostra o total e os PF que um sucesso daria, e o Narrador pode informar o NA depois: [[/teste age inteligencia]]."
            - "(R) the card shows the total and the SP that a success would give, and the narrator can set the TN afterwards: [[/teste age inteligencia]]."
    - title: ["Testes avançados", "Advanced tests"]
      rules:
        A1:
          title: ["A contagem", "The count"]
          text:
            - |
              Cada sucesso soma o Dado de Façanha à contagem, e o teste acaba quando ela chega à meta.
              (R) aqui a margem não limita o dado.
            - |
              Each success adds the stunt die to the count, and the test ends when that reaches the goal.
              (R) the margin does not cap the die here.
        A2:
          title: ["A meta", "The goal"]
          text:
            - |
              É **5 × o nível**: Fácil 1, Médio 2, Desafiador 3, Difícil 4, Muito Difícil 5. NA e nível podem ser escolhidos em separado.
              (R) Muito Fácil é 1, Extremo 6 e Impossível 7. Um NA intermediário usa a linha de baixo.
            - |
              It is **5 × the level**: easy 1, average 2, challenging 3, hard 4, very hard 5. TN and level can be set apart.
              (R) very easy is 1, extreme 6 and impossible 7. A TN in between uses the row below.
        A3:
          title: ["O limite", "The limit"]
          text:
            - |
              Algo precisa acabar: o tempo, o dano suportado ou as tentativas. Na falta de outro limite, as tentativas são o atributo-chave. Sem limite nenhum, o sucesso é garantido.
              (R) há sempre ao menos uma tentativa. O limite de dano soma o que todos os participantes sofreram, depois da RD.
            - |
              Something must run out: time, damage borne, or attempts. With no other limit, the attempts equal the key attribute. With none at all, success is certain.
              (R) there is always at least one attempt. A damage limit adds up what all participants have taken, after DR.
        A4:
          title: ["O resultado", "The result"]
          text:
            - |
              Divida a contagem pelo nível, arredondando para baixo: 0 é falha, 1 incerto, de 2 a 4 parcial, 5 certo, 6 ou mais excepcional.
              (R) a conta é a mesma, quer se alcance a meta, quer o limite acabe.
            - |
              Divide the count by the level, rounding down: 0 is a failure, 1 uncertain, 2 to 4 partial, 5 certain, 6 or more exceptional.
              (R) the sum is the same whether the goal was reached or the limit ran out.
        A5:
          title: ["Sucesso decisivo", "Decisive success"]
          text:
            - |
              Além de somar, livra você ou um aliado de uma condição adquirida neste encontro.
              (R) pede margem de +5 ou mais (*). O encontro é o combate em curso ou, se não houver, o próprio teste. A morte nunca é removida.
            - |
              Besides adding to the count, it frees you or an ally of one condition gained in this encounter.
              (R) it takes a margin of +5 or more (*). The encounter is the running combat or else this test. Death is never lifted.
        A6:
          title: ["Falha", "Failure"]
          text:
            - "Custa uma condição ou, se a situação for perigosa, dano (A8)."
            - "It costs a condition or, when the situation is dangerous, damage (A8)."
        A7:
          title: ["Falha crítica", "Critical failure"]
          text:
            - |
              Custa uma condição, ou o dano com mais 1d6, e põe tudo a perder, seja qual for a contagem.
              (R) acontece com margem de −5 ou pior (*).
            - |
              It costs a condition, or the damage plus 1d6, and ruins the whole effort whatever the count.
              (R) it comes on a margin of −5 or worse (*).
        A8:
          title: ["Dano de perigos", "Hazard damage"]
          text:
            - |
              NA 9: [[/dano 1d6]]. NA 11: [[/dano 2d6]]. NA 13: [[/dano 3d6]]. NA 15: [[/dano 4d6]]. NA 17: [[/dano 5d6]].
              (R) NA 19: [[/dano 6d6]]. NA 21: [[/dano 7d6]]. Outros números usam a linha de baixo, com no mínimo 1d6. A RD vale, salvo se o Narrador disser que o dano é penetrante: [[/dano 3d6 penetrante]].
              (R) quem nota um perigo fica longe dele, e o grupo tem uma tentativa de desarmá-lo. Se ela falha, o perigo atinge quem tentou e quem não notou, cada um com os seus dados.
            - |
              TN 9: [[/dano 1d6]]. TN 11: [[/dano 2d6]]. TN 13: [[/dano 3d6]]. TN 15: [[/dano 4d6]]. TN 17: [[/dano 5d6]].
              (R) TN 19: [[/dano 6d6]]. TN 21: [[/dano 7d6]]. Other numbers use the row below, and at least 1d6. DR applies unless the narrator calls the damage penetrating: [[/dano 3d6 penetrante]].
              (R) whoever notices a hazard stands clear of it, and the party has one try at disarming it. If that fails, it reaches whoever tried and whoever did not notice, each with their own dice.
        A9:
          title: ["Em grupo", "In a group"]
          text:
            - |
              Se um tem o foco, todos ganham o bônus. As tentativas são o melhor atributo-chave do grupo, e a ajuda de T6 não se aplica.
              (R) as tentativas são de todos, num bolo só.
            - |
              If one has the focus, all get its bonus. The attempts equal the group's best key attribute, and the help of T6 does not apply.
              (R) the attempts are one shared pool.
        A10:
          title: ["Interação social", "Social interaction"]
          text:
            - |
              Convencer alguém é um teste avançado, com NA **11 + Comunicação** do alvo e meta **5 × Vontade** dele.
              (R) o nível é essa Vontade, no mínimo 1.
            - |
              Winning someone over is an advanced test, with a TN of **11 + their Communication** and a goal of **5 × their Willpower**.
              (R) the level is that Willpower, and at least 1.
        A11:
          title: ["Corrida", "Races"]
          text:
            - |
              (R) a cada rodada, cada lado faz um teste contra o mesmo NA; os membros se revezam, e quem rola escolhe um dos atributos da corrida. Um sucesso soma o Dado de Façanha (A1), sem as consequências de A5 a A7. Um lado pode sair com dianteira.
              (R) a corrida acaba no fim da rodada em que alguém chega à meta (A2), ou no fim da última rodada. Vence a maior contagem; contagens iguais empatam.
            - |
              (R) each round, each side makes one test against the same TN; its members take turns, and whoever rolls picks one of the race's attributes. A success adds the stunt die (A1), with none of the consequences of A5 to A7. One side may have a head start.
              (R) the race ends with the round in which someone reaches the goal (A2), or with its last round. The higher count wins, and equal counts draw.
    - title: ["Combate", "Combat"]
      rules:
        K1:
          title: ["Rodada e ações", "Rounds and actions"]
          text:
            - |
              A rodada dura 15 segundos. No turno cabem uma ação maior e uma menor, ou duas menores. Maiores: atacar, Defender e Mirar. Menores: ativar, interagir, manter e mover. O sistema conta e avisa, sem impedir.
              (R) a ação extra de uma façanha pode ser de qualquer tipo. Quem está morto, derrotado ou inconsciente só age se o Narrador permitir.
            - |
              A round lasts 15 seconds. A turn holds one major and one minor action, or two minor. Major: attack, Defend and Aim. Minor: activate, interact, maintain and move. The system counts and warns, and never blocks.
              (R) a stunt's extra action may be of either kind. Someone dead, defeated or unconscious acts only if the narrator allows it.
        K2:
          title: ["Iniciativa", "Initiative"]
          text:
            - "(S) é um teste de Destreza, com o foco Iniciativa, que não rende PF. Desempatam o Dado de Façanha e, depois, a Destreza."
            - "(S) it is a Dexterity test, with the initiative focus, that gives no SP. Ties go to the stunt die, then to Dexterity."
        K3:
          title: ["Interrupções", "Interruptions"]
          text:
            - |
              Ações da mesma fase não costumam se interromper. Quando uma quer impedir a outra, o Narrador pode pedir um teste oposto de Destreza, e o vencedor age antes.
              (R) uma fase é um turno e tudo o que se declara em resposta a ele.
            - |
              Actions of one phase do not usually interrupt each other. When one is meant to stop another, the narrator may ask for an opposed Dexterity test, and the winner goes first.
              (R) a phase is one turn and all that is declared in answer to it.
        K4:
          title: ["Ataque", "Attack"]
          text:
            - |
              Role **3d6 + atributo + foco** contra a Defesa; empate erra. Use Força no corpo a corpo e Destreza à distância, a menos que a arma ou o poder peça Força, Destreza, Inteligência ou Percepção.
              (R) contra vários alvos há uma só rolagem, que rende PF uma vez se acertar alguém.
            - |
              Roll **3d6 + attribute + focus** against Defense; a tie misses. Use Strength in melee and Dexterity at range, unless the weapon or power names Strength, Dexterity, Intelligence or Perception.
              (R) several targets share one roll, which gives SP once if it hits anyone.
        K5:
          title: ["Dano", "Damage"]
          text:
            - |
              São os **dados da arma + Força ou Destreza − RD**, nunca abaixo de 0.
              (R) a arma pode usar outro atributo, ou nenhum, e ter dano comum, penetrante ou os dois. O atributo e os dados de façanhas entram na primeira parte, e a RD sai uma vez da soma das partes comuns. Vale a melhor armadura vestida, mais a RD natural.
              (R) cada parte do dano tem um tipo. Resistência a ele corta essa parte pela metade, arredondando para baixo; imunidade a anula; fraqueza a dobra. Isso vem antes da RD, e resistência e fraqueza se cancelam. Os talentos, feitiços e consumíveis do compêndio são criação nossa.
            - |
              It is **the weapon's dice + Strength or Dexterity − DR**, never below 0.
              (R) a weapon may use another attribute or none, and deal plain damage, penetrating damage or both. The attribute and stunt dice join the first part, and DR comes once off the sum of the plain parts. The best armour worn counts, plus natural DR.
              (R) each part of the damage has a type. Resistance to it halves that part, rounding down; immunity cancels it; weakness doubles it. That comes before DR, and resistance and weakness cancel out. The compendium's talents, spells and consumables are our own.
        K6:
          title: ["Defender e Mirar", "Defend and Aim"]
          text:
            - |
              Defender dá +2 na Defesa. Mirar dá +1 no próximo ataque e acumula até +3.
              (R) Defender dura até o começo do seu próximo turno.
            - |
              Defend gives +2 Defense. Aim gives +1 on the next attack, and stacks to +3.
              (R) Defend lasts until the start of your next turn.
        K7:
          title: ["Alcance", "Range"]
          text:
            - |
              Além do alcance normal, −2; além do máximo, não há ataque. Feitiços também têm alcance.
              (R) um alcance único é o máximo. Se o Narrador permitir um ataque além dele, vale o −2. O corpo a corpo alcança 5 m; além disso, só com o Narrador, e sem penalidade. Arma guardada, com quantidade 0 ou com alcance normal acima do máximo também depende dele.
            - |
              Beyond normal range, −2; beyond the maximum there is no attack. Spells have a range too.
              (R) a single range is the maximum. If the narrator allows an attack beyond it, the −2 applies. Melee reaches 5 m; beyond that it needs the narrator, and takes no penalty. So does a weapon that is stowed, has quantity 0, or has a normal range above its maximum.
        K8:
          title: ["Vantagens e desvantagens", "Advantages and disadvantages"]
          text:
            - |
              **+1** por alvo caído (só no corpo a corpo), desarmado, surpreso ou cercado por três contra um. **−1** por alvo em corpo a corpo (só à distância), piso ruim ou visão ruim, seja escuro, cegueira ou alvo invisível.
              (R) os modificadores se acumulam (*). Se não acumularem, conta um de cada lado, com a água entre as desvantagens; alcance e Mirar contam sempre.
              (R) no mapa, o alvo está em corpo a corpo se há ao lado dele um inimigo que não o atirador, e sofre três contra um se há três, contando quem o ataca corpo a corpo. Sem mapa, vale quando três de um grupo o atacam juntos.
            - |
              **+1** each for a target that is prone (melee only), disarmed, surprised or outnumbered three to one. **−1** each for a target in melee (ranged only), poor footing, or poor sight from darkness, blindness or an invisible target.
              (R) they stack (*). If they do not, one of each side counts, water being a disadvantage; range and Aim always count.
              (R) on a map, a target is in melee if an enemy other than the shooter stands next to it, and outnumbered if three do, an attacker in melee included. With no map, three of a group that attack it at once outnumber it.
        K9:
          title: ["Cobertura", "Cover"]
          text:
            - "Soma à Defesa: +1 até 25% do corpo, +2 até 50%, +3 até 75% e +4 até 99%. No corpo a corpo, em geral protege os dois lados."
            - "It adds to Defense: +1 for up to 25% of the body, +2 to 50%, +3 to 75% and +4 to 99%. In melee it usually shelters both sides."
        K10:
          title: ["Debaixo d'água", "Under water"]
          text:
            - "O corpo a corpo tem −1, salvo para quem tem movimento de nado ou arma perfurante. À distância, o alcance normal vira o máximo e há −1, exceto com bestas, redes e armas perfurantes de arremesso."
            - "Melee is at −1 unless you have a swim speed or a piercing weapon. At range, the normal range becomes the maximum and there is a −1, except with crossbows, nets and thrown piercing weapons."
        K11:
          title: ["Façanhas", "Stunts"]
          text:
            - |
              (S) cada façanha tem um custo em PF e um tipo: combate, magia, exploração ou social. Compra-se uma vez por rolagem, salvo se ela disser outra coisa. Em combate: mover 1 ou mais; recarregar 1; derrubar, desarmar, provocar, +2 de Defesa, +1d6 de dano ou meia RD, 2 cada. Em magia: +1 de Poder de Feitiço por PF, até +3; −1 PM ou +1d6 de dano, 2 cada; +2 de Defesa 3; um segundo feitiço 4.
              (R) as outras façanhas do compêndio são criação nossa. A RD cai pela metade uma só vez, arredondada para baixo. O que uma façanha faz a quem a compra vale na hora. Testes comuns aceitam façanhas de exploração e sociais.
            - |
              (S) each stunt has a cost in SP and a kind: combat, spell, exploration or social. It can be bought once a roll unless it says otherwise. In combat: move 1 or more; reload 1; knock prone, disarm, taunt, +2 Defense, +1d6 damage or half DR, 2 each. For spells: +1 spellpower for each SP, up to +3; −1 MP or +1d6 damage, 2 each; +2 Defense 3; a second spell 4.
              (R) the compendium's other stunts are our own. DR is halved only once, rounding down. What a stunt does to its buyer counts at once. Plain tests take exploration and social stunts.
        K12:
          title: ["Durações", "Durations"]
          text:
            - "(R) o que dura N rodadas acaba no ponto da ordem em que começou, N rodadas depois, de modo que todos passam N turnos sob o efeito. O que dura até o fim do combate, e começa fora de um, acaba em dez minutos ou com um descanso."
            - "(R) what lasts N rounds ends at the point of the order where it began, N rounds later, so everyone has N turns under it. What lasts until the fight ends, and begins outside one, ends after ten minutes or a rest."
        K13:
          title: ["Ataques em grupo", "Group attacks"]
          text:
            - "(R) o golpe contra alguém que um golpe anterior do mesmo ataque derrubou não é desferido, a menos que o Narrador o aplique em separado."
            - "(R) a blow at someone whom an earlier blow of the same attack felled is not struck, unless the narrator applies it singly."
    - title: ["Magia", "Magic"]
      rules:
        M1:
          title: ["Lançar um feitiço", "Casting"]
          text:
            - |
              **3d6 + Magia + foco** precisa superar o NA do feitiço. Os PM são gastos mesmo na falha.
              (R) lançar é uma ação maior, salvo se o feitiço disser outra coisa, e não há segunda rolagem para acertar. Alguns feitiços exigem que o mesmo total supere também a Defesa.
            - |
              **3d6 + Magic + focus** must exceed the spell's TN. The MP are spent even on a failure.
              (R) casting is a major action unless the spell says otherwise, and there is no second roll to hit. Some spells need the same total to beat Defense as well.
        M2:
          title: ["Armadura", "Armour"]
          text:
            - |
              Quem lança de armadura paga a RD dela em PM extras, a cada feitiço.
              (R) a RD natural não conta. Sem PM suficientes, não há rolagem nem gasto.
            - |
              A caster in armour pays its DR in extra MP on every spell.
              (R) natural DR does not count. With too few MP there is no roll, and nothing is spent.
        M3:
          title: ["Dano de feitiços", "Spell damage"]
          text:
            - "A RD reduz o dano de feitiços, a não ser o penetrante."
            - "DR reduces spell damage, unless that is penetrating."
        M4:
          title: ["Poder de Feitiço", "Spellpower"]
          text:
            - |
              É **10 + Magia**, com +2 pelo foco Arcanismo, ou Religião para sacerdotes.
              (S) o alvo resiste com um teste contra esse número, como [[/pedir age vontade na=15]].
              (R) cada feitiço diz quanto dano sofre quem resiste: todo, a metade arredondada para baixo, ou nenhum.
            - |
              It is **10 + Magic**, and +2 with the focus Arcanismo, or Religião for priests.
              (S) a target resists with a test against that number, such as [[/pedir age vontade na=15]].
              (R) each spell says how much damage a target that resists takes: all, half rounded down, or none.
        M5:
          title: ["Concentração", "Concentration"]
          text:
            - |
              Sustentar um poder gasta a ação menor Manter.
              (R) isso se repete a cada turno. O feitiço termina, com as condições que causou, se um turno passar sem ela ou se quem o mantém cair. Fora de combate, termina após 30 segundos sem Manter.
            - |
              Keeping a power going takes the minor action Maintain.
              (R) it is due every turn. The spell ends, with the conditions that it set, if a turn passes without it or if its caster goes down. Out of combat it ends after 30 seconds with no Maintain.
    - title: ["Ferimentos e descanso", "Harm and rest"]
      rules:
        H1:
          title: ["Derrota", "Defeat"]
          text:
            - |
              Com 0 de Saúde, o personagem está derrotado. Se o golpe foi não letal, com uma arma que o permita, ele fica estável.
              (R) figurantes não rolam mais nada, e quem já estava em 0 não cai de novo.
            - |
              At 0 Health a character is defeated. After a non-lethal blow, from a weapon that allows one, they are stable.
              (R) extras roll nothing further, and whoever was already at 0 does not fall again.
        H2:
          title: ["À beira da morte", "The dying test"]
          text:
            - |
              Role [[/teste age constituicao na=11]]. Com margem de +5 ou mais, você fica estável. Com outro sucesso, fica estável e ganha um ferimento. Com falha, ganha um ferimento e um trauma.
              (R) quem falha também está morrendo.
            - |
              Roll [[/teste age constituicao na=11]]. On a margin of +5 or more you are stable. On any other success you are stable, with a wound. On a failure you take a wound and a trauma.
              (R) whoever fails is also dying.
        H3:
          title: ["Morrendo", "Dying"]
          text:
            - |
              Restam tantos minutos quanto a Constituição. Primeiros socorros contra NA 13 estabilizam. Se o tempo acabar, o sistema pergunta ao Narrador.
              (R) o prazo é de ao menos uma rodada, e o socorro é [[/teste age inteligencia na=13]], com o foco Cura.
            - |
              You have as many minutes as your Constitution. First aid against TN 13 stabilises you. If time runs out, the system asks the narrator.
              (R) you have at least one round, and first aid is [[/teste age inteligencia na=13]], with the healing focus.
        H4:
          title: ["Ferimentos", "Wounds"]
          text:
            - "Cada um tira ao menos 1 de um tipo de teste, até a Saúde voltar ao máximo. Com mais ferimentos diferentes que Constituição, não dá para seguir em aventura."
            - "Each takes at least 1 from one kind of test, until Health is full again. With more different wounds than Constitution, you cannot go adventuring."
        H5:
          title: ["Traumas", "Traumas"]
          text:
            - |
              1: aposentadoria, por morte ou sequela grave. 2: coma. 3: amnésia. 4: dano permanente. 5 e 6: inconsciente até o ferimento sarar.
              (R) sorteia-se com 1d6, em @UUID[Compendium.facanha.tables.RollTable.trauma0000000000]{Trauma}.
            - |
              1: retirement, by death or a lasting severe condition. 2: coma. 3: amnesia. 4: permanent damage. 5 and 6: unconscious until the wound heals.
              (R) it is drawn with 1d6, on @UUID[Compendium.facanha.tables.RollTable.trauma0000000000]{Trauma}.
        H6:
          title: ["Coma", "Coma"]
          text:
            - |
              A cada semana, [[/teste age constituicao na=15]]. Três sucessos seguidos acordam; três falhas seguidas matam.
              (R) um 1 no Dado de Façanha traz dano permanente. Na terceira falha, o Narrador decide; quem é poupado segue em coma, com as falhas zeradas.
            - |
              Each week, [[/teste age constituicao na=15]]. Three successes in a row wake you; three failures in a row kill.
              (R) a 1 on the stunt die brings permanent damage. On the third failure the narrator decides; whoever is spared stays in the coma, with no failures counted.
        H7:
          title: ["Amnésia", "Amnesia"]
          text:
            - |
              A cada semana, Perseverança contra 15. Cada sucesso devolve lembranças, e dez devolvem todas. Três falhas seguidas tornam a perda definitiva.
              (R) o teste é [[/teste age vontade na=15]], com o foco Perseverança.
            - |
              Each week, test perseverance against 15. Each success brings memories back, and ten bring them all. Three failures in a row make the loss permanent.
              (R) the test is [[/teste age vontade na=15]], with the perseverance focus.
        H8:
          title: ["Dano permanente", "Permanent damage"]
          text:
            - |
              Perde-se um ponto de atributo. 1: Comunicação. 2: Destreza. 3: Força. 4: Inteligência. 5: Percepção. 6: dois deles, ou outra lesão duradoura.
              (R) sorteia-se com 1d6, em @UUID[Compendium.facanha.tables.RollTable.danoPermanente00]{Dano permanente}. No 6, role até saírem dois atributos diferentes. Nenhum cai abaixo de 0. O ponto perdido continua contando como gasto: um novo custa duas Evoluções.
            - |
              An attribute loses a point. 1: Communication. 2: Dexterity. 3: Strength. 4: Intelligence. 5: Perception. 6: two of them, or another lasting injury.
              (R) it is drawn with 1d6, on @UUID[Compendium.facanha.tables.RollTable.danoPermanente00]{Permanent damage}. On a 6, roll until two different attributes come up. None falls below 0. The lost point still counts as spent: a new one costs two Advances.
        H9:
          title: ["Descanso curto", "Short rest"]
          text:
            - |
              São 10 minutos, uma vez depois de cada luta e até uma hora após o dano. Quem cuida rola [[/teste age inteligencia na=11]], com o foco Cura, e devolve o Dado de Façanha + a própria Inteligência.
              (R) se a hora do dano for desconhecida, o descanso vale.
            - |
              It takes 10 minutes, once after each fight and within an hour of the harm. The healer rolls [[/teste age inteligencia na=11]], with the healing focus, and restores the stunt die + their own Intelligence.
              (R) if the time of the harm is unknown, the rest is allowed.
        H10:
          title: ["Descanso longo", "Long rest"]
          text:
            - |
              Oito horas curam **1d6 + Constituição** e um nível de Fadiga. Com Constituição 2, seria [[/cura 1d6+2]].
              (R) todos os PM voltam (*). Quem descansa logo depois de outros, pelo mesmo tempo, passa a mesma noite: o relógio avança uma vez. Descansar em combate, morrendo ou devendo o teste de morte depende do Narrador.
            - |
              Eight hours heal **1d6 + Constitution** and one level of Fatigue. With Constitution 2, that is [[/cura 1d6+2]].
              (R) all MP return (*). Whoever rests just after others, for as long, shares their night: the clock moves once. Resting in a fight, while dying or with a dying test owed is up to the narrator.
        H11:
          title: ["Descanso total", "Total rest"]
          text:
            - |
              Cinco dias devolvem toda a Saúde e tiram toda a Fadiga.
              (R) os PM também voltam.
            - |
              Five days restore all Health and remove all Fatigue.
              (R) MP return too.
        H12:
          title: ["Condições", "Conditions"]
          text:
            - |
              (R) caído, desarmado, surpreso, cego, invisível, inconsciente, morrendo, estável, derrotado, morto e uma livre, com nome e penalidade. Cada uma lembra em que encontro surgiu (A5). Marcar derrotado, morrendo, estável ou morto leva a Saúde a 0. Desmarcar morrendo ou morto deixa estável; desmarcar estável pede outro teste de morte; desmarcar derrotado devolve 1 de Saúde. Cura não age sobre os mortos.
              (R) o Lento tem metade do Movimento, e o Preso, nenhum. O Petrificado não age nem se move, e o Encantado não ataca quem o encantou. O teste para escapar vem no começo de cada turno da vítima. Uma doença só cobra depois de um dia inteiro, e não se pega duas vezes.
            - |
              (R) prone, disarmed, surprised, blind, invisible, unconscious, dying, stable, defeated, dead, and a custom one with a name and a penalty. Each remembers the encounter in which it was gained (A5). Ticking defeated, dying, stable or dead takes Health to 0. Clearing dying or dead leaves stable; clearing stable calls for another dying test; clearing defeated gives back 1 Health. Healing does nothing for the dead.
              (R) the Slowed have half their Movement, and the Restrained none. The Petrified neither act nor move, and the Charmed do not attack whoever charmed them. The test to escape comes as each of the victim's turns starts. A disease first takes its points after a whole day, and is not caught twice.
        H13:
          title: ["Viagem", "Journeys"]
          text:
            - |
              (R) a pé, o grupo faz **Movimento ÷ 3** km/h, pelo mais lento na partida; quem está sobrecarregado não viaja. Terreno difícil corta a velocidade pela metade. Cada dia, menos o da chegada, dura 24 horas e termina num descanso longo (H10).
              (R) um dia inteiro sem comida, ou com mais de 16 horas de marcha, dá um nível de Fadiga no lugar do descanso; as duas coisas dão dois. Passageiros dormem no caminho. A viagem para no fim do dia em que alguém cai.
            - |
              (R) on foot, the party makes **Movement ÷ 3** km/h, by its slowest on setting out; nobody who is overloaded travels. Rough ground halves the speed. Each day but the day of arrival takes 24 hours and ends in a long rest (H10).
              (R) a whole day without food, or with more than 16 hours on the march, gives a level of Fatigue in place of the rest; both give two. Passengers sleep on the way. The journey stops at the end of a day in which someone falls.
