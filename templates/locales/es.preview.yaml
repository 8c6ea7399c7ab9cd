# La vista previa en directo.
preview:
  title: Vista previa
  live: En directo
  stopped: Detenida
  search: Busca nombres, efectos, ids…
  all_types: Todos los tipos
  backs: Dorsos
  back: {loot: Dorso del botín, ships: Dorso de los barcos}
  all_players: De 2 a 4 jugadores
  players: "{count} jugadores"
  side_by_side: Idiomas en paralelo
  guides: Líneas de corte y de seguridad
  regions: Zonas del marco
  all_sets: Todas las expansiones
  base_game: Juego básico
  order:
    file: En el orden del archivo
    strongest: De más a menos fuerza
    weakest: De menos a más fuerza
    least_played: Las menos jugadas antes
    name: Por nombre
  trim: Corte
  safe: Zona segura
  cards: {one: "{count} carta", other: "{count} cartas"}
  in_all: {one: "{count} copia", other: "{count} copias"}
  copies: "Copias con 2 / 3 / 4 jugadores: {copies}"
  no_match: Ninguna carta coincide.
  no_cards: Las cartas aparecerán en cuanto corrijas los errores de abajo.
  changed: "Acaba de cambiar:"
  errors: {one: "{count} error", other: "{count} errores"}
  outdated: se muestran las últimas cartas correctas
  warnings: {one: "{count} aviso", other: "{count} avisos"}
  new: nuevo
  games:
    stale: Los bots están jugando con estas cartas…
    rough: Fuerza según {count} partidas, de momento…
    done: Fuerza según {count} partidas entre bots
    failed: No se han podido jugar las partidas. Ejecuta «musket-print validate» para ver por qué.
  targets:
    title: Objetivos y conclusiones
    missed: {one: "{count} objetivo incumplido", other: "{count} objetivos incumplidos"}
    concerns: {one: "{count} cosa que revisar", other: "{count} cosas que revisar"}
    sound: Ningún objetivo incumplido
    nothing: De momento, nada llama la atención en las partidas.
  effect:
    broke: {one: "Este cambio rompe {count} objetivo.", other: "Este cambio rompe {count} objetivos."}
    mended: {one: "Este cambio arregla {count} objetivo.", other: "Este cambio arregla {count} objetivos."}
    neither: De momento, este cambio no rompe ni arregla ningún objetivo.
    labels: {broke: Roto, mended: Arreglado}
  unsimulated_help: Los bots no juegan el texto propio de esta carta, así que sus cifras no lo tienen en cuenta.
  not_played: Su expansión no entra en esta partida. Para jugarla, abre la vista previa con --variant.
  strength: "{value} ({low} a {high})"
  strength_in_full: "Fuerza: {value} puntos (de {low} a {high})"
  strength_help: La fuerza de una carta es cuánto cambia la probabilidad de ganar al recibirla, en puntos porcentuales y con su intervalo del 95 %. La de un barco es su tasa de victorias menos la que le tocaría por igual. Va en color si el intervalo no incluye el cero, algo que le pasa por puro azar a una carta de cada veinte.
  played: se juega el {rate} de las veces que se reparte
  previous: Carta anterior
  next: Carta siguiente
  close: Cerrar
