# A project in format 1, with every key. It must always open: never edit it to suit the code.
format: 1

game:
  title: Mosquete
  version: 1.10
  languages: [es, en]
  author: The author
  licence: All rights reserved
  url: https://example.org/musket

rules:
  winning_gold: 12
  hands_per_round: 2
  hand_size: 5
  cards_per_gold: 3
  resources_per_gold: 4
  evasion_factor: 3
  resource_slots: 4
  catch_slots: 2
  hold_size: 2
  tribute: 2
  max_plunder: 4
  win_check: end_of_hand
  lead_passes: each_hand
  resource_slots_hold: units
  bidding: once_around
  crew_auction_price: bid_plus_cost
  minimum_bid: 0
  starting_gold: 1

variants:
  long:
    name: {es: Larga, en: Long}
    rules: {winning_gold: 15}
    targets: {seat_gap: 5%}

targets: {seat_gap: 0.03}

resources:
  wood: {es: Madera, en: Wood}
  iron: {es: Hierro, en: Iron}

ships:
  - id: sloop
    name: {es: Balandra, en: Sloop}
    passive: {gain: {wood: 1}}
    locked: true
  - id: galley
    name: {es: Galera, en: Galley}
    passive: {when: round_end, if: behind, take: {gold: 1}}

cards:
  - id: timber
    type: resource
    name: {es: Tablones, en: Timber}
    art: plank.svg
    gives: {wood: 2, iron: 1}
    copies: {2: 3, 3: 1, 4: 1}
  - id: swivel-gun
    type: upgrade
    name: {es: Pedrero, en: Swivel gun}
    gives: {attack: 1}
    cost: {iron: 1}
    passive: {discount: {wood: 1}, plunder: {taken: 1, suffered: 2}}
  - id: long-gun
    type: upgrade
    name: {es: Cañón largo, en: Long gun}
    gives: {attack: 2}
    cost: {iron: 2}
    trade_in: {card: swivel-gun, cost: {iron: 1}}
    passive: {slots: {hold: 1}}
    copies: 2  # at every player count
  - id: swordfish
    type: catch
    name: {es: Pez espada, en: Swordfish}
    gives: {gold: 4}
    needs: {fishing: 2}
    copies: {4: 1}
  - id: quartermaster
    type: crew
    name: {es: Contramaestre, en: Quartermaster}
    gives: {navigation: 1}
    cost: {gold: 2}
    needs: {crew: 1}
    passive: {when: catch_cashed, if: {crew: 2}, rivals_lose: {gold: 1}, bonus: {attack: 1}}
    flavour:
      es: Cuenta dos veces cada barril, y luego otra.
      en: Counts every barrel twice.
    locked: true
