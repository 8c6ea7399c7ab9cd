# Figuras, ejemplos, catálogo y variantes del reglamento. La prosa está en templates/rulebook/.
rulebook:
  title: "{game}: reglamento"
  version: Versión {version}
  to_contents: Índice
  notes: Notas
  effects: Los efectos
  search:
    label: Buscar una carta o una regla
    hint: Busca carta o regla
    nothing: No hay nada con esas palabras. Prueba con el nombre de una carta o con una sola palabra.
  player: {"1": Ana, "2": Bruno, "3": Clara}
  # Para n(número, nombre) en la plantilla.
  count:
    cards: {one: "{count} carta", other: "{count} cartas"}
    loot: {one: "{count} carta de botín", other: "{count} cartas de botín"}
    hands: {one: "{count} mano", other: "{count} manos"}
    players: {one: "{count} jugador", other: "{count} jugadores"}
    slots: {one: "{count} hueco", other: "{count} huecos"}
    worth: "{count} de valor {value}"
    resource_slots: {one: "{count} hueco de recurso", other: "{count} huecos de recurso"}
    catch_slots: {one: "{count} hueco de captura", other: "{count} huecos de captura"}
    tokens: {one: "{count} ficha de recurso", other: "{count} fichas de recurso"}
    resource: {one: "{count} recurso", other: "{count} recursos"}
    upgrade: {one: "{count} mejora", other: "{count} mejoras"}
    catch: {one: "{count} captura", other: "{count} capturas"}
    crew: {one: "{count} tripulante", other: "{count} tripulantes"}
    ship: {one: "{count} barco", other: "{count} barcos"}
  figure:
    mats: Tableros
    tokens: Fichas
    lead: La mano
    aids: Ayudas
    hands: {one: "{count} mano", other: "{count} manos"}
    exchange: Canje
    auction: Subasta
    combat: Combate
    deck: Mazo
    discards: Descartes
    sales: Ventas
    bank: Banca
    your_mat: Tu tablero y tu barco
    your_cards: Mejoras y tripulantes
    layout: >-
      El mazo, los descartes, las ventas y la banca van en el centro de la mesa. Tu tablero, tu
      barco y tus cartas en juego, delante de ti.
    seating: >-
      Asientos para dos, tres y cuatro jugadores, numerados en sentido horario desde la mano. Con
      cuatro, quienes se sientan enfrente no son vecinos.
  example:
    hand: "Ejemplo: un turno"
    exchange: "Ejemplo: un canje"
    auction: "Ejemplo: una subasta"
    combat: "Ejemplo: un combate"
  told:
    opening:
      hand: "{player} empieza su turno con estas cartas, sin oro y sin nada en juego."
      hand_with_hold: >-
        {player} no tiene oro ni nada en juego. Saca {hold} de la bodega y empieza con estas cartas.
      exchange: "{player} es mano. Así llegan al canje ella y {rival}; las cartas son de {player}."
      auction: >-
        {player} es mano y las bodegas están vacías. El orden de prioridad es {order}.
      combat: >-
        {player} es mano; tiene a {rival} a su izquierda y a {third} a su derecha. Actúan en este
        orden: {order}.
    purse: "{player} tiene {gold}"
    closing: Al terminar, {purses}.
    sold: "{player} vende {goods} por {gold}."
    stowed: "{player} guarda {card} en su bodega."
    discarded: "{player} descarta {card}."
    played:
      resource: "{player} juega {card} gratis, en un hueco de recurso."
      catch: "{player} ya tiene {needs}, así que puede jugar {card}."
      paying: "{player} juega {card} y paga con {paid}."
      free: "{player} juega {card} sin pagar nada más."
      change: "Recibe el cambio en fichas: {tokens}."
      gives: Con ello suma {amounts}.
    fired: Se activa la pasiva de {card}.
    gained: "{player} gana {amounts}."
    lost: "{player} pierde {amounts}."
    boosted: "{player} obtiene {amounts} hasta que acabe el combate."
    ship_idle: "{player} tiene una carta en la bodega, así que no usa la pasiva de {card}."
    converted: "{player} cambia {card} por fichas: {tokens}."
    cashed: "{player} cobra {gold} por {card}."
    tribute: "{player} lidera en {attribute} y cobra {gold} de tributo."
    tribute_tied: En {attributes} hay empate, así que nadie cobra.
    revealed: Destapan {card}.
    unsold_catch: No se puja por las capturas, así que se descarta.
    unsold: Nadie puja, y la carta se descarta.
    bids: "{player} puja {bid}."
    matches: "{player} iguala con {bid}: le basta, porque tiene prioridad."
    passes: "{player} pasa."
    bought: "{player} paga {gold} a la banca."
    fight:
      attacks: "{player} ataca a {rival}, {attack} contra {defence}."
      evades: "{rival} evade el ataque: {escape} de navegación es más que {factor} × {speed}."
      just_fails_to_evade: >-
        {rival} no lo evade: {escape} de navegación es justo {factor} × {speed}, y no más.
      plunders: "{player} roba la diferencia: {gold}."
      capped: La diferencia es {advantage}, pero {player} solo roba el máximo, {gold}.
      other: "{player} roba {gold}, que es todo lo que puede quitarle a {rival}."
    won: "{player} tiene oro suficiente y gana la partida."
  reference:
    gives: Da {amounts}.
    worth: Vale {amounts}.
    needs: Requiere {amounts}.
    cost: Cuesta {amounts}.
    no_passive: Sin pasiva.
    copies: {one: "{count} copia.", other: "{count} copias."}
    copies_by_players: "Copias con 2, 3 y 4 jugadores: {two}, {three} y {four}."
    not_simulated: Texto no simulado.
  set:
    added: "Se añade la expansión {name}: {cards}."
    removed: Se juega sin la expansión {name}.
  # En qué cambia una variante. `{was}` es el número del resto del reglamento.
  setting:
    winning_gold: Se gana con {count} de oro en vez de {was}.
    hands_per_round:
      one: Cada ronda tiene {count} mano en vez de {was}.
      other: Cada ronda tiene {count} manos en vez de {was}.
    hand_size:
      one: Cada jugador recibe {count} carta por mano en vez de {was}.
      other: Cada jugador recibe {count} cartas por mano en vez de {was}.
    cards_per_gold:
      one: Por 1 de oro se vende {count} carta en vez de {was}.
      other: Por 1 de oro se venden {count} cartas en vez de {was}.
    resources_per_gold:
      one: En el canje, por 1 de oro se vende {count} ficha de recurso en vez de {was}.
      other: En el canje, por 1 de oro se venden {count} fichas de recurso en vez de {was}.
    evasion_factor: >-
      El defensor evade si su navegación supera la del atacante multiplicada por {count}, en vez de
      por {was}.
    resource_slots:
      one: Cada barco tiene {count} hueco de recurso en vez de {was}.
      other: Cada barco tiene {count} huecos de recurso en vez de {was}.
    catch_slots:
      one: Cada barco tiene {count} hueco de captura en vez de {was}.
      other: Cada barco tiene {count} huecos de captura en vez de {was}.
    hold_size:
      one: En la bodega cabe {count} carta en vez de {was}.
      other: En la bodega caben {count} cartas en vez de {was}.
    tribute: Cada tributo es de {count} de oro en vez de {was}.
    max_plunder: En cada ataque se roba como máximo {count} de oro en vez de {was}.
    minimum_bid: Las pujas por recursos y mejoras empiezan en {count} de oro en vez de {was}.
    starting_gold: Cada jugador empieza con {count} de oro en vez de {was}.
    win_check:
      at_once: Ganas en cuanto tienes oro suficiente, sin esperar a un recuento.
      end_of_hand: >-
        Solo se mira si alguien gana cuando todos han jugado su turno en cada mano, tras el canje y
        tras el combate.
      end_of_round: Solo se mira si alguien gana tras el combate.
    exchange_wins:
      together: Todo el canje cuenta como un solo instante; al terminarlo se mira quién gana.
      in_turn: En el canje gana el primero que llega al oro necesario, sin esperar a que termine.
    lead_passes:
      each_round: El marcador de mano solo pasa a la izquierda tras el combate.
      each_hand: >-
        El marcador de mano pasa a la izquierda tras cada mano, salvo la última de la ronda, y tras el
        combate.
    resource_slots_hold:
      cards: Cada carta de recurso ocupa un hueco, dé lo que dé. Las fichas no ocupan ninguno.
      units: >-
        Cada unidad de recurso, en carta o en ficha, ocupa un hueco. Una carta debe caber entera, y
        la ficha que no cabe se pierde.
    bidding:
      open: >-
        La puja da vueltas hasta que pasan todos menos quien va ganando. A quien tiene más
        prioridad le basta con igualar.
      once_around: Cada jugador puja o pasa una sola vez por carta, y gana la puja más alta.
    crew_auction_price:
      bid: Si juegas de inmediato un tripulante ganado en subasta, la puja es todo su precio.
      bid_plus_cost: Para jugar un tripulante ganado en subasta pagas su coste además de la puja.
