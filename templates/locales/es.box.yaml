# Los tableros, las fichas, las ayudas, la caja y la hoja de calibración.
box:
  title: "{title}: tableros, fichas y caja"
  edition: "{title} · versión {version}"
  tagline: Pesca, comercia y saquea
  pitch: >-
    Mejora tu barco y recluta a la mejor tripulación. Pesca criaturas y valiosos tesoros, puja más
    alto que tus rivales y saca los cañones para quedarte con su oro.
  facts: 2–4 jugadores · 20–30 minutos
  die: Necesitas además un dado de seis caras.
  goal: Se gana con {gold} de oro.
  variant_goal: "{name}: {gold} de oro."
  mat:
    title: Tableros de jugador
    player: Jugador {number}
    added: En las casillas con +, usa otro marcador y suma.
    ship: Se activa en el canje si tu bodega está vacía.
    hold:
      one: "{count} carta, boca abajo sobre tu barco."
      other: Hasta {count} cartas, boca abajo sobre tu barco.
    catch:
      one: "{count} carta, que cobras en el canje."
      other: Hasta {count} cartas, que cobras en el canje.
    resource_cards:
      one: "{count} carta. Las fichas no ocupan hueco."
      other: Hasta {count} cartas. Las fichas no ocupan hueco.
    resource_units:
      one: "{count} unidad, en carta o en ficha."
      other: Hasta {count} unidades, en cartas o en fichas.
  aid:
    bookmark: Ayudas de juego
    title: La ronda, de un vistazo
    leads: {sell: Vende, play: Juega, stow: Guarda, discard: Descarta, tribute: "Tributo:", win: "Victoria:"}
    hands: {one: "1 · Jugad {count} mano", other: "1 · Jugad {count} manos"}
    deal:
      one: "{count} carta a cada uno. En tu turno, gástala:"
      other: "{count} cartas a cada uno. En tu turno, gástalas todas:"
    sell:
      one: "{count} carta por 1 de oro."
      other: "{count} cartas por 1 de oro."
    resource:
      cards:
        one: "recursos gratis (cabe {count} carta)."
        other: "recursos gratis (caben {count} cartas)."
      units:
        one: "recursos gratis (cabe {count} unidad)."
        other: "recursos gratis (caben {count} unidades)."
    upgrade: mejoras con recursos o canjeando otra.
    catch:
      one: capturas si tienes el nivel (cabe {count}).
      other: capturas si tienes el nivel (caben {count}).
    crew: tripulantes con oro.
    stow:
      one: "{count} carta en la bodega, boca abajo."
      other: hasta {count} cartas en la bodega, boca abajo.
    discard: las demás.
    exchange: 2 · Canje
    passives: Con la bodega vacía, se activa tu barco.
    tokens:
      one: Recursos a fichas. Vende {count} por 1 de oro.
      other: Recursos a fichas. Vende {count} por 1 de oro.
    cash: Cobra tus capturas.
    tribute: "{tribute} de oro al líder único de cada atributo."
    auction: 3 · Subasta
    reveal: Destapa cada venta. Descarta las capturas.
    bidding:
      open: Más navegación puja antes y gana los empates.
      once_around: Una puja cada uno, por orden de navegación.
    bids: Desde {minimum_bid} de oro; un tripulante, desde su coste.
    purchase: Paga, y juega o guarda la carta.
    crew_price:
      bid: ""
      bid_plus_cost: Al jugarlo, lo pagas otra vez.
    combat: 4 · Combate
    fight: Por orden de navegación, roba a cada vecino más débil la diferencia de ataque (hasta {max_plunder} de oro).
    evade: Escapa si supera tu navegación × {evasion_factor}.
    end: 5 · Vuelta a empezar
    shuffle: Baraja el botín.
    lead_passes:
      each_round: La mano pasa a la izquierda.
      each_hand: La mano pasa a la izquierda, igual que entre repartos.
    win:
      at_once: "{winning_gold} de oro, al instante."
      in_turn: "{winning_gold} de oro, al instante, aun en pleno canje."
      end_of_hand: "{winning_gold} de oro tras una mano, el canje o el combate."
      end_of_round: "{winning_gold} de oro tras el combate."
    tie: "Si sois varios: más oro y, luego, más navegación."
  playtest:
    title: ¿Qué tal la partida?
    note: >-
      Rellena una ficha tras cada partida y envíasela al autor: cada una es una fila de
      playtests.csv. El puesto 1 es quien fue mano al empezar. Imprime esta página en un folio.
    date: Fecha
    version: Versión
    players: Jugadores
    minutes: Minutos
    seat: Puesto
    ships: Barcos
    gold: Oro
    winner: Ganador
    best_card: Mejor carta
    worst_card: Peor carta
    notes: Notas
  tokens:
    title: Fichas y marcadores
    note: >-
      Pega la hoja sobre cartón y corta por las líneas rectas. Los cuadrados pequeños son para los
      tableros, y el del barco, para la ronda. Lleva el oro con fichas o en tu tablero, como
      prefieras; si faltan fichas, usa cualquier cosa. Dobla el marcador de mano por la línea discontinua para que se tenga en pie.
    lead: La mano
    round: La ronda
    hand: Mano
    exchange: Canje
    auction: Subasta
    combat: Combate
  tuck:
    title: Caja
    piece: Caja, pieza {number} de {pieces}
    holds:
      one: Para {count} carta sin funda de {thickness} mm de grosor ({size} mm).
      other: Para {count} cartas sin funda de {thickness} mm de grosor ({size} mm).
    copies: Monta {count} cajas para guardar todo el mazo.
    fold: Corta las líneas continuas. Marca las discontinuas y dóblalas con el dibujo hacia fuera.
    glue:
      one: >-
        Pega la pestaña lateral por dentro de la pared opuesta y, después, las solapas del fondo.
        La tapa va sin pegar.
      other: >-
        Pega cada pestaña lateral por dentro de la última pared de la pieza anterior, hasta cerrar
        el contorno, y después las solapas del fondo. La tapa va sin pegar.
    tab: Pega aquí
    contents: {one: "{count} carta", other: "{count} cartas"}
    too_large: Las cartas de este tamaño necesitan una caja que no cabe en este papel.
  calibration:
    title: Prueba tu impresora
    note: Un folio ahora puede ahorrarte un montón de cartulina después.
    print:
      title: 1 · Imprime a doble cara
      text: >-
        Imprime las páginas 1 y 2 de este archivo en una hoja, a tamaño real (100 %), girando por
        el mismo borde que usarás con las cartas: el largo, salvo que se hayan preparado para el
        corto. El resto del archivo va a una sola cara.
    scale:
      title: 2 · Comprueba la escala
      text: >-
        Pon una regla sobre la de abajo. Si no coinciden, la página ha cambiado de tamaño:
        desactiva «Ajustar a la página», elige el papel correcto y vuelve a imprimir.
    light:
      title: 3 · Mírala al trasluz
      text: >-
        Dale la vuelta a la hoja y ponla contra una ventana o una lámpara, de modo que se
        transparente esta cruz. Sigue por la otra cara.
    card: "Una carta mide esto: {size} mm"
    cm: cm
    inches: pulgadas
    back: ¿Cuánto se desvían los dorsos?
    back_note: >-
      Mira esta cara al trasluz y con el texto del derecho, sea cual sea el borde por el que giró
      la hoja. Las cifras son milímetros.
    x:
      title: 4 · Lee X
      text: >-
        Sigue la línea vertical de la cruz. De las rayitas que suben por la página, busca la que
        coincide con ella. La cifra que tiene al lado es X.
    y:
      title: 5 · Lee Y
      text: >-
        Sigue la línea horizontal de la cruz. De las rayitas que cruzan la página, busca la que
        coincide con ella. La cifra que tiene al lado es Y.
    type:
      title: Si tienes musket-print
      text: >-
        Escribe las dos cifras tal cual, con su punto y su signo. Usa la primera línea si la hoja
        giró por el borde largo, y la segunda si giró por el corto. Valen para hojas de cartas en vertical.
    player:
      title: Si solo tienes los PDF
      text: >-
        Entre -2 y 2, imprime sin más: los dorsos tienen un borde ancho. Si te sales de ahí, busca
        en la impresora el ajuste de alineación a doble cara y mueve el reverso X mm a la derecha
        e Y mm hacia arriba. O imprime a una cara y usa fundas.

# La guía de impresión del zip y la página de descarga.
download:
  credits:
    author: Un juego de {author}.
    licence: "Licencia: {licence}."
    art:
      all: Las ilustraciones son obra de un modelo de IA.
      some: Algunas ilustraciones son obra de un modelo de IA.
    fonts: "Tipografías: {fonts}."
  files:
    cards: {name: Cartas, text: "Caras y dorsos. A doble cara, por el borde largo."}
    rulebook: {name: Reglamento, text: "A página completa. A doble cara, por el borde largo."}
    booklet: {name: Cuadernillo de reglas, text: "Se dobla por la mitad. A doble cara, por el borde corto."}
    extras: {name: "Tableros, fichas y caja", text: "Prueba de impresora en las páginas 1 y 2; el resto, a una cara."}
  papers: {a4: A4, letter: Carta (Letter), a3: A3, legal: Oficio (Legal)}
  sheets: {one: "{count} hoja", other: "{count} hojas"}
  colour: A color
  low_ink: {name: Poca tinta, file: poca-tinta}
  either: "El reglamento y el cuadernillo traen las mismas reglas: imprime solo uno de los dos."
  same_sheets: Las cartas sin dorso ocupan las mismas hojas; el reglamento a una cara, el doble.
  guide:
    file: leeme-primero
    title: Imprime, recorta y juega
    need:
      title: Vas a necesitar
      text: >-
        una impresora, cartulina blanca de 250–300 g/m² (o la más gruesa que admita), folios para
        las reglas, cúter, regla metálica, base de corte, pegamento y grapadora.
    choose: "Los archivos vienen para papel {papers}: imprime solo los del tuyo."
    files: En esta descarga
    phone: las reglas, para el móvil.
    steps:
      test:
        title: Prueba la impresora
        text: >-
          Imprime siempre a tamaño real (100 %), nunca con «Ajustar a la página». Las páginas 1 y 2
          de los extras, en una hoja, comprueban la escala y si casan las dos caras.
      print:
        title: Imprime las cartas
        text: >-
          Imprime a doble cara, girando por el borde largo. Las páginas impares son las caras, y
          las pares, sus dorsos. Prueba antes con una hoja.
      by_hand:
        title: ¿Sin doble cara?
        text: >-
          Imprime las impares, voltea las hojas de lado e imprime las pares; ensaya con una para
          ver cómo entran. O imprime solo las caras y mete cada una en una funda opaca con un
          naipe detrás.
      cut:
        title: Recórtalas
        text: >-
          Corta boca arriba, con cúter y regla, de marca a marca. Las cartas vecinas comparten
          corte. No llegues al borde del papel y conservarás las marcas hasta el final.
      booklet:
        title: Dobla las reglas
        text: >-
          Imprime el cuadernillo a doble cara, girando por el borde corto. Sin desordenar las
          hojas, dóblalas y grapa el lomo. Si no tienes doble cara, imprime el reglamento.
      box:
        title: Monta lo demás
        text: >-
          Imprime los extras desde la página 3, en cartulina y a una cara. Los tableros no se recortan; las ayudas
          y las fichas, sí. Por último, corta, marca, dobla y pega la caja. La última página es para opinar.
  page:
    kind: Un juego de cartas para imprimir y jugar
    languages: Idioma
    get: Descarga el juego
    read: Lee las reglas
    size_kb: "{size} kB"
    size_mb: "{size} MB"
    how:
      title: El mar es del primero que reúna {gold} de oro
      loot:
        title: Reparte el botín
        text: "Cada carta es un dilema: jugarla para mejorar tu barco o venderla y cobrar ya."
      exchange:
        title: Haz caja
        text: Cambia tus capturas por oro y cobra tributo por cada atributo en el que vayas en cabeza.
      auction:
        title: Puja por el resto
        text: Lo que vendiste vuelve en la subasta, y puede acabar en manos de un rival.
      combat:
        title: Abre fuego
        text: Supera en cañones a tus vecinos y róbales el oro, si no se te escapan antes.
    loot: {one: "{count} carta de botín", other: "{count} cartas de botín"}
    ships: Elige tu barco
    files: Todo lo que hay que imprimir
    files_note: El zip lo trae todo, con una página que explica cómo imprimirlo, recortarlo y montarlo.
    report: Consulta el informe de equilibrio, con partidas jugadas por bots
