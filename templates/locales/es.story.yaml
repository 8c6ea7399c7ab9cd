# Una partida contada jugada a jugada. `{who}` es un jugador, con el nombre de su barco. Los
# nombres llegan con su artículo, con mayúscula si abre la frase, y «a el» pasa a ser «al».
story:
  deck_changed: La baraja ha cambiado desde esta partida. Se cuenta con las cartas y las reglas de entonces.
  tie_break: Si varios llegan a la vez, gana quien tenga más oro; luego, más navegación; luego decide el orden de turno.
  unfinished: La partida se interrumpió aquí, sin que nadie hubiera ganado.
  event:
    started:
      title: "{title} · {count} jugadores · semilla {seed}"
      bot: "Asiento {seat}: {who}, con el bot {bot} al timón"
      person: "Asiento {seat}: {who}, con una persona al timón"
      you: "Asiento {seat}: {who}, contigo al timón"
      goal: La meta es llegar a {gold}.
    round_began:
      title: Ronda {count}
      lead: Se baraja el botín. {who} es mano.
    reshuffled:
      one: "Se acaba el mazo: el único descarte se pone debajo."
      other: "Se acaba el mazo: los {count} descartes se barajan y se ponen debajo."
    hand_began:
      title: Mano {count} de {of}
      short:
        one: "Escasea el botín: cada jugador recibe {count} carta."
        other: "Escasea el botín: cada jugador recibe {count} cartas."
    dealt: "Recibe: {cards}."
    turn_began:
      turn: Turno de {who}.
      hand: "En la mano: {cards}."
      hold: "De la bodega: {cards}."
    chose:
      bid: "{who} puja {gold}."
      pass: {one: "{who} pasa.", other: "{who} pasan."}
      keep: "{who} se queda con sus fichas."
    asked:
      declined:
        ship: "{who} no usa su pasiva."
        card: "{who} no usa {card}."
    sold:
      named: "{who} vende {cards} por {gold}."
      face_down:
        one: "{who} vende una carta por {gold}."
        other: "{who} vende {count} cartas por {gold}."
    discarded:
      named: "{who} descarta {card}."
      face_down: "{who} descarta una carta."
    stowed:
      named: "{who} guarda {card} en la bodega."
      face_down: "{who} guarda una carta en la bodega."
    played:
      resource: "{who} carga {card}."
      upgrade: "{who} instala {card}{traded}{paying}."
      catch: "{who} captura {card}."
      crew: "{who} contrata a {card}{paying}."
      traded: " en lugar de {card}"
      paying: ", pagando con {price}"
      change: "Sobrante: {tokens}."
      resource_paid: "{who} carga {card}{paying}."
      catch_paid: "{who} captura {card}{paying}."
      pays: paga además {what}
    fired:
      ship: "{who} activa su pasiva: {outcomes}."
      card: "{who} activa {card}: {outcomes}."
      begins:
        ship: "{who} activa su pasiva."
        card: "{who} activa {card}."
      resumes:
        ship: "{who} sigue con su pasiva: {outcomes}."
        card: "{who} sigue con {card}: {outcomes}."
      outcomes: "{outcomes}."
      own_clause: "{does}"
      clause: "{who} {does}"
      nothing: esta vez no tiene efecto
    gained: gana {what}
    lost: pierde {what}
    boosted: obtiene {what} hasta que acabe el combate
    modified: "{what}"
    rolled: saca un {face} en el dado
    counters_changed:
      added: {one: "pone un contador en {card} (ahora {total})", other: "pone {count} contadores en {card} (ahora {total})"}
      removed: {one: "retira un contador de {card} (ahora {total})", other: "retira {count} contadores de {card} (ahora {total})"}
    handed_over: le pasa {card} a {rival}
    turned_over: destapa y descarta {cards}
    card_affected:
      picked: muestra {card}
      kept: conserva {card} en el canje
      copied: copia los efectos de {card}
      disabled: deja sin atributos ni efectos esta ronda {card} de {rival}
      postponed: deja un efecto para más tarde
    redirected: desvía el ataque hacia {rival}
    put_away:
      discards: {one: descarta la otra carta, other: "descarta las otras {count} cartas"}
      bottom: {one: pone la otra carta bajo el mazo, other: "pone las otras {count} cartas bajo el mazo"}
    paid: paga {what}
    against: "{what}, contra {rival}"
    lead_taken: será mano en la próxima ronda
    moved:
      face_down: {one: una carta, other: "{count} cartas"}
      discards:
        aside: descarta {cards}, que tenía aparte
        hand: descarta {cards} de su mano
        hold: descarta {cards} de su bodega
        ship: descarta {cards}
      puts:
        discards: descarta {cards}
        deck: pone {cards} sobre el mazo
        sales: saca {cards} a subasta, en primer lugar
      gives: le entrega {cards} a {rival}
      own:
        aside: aparta {cards}
        hand: se lleva {cards} a su mano
        hold: pasa {cards} a su bodega
        ship: pone en juego {cards}, sin coste
      takes:
        lot: se lleva {cards} de la subasta
        deck: roba {cards} del mazo
        discards: toma {cards} de los descartes
        sales: toma {cards} de las ventas
      steals:
        aside: toma {cards}, que {rival} tenía aparte
        hand: roba {cards} de la mano de {rival}
        hold: roba {cards} de la bodega de {rival}
        ship: le roba {cards} a {rival}
      into:
        aside: "{does} y la aparta"
        hold: "{does} para su bodega"
        ship: "{does} para su barco"
    looked:
      hand: mira la mano de {rival}
      hold: mira la bodega de {rival}
      deck: {one: mira la primera carta del mazo, other: "mira {count} cartas del mazo"}
      discards: mira los descartes
      sales: mira las ventas
      shown: "{does} ({cards})"
    swapped:
      hand: intercambia su mano con {rival}
      hold: intercambia su bodega con {rival}
    exchange_began:
      title: Canje
      hold_in_use: La bodega de {who} no está vacía, así que su pasiva no se activa.
    converted: "{who} canjea {card} por fichas: {tokens}."
    converted_wild: "{who} canjea {card} por fichas a su elección."
    resources_sold: "{who} vende {tokens} por {gold}."
    cashed: "{who} canjea {card} por {gold}."
    tribute_paid: "{who} cobra un tributo de {gold} por tener más {attribute} ({level} frente a {next})."
    tribute_on_tie: "{who} cobra un tributo de {gold}: un efecto le hace ganar el empate en {attribute} ({level})."
    auction_began:
      title: Subasta
      lots: {one: "Sale a subasta {count} carta.", other: "Salen a subasta {count} cartas."}
    revealed: "{count}/{total} {card}."
    unsold:
      catch: No se puja por capturas.
      no_bids: Nadie puja.
    bought: "{who} se lleva la carta por {gold}."
    combat_began: Combate
    plundered:
      some: "{who} ataca a {rival} (ataque {level} contra {rival_level}) y le roba {gold}."
      nothing: "{who} ataca a {rival} (ataque {level} contra {rival_level}), pero no le roba nada."
      more: Exige {count} más gracias a {cards}.
      most: En un ataque se roba como mucho {most}.
      less: La pérdida baja en {count} gracias a {cards}.
      raised: Los efectos suben el saqueo en {count}.
      lowered: Los efectos bajan el saqueo en {count}.
      emptied: Es todo lo que se le podía quitar a {rival}.
      penniless: "{rival} no tiene oro que saquear."
    called_off: "{who} ataca a {rival}, pero un efecto detiene el ataque antes del saqueo."
    evaded: "{rival} evade el ataque de {who}: su navegación, {rival_level}, es más de {factor} × {level}."
    tally:
      ship: Marcador
      tokens: Fichas
      you: "{who} (tú)"
      no_tribute: "Sin tributo de {attributes}: con empate no cobra nadie."
      no_fights: "Nadie ataca: ningún barco tiene más ataque que un vecino."
      tribute_stopped: "Sin tributo de {attributes}: lo impide un efecto."
      fights_stopped: "No hay ataques: lo impiden los efectos."
    won: ¡{who} llega a {gold} y gana en la ronda {round}!
    cut_off: Nadie ha ganado tras {count} rondas, así que la partida se corta.

# Una partida contra bots en el terminal.
play:
  welcome: ¡Sube a bordo de {title}! Cada barco tiene su propia pasiva.
  learning: Los bots están estudiando esta baraja. Solo tardan la primera vez…
  go_on: "[Intro para seguir]"
  purse: "{who} (tú) · Oro {gold}/{goal} · Ataque {attack} · Navegación {navigation} · Pesca {fishing}"
  rival: "{who} · Oro {gold}/{goal} · Ataque {attack} · Navegación {navigation} · Pesca {fishing}"
  against: "Rival: {rival}"
  effect: "{card} · {effect}"
  that: "Esa carta: {card}"
  marks:
    aside: "Apartadas: {what}."
    kept: "Se conserva en este canje: {what}."
    disabled: "Sin atributos ni efectos: {what}."
    later: "Pendiente para más tarde: {what}."
  piles: Ronda {round} · es mano {who} · mazo {pile} · ventas {sales} · descartes {discards}
  hint: "El bot estándar elegiría: {action}"
  you_won: Has ganado. ¡Buena travesía!
  you_lost: Ya soplarán mejores vientos.
  saved: "La partida está guardada. Para repasarla con todas las cartas boca arriba:"
  cargo:
    resources: "Recursos: {what}."
    tokens: "Fichas: {what}."
    catches: "Capturas: {what}."
    hold: "Bodega: {what}."
    hand: "Mano: {what}."
  seen:
    hand: "Has visto la mano de {rival}: {cards}."
    hold: "Has visto la bodega de {rival}: {cards}."
    deck: "Has visto en el mazo: {cards}."
    discards: "Has visto en los descartes: {cards}."
    sales: "Has visto en las ventas: {cards}."
  card:
    cost: cuesta {cost}
    needs: requiere {needs}
    unsimulated: (Los bots no juegan este texto, y en esta partida no tiene efecto.)
  counters: {one: "{card} tiene {count} contador.", other: "{card} tiene {count} contadores."}
  obstacle:
    sentence: "Ahora no puedes jugarla: {reasons}."
    level: requiere {needs} (tienes {has})
    lacks: {one: "te falta {what}", other: "te faltan {what}"}
    trade_in: necesitas tener {card} a bordo para hacer el cambio
    one_copy: ya tienes una copia, y lleva contadores
    catch_slots: no tienes libre ningún hueco de captura
    resource_slots: no cabe en tus huecos de recurso
  action:
    play: Jugar {card}{how}
    traded: " en lugar de {card}"
    paying: ", pagando con {price}"
    sell: Vender {what} por {gold}
    sell_with: Vender {what} junto con…
    stow: Guardar {what} en la bodega
    discard: Descartar {what}
    back: Volver
    sell_resources: Vender {what} por {gold}
    sell_tokens: {one: "Vender {count} ficha por {gold}", other: "Vender {count} fichas por {gold}"}
    keep: Quedarte con tus fichas
    bid: Pujar {gold}
    bid_more: Pujar más, hasta {most}…
    pass: Pasar
    pass_all: Pasar en esta carta y en todas las que quedan
    sell_cards: {one: "Vender {count} carta por {gold}", other: "Vender {count} cartas por {gold}"}
    use: Usar {card} · {effect}
    accept: Sí, usarlo
    decline: No, ahora no
    done: No cambiar más
    pay_rest: Ninguna más; pagar con fichas lo que falte
    end_turn: Terminar el turno
  # Lo que pregunta un efecto, según su resultado. El que no esté aquí pregunta `choose`.
  question:
    choose: ¿Qué eliges?
    left: (quedan {count})
    use: ¿Usas este efecto?
    hold: ¿Usas una carta de tu bodega?
    either: ¿Qué prefieres?
    rival: ¿A qué rival eliges?
    gain: ¿Qué recurso ganas?
    wild: ¿En qué recurso conviertes el comodín?
    price: ¿Con qué ficha pagas?
    lose: ¿Qué recurso entregas?
    rivals_lose: ¿Qué ficha pierdes?
    give: ¿Qué ficha das?
    take: ¿Qué ficha robas?
    discard: ¿Qué carta descartas?
    destroy: ¿Qué carta destruyes?
    steal: ¿Qué carta robas?
    redraw: ¿Qué carta cambias por otra del mazo?
    recover: ¿Qué carta te llevas?
    sell: ¿Qué carta añades a la venta?
    pick: ¿Qué carta escoges?
    mark: ¿Qué carta señalas?
    redirect: ¿A qué barco desvías el ataque?
    hand_over: ¿Qué carta entregas?
    set_aside: ¿Qué carta apartas?
    claim: ¿Qué carta te llevas?
    put_back: ¿Qué carta pones sobre el mazo?
    put_up: ¿Qué carta sacas a subasta?
    arrange: ¿Qué carta va ahora, empezando por arriba?
    keep: ¿Qué carta conservas?
    cash: ¿Qué captura canjeas?
    copy: ¿Qué carta copias?
    disable: ¿Qué carta dejas sin atributos ni efectos?
    trade_in: ¿Qué mejora entregas a cambio de {card}?
    play_card: ¿Qué carta juegas?
    sell_resources: ¿Qué ficha añades a la venta?
    play: ¿Qué carta añades al pago de {card}?
  ask:
    card: Escribe el número de una carta, o una orden como «vender 1 2» o «j 3».
    what: ¿Qué haces con {what}? Intro para volver.
    bought: Te has llevado {what}. ¿Qué haces con la carta?
    sell: ¿Qué vendes ({count} de {of})? Intro para volver.
    bid: ¿Cuánto, entre {least} y {most}? Intro para volver.
    use: No te quedan cartas en la mano, pero aún puedes usar un efecto.
    which_use: ¿Qué efecto usas? Intro para volver.
  wrong:
    command: Esa orden no vale aquí. Escribe ? para ver la ayuda.
    number: Escribe un número del 1 al {most}, o ? para ver la ayuda.
    sale:
      one: Cada venta es de {count} carta, ni más ni menos.
      other: Cada venta es de {count} cartas, ni más ni menos.
    one_card: Indica las cartas de una en una.
    hold: No queda sitio en tu bodega.
    use: Escribe el número de una línea que empiece por «Usar».
    bid: Puedes pujar entre {least} y {most}.
  # Lo que teclea el jugador: la palabra que se muestra y, detrás, otras que también valen. Basta
  # la inicial, así que las que se ofrecen juntas deben empezar por letras distintas.
  # Las de `quit` hay que escribirlas enteras.
  command:
    play: jugar
    sell: vender
    stow: guardar bodega
    discard: descartar
    use: usar
    pass: pasar
    bid: ofrecer pujar
    rest: resto
    hint: consejo pista
    auto: auto
    table: mesa
    help: "? ayuda help"
    quit: salir quit q
  help:
    ship: Escribe el número del barco que quieres.
    effect: Una carta te pide que elijas. Escribe el número de tu elección.
    hand: El número de una carta muestra qué puedes hacer con ella. «jugar 1», «vender 1 2», «guardar 1» y «descartar 1» lo hacen directamente.
    exchange: «vender» vende fichas; con «pasar» o Intro te las quedas.
    auction: «ofrecer 3» puja 3, «pasar» o Intro pasa, y «resto» pasa en todas las cartas que quedan.
    hint: «consejo» te dice qué haría el bot estándar.
    auto: «auto» deja que ese bot termine por ti este turno o esta fase.
    table: «mesa» muestra cada barco y lo que lleva.
    quit: «salir» termina la partida y guarda lo jugado.
    letters: Basta con la inicial de cada orden, salvo «salir».
  lesson:
    round:
      phases:
        one: Una ronda es {count} mano, y después el canje, la subasta y el combate.
        other: Una ronda son {count} manos, y después el canje, la subasta y el combate.
      win:
        at_once: Quien primero reúna {winning_gold} de oro gana en el acto. Todo el canje cuenta como un solo instante.
        in_turn: Quien primero reúna {winning_gold} de oro gana en el acto, aunque sea en mitad del canje.
        end_of_hand: Gana quien tenga {winning_gold} de oro al acabar una mano, el canje o el combate.
        end_of_round: Gana quien tenga {winning_gold} de oro al acabar una ronda, tras el combate.
      lead:
        each_round: Empieza quien es mano, y ese puesto pasa a la izquierda tras cada ronda.
        each_hand: Empieza quien es mano, y ese puesto pasa a la izquierda en cada reparto.
      gold: El oro sale de las ventas, las capturas, el tributo y el saqueo. Con él se pagan también los tripulantes y las pujas.
      attributes: Con ataque saqueas a tus vecinos; con navegación los evades y pujas antes; con pesca consigues capturas. Liderar cualquiera de los tres da tributo.
    hand:
      deal:
        one: Recibes {count} carta. En tu turno, vende, juega o descarta hasta quedarte sin ninguna.
        other: Recibes {count} cartas. En tu turno, vende, juega y descarta en cualquier orden hasta quedarte sin ninguna.
      sell:
        one: Vender {count} carta da 1 de oro. Lo vendido vuelve en la subasta.
        other: Vender {count} cartas da 1 de oro. Lo vendido vuelve en la subasta.
      resource:
        cards:
          one: Los recursos se juegan gratis. Tienes hueco para {count} carta.
          other: Los recursos se juegan gratis. Tienes hueco para {count} cartas.
        units:
          one: Los recursos se juegan gratis. Tienes hueco para {count} unidad, en carta o en ficha.
          other: Los recursos se juegan gratis. Tienes hueco para {count} unidades, en cartas o en fichas.
      upgrade_and_crew: Las mejoras cuestan recursos, y los tripulantes, oro. Se quedan toda la partida.
      catch: Una captura requiere el nivel que indica y da oro en el canje. Tienes hueco para {count}.
      hold:
        one: En la bodega puedes guardar {count} carta, pero la pasiva de tu barco la necesita vacía al final de la ronda.
        other: En la bodega puedes guardar {count} cartas, pero la pasiva de tu barco la necesita vacía al final de la ronda.
    exchange:
      passives: Los barcos con la bodega vacía activan su pasiva. Siguen las demás pasivas de final de ronda.
      tokens:
        one: Las cartas de recurso se canjean por fichas. Ahora, y solo ahora, puedes vender cada una por 1 de oro.
        other: Las cartas de recurso se canjean por fichas. Ahora, y solo ahora, puedes vender {count} cualesquiera por 1 de oro.
      tribute: Se canjean las capturas. Luego, quien lidere en solitario cada atributo cobra un tributo de {tribute} de oro.
    auction:
      lots: Las cartas vendidas en la ronda se subastan de una en una. No se puja por capturas.
      bidding:
        open: Se puja por orden de navegación, vuelta tras vuelta, hasta que pasen todos menos uno. A quien va antes le basta con igualar la puja.
        once_around: Cada jugador habla una sola vez, por orden de navegación, y gana la puja más alta.
      opening: Las pujas empiezan en {minimum_bid}; las de un tripulante, en su coste. Solo se te pregunta si puedes pagar, y jugar o guardar la carta.
      price:
        bid: Quien gana la juega en el acto o la guarda. Si juega un tripulante, la puja es todo su precio; una mejora sigue costando sus recursos.
        bid_plus_cost: Quien gana la juega en el acto o la guarda. Jugarla cuesta lo que indica, además de la puja.
    combat:
      fights: Por orden de navegación, cada barco ataca a cada vecino con menos ataque y le roba la diferencia en oro, {max_plunder} como mucho.
      evasion: Un barco evade el ataque si su navegación es más de {evasion_factor} × la del atacante.
