# Un Musket hecho con las 44 ideas de docs/cookbook.es.md, más dos recursos que las hacen jugables.
# Los bots juegan todos sus efectos. Está hecho para enseñarlos, y no se ha equilibrado.
# Para imprimirlo, en esta carpeta:  musket-print build
juego:
  título: Musket de ideas
  idiomas: [es]

recursos: [Madera, Hierro, Cabo, Ron]

# El efecto de un barco se activa al final de cada ronda, si su bodega está vacía.
barcos:
  - nombre: Galeón
    efecto: Ganas 1 de oro.
    imagen: ships/galleon.svg

  - nombre: Pesquero
    da: +1 de pesca
    efecto: Ganas 1 madera o 1 cabo.
    imagen: ships/whaler.svg

  - nombre: Bergantín pirata
    efecto: Roba 1 de oro al jugador más rico.
    imagen: ships/frigate.svg

  - nombre: Barco fantasma
    efecto: Toma una carta de los descartes para tu bodega.
    imagen: ships/junk.svg

  - nombre: Carabela
    efecto: +2 de navegación hasta que acabe el combate.
    imagen: ships/sloop.svg

  - nombre: Patache
    efecto: Si eres quien menos oro tiene, ganas 2 de oro.
    imagen: ships/galley.svg

# Un efecto se escribe con una frase, o con claves, como el del Amotinado.
cartas:
  - nombre: Madera
    tipo: recurso
    da: 1 madera
    imagen: resources/timber.svg
    copias: {2: 7, 3: 2, 4: 2}

  - nombre: Lingote
    tipo: recurso
    da: 1 hierro
    imagen: resources/iron-ingots.svg
    copias: {2: 7, 3: 2, 4: 2}

  - nombre: Rollo de cabo
    tipo: recurso
    da: 1 cabo
    imagen: resources/coil-of-rope.svg
    copias: {2: 4, 3: 1, 4: 1}

  - nombre: Barril de ron
    tipo: recurso
    da: 1 de ron
    imagen: upgrades/salting-barrel.svg
    copias: {2: 3, 3: 1, 4: 1}

  - nombre: Contrabando
    tipo: recurso
    da: 1 cualquiera
    imagen: resources/wreckage.svg
    copias: {2: 3, 3: 1, 4: 1}

  - nombre: Cañón
    tipo: mejora
    da: +1 de ataque
    coste: 2 hierros
    imagen: upgrades/swivel-gun.svg
    copias: {2: 3, 3: 1, 4: 1}

  - nombre: Culebrina
    tipo: mejora
    da: +3 de ataque
    entrega: {carta: Cañón, coste: 1 hierro, solo: sí}
    imagen: upgrades/long-gun.svg
    copias: {2: 1, 3: 1}

  - nombre: Casco blindado
    tipo: mejora
    da: -1 de navegación
    coste: 1 hierro
    efecto: Pierdes 1 de oro menos en cada ataque.
    imagen: upgrades/strongbox.svg
    copias: {2: 1, 4: 1}

  - nombre: Bodega ampliada
    tipo: mejora
    coste: 1 madera
    efecto: Tienes 1 hueco más en la bodega.
    imagen: resources/keg-of-nails.svg
    copias: {2: 1, 3: 1}

  - nombre: Catalejo
    tipo: mejora
    da: +1 de navegación
    coste: 1 de ron
    efecto: Una vez por ronda, mira la bodega de un rival.
    imagen: upgrades/sextant.svg
    copias: {2: 1, 4: 1}

  - nombre: Mortero
    tipo: mejora
    da: +1 de ataque
    coste: 2 hierros y 1 madera
    efecto: Puedes atacar a cualquier rival.
    imagen: upgrades/broadside.svg
    copias: {2: 1, 4: 1}

  - nombre: Remiendos
    tipo: mejora
    da: +1 de navegación
    coste: 2 cualesquiera
    imagen: upgrades/full-sail.svg
    copias: {2: 2, 3: 1, 4: 1}

  - nombre: Red de arrastre
    tipo: mejora
    da: +1 de pesca
    coste: 1 cabo
    efecto: Tienes 1 hueco más de captura.
    imagen: upgrades/drift-net.svg
    copias: {2: 4, 3: 1, 4: 1}

  - nombre: Barril de pólvora
    tipo: mejora
    coste: 1 madera
    efecto: Al empezar el combate, puedes descartar esta carta para obtener +3 de ataque en este combate.
    imagen: upgrades/musket-rack.svg
    copias: {2: 1, 3: 1}

  - nombre: Sardina
    tipo: captura
    da: 1 de oro
    requiere: 1 de pesca
    imagen: catches/sardines.svg
    copias: {2: 4, 3: 1, 4: 1}

  - nombre: Kraken
    tipo: captura
    da: 4 de oro
    requiere: 3 de pesca y 3 de ataque
    imagen: catches/kraken.svg
    copias: 1

  - nombre: Cofre maldito
    tipo: captura
    da: 3 de oro
    requiere: 1 de pesca y 1 tripulante
    efecto: Al canjearla, descarta uno de tus tripulantes.
    imagen: catches/sunken-chest.svg
    copias: {2: 1, 3: 1}

  - nombre: Mensaje en una botella
    tipo: captura
    requiere: 1 de navegación
    efecto: Al jugarla, roba 2 cartas.
    imagen: catches/message-in-a-bottle.svg
    copias: {2: 2, 4: 1}

  - nombre: Ostra
    tipo: captura
    requiere: 1 de pesca
    efecto: "Al canjearla, tira un dado: si sale 5 o 6, ganas 3 de oro; si no, ganas 1 de oro."
    imagen: catches/giant-pearl.svg
    copias: {2: 2, 3: 1, 4: 1}

  - nombre: Grumete
    tipo: tripulante
    da: +1 de navegación
    coste: 1 de oro
    imagen: crew/powder-monkey.svg
    copias: {2: 2, 3: 1, 4: 1}

  - nombre: Vigía
    tipo: tripulante
    coste: 2 de oro
    efecto: Recibes 1 carta más en cada mano.
    imagen: crew/lookout.svg
    copias: {2: 1, 4: 1}

  - nombre: Capitana
    tipo: tripulante
    coste: 3 de oro
    efecto: +1 de ataque por cada tripulante.
    imagen: crew/captain.svg
    copias: 1

  - nombre: Ladrón
    tipo: tripulante
    coste: 1 de oro
    efecto: Al contratarlo, roba la carta de la bodega de un rival.
    imagen: crew/smuggler.svg
    copias: {2: 1, 3: 1}

  - nombre: Amotinado
    tipo: tripulante
    da: +1 de ataque
    coste: 2 de oro
    efecto: {cuando: abordaje, opcional: sí, anula: sí, roba: {tripulante: 1}}
    imagen: crew/corsair.svg
    copias: 1

  - nombre: Mercader
    tipo: tripulante
    coste: 1 de oro
    efecto: Pagas 1 de oro menos en la subasta.
    imagen: crew/quartermaster.svg
    copias: {2: 1, 4: 1}

  - nombre: Cocinero
    tipo: tripulante
    da: +1 de pesca
    coste: 2 de oro
    efecto: Al canjear una captura, ganas 1 de oro.
    imagen: crew/cook.svg
    copias: {2: 2, 3: 1}

  - nombre: Carpintero
    tipo: tripulante
    coste: 1 de oro
    efecto: Tus mejoras cuestan 1 madera menos.
    imagen: crew/carpenter.svg
    copias: {2: 1, 4: 1}

  - nombre: Mercenario
    tipo: tripulante
    da: +3 de ataque
    coste: 2 de oro
    efecto: Al final de cada ronda, paga 1 de oro o descarta esta carta.
    imagen: crew/musketeer.svg
    copias: {2: 1, 4: 1}

  - nombre: Adivina
    tipo: tripulante
    coste: 1 de oro
    efecto: Una vez por ronda, descarta tu mano y roba otras tantas.
    imagen: crew/cartographer.svg
    copias: {2: 1, 3: 1}

  - nombre: Viejo lobo de mar
    tipo: tripulante
    coste: 2 de oro
    efecto: Ignoras los requisitos de pesca.
    imagen: crew/angler.svg
    copias: {2: 1, 3: 1}

  - nombre: Tormenta
    tipo: mejora
    efecto: Al jugarla, cada jugador pierde 1 recurso y luego se descarta.
    imagen: resources/lost-anchor.svg
    copias: {2: 1, 3: 1}

  - nombre: Bandera blanca
    tipo: mejora
    efecto: {cuando: defensa, en_bodega: sí, anula: sí}
    imagen: upgrades/figurehead.svg
    copias: {2: 1, 3: 1, 4: 1}

  - nombre: Bichero
    tipo: mejora
    coste: {madera: 1}
    efecto: {cuando: carta_vendida, de_quién: rival, tipo: captura, una_vez: ronda, opcional: sí, juega: esa}
    imagen: upgrades/hook-and-line.svg
    copias: {2: 1, 4: 1}

  - nombre: Palanquetas
    tipo: mejora
    da: {ataque: 1}
    coste: {hierro: 2}
    efecto: {cuando: abordaje, opcional: sí, anula: sí, señala: mejoras, más_tarde: {cuando: inicio_de_ronda, inutiliza: esa}}
    imagen: upgrades/powder-keg.svg
    copias: {2: 1, 4: 1}

  - nombre: Cofa
    tipo: mejora
    da: {navegación: 1}
    coste: {madera: 1, cabo: 1}
    efecto: {cuando: inicio_de_subasta, ordena: ventas}
    imagen: upgrades/compass.svg
    copias: {2: 1, 4: 1}

  - nombre: Colisa
    tipo: mejora
    coste: {madera: 1, hierro: 1}
    efecto: {cuando: inicio_de_combate, contra: vecino, bono: {ataque: 2}}
    imagen: upgrades/stern-chaser.svg
    copias: {2: 1, 4: 1}

  - nombre: Gallardete
    tipo: mejora
    coste: {cabo: 1}
    efecto: {cuando: inicio_de_subasta, si: {no: {líder_en: ataque, menos_que_rival: ataque}}, gana: {oro: 1}}
    imagen: upgrades/black-flag.svg
    copias: {2: 1, 4: 1}

  - nombre: Langosta
    tipo: captura
    da: {oro: 1}
    requiere: {pesca: 1}
    efecto: {cuando: canjeada, destapa: 1, luego: {si: {esa: captura}, gana: {oro: 2}}}
    imagen: catches/lobster.svg
    copias: {2: 1, 4: 1}

  - nombre: Pulpo
    tipo: captura
    da: {oro: 1}
    requiere: {pesca: 1}
    efecto: [{cuando: fin_de_ronda, opcional: sí, conserva: esta}, {cuando: defensa, opcional: sí, descarta: esta, anula: sí}]
    imagen: catches/octopus.svg
    copias: {2: 1, 4: 1}

  - nombre: Reclutador
    tipo: tripulante
    coste: {oro: 1}
    efecto: {cuando: tu_turno, descarta: esta, descuento: {oro: 3}, juega: mano, solo: tripulante}
    imagen: crew/boarder.svg
    copias: {2: 1, 4: 1}
