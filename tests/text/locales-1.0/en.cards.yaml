# The cards. `{icon}` and `{term}` bring a picture into the line.
cards:
  label:
    cost: Cost
    needs: Needs
    free: No cost
    version: v{version}
    resource_slots: {one: Resource, other: Resources}
    catch_slots: {one: Catch, other: Catches}
    hold: Hold
  # A conjunction takes its `changed` form before a word with one of the listed beginnings.
  list:
    comma: "{first}, {second}"
    and:
      usual: "{first} and {second}"
      changed: "{first} and {second}"
      changes_before: ""
      but_not_before: ""
    or:
      usual: "{first} or {second}"
      changed: "{first} or {second}"
      changes_before: ""
      but_not_before: ""
  amount: "{count} {term}"
  points: "+{count} {term}"
  measure:
    crew: {one: "{count} {icon}crew member", other: "{count} {icon}crew"}
    upgrades: {one: "{count} {icon}upgrade", other: "{count} {icon}upgrades"}
    catches: {one: "{count} {icon}catch", other: "{count} {icon}catches"}
    resources: {one: "{count} {icon}resource", other: "{count} {icon}resources"}
  trade_in:
    free: "{icon}Or trade in {card} at no cost."
    paid: "{icon}Or trade in {card} and pay only {cost}."
  passive:
    always: "{trigger}, {outcomes}."
    conditional: "{trigger}, if {conditions}, {outcomes}."
  trigger:
    round_end: At the end of each round
    played: When you play this card
    sale: After each sale of your cards
    catch_cashed: After you cash a catch
    auction_won: After you buy another card at auction
    attacking: After you attack and are not evaded
    attacked: After an attack that you do not evade
  condition:
    empty_hold: your {icon}hold is empty
    behind: a rival has more Gold than you
    at_least: you have at least {amounts}
  effect:
    gain: gain {amounts}
    take:
      in_fight: take {amounts} from that rival
      richest: take {amounts} from the rival who has most
      richest_in_each: take {amounts} from the rival who has most of each
    rivals_lose: each rival loses {amounts}
    tokens_only: "{outcome} (tokens only)"
    bonus:
      usual: get {amounts} for the rest of the round
      at_round_end: get {amounts} until combat ends
    slots:
      sentence: You have {amounts}.
      resource: {one: "{count} more {icon}resource slot", other: "{count} more {icon}resource slots"}
      catch: {one: "{count} more {icon}catch slot", other: "{count} more {icon}catch slots"}
      hold:
        one: "room for {count} more card in your {icon}hold"
        other: "room for {count} more cards in your {icon}hold"
    discount:
      crew: Hiring crew costs you {amounts} less, except in bids.
      upgrades: An upgrade or a trade-in costs you {amounts} less.
    plunder:
      taken: When you attack, plunder {amounts} more (still {most} at most).
      suffered: When you are attacked, lose {amounts} less.
