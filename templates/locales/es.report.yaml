# El informe de pruebas.
report:
  title: Informe de pruebas
  method:
    one: >-
      Unos bots han jugado {games} partida por cada número de jugadores, con la semilla {seed}. Las
      personas pueden jugar de otro modo.
    other: >-
      Unos bots han jugado {games} partidas por cada número de jugadores, con la semilla {seed}. Las
      personas pueden jugar de otro modo. Cada estimación lleva su intervalo del 95 %.
  refereed:
    all: Un árbitro ha revisado las {games} partidas.
    sample: Un árbitro ha revisado {refereed} de las {games} partidas; con --referee-all las revisa todas.
  # `lead`, `glance.note` y `sections.seats.note` sirven a las copias de la página de la 1.0.
  lead:
    one: Unos bots han jugado {games} partida por cada número de jugadores, con la semilla {seed}.
    other: Unos bots han jugado {games} partidas por cada número de jugadores, con la semilla {seed}.
  verdict:
    missed: "Con {players}, el mazo necesita arreglos: incumple {count} de sus {targets} objetivos."
    concern:
      one: "Con {players}, puede que el mazo necesite arreglos: hay una cosa claramente fuera de lo normal."
      other: "Con {players}, puede que el mazo necesite arreglos: hay {count} cosas claramente fuera de lo normal."
    unsettled:
      one: Con {players}, no hay nada claro que arreglar, pero {count} de los {targets} objetivos sigue sin decidir.
      other: Con {players}, no hay nada claro que arreglar, pero {count} de los {targets} objetivos siguen sin decidir.
    too_few: Con {players}, son pocas partidas para saber si el mazo necesita arreglos.
    well: "Con {players}, el mazo no necesita arreglos: cumple todos sus objetivos."
    well_without_targets: "Con {players}, el mazo no necesita arreglos: nada llama la atención."
    case: "{problem} ({name})"
    then:
      tune: "Empieza por aquí: {problem}. Para que los bots busquen los cambios que lo arreglan, ejecuta:"
      preview: "Empieza por aquí: {problem}. Para ver qué hace cada cambio en cuanto lo guardas, ejecuta:"
      playtest: "Para salir de dudas, juega más partidas:"
      build: "Ahora imprímelo y pruébalo con personas, las únicas que pueden decir si es divertido:"
  flags: {too_strong: Fuerza excesiva, too_weak: Poca fuerza, hardly_played: Apenas se juega}
  unsimulated:
    badge: Sin simular
    title: Los bots no juegan el texto propio de una carta
    text:
      one: >-
        {names} lleva un texto propio. Sus cifras no lo tienen en cuenta, así que ninguna conclusión
        dice que sea débil o que no se use.
      other: >-
        Llevan un texto propio: {names}. Sus cifras no lo tienen en cuenta, así que ninguna
        conclusión dice que sean débiles o que no se usen.
  people:
    none: >-
      Todavía ninguna. Solo las personas pueden decir si un juego es divertido: rellena en la mesa
      la hoja de partidas de los extras y pásala a playtests.csv, junto a cards.yaml, con las
      columnas fecha, versión, jugadores, ganador, minutos, notas.
    none_at_count: Ninguna con este número de jugadores.
    version: Versión {version}
    no_version: Sin versión
    games: {one: "{count} partida", other: "{count} partidas"}
    too_few:
      one: >-
        Una partida es muy poco para opinar del equilibrio: hacen falta {enough} o más. Lee los
        comentarios.
      other: >-
        {count} partidas son muy pocas para opinar del equilibrio: hacen falta {enough} o más. Lee
        los comentarios.
    enough: Si un intervalo incluye la cifra de los bots, la diferencia puede ser cosa del azar.
    other_version: Las cifras de los bots son las del mazo de ahora, la versión {version}.
    people: Personas
    bots: Bots
    winner_gold: Oro del ganador
    wins: {one: "{count} victoria", other: "{count} victorias"}
    wins_of: "{wins} de {games}"
    best: "Mejor carta:"
    worst: "Peor carta:"
    winner: "ganó: {name}"
    minutes: "{count} min"
    pace:
      current:
        one: En {count} partida cronometrada, las personas tardaron {factor} veces lo supuesto.
        other: En {count} partidas cronometradas, las personas tardaron {factor} veces lo supuesto.
      earlier:
        one: En {count} partida cronometrada de otra versión, las personas tardaron {factor} veces lo supuesto.
        other: En {count} partidas cronometradas de otras versiones, las personas tardaron {factor} veces lo supuesto.
  ships:
    title: Barcos
    note: La fuerza de un barco son los puntos en que sus victorias superan el reparto justo, o no llegan a él.
  reading: >-
    La barra es la estimación, y el segmento, su intervalo del 95 %. La línea discontinua marca el
    reparto justo: una victoria de cada dos, tres o cuatro.
  interval: "{low} a {high}"
  players: "{counts} jugadores"
  scope: Cifras con
  all: 2, 3 y 4 jugadores
  top: Índice
  seat: Puesto {seat}
  length: {one: "{count} ronda", other: "{count} rondas"}
  limits:
    least: "{least} como mínimo"
    most: "{most} como máximo"
    least_most: de {least} a {most}
    none: nunca
  contents:
    findings: Conclusiones
    glance: De un vistazo
    targets: Objetivos
    people: Partidas entre personas
    wins: Quién gana
    pace: Duración y ritmo
    gold: El oro
    clashes: Subastas y combate
    cards: Cartas
    coverage: Cobertura
  levels:
    missed: No se cumple
    unsure: Parece no cumplirse
    too_close: Sin decidir
    met: Se cumple
    concern: Conviene revisarlo
    too_few: Juega más
    well: Nada que corregir
  findings:
    missed: "Objetivo: {limits}."
    unsure: >-
      Objetivo: {limits}. Entre tantas cifras, esta puede ser cosa del azar: con más partidas se
      sabrá.
    also: "También: {cases}."
    case: "{name} ({players})"
    also_with: También con {players}.
    more: y {count} más
    advice: Qué probar
    catch: La que más decide es {name}.
    cause: Una carta tan fuerte deforma las demás cifras, así que arréglala primero y vuelve a mirar.
    too_close:
      title: Quedan objetivos en el aire
      text: "Hacen falta más partidas para decidir estos objetivos: {cases}."
    too_few:
      title: Pocas partidas para opinar
      text:
        one: >-
          Con {count} partida por número de jugadores no se ve nada. Juega {enough} o más
          (--games).
        other: >-
          Con {count} partidas por número de jugadores solo se ven los fallos de bulto. Juega
          {enough} o más (--games).
    well:
      title: Las cifras están en orden
      met: Se cumplen todos los objetivos y ninguna otra cifra llama la atención.
      usual: >-
        Ningún puesto, barco, estrategia o carta destaca más de lo que explica el azar. Para una
        prueba más exigente, fija objetivos en cards.yaml.
    note: >-
      Las conclusiones tienen en cuenta cuántas cifras hay: el azar, por sí solo, da un objetivo por
      incumplido o pide revisar algo en un informe de cada veinte, como mucho.
  # De cada uno: el nombre del objetivo, el titular si no se cumple, su peor caso y un remedio.
  topics:
    seat_gap:
      target: Puestos justos
      title: El puesto da ventaja
      maybe: Puede que el puesto dé ventaja
      text: >-
        Con {players}, el {name} gana el {value} de las partidas ({interval}); lo justo sería el
        {fair}.
      advice: >-
        Quien abre la última mano llega antes a la meta. Haz que entre más oro en el canje, que es
        simultáneo, o cambia cuándo pasa la mano (lead_passes) o cuándo se gana (win_check).
    ship_gap:
      target: Barcos igualados
      title: Los barcos no están igualados
      maybe: Puede que los barcos no estén igualados
      text: >-
        Con {players}, {name} gana el {value} de sus partidas ({interval}); lo justo sería el
        {fair}.
      advice: >-
        Sube o baja un punto la pasiva de ese barco, o el precio de las cartas que le convienen.
    max_seller:
      target: Venderlo todo no gana
      title: Vender compensa demasiado
      maybe: Puede que vender compense demasiado
      text: Con {players}, un bot que solo vende gana el {value} de sus partidas ({interval}).
      advice: >-
        Una carta jugada tiene que rendir más que vendida. Abarata los tripulantes o sube el premio
        de las capturas.
    min_specialist:
      target: Toda especialidad puede ganar
      title: Una especialidad se queda atrás
      maybe: Puede que una especialidad se quede atrás
      text: >-
        Con {players}, el especialista en {name} solo gana el {value} de sus partidas ({interval});
        lo justo sería el {fair}.
      advice: Abarata ese atributo o añade cartas que lo premien.
    specialist_gap:
      target: Especialidades igualadas
      title: Las especialidades no están igualadas
      maybe: Puede que las especialidades no estén igualadas
      text: Con {players}, la diferencia de victorias, {name}, es de {value} puntos ({interval}).
      advice: Encarece el atributo más fuerte o abarata el más débil.
    max_first_round_wins:
      target: Pocas victorias en la ronda 1
      title: Las partidas acaban demasiado pronto
      maybe: Puede que las partidas acaben demasiado pronto
      text: Con {players}, el {value} de las partidas ({interval}) se gana en la primera ronda.
      advice: Rebaja las capturas más ricas o sube el nivel que piden.
    min_comebacks:
      target: Se puede remontar
      title: Hay pocas remontadas
      maybe: Puede que haya pocas remontadas
      text: >-
        Con {players}, quien iba por detrás en oro tras la primera ronda solo gana el {value} de las
        partidas ({interval}).
      advice: >-
        Añade cartas que rindan en rondas posteriores, o pasivas que ayuden a quien va por detrás.
    min_played:
      target: Todas las cartas se juegan
      title: Una carta apenas se juega
      never: Una carta no se juega nunca
      maybe: Puede que una carta se juegue demasiado poco
      text: Con {players}, {name} se juega el {value} de las veces que se reparte ({interval}).
      advice: Baja lo que cuesta o pide, o sube lo que da.
    max_strength:
      target: Ninguna carta decide la partida
      title: Una carta pesa demasiado
      text: >-
        Con {players}, recibir {name} cambia la probabilidad de ganar en {value} puntos
        ({interval}).
      advice: Si ayuda demasiado, sube lo que cuesta o pide. Si estorba, bájalo.
    too_strong:
      title: Una carta es demasiado fuerte
      maybe: Puede que una carta sea demasiado fuerte
      advice: Sube lo que cuesta o pide, o baja lo que da.
    too_weak:
      title: Una carta es demasiado débil
      maybe: Puede que una carta sea demasiado débil
      advice: Baja lo que cuesta o pide, o sube lo que da.
    min_mechanics:
      target: Todas las mecánicas aparecen
      title: Una mecánica apenas aparece
      maybe: Puede que una mecánica aparezca demasiado poco
      text: Con {players}, «{name}» aparece en el {value} de las partidas ({interval}).
      advice: Añade copias de las cartas que la propician, o abarátalas.
    max_short_deals:
      target: Hay botín para repartir
      title: El botín se agota
      maybe: Puede que el botín se agote
      text: Con {players}, se reparten manos incompletas en el {value} de las partidas ({interval}).
      advice: Añade copias marcadas para ese número de jugadores.
    min_combat_income:
      target: El combate da oro al ganador
      title: El combate rinde poco
      maybe: Puede que el combate rinda poco
      text: Con {players}, el ganador solo saca del combate el {value} de sus ingresos ({interval}).
      advice: Abarata el ataque o añade cartas que den oro al atacar.
    max_bloodless:
      target: El combate da oro a alguien
      title: Hay demasiadas partidas sin saqueo
      maybe: Puede que haya demasiadas partidas sin saqueo
      text: Con {players}, nadie saca oro del combate en el {value} de las partidas ({interval}).
      advice: Añade ataque barato para la primera ronda o encarece la evasión.
    max_catch_decided:
      target: Una sola captura no decide
      title: Una sola captura decide demasiadas partidas
      maybe: Puede que una sola captura decida demasiadas partidas
      text: >-
        Con {players}, en el {value} de las partidas ({interval}) el ganador iría por detrás sin una
        captura de 4 de oro o más en la última ronda.
      advice: Pon menos capturas ricas, o hazlas más difíciles, y añade capturas pequeñas.
    min_lots_bought:
      target: Las subastas tienen comprador
      title: Quedan demasiadas cartas sin comprador
      maybe: Puede que queden demasiadas cartas sin comprador
      text: >-
        Con {players}, solo se compra el {value} de las cartas subastadas ({interval}), sin contar
        las capturas.
      advice: Haz que las cartas que se venden merezcan una puja, o que se llegue con oro a la subasta.
    dominant:
      title: Una estrategia domina
      text: >-
        Con {players}, la estrategia «{name}» gana el {value} de sus partidas contra bots estándar
        ({interval}); lo justo sería el {fair}.
      advice: Encarece aquello de lo que vive esa estrategia.
    unused_rule:
      title: Una regla no se usa nunca
      text: Con {players}, «{name}» no ha aparecido en ninguna partida.
      advice: Añade cartas que la pongan en juego, o habrá que aprender una regla que nunca se usa.
  warnings:
    title: Avisos sobre el mazo y sus archivos
    level: Aviso
    unknown: Otros avisos
    codes:
      outclassed: Una carta es mejor que otra en todo
      impossible-trade-in: Un canje de mejora es imposible
      pointless-trade-in: Un canje de mejora nunca compensa
      never-played: Una carta no se juega nunca
      never-fired: Una pasiva no se activa nunca
      short-deals: Hay repartos incompletos
      low-resolution: Una ilustración saldrá borrosa
      table-games: Parte de playtests.csv no se entiende
      art-left-out: Parte de una ilustración se queda fuera
  glance:
    source: "Mayor fuente de oro: {source}"
    minutes: Minutos en la mesa (estimados)
    note: >-
      Las cartas de los extremos de la tabla, con 2, 3 y 4 jugadores. Si los intervalos se solapan,
      el orden puede ser cosa del azar.
    timed_minutes: Minutos en la mesa (a ritmo de personas)
    extremes: Los extremos de la tabla, con {players}. Si los intervalos se solapan, el orden puede ser cosa del azar.
    strongest: La carta más fuerte
    weakest: La carta más débil
    least_played: La carta menos jugada
    strongest_ship: El barco más fuerte
    weakest_ship: El barco más débil
    ship_wins: de sus partidas ganadas
    ship_edge: puntos respecto al reparto justo
    strength: puntos de probabilidad de ganar
    played: de las veces que se reparte
  targets:
    note: >-
      Un objetivo solo se da por cumplido o incumplido si lo dice todo su intervalo del 95 %. Cada
      casilla muestra su peor caso.
    target: Objetivo
    wanted: "objetivo: {limits}"
  sections:
    seats:
      title: Por puesto
      from_one: El puesto 1 empieza siendo mano, y los demás le siguen en orden de turno.
      note: El puesto 1 empieza siendo mano.
    ships:
      title: Por barco
      note: Qué parte de sus partidas gana cada barco. Los barcos se reparten al azar.
    strategies:
      title: Por estrategia
      note: >-
        Un bot con un plan fijo entre bots estándar, rotando de puesto. Partidas de cada uno:
        {games}.
    rounds:
      title: Rondas
      note: El porcentaje de partidas con cada una de las duraciones más habituales, y la media.
    endings:
      title: Dónde acaban las partidas
      note: La fase en la que el ganador llega a {gold} de oro y gana.
    comebacks:
      title: Remontadas
      note: Hay remontada cuando gana alguien que iba por detrás en oro tras la primera ronda.
    minutes:
      title: Minutos en la mesa
      note: >-
        Las jugadas de los bots, con los tiempos supuestos de abajo. No se ha cronometrado a nadie,
        y el intervalo solo recoge el azar de las partidas, no el error de esos supuestos.
      timed: >-
        Las jugadas de los bots con los tiempos supuestos de abajo, corregidos con las partidas
        cronometradas entre personas.
    gold:
      title: De dónde sale el oro
      note: Lo que gana un jugador en una partida, sin descontar lo que gasta ni lo que le roban.
    course:
      title: El oro a lo largo de la partida
      note: >-
        Oro medio tras cada mano (1, 2…), canje (Ca), subasta (S) y combate (Co), en las partidas
        que llegan hasta ahí. La franja es el intervalo del 95 %.
    character:
      title: Qué decide la partida
      note: >-
        Los ingresos en combate suman lo robado y las pasivas. Una captura decide la partida si da 4
        de oro o más en la última ronda y, sin ella, el ganador iría por detrás.
    auction:
      title: Subastas
      note: Medias de todas las subastas celebradas.
    combat:
      title: Combate
      note: El combate cierra cada ronda, con un ataque por cada par de vecinos con distinto Ataque.
    mechanics:
      title: Mecánicas
      note: El porcentaje de partidas en que aparece cada una.
  figures:
    rounds: Rondas por partida
    first_round_wins: Ganadas en la ronda 1
    comebacks: Remontadas
    seconds: Minutos
    combat_income: Ingresos del ganador en combate
    bloodless: Partidas sin oro en combate
    catch_decided: Partidas que decide una captura
    lots_bought: Cartas compradas, sin capturas
  strategies:
    attack: Ataque
    navigation: Navegación
    fishing: Pesca
    seller: Venderlo todo
    cash-in: Invertir y luego cobrar
    hold: Guardar siempre
    search: Anticipar jugadas
  endings: {hand: En una mano, exchange: Canje, auction: Subasta, combat: Combate}
  sources:
    sales: Venta de cartas
    resources: Venta de recursos
    catches: Capturas
    tribute: Tributo
    plunder: Robo en combate
    passives: Pasivas
  auction:
    lots: Cartas reveladas
    purchases: Cartas compradas
    price: Oro pagado por cada una
  combat:
    combats: Combates por partida
    fights: Ataques por partida
    evasions: Evasiones por partida
    gold: Oro por ataque no evadido
  assumptions:
    setup: "{seconds} s de preparación"
    deal: "{seconds} s por reparto"
    turn: "{seconds} s por turno"
    exchange_each: "{seconds} s por jugador en el canje"
    lot: "{seconds} s por carta subastada"
    bid: "{seconds} s por puja"
    fight: "{seconds} s por ataque"
    shuffle: "{seconds} s para barajar"
  course:
    winner: El ganador
    others: Los demás
    fair: "{gold} de oro para ganar"
    round: R{round}
    figures: Las cifras
    games: "partidas: {games}"
    initials: {hand: "{hand}", exchange: Ca, auction: S, combat: Co}
    steps:
      hand: R{round}, mano {hand}
      exchange: R{round}, canje
      auction: R{round}, subasta
      combat: R{round}, combate
  cards:
    note: >-
      La fuerza son los puntos que suma a la probabilidad de ganar recibir una carta, en vez de otra
      en ese mismo momento. Como el reparto es al azar, es mérito de la propia carta. «Jugada» es el
      porcentaje de las veces que se repartió en que se jugó. Pulsa un encabezado para ordenar, o
      una carta para leerla.
    card: Carta
    type: Tipo
    strength: Fuerza
    played: Jugada
    dealt: Repartida
  coverage:
    title: Reglas, cartas y pasivas
    note: >-
      Cuántas veces apareció cada una en las partidas de bots estándar y aleatorios: {games} por
      número de jugadores. Una pasiva permanente cuenta al jugarse. La raya indica que la carta no
      entra en esa partida.
    rules: Reglas
    cards: Cartas jugadas
    passives: Pasivas activadas
    players: Jugadores
    never: nunca
  rules:
    setup: Preparación
    deal: Reparto
    empty-deck: Mazo agotado
    turn: Turno
    sell: Venta de cartas
    discard: Descarte
    hold: Bodega
    resource: Jugar un recurso
    upgrade: Jugar una mejora
    trade-in: Canje de mejora
    catch: Jugar una captura
    crew: Contratar tripulante
    passive: Pasiva de carta
    ship-passive: Pasiva de barco
    tokens: Recursos a fichas
    sell-resources: Venta de recursos
    cash-catch: Canje de captura
    tribute: Tributo
    auction: Subasta
    bid: Puja
    purchase: Compra en subasta
    combat: Ataque a un vecino
    plunder: Robo en combate
    evasion: Evasión
    new-round: Nueva ronda
    win: Victoria

# La comparación de dos mazos.
compare:
  title: Qué ha cambiado
  lead: >-
    Unos bots han jugado con los dos mazos y las mismas semillas (semilla {seed}). Partidas por
    número de jugadores: {games}, y {strategy_games} más por estrategia.
  reading: >-
    Los intervalos valen todos a la vez: la probabilidad de que alguno de estos cambios sea falso es
    del 5 % como mucho. «Sin cambio claro» no significa que no lo haya: el intervalo indica de qué
    tamaño podría ser. Los cambios de un porcentaje van en puntos.
  edits: Los retoques
  results: Cambios claros
  everything: Todas las cifras
  none: Sin cambio claro en ninguna de las {figures} cifras.
  some: Hay un cambio claro en {count} de las {figures} cifras. En las demás, no.
  too_few: "Cifras con pocas partidas para opinar: {count}. Juega más (--games)."
  verdicts: {up: Sube, down: Baja, same: Sin cambio claro, clear: "* Cambio claro"}
  endless: faltan partidas
  columns: {figure: Cifra, old: Antes, new: Ahora, change: Cambio, interval: Intervalo}
  all_counts: 2, 3 y 4 jugadores
  groups:
    game: La partida
    seat: Victorias por puesto
    ship: Victorias por barco
    strategy: Victorias por estrategia
    mechanic: Partidas con cada mecánica
    strength: Fuerza de las cartas
    played: Jugada, de las veces que se reparte
  labels:
    seat: "{name}: victorias"
    ship: "{name}: victorias"
    strategy: "Estrategia «{name}»: victorias"
    mechanic: "Partidas con «{name}»"
    strength: "{name}: fuerza"
    played: "{name}: jugada"
  cards_note: >-
    La fuerza son los puntos que suma a la probabilidad de ganar recibir una carta. Solo se comparan
    las cartas que están en los dos mazos.
  changes:
    same: Los dos mazos tienen las mismas cartas, barcos y reglas.
    reordered: Las cartas o los barcos van en otro orden, así que la misma semilla da otro reparto.
    rules: Reglas
    added: se añade
    removed: se retira
    changed: cambia
    nothing: nada
    copies: "{copies} con {players}"
  fields:
    type: Tipo
    gives: Da
    cost: Coste
    needs: Requiere
    trade_in: Canje
    passive: Pasiva
    copies: Copias
    name: Nombre
    flavour: Ambientación
    art: Ilustración
    text: Texto
    set: Expansión
    art_focus: Foco de la ilustración
    art_fit: Encaje de la ilustración
    illustrator: Ilustrador
    frame: Marco
    face: Cara terminada
  fits: {cover: recortada para llenar, contain: entera}
  settings:
    winning_gold: Oro para ganar
    hands_per_round: Manos por ronda
    hand_size: Cartas por mano
    cards_per_gold: Cartas vendidas por 1 de oro
    resources_per_gold: Recursos vendidos por 1 de oro
    evasion_factor: Navegación para evadir
    resource_slots: Espacios de recurso
    catch_slots: Espacios de captura
    hold_size: Cartas en la bodega
    tribute: Tributo
    max_plunder: Robo máximo por ataque
    win_check: Cuándo se gana
    lead_passes: Cuándo pasa la mano
    resource_slots_hold: Qué ocupa un espacio de recurso
    bidding: Pujas
    crew_auction_price: Precio de un tripulante en subasta
    minimum_bid: Puja mínima
    starting_gold: Oro inicial
    exchange_wins: Victoria durante el canje
