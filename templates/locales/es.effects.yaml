# Las frases de los efectos. Se imprimen, y también se leen de una celda o de cards.yaml.
#   a // b              se imprime a; al leer vale también b
#   [ganas|gana|ganar]  lo haces tú, lo hace otro jugador, o va tras «puedes» o «para»
#   [tu|su]             tuyo, o de otro jugador
# Una clave con .all es para «todo», con .less para una cantidad negativa, con .you para cuando el
# rival eres tú, y con .yours para cuando el efecto es tuyo. docs/passives.es.md lo explica.
effects:
  sentence:
    triggered: "{trigger}, {outcomes}. // {outcomes} {trigger}."
    standing: "{outcomes}."
    once: "{once}, {trigger} // {trigger} {once}"
    empty_hold: "{trigger}, con la {icon}bodega vacía"
  once:
    turn: una vez por turno // una vez en tu turno // una vez cada turno
    round: una vez por ronda // una vez cada ronda // una vez en cada ronda
    game: una vez por partida // una vez en la partida // solo una vez
    turn.times: "hasta {count} veces por turno // {count} veces por turno"
    round.times: "hasta {count} veces por ronda // {count} veces por ronda"
    game.times: "hasta {count} veces por partida // {count} veces por partida"
  when:
    round_end: al final de cada ronda // al final de la ronda // fin de ronda // al acabar la ronda
    round_end.limited: al final de una ronda
    round_start.limited: al empezar una ronda
    played: >-
      al jugar esta carta // cuando juegas esta carta // al jugarla // cuando la juegas //
      cuando se juega // al entrar en juego // cuando entra en juego // al reclutarlo // al reclutarla // al contratarlo // al contratarla
    sale: >-
      tras cada venta de tus cartas // tras cada venta // al vender // cuando vendes //
      al vender cartas // cuando vendes cartas
    sale.by: cuando {player} vende cartas // cuando {player} vende
    catch_cashed: tras canjear una captura // al canjear una captura // cuando canjeas una captura
    catch_cashed.by: cuando {player} canjea una captura
    auction_won: >-
      tras ganar otra carta en la subasta // tras ganar otra carta en subasta //
      tras ganar una subasta // al ganar una subasta // cuando ganas una subasta
    auction_won.of: tras ganar {card} en la subasta // cuando ganas {card} en la subasta
    auction_won.by: cuando {player} gana {card} en la subasta
    attacking: >-
      si tu ataque no es evadido // tras atacar sin que te evadan // tras atacar // al atacar //
      cuando atacas // cuando ganas un combate // al ganar un combate
    attacking.by: cuando {player} ataca sin ser evadido // cuando {player} ataca
    attacked: >-
      tras sufrir un ataque // tras sufrir un ataque sin evadirlo // cuando te atacan //
      al ser atacado // si te atacan // cuando sufres un ataque // al sufrir un ataque
    attacked.by: cuando {player} sufre un ataque
    your_turn: en tu turno
    your_turn.once: una vez en tu turno
    round_start: al empezar cada ronda // al empezar la ronda // al inicio de cada ronda // al inicio de la ronda
    turn_start: al empezar tu turno // al inicio de tu turno // al inicio de cada turno
    turn_start.by: cuando {player} empieza su turno
    turn_end: al acabar tu turno // al final de tu turno // al final de cada turno
    turn_end.by: cuando {player} acaba su turno
    auction_start: al empezar la subasta // al inicio de la subasta // antes de la subasta
    combat_start: al empezar el combate // al inicio del combate // antes del combate
    combat_end: al acabar el combate // al final del combate // tras el combate
    card_played: tras jugar otra carta // al jugar otra carta // cuando juegas otra carta // cuando juegas una carta
    card_played.of: tras jugar {card} // al jugar {card} // cuando juegas {card}
    card_played.by: cuando {player} juega {card}
    card_stowed: tras guardar una carta en tu bodega // al guardar una carta // cuando guardas una carta
    card_stowed.by: cuando {player} guarda una carta en su bodega
    resource_sale: tras cada venta de tus recursos // al vender recursos // cuando vendes recursos
    resource_sale.by: cuando {player} vende recursos
    tribute: tras cobrar un tributo // al cobrar un tributo // cuando cobras un tributo // al cobrar tributo
    tribute.by: cuando {player} cobra un tributo
    boarding: cuando vas a saquear a un rival // al abordar // cuando abordas
    boarding.by: cuando {player} va a saquear a otro
    defending: cuando vas a sufrir un ataque // cuando van a atacarte // antes de sufrir un ataque
    defending.by: cuando {player} va a sufrir un ataque
    evading: tras evadir un ataque // al evadir un ataque // cuando evades un ataque // cuando evades // al evadir
    evading.by: cuando {player} evade un ataque
    evaded: si tu ataque es evadido // cuando te evaden
    evaded.by: cuando {player} ataca y es evadido
    gaining: cuando ganas {gold} por un efecto
    gaining.by: cuando {player} gana {gold} por un efecto
    losing: cuando pierdes {gold} por un efecto
    losing.by: cuando {player} pierde {gold} por un efecto
    cashed: al canjear esta captura // al canjearla // cuando la canjeas // al canjear esta carta
    sold: si vendes esta carta // al vender esta carta // cuando vendes esta carta // al venderla
    discarded: si esta carta se descarta // al descartar esta carta // al descartarla // cuando descartas esta carta
    card_discarded: tras descartar una carta en tu turno // tras descartar una carta // cuando descartas una carta
    card_discarded.of: tras descartar {card} en tu turno // tras descartar {card} // cuando descartas {card}
    card_discarded.by: cuando {player} descarta {card} en su turno // cuando {player} descarta {card}
    hand_start: "al empezar cada mano // al inicio de cada mano // tras cada reparto"
    hand_start.next: "al empezar la próxima mano"
    round_start.next: "al empezar la próxima ronda"
    round_end.next: "al empezar el próximo canje"
    turn_start.next: "al empezar tu próximo turno"
    your_turn.of_player: "en [tu|su] turno"
    your_turn.once.of_player: "una vez en [tu|su] turno"
    attacking.before_if: "tras un ataque tuyo no evadido"
    evaded.before_if: "cuando un ataque tuyo es evadido"
    sold.before_if: "al vender esta carta"
    discarded.before_if: "al descartarse esta carta"
    card_sold: "por cada carta que vendes // cuando vendes una carta"
    card_sold.of: "cuando vendes {card} // al vender {card}"
    card_sold.by: "cuando {player} vende {card}"
    spent: "al pagar con esta carta // al gastar esta carta // al gastarla"
    lot: "cuando sale {card} a subasta"
    unsold: "cuando {card} se queda sin pujas // cuando nadie puja por {card}"
  by:
    rival: un rival // otro jugador
    anyone: un jugador // alguien // cualquier jugador
    they: "ese jugador"
  of:
    card: una carta
    resource: un {icon}recurso
    resource.another: otro {icon}recurso
    upgrade: una {icon}mejora
    upgrade.another: otra {icon}mejora
    catch: una {icon}captura
    catch.another: otra {icon}captura
    crew: un {icon}tripulante
    crew.another: otro {icon}tripulante
  if:
    empty_hold: tu {icon}bodega está vacía // no tienes cartas en la bodega
    behind: un rival tiene más {gold} que [tú|él] // un rival tiene más {gold} que tu // [vas|va] por detrás
    at_least: "[tienes|tiene] al menos {amounts} // [tienes|tiene] {amounts} o más // [tienes|tiene] {amounts}"
    at_least.round: es la ronda {count} o posterior
    at_least.players: hay al menos {count} jugadores // hay {count} jugadores o más
    at_most: >-
      [tienes|tiene] {amounts} o menos // [tienes|tiene] como mucho {amounts} //
      [tienes|tiene] como máximo {amounts}
    at_most.round: {one: es la primera ronda, other: "es la ronda {count} o anterior"}
    at_most.players: hay {count} jugadores o menos
    none: no [tienes|tiene] {term}
    rival_has: algún rival tiene al menos {amounts} // un rival tiene al menos {amounts}
    rival_has.opponent: ese rival tiene al menos {amounts}
    rival_has.you: tú tienes al menos {amounts}
    leading: "[tienes|tiene] más {term} que nadie // [tienes|tiene] más {term} que cada rival // [eres|es] quien más {term} tiene"
    leading.counted: "[tienes|tiene] más {term} que nadie"
    trailing: "[tienes|tiene] menos {term} que nadie // [tienes|tiene] menos {term} que cada rival // [eres|es] quien menos {term} tiene"
    trailing.counted: "[tienes|tiene] menos {term} que nadie"
    richest: "[eres|es] el más rico"
    poorest: "[eres|es] el más pobre"
    die.exactly: sale un {count} // sale {count}
    die.at_least: sale {count} o más // sale un {count} o más // sale {count} o 6
    die.at_most: sale {count} o menos // sale un {count} o menos
    die.between: sale entre {count} y {most} // sale {count} o {most}
    at_least.round_counts: "[llevas|lleva] al menos {amounts} // [llevas|lleva] {amounts}"
    at_most.round_counts: "[llevas|lleva] como mucho {amounts}"
    none.round_counts: "no [llevas|lleva] {term}"
    at_least.on_table: "hay al menos {amounts} // hay {amounts}"
    at_most.on_table: "hay como mucho {amounts}"
    none.on_table: "no hay {term}"
    at_least.revealed_resources: {one: "ha salido un recurso // es un recurso // sale un recurso", other: "han salido al menos {count} recursos"}
    at_least.revealed_upgrades: {one: "ha salido una mejora // es una mejora // sale una mejora", other: "han salido al menos {count} mejoras"}
    at_least.revealed_catches: {one: "ha salido una captura // es una captura // sale una captura", other: "han salido al menos {count} capturas"}
    at_least.revealed_crew: {one: "ha salido un tripulante // es un tripulante // sale un tripulante", other: "han salido al menos {count} tripulantes"}
    at_least.last_plunder: "hubo al menos {count} de {gold} de saqueo en [tu|su] último enfrentamiento"
    more_than_rival: "[tienes|tiene] más {term} que algún rival"
    more_than_rival.opponent: "[tienes|tiene] más {term} que ese rival"
    more_than_rival.you: "[tienes|tiene] más {term} que tú"
    less_than_rival: "[tienes|tiene] menos {term} que algún rival"
    less_than_rival.counted: "[tienes|tiene] menos {term} que algún rival"
    less_than_rival.opponent: "[tienes|tiene] menos {term} que ese rival"
    less_than_rival.opponent.counted: "[tienes|tiene] menos {term} que ese rival"
    less_than_rival.you: "[tienes|tiene] menos {term} que tú"
    less_than_rival.you.counted: "[tienes|tiene] menos {term} que tú"
    rival_at_most: "algún rival tiene {amounts} o menos"
    rival_at_most.opponent: "ese rival tiene {amounts} o menos"
    rival_at_most.you: "tú tienes {amounts} o menos"
    rival_none: "algún rival no tiene {term}"
    rival_none.opponent: "ese rival no tiene {term}"
    rival_none.you: "tú no tienes {term}"
    at_least.that_cost: "esa carta cuesta {count} o más"
    at_most.that_cost: "esa carta cuesta {count} o menos"
    none.that_cost: "esa carta no cuesta nada"
    at_least.that_gold: "esa carta vale al menos {count} de {gold}"
    at_most.that_gold: "esa carta vale {count} de {gold} o menos"
    none.that_gold: "esa carta no vale {gold}"
    at_least.that_attack: {one: "esa carta da {attack}", other: "esa carta da al menos {count} de {attack}"}
    at_most.that_attack: "esa carta da {count} de {attack} o menos"
    none.that_attack: "esa carta no da {attack}"
    at_least.that_navigation: {one: "esa carta da {navigation}", other: "esa carta da al menos {count} de {navigation}"}
    at_most.that_navigation: "esa carta da {count} de {navigation} o menos"
    none.that_navigation: "esa carta no da {navigation}"
    at_least.that_fishing: {one: "esa carta da {fishing}", other: "esa carta da al menos {count} de {fishing}"}
    at_most.that_fishing: "esa carta da {count} de {fishing} o menos"
    none.that_fishing: "esa carta no da {fishing}"
    at_least.that_resource: "esa carta es un recurso"
    none.that_resource: "esa carta no es un recurso"
    at_least.that_upgrade: "esa carta es una mejora"
    none.that_upgrade: "esa carta no es una mejora"
    at_least.that_catch: "esa carta es una captura"
    none.that_catch: "esa carta no es una captura"
    at_least.that_crew: "esa carta es un tripulante"
    none.that_crew: "esa carta no es un tripulante"
    at_least.that_sold_by_you: "esa carta la [vendiste tú|vendió él]"
    none.that_sold_by_you: "esa carta no la [vendiste tú|vendió él]"
    at_least.counters: {one: "hay al menos {count} contador en esta carta", other: "hay al menos {count} contadores en esta carta"}
    at_most.counters: {one: "hay como mucho {count} contador en esta carta", other: "hay como mucho {count} contadores en esta carta"}
    exactly: "[tienes|tiene] exactamente {amounts}"
    exactly.round_counts: "[llevas|lleva] exactamente {amounts}"
    exactly.on_table: "hay exactamente {amounts}"
    exactly.counters: {one: "hay exactamente {count} contador en esta carta", other: "hay exactamente {count} contadores en esta carta"}
    exactly.round: "es la ronda {count}"
    exactly.players: "hay exactamente {count} jugadores"
    exactly.that_cost: "esa carta cuesta exactamente {count}"
    exactly.that_gold: "esa carta vale exactamente {count} de {gold}"
    exactly.that_attack: "esa carta da exactamente {count} de {attack}"
    exactly.that_navigation: "esa carta da exactamente {count} de {navigation}"
    exactly.that_fishing: "esa carta da exactamente {count} de {fishing}"
    not.behind: "nadie tiene más {gold} que [tú|él]"
    not.leading: "algún rival [te|lo] iguala o supera en {term}"
    not.trailing: "[igualas o superas|iguala o supera] en {term} a algún rival"
    not.more_than_rival: "no [superas|supera] en {term} a ningún rival"
    not.more_than_rival.opponent: "no [superas|supera] en {term} a ese rival"
    not.more_than_rival.you: "no te supera en {term}"
    not.less_than_rival: "ningún rival [te|lo] supera en {term}"
    not.less_than_rival.opponent: "ese rival no [te|lo] supera en {term}"
    not.less_than_rival.you: "tú no lo superas en {term}"
    not.rival_has: "ningún rival llega a {amounts}"
    not.rival_has.opponent: "ese rival no llega a {amounts}"
    not.rival_has.you: "tú no llegas a {amounts}"
    not.rival_at_most: "todos los rivales tienen más de {amounts}"
    not.rival_at_most.opponent: "ese rival tiene más de {amounts}"
    not.rival_at_most.you: "tú tienes más de {amounts}"
    not.rival_none: "todos los rivales tienen {term}"
    not.rival_none.opponent: "ese rival tiene {term}"
    not.rival_none.you: "tú tienes {term}"
  part:
    if: si {conditions}, {outcomes} // mientras {conditions}, {outcomes}
    if_after: "{outcomes} si {conditions}"
    may: "[puedes|puede] {outcomes}"
    if_you_wish: si [quieres|quiere], {outcomes}
    price: "[puedes|puede] {price}"
    price_to: "[puedes|puede] {price} para {outcomes}"
    price_then: "[puedes|puede] {price}; si lo [haces|hace], {outcomes} // [puedes|puede] {price}. Si lo [haces|hace], {outcomes}"
    paying: "{price} para {outcomes}"
    pay_or: "{price} o {outcomes}"
    roll: "[tiras|tira|tirar] un dado: {outcomes} // [tiras|tira|tirar] un dado y {outcomes} // [tiras|tira|tirar] un dado. {outcomes}"
    per_before: "{per}, {outcomes}"
    per_after: "{outcomes} {per}"
    who: "{who} {outcomes}"
    who.comma: "{who}, {outcomes}"
    either: "[eliges|elige|elegir]: {options} // [eliges|elige|elegir] entre {options}"
    option: "{first}, o {second}"
    then: "{first} y luego {second}"
    then.long: "{first}; luego, {second} // {first}. Luego, {second}"
    else: "{first}; si no, {second} // {first}. Si no, {second}"
    else.declined: "{first}; si no lo [haces|hace], {second} // {first}. Si no lo [haces|hace], {second}"
    else.before_if: "{first}; en caso contrario, {second}"
    price_then.before_if: "[puedes|puede] {price}; en tal caso, {outcomes}"
    aside: ({outcomes})
    tokens_only: "{outcome} (solo fichas)"
    if_you_wish.after_if: "[puedes|puede] hacer esto: {outcomes}"
    target: "[señalas|señala|señalar] a {rival}: {outcomes} // [eliges|elige|elegir] a {rival}: {outcomes}"
    against: "contra {rival}, {outcomes} // {outcomes} contra {rival}"
    against.you: "contra ti, {outcomes}"
    steps: "primero, {outcomes}"
    step: "{first}; a continuación, {second}"
    followed: "{first}; {second} // {first}. {second}"
    to_play: "para jugar {cards}, {outcomes}"
    play_with: "{outcome}, {terms}"
  price:
    pay: "[pagas|paga|pagar] {amounts}"
    in_hold: "[descartas|descarta|descartar] esta carta de tu {icon}bodega // [juegas|juega|jugar] esta carta desde tu bodega"
  per:
    usual: por cada {term} que [tengas|tenga] // por cada {term} // por cada uno de tus {term} // por {term}
    point: por cada punto de {term} que [tengas|tenga] // por cada punto de {term}
    every: por cada {amounts} que [tengas|tenga] // por cada {amounts}
    round: {one: "por cada ronda, contando esta // por cada ronda", other: "por cada {count} rondas, contando esta"}
    players: {one: por cada jugador, other: "por cada {count} jugadores"}
    die: {one: por cada punto del dado, other: "por cada {count} puntos del dado"}
    most: {one: "{per} (solo 1 vez)", other: "{per} (hasta {count} veces) // {per} hasta {count} veces"}
    bare: por cada {term}
    every_bare: por cada {amounts}
    rival: "por cada {term} de {rival}"
    rival.you: "por cada {term} que tengas tú"
    every_rival: "por cada {amounts} de {rival}"
    every_rival.you: "por cada {amounts} que tengas tú"
    beyond: "{per} por encima de {count}"
  who:
    rival: un rival de [tu|su] elección // un rival
    opponent: ese rival // tu oponente
    opponent.you: tú
    opponent.again: este último
    rivals: cada rival // los rivales // todos los rivales // los demás
    rivals.losing: cada uno de [tus|sus] rivales
    neighbours: cada vecino // los vecinos
    everyone: cada jugador // todos // todos los jugadores
    left: el jugador de [tu|su] izquierda
    right: el jugador de [tu|su] derecha
    richest: el rival con más {gold} // el rival más rico
    poorest: el rival con menos {gold} // el rival más pobre
    neighbour: un vecino de [tu|su] elección // un vecino // un rival adyacente
    richer: un rival con más {gold} que [tú|él]
    strongest: el rival con más {attack} // el rival más fuerte
    weakest: el rival con menos {attack} // el rival más débil
  from:
    rival: un rival // un rival de tu elección // otro jugador
    opponent: ese rival // tu oponente
    most: el rival que más tenga
    most.each: el rival que más tenga de cada cosa
    maybe: ese rival o, si no lo hay, otro
    rivals: cada rival
    neighbours: cada vecino
    left: el jugador de [tu|su] izquierda
    right: el jugador de [tu|su] derecha
    richest: el rival con más {gold} // el rival más rico // el jugador más rico
    poorest: el rival con menos {gold} // el rival más pobre // el jugador más pobre
    neighbour: un vecino de [tu|su] elección // un vecino // un rival adyacente
    richer: un rival con más {gold} que [tú|él]
    strongest: el rival con más {attack} // el rival más fuerte
    weakest: el rival con menos {attack} // el rival más débil
    rival.such: "uno de esos rivales"
    rivals.such: "cada uno de esos rivales"
    rivals.together: "[tus|sus] rivales"
    neighbours.together: "[tus|sus] vecinos"
  lasts:
    round: "{outcomes} el resto de la ronda // {outcomes} esta ronda // {outcomes} hasta el final de la ronda"
    round.late: "{outcomes} hasta que acabe el combate // {outcomes} en este combate"
    round.several: "{outcomes}, todo ello el resto de la ronda"
    game: "{outcomes} el resto de la partida // {outcomes} para siempre"
    game.several: "{outcomes}, todo ello el resto de la partida"
    turn: "{outcomes} hasta que acabe [tu|su] turno // {outcomes} este turno"
    turn.several: "{outcomes}, todo ello hasta que acabe [tu|su] turno"
    turn.next: "{outcomes} hasta que acabe [tu|su] próximo turno"
    turn.next.several: "{outcomes}, todo ello hasta que acabe [tu|su] próximo turno"
    next_round: "{outcomes} hasta que acabe la próxima ronda // {outcomes} hasta el final de la próxima ronda"
    next_round.several: "{outcomes}, todo ello hasta que acabe la próxima ronda"
    fight: "{outcomes} en [tu|su] próximo enfrentamiento // {outcomes} en [tu|su] próximo ataque"
    fight.several: "{outcomes}, todo ello en [tu|su] próximo enfrentamiento"
    fight.now: "{outcomes} en este enfrentamiento // {outcomes} en este ataque"
    fight.now.several: "{outcomes}, todo ello en este enfrentamiento"
    next_card: "{outcomes}, hasta que [hayas|haya] jugado una carta // {outcomes} para [tu|su] próxima carta"
    next_card.several: "{outcomes}, todo ello hasta que [hayas|haya] jugado una carta"
    next_upgrade: "{outcomes}, hasta que [hayas|haya] jugado una mejora // {outcomes} para [tu|su] próxima mejora"
    next_upgrade.several: "{outcomes}, todo ello hasta que [hayas|haya] jugado una mejora"
    next_catch: "{outcomes}, hasta que [hayas|haya] jugado una captura // {outcomes} para [tu|su] próxima captura"
    next_catch.several: "{outcomes}, todo ello hasta que [hayas|haya] jugado una captura"
    next_crew: "{outcomes}, hasta que [hayas|haya] jugado un tripulante // {outcomes} para [tu|su] próximo tripulante"
    next_crew.several: "{outcomes}, todo ello hasta que [hayas|haya] jugado un tripulante"
    play: "{outcomes} en esta jugada"
    play.several: "{outcomes}, todo ello en esta jugada"
    in_play: "{outcomes} mientras esta carta siga en juego"
    in_play.several: "{outcomes}, todo ello mientras esta carta siga en juego"
  into:
    hold: "{outcome} para [tu|su] {icon}bodega // {outcome} a [tu|su] bodega // {outcome} y la guardas en tu bodega"
    ship: "{outcome} para [tu|su] barco, sin coste"
    ship_paying: "{outcome} para [tu|su] barco, pagando su coste // {outcome} y la juegas pagando su coste"
    ship.play: "{outcome} sin coste ni requisitos // {outcome} gratis"
  later:
    moment: "más tarde, {trigger}, {outcomes}"
    each: "en lo que queda de ronda, {trigger}, {outcomes}"
    round: "una vez en lo que queda de ronda, {trigger}, {outcomes}"
    game: "una vez en lo que queda de partida, {trigger}, {outcomes}"
  rest:
    discards: "{outcome} y [descartas|descarta|descartar] las demás // {outcome} y [descartas|descarta|descartar] el resto"
    bottom: "{outcome} y [pones|pone|poner] las demás bajo el mazo"
  # Lo que va en {chosen}.
  source:
    aside: "{cards} de las que [tienes|tiene] apartadas"
    hand: "{cards} de [tu|su] mano"
    hold: "{cards} de [tu|su] {icon}bodega"
    ship: "{cards} de [tu|su] barco"
    discards: "{cards} de los descartes"
    sales: "{cards} de las ventas"
    this: "esta carta"
    that: "esa carta"
    rival: "{cards} de {rival}"
    rival.you: "{cards} de tu propio barco"
    rival_ship: "el barco de {rival}"
    rival_ship.you: "tu propio barco"
  which:
    gives: {one: "dé {term}", other: "den {term}"}
    min_cost: {one: "cueste {most} o más", other: "cuesten {most} o más"}
    max_cost: {one: "cueste {most} o menos", other: "cuesten {most} o menos"}
    free: {one: "no cueste nada", other: "no cuesten nada"}
    cost: {one: "cueste exactamente {most}", other: "cuesten exactamente {most}"}
    between: {one: "cueste entre {least} y {most}", other: "cuesten entre {least} y {most}"}
  narrowed: "{cards} que {tests}"
  narrowed.aside: "{cards} (que {tests})"
  any_card:
    card: cualquier carta
    crew: cualquier {icon}tripulante
    upgrade: cualquier {icon}mejora
    catch: cualquier {icon}captura
    resource: cualquier carta de {icon}recurso
  # Los modificadores de una carta que se juega por un efecto.
  playing:
    discount: "pagando {amounts} menos"
    ignore: "como si [tuvieras|tuviera] {amounts} más"
    can.catch_with_attack: "con [tu|su] {attack} en lugar de [tu|su] {fishing}"
    can.catch_with_navigation: "con [tu|su] {navigation} en lugar de [tu|su] {fishing}"
  pile:
    deck: el mazo
    deck.among: {one: lo alto del mazo, other: "entre las {count} primeras del mazo // entre las {count} primeras cartas del mazo"}
    discards: los descartes
    discards.among: {one: lo alto de los descartes, other: "entre los {count} últimos descartes"}
    sales: las ventas
    sales.among: {one: lo alto de las ventas, other: "entre las {count} últimas ventas"}
  does:
    discard_this: "[descartas|descarta|descartar] esta carta"
    discard_this.itself.yours: se descarta // descártala // descartarla // descartarlo
    discard_this.played: la descartas
    cancel: "[anulas|anula|anular] el ataque // [anulas|anula|anular] un ataque"
    cancel.boarding: "[renuncias|renuncia|renunciar] al saqueo"
    lose: "[pierdes|pierde|perder] {amounts}"
    give: "[das|da|dar] {amounts} a {rival}"
    give.you: "[te das|te da|darte] {amounts}"
    discard: "[descartas|descarta|descartar] {amounts} de [tu|su] barco // [descartas|descarta|descartar] {amounts}"
    discard.hand:
      one: "[descartas|descarta|descartar] {count} carta de [tu|su] mano // [descartas|descarta|descartar] {count} carta"
      other: "[descartas|descarta|descartar] {count} cartas de [tu|su] mano // [descartas|descarta|descartar] {count} cartas"
    discard.hand.all: "[descartas|descarta|descartar] [tu|su] mano"
    discard.hold:
      one: "[descartas|descarta|descartar] {count} carta de [tu|su] {icon}bodega"
      other: "[descartas|descarta|descartar] {count} cartas de [tu|su] {icon}bodega"
    discard.hold.all: "[vacías|vacía|vaciar] [tu|su] {icon}bodega // [descartas|descarta|descartar] [tu|su] bodega"
    gain: "[ganas|gana|ganar] {amounts}"
    take: "[robas|roba|robar] {amounts} a {rival} // [robas|roba|robar] {amounts}"
    take.you: "[te robas|te roba|robarte] {amounts}"
    rivals_lose: "[haces|hace|hacer] que cada rival [tuyo|suyo] pierda {amounts}"
    rivals_lose.yours: cada rival pierde {amounts} // los rivales pierden {amounts}
    look.hand.all: "[miras|mira|mirar] la mano de {rival}"
    look.hand.all.you: "[miras|mira|mirar] tu mano"
    look.hold.all: "[miras|mira|mirar] la {icon}bodega de {rival}"
    look.hold.all.you: "[miras|mira|mirar] tu {icon}bodega"
    look.sales.all: "[miras|mira|mirar] las ventas"
    look.deck:
      one: "[miras|mira|mirar] la primera carta del mazo"
      other: "[miras|mira|mirar] las {count} primeras cartas del mazo"
    steal: "[robas|roba|robar] {amounts} a {rival} // [robas|roba|robar] {amounts}"
    steal.you: "[te robas|te roba|robarte] {amounts}"
    steal.hand: "[robas|roba|robar] {cards} al azar de la mano de {rival} // [robas|roba|robar] {cards} de la mano de {rival} // [robas|roba|robar] {cards} a {rival}"
    steal.hand.you: "[robas|roba|robar] {cards} al azar de tu mano"
    steal.hold: "[robas|roba|robar] {cards} de la {icon}bodega de {rival}"
    steal.hold.you: "[robas|roba|robar] {cards} de tu {icon}bodega"
    destroy: "[destruyes|destruye|destruir] {amounts} de {rival} // [descartas|descarta|descartar] {amounts} de {rival}"
    destroy.you: "[destruyes|destruye|destruir] {amounts} de tu barco"
    destroy.hand: "[destruyes|destruye|destruir] {cards} al azar de la mano de {rival} // [destruyes|destruye|destruir] {cards} de la mano de {rival}"
    destroy.hand.you: "[destruyes|destruye|destruir] {cards} al azar de tu mano"
    destroy.hold: "[destruyes|destruye|destruir] {cards} de la {icon}bodega de {rival}"
    destroy.hold.you: "[destruyes|destruye|destruir] {cards} de tu {icon}bodega"
    swap.hand.all: "[intercambias|intercambia|intercambiar] [tu|su] mano con {rival}"
    swap.hand.all.you: "[intercambias|intercambia|intercambiar] su mano contigo"
    swap.hold.all: "[intercambias|intercambia|intercambiar] [tu|su] {icon}bodega con {rival}"
    swap.hold.all.you: "[intercambias|intercambia|intercambiar] su {icon}bodega contigo"
    redraw:
      one: "[cambias|cambia|cambiar] hasta {count} carta de [tu|su] mano por otra del mazo"
      other: "[cambias|cambia|cambiar] hasta {count} cartas de [tu|su] mano por otras del mazo // [cambias|cambia|cambiar] hasta {count} cartas"
    redraw.all: >-
      [descartas|descarta|descartar] [tu|su] mano y [robas|roba|robar] otras tantas cartas //
      [descartas|descarta|descartar] [tu|su] mano y [robas|roba|robar] otras tantas
    draw: "[robas|roba|robar] {cards} // [robas|roba|robar] {cards} del mazo // [robas|roba|robar] {count}"
    recover: >-
      [tomas|toma|tomar] {cards} a [tu|su] elección de {pile} //
      [recuperas|recupera|recuperar] {cards} de {pile} // [tomas|toma|tomar] {cards} de {pile}
    take_lead: "[serás|será|ser] la {icon}mano en la próxima ronda // [eres|es|ser] la mano"
    bonus: "[obtienes|obtiene|obtener] {amounts} // {amounts}"
    bonus.standing: "[tienes|tiene|tener] {amounts}"
    slots: "[tienes|tiene|tener] {amounts} // {amounts}"
    discount: >-
      [pagas|paga|pagar] {amounts} menos al jugar una mejora //
      una mejora te cuesta {amounts} menos, también al canjear // tus mejoras cuestan {amounts} menos //
      las mejoras te cuestan {amounts} menos
    discount.less: "[pagas|paga|pagar] {amounts} más al jugar una mejora"
    discount.gold: >-
      [pagas|paga|pagar] {amounts} menos al reclutar, salvo al pujar //
      reclutar te cuesta {amounts} menos, salvo al pujar // reclutar te cuesta {amounts} menos //
      [pagas|paga|pagar] {amounts} menos al reclutar // tus tripulantes cuestan {amounts} menos //
      los tripulantes te cuestan {amounts} menos
    discount.gold.less: "[pagas|paga|pagar] {amounts} más al reclutar, salvo al pujar"
    plunder.taken: >-
      [saqueas|saquea|saquear] {amounts} más al atacar (sin pasar de {most}) //
      [saqueas|saquea|saquear] {amounts} más al atacar //
      al atacar, robas {amounts} más (el máximo sigue siendo {most}) // al atacar, robas {amounts} más
    plunder.taken.less: "[saqueas|saquea|saquear] {amounts} menos al atacar"
    plunder.suffered: >-
      [pierdes|pierde|perder] {amounts} menos al sufrir un ataque //
      cuando te atacan, pierdes {amounts} menos // [pierdes|pierde|perder] {amounts} menos en cada ataque
    plunder.suffered.less: "[pierdes|pierde|perder] {amounts} más al sufrir un ataque"
    plunder.safe: "[tienes|tiene|tener] {amounts} a salvo de saqueos"
    fight: "[tienes|tiene|tener] {amounts} // [obtienes|obtiene|obtener] {amounts} // {amounts}"
    auction.discount: "[pagas|paga|pagar] {amounts} menos al ganar una puja // [pagas|paga|pagar] {amounts} menos en la subasta"
    auction.discount.less: "[pagas|paga|pagar] {amounts} más al ganar una puja"
    auction.priority: "[tienes|tiene|tener] +{count} de {navigation} al pujar"
    auction.priority.less: "[tienes|tiene|tener] −{count} de {navigation} al pujar"
    auction.priority.all: "[tienes|tiene|tener] siempre prioridad al pujar"
    ignore: "[necesitas|necesita|necesitar] {amounts} menos para jugar cartas"
    ignore.less: "[necesitas|necesita|necesitar] {amounts} más en las cartas que lo requieran"
    ignore.all: "[ignoras|ignora|ignorar] los requisitos de {term}"
    adjust.hand_size: "[recibes|recibe|recibir] {cards} más en cada mano"
    adjust.hand_size.less: "[recibes|recibe|recibir] {cards} menos en cada mano"
    adjust.cards_per_gold: "[necesitas|necesita|necesitar] {cards} más en cada venta"
    adjust.cards_per_gold.less: "[necesitas|necesita|necesitar] {cards} menos en cada venta"
    adjust.resources_per_gold:
      one: "[necesitas|necesita|necesitar] {count} recurso más en cada venta de recursos"
      other: "[necesitas|necesita|necesitar] {count} recursos más en cada venta de recursos"
    adjust.resources_per_gold.less:
      one: "[necesitas|necesita|necesitar] {count} recurso menos en cada venta de recursos"
      other: "[necesitas|necesita|necesitar] {count} recursos menos en cada venta de recursos"
    adjust.tribute: "[cobras|cobra|cobrar] {amounts} más en cada tributo"
    adjust.tribute.less: "[cobras|cobra|cobrar] {amounts} menos en cada tributo"
    adjust.max_plunder: "[subes|sube|subir] [tu|su] límite de saqueo en {amounts}"
    adjust.max_plunder.less: "[bajas|baja|bajar] [tu|su] límite de saqueo en {amounts}"
    adjust.winning_gold: "[necesitas|necesita|necesitar] {amounts} más para ganar la partida // [necesitas|necesita|necesitar] {amounts} más para ganar"
    adjust.winning_gold.less: "[necesitas|necesita|necesitar] {amounts} menos para ganar la partida // [necesitas|necesita|necesitar] {amounts} menos para ganar"
    can.attack_anyone: >-
      [atacas|ataca|atacar] a todos los rivales, no solo a los vecinos //
      [puedes|puede|poder] atacar a cualquier rival // [puedes|puede|poder] atacar a cualquier jugador
    can.attack_on_ties: "[atacas|ataca|atacar] también con el mismo {attack} que el rival"
    can.win_tribute_ties: "[cobras|cobra|cobrar] el tributo también en caso de empate"
    can.bid_on_catches: "[puedes|puede|poder] pujar por capturas"
    can.ignore_hold: "[usas|usa|usar] la pasiva de [tu|su] barco aun con cartas en la bodega"
    cannot.attack: no [puedes|puede|poder] atacar
    cannot.be_attacked: no [puedes|puede|poder] sufrir ataques // nadie puede atacarte // no pueden atacarte
    cannot.evade: no [puedes|puede|poder] evadir ataques // no [puedes|puede|poder] evadir
    cannot.be_evaded: "[atacas|ataca|atacar] sin que nadie pueda evadirlo"
    cannot.be_evaded.yours: nadie puede evadir tus ataques
    cannot.bid: no [puedes|puede|poder] pujar
    cannot.take_tribute: no [puedes|puede|poder] cobrar tributos
    cannot.be_robbed: "[eres|es|ser] inmune a los efectos que roban, destruyen o intercambian"
    remove_counters: {one: "[retiras|retira|retirar] {count} contador de esta carta // [quitas|quita|quitar] {count} contador de esta carta", other: "[retiras|retira|retirar] {count} contadores de esta carta // [quitas|quita|quitar] {count} contadores de esta carta"}
    remove_counters.all: "[retiras|retira|retirar] todos los contadores de esta carta"
    add_counters: {one: "[pones|pone|poner] {count} contador en esta carta // pon {count} contador en esta carta", other: "[pones|pone|poner] {count} contadores en esta carta // pon {count} contadores en esta carta"}
    reveal: {one: "[destapas|destapa|destapar] y [descartas|descarta|descartar] la primera carta del mazo // [destapas|destapa|destapar] la primera carta del mazo", other: "[destapas|destapa|destapar] y [descartas|descarta|descartar] las {count} primeras cartas del mazo // [destapas|destapa|destapar] las {count} primeras cartas del mazo"}
    give_this: "[pasas|pasa|pasar] esta carta al barco de {rival} // [pasas|pasa|pasar] esta carta a {rival}"
    give_this.you: "[pasas|pasa|pasar] esta carta a tu barco"
    can.catch_with_attack: "[puedes|puede|poder] usar [tu|su] {attack} en lugar de [tu|su] {fishing} para jugar capturas"
    can.catch_with_navigation: "[puedes|puede|poder] usar [tu|su] {navigation} en lugar de [tu|su] {fishing} para jugar capturas"
    can.fight_with_navigation: "[puedes|puede|poder] usar [tu|su] {navigation} en lugar de [tu|su] {attack} en el combate"
    can.fight_with_fishing: "[puedes|puede|poder] usar [tu|su] {fishing} en lugar de [tu|su] {attack} en el combate"
    can.evade_with_attack: "[puedes|puede|poder] usar [tu|su] {attack} en lugar de [tu|su] {navigation} para evadir"
    can.evade_with_fishing: "[puedes|puede|poder] usar [tu|su] {fishing} en lugar de [tu|su] {navigation} para evadir"
    can.evade_if_faster: "[evades|evade|evadir] con solo tener más {navigation} que el atacante"
    cannot.use_ship: no [puedes|puede|poder] usar la pasiva de [tu|su] barco
    cannot.play_free: "[pagas|paga|pagar] como mínimo 1 por una carta con descuento"
    trait.no_slot: esta carta no ocupa hueco // no ocupa hueco
    trait.stays: esta carta se queda en tu barco durante el canje // no se canjea
    trait.not_crew: esta carta no cuenta como tripulante // no cuenta como tripulante
    pick.chosen: "[escoges|escoge|escoger] {chosen} // [muestras|muestra|mostrar] {chosen}"
    mark.chosen: "[escoges|escoge|escoger] {chosen} // [señalas|señala|señalar] {chosen}"
    redirect: "[desvías|desvía|desviar] el ataque a otro barco"
    discard.chosen: "[descartas|descarta|descartar] {chosen}"
    hand_over.chosen: "[entregas|entrega|entregar] {chosen} a {rival} // [das|da|dar] {chosen} a {rival}"
    hand_over.chosen.you: "[te entregas|te entrega|entregarte] {chosen}"
    steal.hand.seen: "[miras|mira|mirar] la mano de {rival} y [robas|roba|robar] de ella {cards}"
    steal.hand.seen.you: "[miras|mira|mirar] tu mano y [robas|roba|robar] de ella {cards}"
    steal.hold.seen: "[miras|mira|mirar] la {icon}bodega de {rival} y [robas|roba|robar] de ella {cards}"
    steal.hold.seen.you: "[miras|mira|mirar] tu {icon}bodega y [robas|roba|robar] de ella {cards}"
    destroy.hand.seen: "[miras|mira|mirar] la mano de {rival} y [destruyes|destruye|destruir] de ella {cards}"
    destroy.hand.seen.you: "[miras|mira|mirar] tu mano y [destruyes|destruye|destruir] de ella {cards}"
    destroy.hold.seen: "[miras|mira|mirar] la {icon}bodega de {rival} y [destruyes|destruye|destruir] de ella {cards}"
    destroy.hold.seen.you: "[miras|mira|mirar] tu {icon}bodega y [destruyes|destruye|destruir] de ella {cards}"
    claim.chosen: "[tomas|toma|tomar] {chosen} // [te quedas|se queda|quedarte] con {chosen} // [reclamas|reclama|reclamar] {chosen}"
    set_aside.chosen: "[apartas|aparta|apartar] {chosen}"
    put_back.chosen: "[pones|pone|poner] {chosen} sobre el mazo // [devuelves|devuelve|devolver] {chosen} al mazo"
    put_up.chosen: "[sacas|saca|sacar] {chosen} a subasta, en primer lugar // [sacas|saca|sacar] {chosen} a subasta"
    arrange.deck: {one: "[miras|mira|mirar] y [dejas|deja|dejar] en su sitio la primera carta del mazo", other: "[miras|mira|mirar] y [ordenas|ordena|ordenar] las {count} primeras cartas del mazo"}
    arrange.sales.all: "[miras|mira|mirar] las ventas y [decides|decide|decidir] en qué orden se subastan"
    keep.chosen: "[conservas|conserva|conservar] {chosen} en el canje de esta ronda // [conservas|conserva|conservar] {chosen}"
    cash.chosen: "[canjeas|canjea|canjear] {chosen}"
    copy.chosen: "[copias|copia|copiar] esta ronda los efectos de {chosen} // [copias|copia|copiar] el efecto de {chosen}"
    disable.chosen: "[inutilizas|inutiliza|inutilizar] {chosen} el resto de la ronda // [inutilizas|inutiliza|inutilizar] {chosen}"
    swap_levels.attack_navigation: "[intercambias|intercambia|intercambiar] [tu|su] {attack} y [tu|su] {navigation} esta ronda"
    swap_levels.attack_fishing: "[intercambias|intercambia|intercambiar] [tu|su] {attack} y [tu|su] {fishing} esta ronda"
    swap_levels.navigation_fishing: "[intercambias|intercambia|intercambiar] [tu|su] {navigation} y [tu|su] {fishing} esta ronda"
    play.chosen: "[juegas|juega|jugar] {chosen}"
    can.attack_anyone.against: "[atacas|ataca|atacar] aunque no sea [tu|su] vecino"
    cannot.win: "no [puedes|puede|poder] ganar la partida"
    discount.gold.play: "[pagas|paga|pagar] {amounts} menos al reclutar"
    ignore.narrowed: "[necesitas|necesita|necesitar] {amounts} menos"
    ignore.less.narrowed: "[necesitas|necesita|necesitar] {amounts} más, si lo requiere"
    ignore.play: "[necesitas|necesita|necesitar] {amounts} menos"
  # Lo que va en {amounts}, si no es una cantidad corriente.
  things:
    bonus: +{count} de {term}
    bonus.less: −{count} de {term}
    slots.resource: {one: "{count} hueco más de {icon}recurso // +{count} hueco de recurso", other: "{count} huecos más de {icon}recurso // +{count} hueco de recurso"}
    slots.resource.less: {one: "{count} hueco menos de {icon}recurso", other: "{count} huecos menos de {icon}recurso"}
    slots.catch: {one: "{count} hueco más de {icon}captura // +{count} hueco de captura", other: "{count} huecos más de {icon}captura // +{count} hueco de captura"}
    slots.catch.less: {one: "{count} hueco menos de {icon}captura", other: "{count} huecos menos de {icon}captura"}
    slots.hold: {one: "{count} hueco más en la {icon}bodega // +{count} hueco en la bodega // +{count} hueco de bodega", other: "{count} huecos más en la {icon}bodega // +{count} hueco en la bodega // +{count} hueco de bodega"}
    slots.hold.less: {one: "{count} hueco menos en la {icon}bodega", other: "{count} huecos menos en la {icon}bodega"}
    fight.offence: +{count} de {attack} al atacar
    fight.offence.less: −{count} de {attack} al atacar
    fight.defence: +{count} de {attack} en defensa // +{count} de {attack} al defender
    fight.defence.less: −{count} de {attack} en defensa
    fight.escape: +{count} de {navigation} para evadir ataques // +{count} de {navigation} para evadir
    fight.escape.less: −{count} de {navigation} para evadir ataques
    fight.pursuit: +{count} de {navigation} para impedir evasiones
    fight.pursuit.less: −{count} de {navigation} para impedir evasiones
  cards:
    card: {one: "{count} carta // la carta", other: "{count} cartas"}
    card.all: todas las cartas
    card.all.narrowed: todas las cartas
    crew: {one: "{count} {icon}tripulante", other: "{count} {icon}tripulantes"}
    crew.all: todos los {icon}tripulantes
    upgrade: {one: "{count} {icon}mejora", other: "{count} {icon}mejoras"}
    upgrade.all: todas las {icon}mejoras
    catch: {one: "{count} {icon}captura", other: "{count} {icon}capturas"}
    catch.all: todas las {icon}capturas
    resource: {one: "{count} carta de {icon}recurso", other: "{count} cartas de {icon}recurso"}
    resource.all: todas las cartas de {icon}recurso
  amount:
    counted: "{count} {term}"
    mass: "{count} de {term}"
    all: "{all} {term} // {all} su {term} // {all} sus {term}"
    any.all: todos los {icon}recursos // todos sus recursos
    round: la ronda {count}
  noun:
    crew: {one: "{icon}tripulante // tripulación", other: "{icon}tripulantes"}
    upgrades: {one: "{icon}mejora", other: "{icon}mejoras"}
    catches: {one: "{icon}captura", other: "{icon}capturas"}
    resources: {one: "{icon}recurso", other: "{icon}recursos"}
    hand: {one: carta en la mano, other: cartas en la mano}
    hold: {one: "carta en la {icon}bodega", other: "cartas en la {icon}bodega"}
    players: {one: jugador, other: jugadores}
    any:
      one: "{icon}recurso cualquiera // recurso // recurso a tu elección"
      other: "{icon}recursos cualesquiera // recursos // recursos a tu elección"
    card: "{name} en juego // {name}"
    resource_kinds: {one: "tipo de recurso", other: "tipos de recurso"}
    counters: {one: "contador en esta carta // contador", other: "contadores en esta carta // contadores"}
    resources_loaded: {one: "recurso jugado esta ronda", other: "recursos jugados esta ronda"}
    upgrades_built: {one: "mejora jugada esta ronda", other: "mejoras jugadas esta ronda"}
    catches_landed: {one: "captura jugada esta ronda", other: "capturas jugadas esta ronda"}
    crew_hired: {one: "tripulante reclutado esta ronda", other: "tripulantes reclutados esta ronda"}
    cards_played: {one: "carta jugada esta ronda", other: "cartas jugadas esta ronda"}
    sales_made: {one: "venta hecha esta ronda", other: "ventas hechas esta ronda"}
    cards_discarded: {one: "carta descartada esta ronda", other: "cartas descartadas esta ronda"}
    auctions_won: {one: "subasta ganada esta ronda", other: "subastas ganadas esta ronda"}
    tributes_taken: {one: "tributo cobrado esta ronda", other: "tributos cobrados esta ronda"}
    attacks_made: {one: "ataque logrado esta ronda", other: "ataques logrados esta ronda"}
    attacks_suffered: {one: "ataque sufrido esta ronda", other: "ataques sufridos esta ronda"}
    gold_plundered: {one: "moneda saqueada esta ronda", other: "monedas saqueadas esta ronda"}
    revealed_resources: {one: "recurso destapado", other: "recursos destapados"}
    revealed_upgrades: {one: "mejora destapada", other: "mejoras destapadas"}
    revealed_catches: {one: "captura destapada", other: "capturas destapadas"}
    revealed_crew: {one: "tripulante destapado", other: "tripulantes destapados"}
    last_plunder: {one: "moneda saqueada en el último enfrentamiento", other: "monedas saqueadas en el último enfrentamiento"}
    resource_cards: {one: "carta de recurso en juego", other: "cartas de recurso en juego"}
    aside: {one: "carta apartada", other: "cartas apartadas"}
    best_catch: {one: "moneda de la mejor captura", other: "monedas de la mejor captura"}
    gold_lost: {one: "moneda perdida en saqueos esta ronda", other: "monedas perdidas en saqueos esta ronda"}
    catches_cashed: {one: "captura canjeada esta ronda", other: "capturas canjeadas esta ronda"}
    last_bid: {one: "moneda pagada en la última puja", other: "monedas pagadas en la última puja"}
    that_gold: {one: "moneda que valga esa carta", other: "monedas que valga esa carta"}
    that_cost: {one: "punto de coste de esa carta", other: "puntos de coste de esa carta"}
    that_attack: {one: "punto de {attack} de esa carta", other: "puntos de {attack} de esa carta"}
    that_navigation: {one: "punto de {navigation} de esa carta", other: "puntos de {navigation} de esa carta"}
    that_fishing: {one: "punto de {fishing} de esa carta", other: "puntos de {fishing} de esa carta"}
    attack_upgrades: {one: "mejora de {attack}", other: "mejoras de {attack}"}
    navigation_upgrades: {one: "mejora de {navigation}", other: "mejoras de {navigation}"}
    fishing_upgrades: {one: "mejora de {fishing}", other: "mejoras de {fishing}"}
  needs: Solo se juega si {conditions}.
  trade_in:
    free: "{icon}Gratis si descartas {your} {card}."
    paid: "{icon}Cuesta {cost} si descartas {your} {card}."
    only_free: "{icon}Solo se juega descartando {your} {card}."
    only_paid: "{icon}Solo se juega descartando {your} {card} y pagando {cost}."
    free.by_kind: "{icon}Gratis si descartas {card}."
    paid.by_kind: "{icon}Cuesta {cost} si descartas {card}."
    only_free.by_kind: "{icon}Solo se juega descartando {card}."
    only_paid.by_kind: "{icon}Solo se juega descartando {card} y pagando {cost}."
    upgrade: "una mejora"
    giving: "una mejora que dé {term}"
  # Cómo se adivinan el género y el plural de un nombre. El * vale por cualquier letra.
  # Para corregir uno, escribe en tu es.yaml:  names: {sal: {article: la, plural: "-"}}
  grammar:
    # Masculino, femenino, sus plurales, y la forma singular ante las palabras de changed_before.
    the: el, la, los, las, el
    a: un, una, unos, unas, un
    your: tu, tu, tus, tus, tu
    all: todo el, toda la, todos los, todas las, toda el
    none: ningún, ninguna, ningún, ninguna, ningún
    changed_before: agua águila ala alga alma ancla ánfora arca área arma arpa asta ave hacha hada
    feminine: >-
      *a *ción *sión *xión *dad *tad *tud *umbre *triz ave base calle cal carne clave col cruz flor
      fuente gente hoz imagen leche llave luz madre mano miel mujer nao nave nieve noche nube nuez
      piel red sal sangre sed señal serpiente suerte torre legión unión pirámide piraña
    masculine: >-
      *ista *grama mapa día clima cometa fantasma guarda guía pirata planeta poeta problema sistema
      tema vigía cura espía guardia centinela
    uncountable: >-
      oro plata ron vino agua sal pólvora brea azúcar café té tabaco cacao carbón algodón aceite
      trigo arena marfil ámbar cerveza comida munición alquitrán miel harina carne pimienta canela
    already_plural: "*as *es *os"
    not_plural: "*ás *és *ós mes dios atlas catalejos"
    plural: "*ón>ones *án>anes *én>enes *ín>ines *ún>unes *és>eses *ás>ases *z>ces *s>s *x>x *a>as *e>es *i>is *o>os *u>us *á>ás *é>és *ó>ós *>es"
    singular: "*ones>ón *as>a *os>o *ces>z *ores>or *ales>al *eles>el *iles>il *tes>te *bles>ble *edes>ed"
    # El plural cambia todas las palabras (all) o la última (last), hasta la primera de links.
    inflects: all
    links: de del en con a al para por sin y e
    lower_case: "yes"
    contractions: a el>al, de el>del, o obtienes>u obtienes, o obtiene>u obtiene
  # Solo para leer: palabras que pueden faltar, números en letra, giros equivalentes, y
  # lo que vale por cada palabra.
  reading:
    fillers: de del el la los las a al tu tus
    numbers: un uno una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
    rewordings: cada vez que>cuando, siempre que>cuando, después de>tras
    synonyms: >-
      ganas: obtienes recibes consigues cobras, gana: obtiene obtén recibe consigue cobra ganan,
      ganar: obtener recibir conseguir, obtienes: ganas tienes recibes, obtiene: gana obtén tiene,
      obtener: ganar tener, robas: quitas coges tomas arrebatas, roba: quita coge toma arrebata roban,
      robar: quitar coger tomar arrebatar, pierde: pierden, descarta: descartan, tiene: tienen,
      tomas: coges robas eliges buscas, toma: coge roba elige busca, tomar: coger robar elegir buscar,
      tiras: lanzas, tira: lanza, tirar: lanzar, anulas: cancelas, anula: cancela, anular: cancelar,
      luego: después, canjear: cobrar, canjeas: cobras, canjearla: cobrarla, tienes: tengas,
      inicio: principio comienzo, empezar: comenzar, acabar: terminar, juegas: juegues,
      vendes: vendas, atacas: ataques, atacan: ataquen, hueco: espacio huecos espacios, huecos: espacios,
      eliges: escoges, elige: escoge, das: regalas, da: regala dan, y: e, o: u
  # Para el reglamento, que solo imprime lo que la baraja usa. Antes de los dos puntos va el título.
  explain:
    passive: >-
      Efectos: son obligatorios, salvo que digan «puedes». Haz todo lo que puedas, en el orden
      escrito. Si coinciden varios, van en el orden en que jugaste sus cartas; cada copia cuenta.
    round_end: "Al final de cada ronda: al empezar el canje; primero los barcos y luego las cartas."
    round_start: "Al empezar cada ronda: tras repartir la primera mano."
    played: "Al jugar esta carta: también si viene de la subasta. Guardarla no es jugarla."
    sale: "Tras cada venta: cuando ya has cobrado."
    auction_won: "Tras ganar una carta en la subasta: después de jugarla o guardarla."
    fights: >-
      Tras un ataque: cuenta aunque no se mueva {gold}, pero no si se evade. Van primero los efectos
      del atacante.
    defending: "Cuando vas a sufrir un ataque: solo si no lo evades. Tras el efecto, comparad de nuevo los niveles."
    cancel: "Anular un ataque, o renunciar al saqueo: no se mueve {gold}, y no se activa ningún efecto de los que siguen a un ataque."
    discarded: "Si esta carta se descarta: desde tu mano o por el efecto de otra carta; no al pagar con ella ni en el canje."
    chains: "Cadenas: un efecto provocado por otro se resuelve en el acto, antes de seguir con el primero."
    in_hold: "Desde la bodega: estas cartas no hacen ese efecto en juego. Muéstralas al descartarlas."
    once: "Una vez por turno, ronda o partida: el límite es de cada copia."
    if: "Si…: se comprueba en ese momento. Un empate no es más ni menos."
    pay: "Pagar: todo o nada."
    per: "Por cada: la propia carta cuenta. Redondea hacia abajo."
    die: "Dado: uno de seis caras, y una sola tirada para todo el efecto."
    tokens: "Recursos: se ganan como fichas. «Solo fichas» nunca toca las cartas de recurso."
    lose.resources: "Perder o pagar un recurso: si te falta la ficha, cambia por fichas tu primera carta que lo dé."
    any: "Recurso cualquiera: lo elige quien lo gana, lo roba, lo paga o lo pierde."
    ties: "El rival con más o con menos: si hay empate, el más cercano por tu izquierda."
    received: >-
      Cartas que recibes: van a tu mano si es tu turno o aún te falta jugarlo; si no, a tu bodega.
      Si no caben, no las recibes.
    steal: >-
      Robar o destruir cartas: de un barco, eliges; de una mano o una bodega, al azar. Lo destruido
      se descarta; lo robado de un barco pasa al tuyo, si cabe.
    swap.hand: "Intercambiar manos: solo si ninguno de los dos ha acabado su turno."
    negative: "Restas: ningún nivel baja de 0. Si pierdes huecos, conservas tus cartas."
    bonus: "Niveles extra: mientras duran, cuentan para capturas, tributos, subasta y combate."
    discount: "Pagar menos: nunca baja de 0 ni vale para la propia carta. En las mejoras, vale también si descartas otra."
    auction.discount: "Pagar menos por una puja: aun así, no puedes pujar más {gold} del que tienes."
    plunder.taken: "Saquear más: sigues necesitando más {attack} que el rival."
    plunder.suffered: "Perder menos: resta después de aplicar el límite de {most}."
    card_discarded: "Descartar en tu turno: solo cuenta el descarte normal, no el de un efecto. Si una carta pregunta por su tipo, di si lo es."
    round_counts: "Lo hecho esta ronda: cuenta solo lo tuyo, incluida la propia carta. Un ataque evadido o anulado no cuenta."
    one_fight: "Enfrentamiento: un ataque tuyo o contra ti, aunque se evada o se anule."
    counters: "Contadores: usa cualquier objeto pequeño. Se pierden si la carta deja tu barco, en el que solo cabe una copia de ella."
    reveal: "Destapar: todos ven las cartas. Si faltan en el mazo, baraja antes los descartes y ponlos debajo."
    give_this: "Pasar una carta: solo si cabe en ese barco. Desde entonces es suya, y no cuenta como jugada."
    into.ship_paying: "Pagando su coste: juégala como desde tu mano, con sus requisitos. Si no puedes jugar ninguna, no tomas nada."
    stand_ins: "Un atributo en lugar de otro: usa el más alto. No vale para los tributos ni para el orden de juego."
    cannot.play_free: "Como mínimo 1: de {gold} por un tripulante, o un recurso por una mejora. Lo que era gratis sigue siéndolo."
    trait.stays: "Se queda en el canje: no se cambia por fichas ni por {gold}. Un recurso sigue sirviendo para pagar."
    trait.not_crew: "No cuenta como tripulante: ni en requisitos ni en recuentos. Se puede robar o descartar como uno."
    that: "Esa carta: la que activó el efecto; si no la hay, la última de la que se ocupó el efecto. Se enseña a todos. Si ya no está donde estaba, no se le hace nada. Se pierde de vista si va al mazo, o si su montón se baraja, se subasta o alguien elige una carta de él."
    card_cost: "Coste de una carta: la suma del {gold} y los recursos que lleva impresos."
    measure.that_sold_by_you: "Una carta que vendiste: recuerda qué vendes en cada ronda. Vale cualquier copia de ella."
    card_sold: "Vender una carta: si un efecto pregunta por su tipo, di si lo es."
    lot: "Cuando una carta sale a subasta: antes de pujar. Si un efecto se la lleva, sale la siguiente."
    later: "Más tarde: ocurre aunque la carta haya dejado tu barco, tras los efectos de tus cartas. Deja un recordatorio en tu barco."
    against: "Contra un rival: solo cuenta en los enfrentamientos entre los dos."
    redirect: "Desviar un ataque: a cualquier barco menos el atacante. Comparad de nuevo los niveles. El nuevo defensor puede evadirlo, pero no usa efectos antes de sufrirlo."
    copy: "Copiar: lo que vale siempre se cuenta ahora, y lo tienes toda la ronda. Lo que ocurre al jugar la carta, y la pasiva de un barco, ocurren ahora. El resto lo usas hasta que acabe la ronda. Un efecto que copia no se copia."
    disable: "Inutilizar: la carta, y sus copias en ese barco, no dan atributos ni tienen efectos. Sigue contando como carta."
    keep: "Conservar una carta: no se cambia por fichas ni por {gold} en este canje, y sigue ocupando su hueco."
    play: "Jugar por un efecto: con sus requisitos y su coste, salvo que diga otra cosa. Si no puedes jugar ninguna, no se mueve nada."
    set_aside: "Cartas apartadas: quedan boca arriba junto a tu barco, no hacen nada y no se barajan con el mazo."
    put_up: "A subasta en primer lugar: aparta la carta al barajar las ventas. Si hay varias, sale antes la última."
    swap_levels: "Intercambiar atributos: cambia los niveles que tienes ahora. Lo que ganes después se suma como siempre."
  # La regla de cada resultado, para las pistas del editor y la tabla de docs/passives.es.md.
  help:
    pick: "Eliges una y la enseñas. Pasa a ser `esa` carta, y no se mueve."
    mark: "Como `escoge`, entre las cartas en juego de un rival."
    discard_this: "La carta sale del juego y va a los descartes. O escribe `descarta: esta`."
    remove_counters: "Se quitan contadores de esta carta, mientras está en juego."
    add_counters: "Se ponen contadores en esta carta, mientras está en juego."
    cancel: "Con `defensa`, el ataque no ocurre. Con `abordaje`, no se saquea oro."
    redirect: "Con `defensa`, eliges otro defensor, que no sea el atacante. El ataque se juzga de nuevo, y `defensa` no vuelve a activarse."
    lose: "Van a la banca. Si te falta la ficha, antes cambias por fichas tu primera carta que dé ese recurso."
    give: "Oro o fichas para un rival."
    discard: "Eliges cuáles de tus cartas."
    hand_over: "Eliges cartas para un rival; o escribe `da`. Las que están en juego pasan a su barco, si caben."
    gain: "De la banca. Los recursos son fichas."
    take: "Oro o fichas de un rival. O escribe `roba`."
    rivals_lose: "Cada rival pierde oro o fichas."
    look: "Ves las cartas de un rival, o el montón, hasta que ese sitio cambie."
    steal: "Cartas de un rival: entre las que están en juego eliges, y las demás van al azar, salvo que `entre: todas` te las enseñe. Las que estaban en juego pasan a tu barco, si caben. O escribe `roba`."
    destroy: "Como `arrebata`, pero las cartas se descartan."
    swap: "Con un rival. Las manos, solo si a los dos os queda turno en esta mano."
    redraw: "Descartas hasta tantas de tu mano, y robas otras tantas."
    draw: "De lo alto del mazo, que se rehace con los descartes si está vacío."
    recover: "Eliges tantas de ese montón. Con `entre: 3`, de las tres de arriba; y `resto: descartes` o `resto: fondo` quita luego las demás de lo alto del mazo, sin enseñarlas."
    reveal: "Tantas cartas de lo alto del mazo se enseñan a todos y se descartan. Si faltan, antes se ponen debajo los descartes."
    claim: "Recibes la carta, si sigue donde estaba; o escribe `quita: esa`. Del barco de un rival pasa al tuyo, si cabe, como en un robo."
    set_aside: "La carta queda boca arriba junto a tu barco, fuera del juego y del mazo, hasta que un efecto la mueva."
    put_back: "Las cartas van a lo alto del mazo."
    put_up: "La carta va a las ventas, sin dar oro, y es la próxima en subastarse."
    arrange: "Ves las cartas y eliges su orden. Las ventas solo se ordenan en `inicio_de_subasta`, y entonces no se barajan."
    keep: "El canje de esta ronda deja la carta en el barco."
    cash: "La captura se canjea ahora, aunque tenga `se_queda`."
    copy: "Tienes los efectos de la carta esta ronda. Sus modificadores se cuentan ahora, y sus efectos de `jugada`, o los de un barco, se activan ahora. No se copian los rasgos, los modificadores con `solo` ni los efectos con `copia`."
    disable: "Esta ronda, las copias de la carta en ese barco no dan atributos, y sus efectos en juego no funcionan."
    give_this: "La carta pasa al barco del rival que diga `a`, si cabe. Desde entonces es suya, y `jugada` no se activa. O escribe `da: esta`."
    take_lead: "Eres la mano en la próxima ronda."
    swap_levels: "Dos de tus niveles se intercambian esta ronda. O escribe `intercambia: [ataque, pesca]`, o `intercambia: atributos` para dos cualesquiera."
    bonus: "Puntos de atributo."
    slots: "Más sitio en tu barco."
    discount: "Oro de menos por cada tripulante; recursos de menos por cada mejora."
    plunder: "Oro que ganas, o que conservas, en los ataques."
    fight: "Niveles en un enfrentamiento."
    auction: "Una ventaja en la subasta."
    ignore: "Eso menos de lo que requieren las cartas."
    adjust: "Se suma a un número del juego, solo para ti."
    can: "Lo que las reglas prohíben, y tú puedes hacer."
    cannot: "Lo que no ocurre contigo."
    play: "Juegas la carta ahora, con sus requisitos y su coste o entrega; con `en: barco`, gratis y sin requisitos. Los modificadores que lleve al lado van antes, y valen para esta jugada."
    trait: "Una regla de la que se libra esta carta."
