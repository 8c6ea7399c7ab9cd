# Las cartas. `{icon}` y `{term}` meten un dibujo en la línea.
cards:
  label:
    cost: Coste
    needs: Requiere
    free: Sin coste
    version: v{version}
    resource_slots: {one: Recurso, other: Recursos}
    catch_slots: {one: Captura, other: Capturas}
    hold: Bodega
  # La conjunción toma su forma `changed` ante una palabra que empiece como se indica.
  list:
    comma: "{first}, {second}"
    and:
      usual: "{first} y {second}"
      changed: "{first} e {second}"
      changes_before: i í hi hí
      but_not_before: hia hie hié hio hiu ia ie io iu
    or:
      usual: "{first} o {second}"
      changed: "{first} u {second}"
      changes_before: o ó ho hó 8 11 80 81 82 83 84 85 86 87 88 89
      but_not_before: ""
  amount: "{count} de {term}"
  points: "+{count} de {term}"
  measure:
    crew: {one: "{count} {icon}tripulante", other: "{count} {icon}tripulantes"}
    upgrades: {one: "{count} {icon}mejora", other: "{count} {icon}mejoras"}
    catches: {one: "{count} {icon}captura", other: "{count} {icon}capturas"}
    resources: {one: "{count} {icon}recurso", other: "{count} {icon}recursos"}
  trade_in:
    free: "{icon}O canjea {card} sin pagar nada."
    paid: "{icon}O canjea {card} y paga solo {cost}."
  passive:
    always: "{trigger}, {outcomes}."
    conditional: "{trigger}, si {conditions}, {outcomes}."
  trigger:
    round_end: Al final de cada ronda
    played: Al jugar esta carta
    sale: Tras cada venta de tus cartas
    catch_cashed: Tras canjear una captura
    auction_won: Tras ganar otra carta en subasta
    attacking: Tras atacar sin que te evadan
    attacked: Tras sufrir un ataque sin evadirlo
  condition:
    empty_hold: tu {icon}bodega está vacía
    behind: un rival tiene más Oro que tú
    at_least: tienes al menos {amounts}
  effect:
    gain: ganas {amounts}
    take:
      in_fight: robas {amounts} a ese rival
      richest: robas {amounts} al rival que más tenga
      richest_in_each: robas {amounts} al rival que más tenga de cada cosa
    rivals_lose: cada rival pierde {amounts}
    tokens_only: "{outcome} (solo fichas)"
    bonus:
      usual: obtienes {amounts} el resto de la ronda
      at_round_end: obtienes {amounts} hasta que acabe el combate
    slots:
      sentence: Tienes {amounts}.
      resource:
        one: "{count} hueco más de {icon}recurso"
        other: "{count} huecos más de {icon}recurso"
      catch:
        one: "{count} hueco más de {icon}captura"
        other: "{count} huecos más de {icon}captura"
      hold:
        one: "{count} hueco más en la {icon}bodega"
        other: "{count} huecos más en la {icon}bodega"
    discount:
      crew: Reclutar te cuesta {amounts} menos, salvo al pujar.
      upgrades: Una mejora te cuesta {amounts} menos, también al canjear.
    plunder:
      taken: Al atacar, robas {amounts} más (el máximo sigue siendo {most}).
      suffered: Cuando te atacan, pierdes {amounts} menos.
