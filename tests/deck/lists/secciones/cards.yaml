juego: {título: Piratas, idiomas: [es]}
recursos: {madera: Madera, hierro: Hierro, tela: Tela}
barcos:
  - nombre: Goleta
  - nombre: Fragata
cartas: cartas.tsv
