# Español. `{nombre}` se rellena; una entrada con `one` y `other` concuerda con `{count}`.
language: Español

terms:
  attack: Ataque
  navigation: Navegación
  fishing: Pesca
  gold: Oro
  resource: Recurso
  upgrade: Mejora
  catch: Captura
  crew: Tripulante
  ship: Barco
  loot: Botín
  hold: Bodega
  lead: Mano
  trade_in: Canje
