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

cards: cards.csv
