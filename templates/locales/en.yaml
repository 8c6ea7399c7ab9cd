# English. `{name}` is filled in; an entry with `one` and `other` follows `{count}`.
language: English

terms:
  attack: Attack
  navigation: Navigation
  fishing: Fishing
  gold: Gold
  resource: Resource
  upgrade: Upgrade
  catch: Catch
  crew: Crew
  ship: Ship
  loot: Loot
  hold: Hold
  lead: Lead
  trade_in: Trade-in
