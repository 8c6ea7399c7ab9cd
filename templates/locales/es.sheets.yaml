# La letra pequeña de las hojas de cartas.
sheets:
  title: "{title} {version}: cartas"
  version: versión {version}
  number: hoja {number} de {total}
  actual_size: imprime al 100 %
  flip:
    long: a doble cara, por el borde largo
    short: a doble cara, por el borde corto
  fold: dobla por la línea discontinua, pega y recorta
  scale: "{length} mm"

# Rótulos de las mesas virtuales.
tabletop:
  ships: Barcos
  discards: Descartes
  sales: Ventas
  lot: A subasta
  aboard: Mejoras y tripulantes
  buttons: {shuffle: Barajar, deal: Repartir, reveal: Subastar otra, new_round: Nueva ronda}
  marked: "{players}+ jugadores"
