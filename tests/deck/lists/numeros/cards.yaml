game: {languages: [es]}
resources: {madera: Madera, hierro: Hierro}
ships: [{nombre: Galeón}]
cards: cartas.csv
