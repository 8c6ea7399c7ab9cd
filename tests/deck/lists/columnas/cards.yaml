Juego:
  Título: Corsarios del Caribe
  Idioma: español
  Autor: Yo
Recursos: [Madera, Pólvora, Ron]
Cartas: Mis Cartas
