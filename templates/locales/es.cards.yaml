# Las cartas.
cards:
  label:
    cost: Coste
    needs: Requiere
    free: Sin coste
    trade_in_only: Solo por canje
    illustrator: "Ilustración: {name}"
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
