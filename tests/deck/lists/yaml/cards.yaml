juego:
  nombre: Mares del Sur
  versión: 0.10
  idiomas: [español, inglés]
recursos:
  madera: {es: Madera, en: Wood}
  clavos: {español: Clavos, inglés: Nails}
barcos:
  - nombre: {es: Galeón, en: Galleon}
    da: 1 de pesca
cartas:
  - Nombre: {es: Caja de clavos, en: Box of nails}
    Tipo: Recurso
    Da: 1 clavo
    Cantidad: x4
  - nombre: {es: Arpón, en: Harpoon}
    tipo: mejora
    da: {pesca: +2}
    coste: 2 maderas y 1 clavo
    copias: 3
  - nombre: {es: Arpón doble, en: Twin harpoon}
    tipo: mejora
    da: {pesca: 3}
    coste: {maderas: 3}
    entrega: {carta: Arpón, coste: 1 clavo}
    imagen: {archivo: upgrades/Harpoon, foco: arriba, ajuste: entera}
    bloqueada: sí
  - nombre: {es: Vigía, en: Lookout}
    tipo: tripulante
    coste: 2
    texto:
      es: |
        Mira la primera carta.
        Gana 1 {oro}.
      en: |
        Look at the top card.
        Gain 1 {gold}.
