# The sentences of effects. They are printed, and also read back from a cell or from cards.yaml.
#   a // b             a is printed; b is understood too
#   [gain|gains|gain]  you do it, another player does it, or it follows "may" or "to"
#   [your|their]       yours, or another player's
# A key with .all is for "all", with .less for a negative amount, with .you for when the rival is
# you, and with .yours for when the effect is your own. docs/passives.md explains them.
effects:
  sentence:
    triggered: "{trigger}, {outcomes}. // {outcomes} {trigger}."
    standing: "{outcomes}."
    once: "{once}, {trigger} // {trigger} {once}"
    empty_hold: "{trigger}, with an empty {icon}hold"
  once:
    turn: once a turn // once per turn // once on your turn
    round: once a round // once per round // once each round
    game: once a game // once per game
    turn.times: "up to {count} times a turn // {count} times a turn // {count} times per turn"
    round.times: "up to {count} times a round // {count} times a round // {count} times per round"
    game.times: "up to {count} times a game // {count} times a game // {count} times per game"
  when:
    round_end: at the end of each round // at the end of the round // at round end
    round_end.limited: at the end of a round
    round_start.limited: at the start of a round
    played: when you play this card // when played // when you play this // when this card enters play // when hired
    sale: after each sale of your cards // after each sale // when you sell // when you sell cards
    sale.by: when {player} sells cards // when {player} sells
    catch_cashed: after you cash a catch
    catch_cashed.by: when {player} cashes a catch
    auction_won: after you buy another card at auction // when you win an auction
    auction_won.of: after you buy {card} at auction
    auction_won.by: when {player} buys {card} at auction
    attacking: after you attack and are not evaded // after you attack // when you win a fight
    attacking.by: when {player} attacks and is not evaded // when {player} attacks
    attacked: after an attack that you do not evade // when you are attacked // when attacked
    attacked.by: after an attack that {player} does not evade // when {player} is attacked
    your_turn: on your turn // during your turn
    your_turn.once: once on your turn
    round_start: at the start of each round // at the start of the round
    turn_start: at the start of your turn // at the start of each turn
    turn_start.by: when {player} starts their turn
    turn_end: at the end of your turn // at the end of each turn
    turn_end.by: when {player} ends their turn
    auction_start: at the start of the auction // before the auction
    combat_start: at the start of combat // before combat
    combat_end: at the end of combat // after combat
    card_played: after you play another card // after you play a card
    card_played.of: after you play {card}
    card_played.by: when {player} plays {card}
    card_stowed: after you stow a card
    card_stowed.by: when {player} stows a card
    resource_sale: after each sale of your resources // when you sell resources
    resource_sale.by: when {player} sells resources
    tribute: after you take a tribute // after you take tribute
    tribute.by: when {player} takes a tribute
    boarding: when you are about to plunder a rival // when you board
    boarding.by: when {player} is about to plunder
    defending: when an attack is about to hit you // when you are about to be attacked
    defending.by: when an attack is about to hit {player}
    evading: after you evade an attack // after you evade
    evading.by: when {player} evades an attack
    evaded: when your attack is evaded
    evaded.by: when {player} attacks and is evaded
    gaining: when an effect gives you {gold}
    gaining.by: when an effect gives {player} {gold}
    losing: when an effect makes you lose {gold}
    losing.by: when an effect makes {player} lose {gold}
    cashed: when you cash this catch // when you cash it // when you cash this card // when cashed
    sold: when you sell this card // when sold
    discarded: when this card is discarded // when you discard this card // when discarded
    card_discarded: after you discard a card on your turn // after you discard a card
    card_discarded.of: after you discard {card} on your turn // after you discard {card}
    card_discarded.by: when {player} discards {card} on their turn // when {player} discards {card}
    hand_start: "at the start of each hand // after each deal"
    hand_start.next: "at the start of the next hand"
    round_start.next: "at the start of the next round"
    round_end.next: "when the exchange next begins"
    turn_start.next: "at the start of your next turn"
    your_turn.of_player: "on [your|their] turn"
    your_turn.once.of_player: "once on [your|their] turn"
    attacking.before_if: "after you attack and are not evaded"
    evaded.before_if: "when your attack is evaded"
    sold.before_if: "when you sell this card"
    discarded.before_if: "when this card is discarded"
    card_sold: "for each card that you sell // when you sell a card"
    card_sold.of: "when you sell {card}"
    card_sold.by: "when {player} sells {card}"
    spent: "when you pay with this card // when you spend this card"
    lot: "when {card} comes up at auction"
    unsold: "when {card} gets no bids"
  by:
    rival: a rival // another player
    anyone: any player // a player // anyone
    they: "that player"
  of:
    card: a card
    resource: a {icon}resource
    resource.another: another {icon}resource
    upgrade: an {icon}upgrade
    upgrade.another: another {icon}upgrade
    catch: a {icon}catch
    catch.another: another {icon}catch
    crew: a {icon}crew member
    crew.another: another {icon}crew member
  # After "if", another player is "they".
  if:
    empty_hold: your {icon}hold is empty
    behind: a rival has more {gold} than [you|them] // [you|they] are behind
    at_least: "[you|they] have at least {amounts} // [you|they] have {amounts} or more // [you|they] have {amounts}"
    at_least.round: it is round {count} or later
    at_least.players: there are at least {count} players
    at_most: "[you|they] have at most {amounts} // [you|they] have {amounts} or less // [you|they] have {amounts} or fewer"
    at_most.round: {one: it is the first round, other: "it is round {count} or earlier"}
    at_most.players: there are at most {count} players
    none: "[you|they] have no {term}"
    rival_has: some rival has at least {amounts} // a rival has at least {amounts}
    rival_has.opponent: that rival has at least {amounts}
    rival_has.you: you yourself have at least {amounts}
    leading: "[you|they] have more {term} than anyone else // [you|they] have the most {term}"
    leading.counted: "[you|they] have more {term} than anyone else"
    trailing: "[you|they] have less {term} than anyone else // [you|they] have the least {term}"
    trailing.counted: "[you|they] have fewer {term} than anyone else // [you|they] have the fewest {term}"
    richest: "[you|they] are the richest"
    poorest: "[you|they] are the poorest"
    die.exactly: it shows a {count} // it shows {count} // you roll a {count}
    die.at_least: it shows {count} or more // you roll {count} or more // it shows {count} or 6
    die.at_most: it shows {count} or less // you roll {count} or less
    die.between: it shows {count} to {most} // it shows {count} or {most}
    at_least.round_counts: "[you|they] have at least {amounts}"
    at_most.round_counts: "[you|they] have at most {amounts}"
    none.round_counts: "[you|they] have no {term}"
    at_least.on_table: "[you|they] have at least {amounts} // there are at least {amounts}"
    at_most.on_table: "[you|they] have at most {amounts}"
    none.on_table: "there are no {term}"
    at_least.revealed_resources: {one: "a resource was revealed // it is a resource", other: "at least {count} resources were revealed"}
    at_least.revealed_upgrades: {one: "an upgrade was revealed // it is an upgrade", other: "at least {count} upgrades were revealed"}
    at_least.revealed_catches: {one: "a catch was revealed // it is a catch", other: "at least {count} catches were revealed"}
    at_least.revealed_crew: {one: "a crew member was revealed // it is a crew member", other: "at least {count} crew were revealed"}
    at_least.last_plunder: "at least {count} {gold} was plundered in [your|their] last fight"
    more_than_rival: "[you|they] have more {term} than some rival"
    more_than_rival.opponent: "[you|they] have more {term} than that rival"
    more_than_rival.you: "[you|they] have more {term} than you"
    less_than_rival: "[you|they] have less {term} than some rival"
    less_than_rival.counted: "[you|they] have fewer {term} than some rival"
    less_than_rival.opponent: "[you|they] have less {term} than that rival"
    less_than_rival.opponent.counted: "[you|they] have fewer {term} than that rival"
    less_than_rival.you: "[you|they] have less {term} than you"
    less_than_rival.you.counted: "[you|they] have fewer {term} than you"
    rival_at_most: "some rival has at most {amounts}"
    rival_at_most.opponent: "that rival has at most {amounts}"
    rival_at_most.you: "you yourself have at most {amounts}"
    rival_none: "some rival has no {term}"
    rival_none.opponent: "that rival has no {term}"
    rival_none.you: "you yourself have no {term}"
    at_least.that_cost: "that card costs {count} or more"
    at_most.that_cost: "that card costs {count} or less"
    none.that_cost: "that card costs nothing"
    at_least.that_gold: "that card is worth at least {count} {gold}"
    at_most.that_gold: "that card is worth at most {count} {gold}"
    none.that_gold: "that card is worth no {gold}"
    at_least.that_attack: {one: "that card gives {attack}", other: "that card gives at least {count} {attack}"}
    at_most.that_attack: "that card gives at most {count} {attack}"
    none.that_attack: "that card gives no {attack}"
    at_least.that_navigation: {one: "that card gives {navigation}", other: "that card gives at least {count} {navigation}"}
    at_most.that_navigation: "that card gives at most {count} {navigation}"
    none.that_navigation: "that card gives no {navigation}"
    at_least.that_fishing: {one: "that card gives {fishing}", other: "that card gives at least {count} {fishing}"}
    at_most.that_fishing: "that card gives at most {count} {fishing}"
    none.that_fishing: "that card gives no {fishing}"
    at_least.that_resource: "that card is a resource"
    none.that_resource: "that card is not a resource"
    at_least.that_upgrade: "that card is an upgrade"
    none.that_upgrade: "that card is not an upgrade"
    at_least.that_catch: "that card is a catch"
    none.that_catch: "that card is not a catch"
    at_least.that_crew: "that card is a crew member"
    none.that_crew: "that card is not a crew member"
    at_least.that_sold_by_you: "[you|they] sold that card"
    none.that_sold_by_you: "[you|they] did not sell that card"
    at_least.counters: {one: "this card has at least {count} counter", other: "this card has at least {count} counters"}
    at_most.counters: {one: "this card has at most {count} counter", other: "this card has at most {count} counters"}
    exactly: "[you|they] have exactly {amounts}"
    exactly.round_counts: "[you|they] have exactly {amounts}"
    exactly.on_table: "[you|they] have exactly {amounts}"
    exactly.counters: {one: "this card has exactly {count} counter", other: "this card has exactly {count} counters"}
    exactly.round: "it is round {count}"
    exactly.players: "there are exactly {count} players"
    exactly.that_cost: "that card costs exactly {count}"
    exactly.that_gold: "that card is worth exactly {count} {gold}"
    exactly.that_attack: "that card gives exactly {count} {attack}"
    exactly.that_navigation: "that card gives exactly {count} {navigation}"
    exactly.that_fishing: "that card gives exactly {count} {fishing}"
    not.behind: "nobody has more {gold} than [you|them]"
    not.leading: "some rival equals or beats [you|them] in {term}"
    not.trailing: "[you|they] equal or beat some rival in {term}"
    not.more_than_rival: "[you|they] beat no rival in {term}"
    not.more_than_rival.opponent: "[you|they] do not beat that rival in {term}"
    not.more_than_rival.you: "they do not beat you in {term}"
    not.less_than_rival: "no rival beats [you|them] in {term}"
    not.less_than_rival.opponent: "that rival does not beat [you|them] in {term}"
    not.less_than_rival.you: "you do not beat them in {term}"
    not.rival_has: "no rival has {amounts} or more"
    not.rival_has.opponent: "that rival does not have {amounts} or more"
    not.rival_has.you: "you yourself do not have {amounts} or more"
    not.rival_at_most: "every rival has more than {amounts}"
    not.rival_at_most.opponent: "that rival has more than {amounts}"
    not.rival_at_most.you: "you yourself have more than {amounts}"
    not.rival_none: "every rival has some {term}"
    not.rival_none.opponent: "that rival has some {term}"
    not.rival_none.you: "you yourself have some {term}"
  part:
    if: if {conditions}, {outcomes} // while {conditions}, {outcomes}
    if_after: "{outcomes} if {conditions}"
    may: "[you may|may] {outcomes}"
    if_you_wish: if [you|they] wish, {outcomes}
    price: "[you may|may] {price}"
    price_to: "[you may|may] {price} to {outcomes}"
    price_then: "[you may|may] {price}; if [you|they] do, {outcomes} // [you may|may] {price}. If [you|they] do, {outcomes}"
    paying: "{price} to {outcomes}"
    pay_or: "{price} or {outcomes}"
    roll: "[roll|rolls|roll] a die: {outcomes} // [roll|rolls|roll] a die and {outcomes} // [roll|rolls|roll] a die. {outcomes}"
    per_before: "{per}, {outcomes}"
    per_after: "{outcomes} {per}"
    who: "{who} {outcomes}"
    who.comma: "{who}, {outcomes}"
    either: "[choose|chooses|choose] one: {options} // [choose|chooses|choose] {options} // either {options}"
    option: "{first}, or {second}"
    then: "{first}, then {second} // {first} and then {second}"
    then.long: "{first}; then {second} // {first}. Then {second}"
    else: "{first}; otherwise, {second} // {first}. Otherwise, {second}"
    else.declined: "{first}; if not, {second} // {first}. If not, {second} // {first}; if [you|they] do not, {second}"
    else.before_if: "{first}; otherwise, {second}"
    price_then.before_if: "[you may|may] {price}; in that case, {outcomes}"
    aside: ({outcomes})
    tokens_only: "{outcome} (tokens only)"
    if_you_wish.after_if: "[you may|may] do this: {outcomes}"
    target: "[name|names|name] {rival}: {outcomes} // [choose|chooses|choose] {rival}: {outcomes}"
    against: "against {rival}, {outcomes} // {outcomes} against {rival}"
    against.you: "against you, {outcomes}"
    steps: "first, {outcomes}"
    step: "{first}; next, {second}"
    followed: "{first}; {second} // {first}. {second}"
    to_play: "to play {cards}, {outcomes}"
    play_with: "{outcome}, {terms}"
  price:
    pay: "[pay|pays|pay] {amounts}"
    in_hold: "[discard|discards|discard] this card from your {icon}hold // [play|plays|play] this card from your hold"
  per:
    usual: for each {term} [you|they] have // for each {term} // per {term}
    point: for each point of {term} [you|they] have // for each point of {term}
    every: for every {amounts} [you|they] have // for every {amounts}
    round: {one: "for each round, counting this one // for each round", other: "for every {count} rounds, counting this one"}
    players: {one: for each player, other: "for every {count} players"}
    die: {one: for each pip on the die, other: "for every {count} pips on the die"}
    most: {one: "{per} (once at most)", other: "{per} (up to {count} times) // {per} up to {count} times"}
    bare: for each {term}
    every_bare: for every {amounts}
    rival: "for each {term} belonging to {rival}"
    rival.you: "for each {term} of yours"
    every_rival: "for every {amounts} belonging to {rival}"
    every_rival.you: "for every {amounts} of yours"
    beyond: "{per} beyond {count}"
  who:
    rival: a rival of [your|their] choice // a rival
    opponent: that rival // your opponent
    opponent.you: you
    opponent.again: the latter
    rivals: each rival // each other player
    rivals.losing: each of [your|their] rivals
    neighbours: each neighbour
    everyone: each player // everyone
    left: the player on [your|their] left
    right: the player on [your|their] right
    richest: the rival with most {gold} // the richest rival
    poorest: the rival with least {gold} // the poorest rival
    neighbour: a neighbour of [your|their] choice // a neighbour // an adjacent rival
    richer: a rival with more {gold} than [you|them]
    strongest: the rival with most {attack} // the strongest rival
    weakest: the rival with least {attack} // the weakest rival
  from:
    rival: a rival // a rival of your choice // another player
    opponent: that rival // your opponent
    most: the rival who has most
    most.each: the rival who has most of each
    maybe: that rival or, with none, another
    rivals: each rival
    neighbours: each neighbour
    left: the player on [your|their] left
    right: the player on [your|their] right
    richest: the rival with most {gold} // the richest rival // the richest player
    poorest: the rival with least {gold} // the poorest rival // the poorest player
    neighbour: a neighbour of [your|their] choice // a neighbour // an adjacent rival
    richer: a rival with more {gold} than [you|them]
    strongest: the rival with most {attack} // the strongest rival
    weakest: the rival with least {attack} // the weakest rival
    rival.such: "one such rival"
    rivals.such: "each such rival"
    rivals.together: "[your|their] rivals"
    neighbours.together: "[your|their] neighbours"
  lasts:
    round: "{outcomes} for the rest of the round // {outcomes} this round // {outcomes} until the round ends"
    round.late: "{outcomes} until combat ends // {outcomes} in this combat"
    round.several: "{outcomes}, all for the rest of the round"
    game: "{outcomes} for the rest of the game"
    game.several: "{outcomes}, all for the rest of the game"
    turn: "{outcomes} until the end of [your|their] turn // {outcomes} this turn"
    turn.several: "{outcomes}, all until the end of [your|their] turn"
    turn.next: "{outcomes} until the end of [your|their] next turn"
    turn.next.several: "{outcomes}, all until the end of [your|their] next turn"
    next_round: "{outcomes} until the end of the next round"
    next_round.several: "{outcomes}, all until the end of the next round"
    fight: "{outcomes} in [your|their] next fight"
    fight.several: "{outcomes}, all in [your|their] next fight"
    fight.now: "{outcomes} in this fight"
    fight.now.several: "{outcomes}, all in this fight"
    next_card: "{outcomes}, until [you|they] have played a card // {outcomes} for [your|their] next card"
    next_card.several: "{outcomes}, all until [you|they] have played a card"
    next_upgrade: "{outcomes}, until [you|they] have played an upgrade // {outcomes} for [your|their] next upgrade"
    next_upgrade.several: "{outcomes}, all until [you|they] have played an upgrade"
    next_catch: "{outcomes}, until [you|they] have played a catch // {outcomes} for [your|their] next catch"
    next_catch.several: "{outcomes}, all until [you|they] have played a catch"
    next_crew: "{outcomes}, until [you|they] have played a crew member // {outcomes} for [your|their] next crew member"
    next_crew.several: "{outcomes}, all until [you|they] have played a crew member"
    play: "{outcomes} for this play only"
    play.several: "{outcomes}, all for this play only"
    in_play: "{outcomes} for as long as this card is in play"
    in_play.several: "{outcomes}, all for as long as this card is in play"
  into:
    hold: "{outcome} into [your|their] {icon}hold"
    ship: "{outcome} straight into play, free // {outcome} into play"
    ship_paying: "{outcome} into play, paying its cost // {outcome} and play it, paying its cost"
    ship.play: "{outcome} free, whatever it needs"
  later:
    moment: "later, {trigger}, {outcomes}"
    each: "for the rest of this round, {trigger}, {outcomes}"
    round: "once in the rest of this round, {trigger}, {outcomes}"
    game: "once in the rest of the game, {trigger}, {outcomes}"
  rest:
    discards: "{outcome} and [discard|discards|discard] the others"
    bottom: "{outcome} and [put|puts|put] the others under the deck"
  # What goes in {chosen}.
  source:
    aside: "{cards} from those that [you|they] have set aside"
    hand: "{cards} from [your|their] hand"
    hold: "{cards} from [your|their] {icon}hold"
    ship: "{cards} from [your|their] ship"
    discards: "{cards} from the discards"
    sales: "{cards} from the sales pile"
    this: "this card"
    that: "that card"
    rival: "{cards} belonging to {rival}"
    rival.you: "{cards} of yours"
    rival_ship: "the ship of {rival}"
    rival_ship.you: "your own ship"
  which:
    gives: {one: "gives {term}", other: "give {term}"}
    min_cost: {one: "costs {most} or more", other: "cost {most} or more"}
    max_cost: {one: "costs {most} or less", other: "cost {most} or less"}
    free: {one: "costs nothing", other: "cost nothing"}
    cost: {one: "costs exactly {most}", other: "cost exactly {most}"}
    between: {one: "costs {least} to {most}", other: "cost {least} to {most}"}
  narrowed: "{cards} that {tests}"
  narrowed.aside: "{cards} (that {tests})"
  any_card:
    card: any card
    crew: any {icon}crew member
    upgrade: any {icon}upgrade
    catch: any {icon}catch
    resource: any {icon}resource card
  # The modifiers of a card that an effect plays.
  playing:
    discount: "paying {amounts} less"
    ignore: "as if [you|they] had {amounts} more"
    can.catch_with_attack: "with [your|their] {attack} in place of [your|their] {fishing}"
    can.catch_with_navigation: "with [your|their] {navigation} in place of [your|their] {fishing}"
  pile:
    deck: the deck
    deck.among: {one: the top of the deck, other: "the top {count} of the deck // the top {count} cards of the deck"}
    discards: the discards // the discard pile
    discards.among: {one: the top of the discards, other: "the last {count} discards"}
    sales: the sales pile // the sales
    sales.among: {one: the top of the sales pile, other: "the last {count} cards sold"}
  does:
    discard_this: "[discard|discards|discard] this card"
    discard_this.itself.yours: it is discarded
    discard_this.played: discard it
    cancel: "[cancel|cancels|cancel] the attack // [cancel|cancels|cancel] an attack"
    cancel.boarding: "[forgo|forgoes|forgo] the plunder"
    lose: "[lose|loses|lose] {amounts}"
    give: "[give|gives|give] {amounts} to {rival}"
    give.you: "[give|gives|give] you {amounts}"
    discard: "[discard|discards|discard] {amounts} from [your|their] ship // [discard|discards|discard] {amounts}"
    discard.hand:
      one: "[discard|discards|discard] {count} card from [your|their] hand // [discard|discards|discard] {count} card"
      other: "[discard|discards|discard] {count} cards from [your|their] hand // [discard|discards|discard] {count} cards"
    discard.hand.all: "[discard|discards|discard] [your|their] hand"
    discard.hold:
      one: "[discard|discards|discard] {count} card from [your|their] {icon}hold"
      other: "[discard|discards|discard] {count} cards from [your|their] {icon}hold"
    discard.hold.all: "[empty|empties|empty] [your|their] {icon}hold // [discard|discards|discard] [your|their] hold"
    gain: "[gain|gains|gain] {amounts}"
    take: "[take|takes|take] {amounts} from {rival} // [take|takes|take] {amounts}"
    take.you: "[take|takes|take] {amounts} from you"
    rivals_lose: "[make|makes|make] each of [your|their] rivals lose {amounts}"
    rivals_lose.yours: each rival loses {amounts} // rivals lose {amounts}
    look.hand.all: "[look|looks|look] at the hand of {rival} // [look|looks|look] at {rival}'s hand"
    look.hand.all.you: "[look|looks|look] at your hand"
    look.hold.all: "[look|looks|look] in the {icon}hold of {rival} // [look|looks|look] at {rival}'s hold"
    look.hold.all.you: "[look|looks|look] in your {icon}hold"
    look.sales.all: "[look|looks|look] through the sales pile // [look|looks|look] at the sales"
    look.deck:
      one: "[look|looks|look] at the top card of the deck"
      other: "[look|looks|look] at the top {count} cards of the deck"
    steal: "[steal|steals|steal] {amounts} from {rival} // [steal|steals|steal] {amounts}"
    steal.you: "[steal|steals|steal] {amounts} from you"
    steal.hand: >-
      [steal|steals|steal] {cards} at random from the hand of {rival} //
      [steal|steals|steal] {cards} from {rival}'s hand // [steal|steals|steal] {cards} from {rival}
    steal.hand.you: "[steal|steals|steal] {cards} at random from your hand"
    steal.hold: "[steal|steals|steal] {cards} from the {icon}hold of {rival} // [steal|steals|steal] {cards} from {rival}'s hold"
    steal.hold.you: "[steal|steals|steal] {cards} from your {icon}hold"
    destroy: "[destroy|destroys|destroy] {amounts} belonging to {rival} // [destroy|destroys|destroy] {amounts} of {rival}"
    destroy.you: "[destroy|destroys|destroy] {amounts} on your ship"
    destroy.hand: "[destroy|destroys|destroy] {cards} at random from the hand of {rival}"
    destroy.hand.you: "[destroy|destroys|destroy] {cards} at random from your hand"
    destroy.hold: "[destroy|destroys|destroy] {cards} in the {icon}hold of {rival} // [destroy|destroys|destroy] {cards} in {rival}'s hold"
    destroy.hold.you: "[destroy|destroys|destroy] {cards} in your {icon}hold"
    swap.hand.all: "[swap|swaps|swap] hands with {rival}"
    swap.hand.all.you: "[swap|swaps|swap] hands with you"
    swap.hold.all: "[swap|swaps|swap] {icon}holds with {rival}"
    swap.hold.all.you: "[swap|swaps|swap] {icon}holds with you"
    redraw:
      one: "[discard|discards|discard] up to {count} card from [your|their] hand and [draw|draws|draw] as many"
      other: "[discard|discards|discard] up to {count} cards from [your|their] hand and [draw|draws|draw] as many // [redraw|redraws|redraw] {count} cards"
    redraw.all: >-
      [discard|discards|discard] [your|their] hand and [draw|draws|draw] as many cards //
      [discard|discards|discard] [your|their] hand and [draw|draws|draw] as many
    draw: "[draw|draws|draw] {cards} // [draw|draws|draw] {cards} from the deck // [draw|draws|draw] {count}"
    recover: >-
      [take|takes|take] {cards} of [your|their] choice from {pile} //
      [recover|recovers|recover] {cards} from {pile} // [take|takes|take] {cards} from {pile}
    take_lead: "[take|takes|take] the {icon}lead next round // [take|takes|take] the lead"
    bonus: "[get|gets|get] {amounts} // {amounts}"
    bonus.standing: "[you have|has|have] {amounts}"
    slots: "[you have|has|have] {amounts} // {amounts}"
    discount: >-
      [pay|pays|pay] {amounts} less for upgrades // an upgrade or a trade-in costs you {amounts} less //
      your upgrades cost {amounts} less
    discount.less: "[pay|pays|pay] {amounts} more for upgrades"
    discount.gold: >-
      [pay|pays|pay] {amounts} less for crew, except in bids // [pay|pays|pay] {amounts} less for crew //
      hiring crew costs you {amounts} less, except in bids // your crew cost {amounts} less
    discount.gold.less: "[pay|pays|pay] {amounts} more for crew, except in bids"
    plunder.taken: >-
      [plunder|plunders|plunder] {amounts} more when attacking (still {most} at most) //
      [plunder|plunders|plunder] {amounts} more // when you attack, plunder {amounts} more (still {most} at most) //
      when you attack, plunder {amounts} more
    plunder.taken.less: "[plunder|plunders|plunder] {amounts} less when attacking"
    plunder.suffered: >-
      [lose|loses|lose] {amounts} less when attacked // when you are attacked, lose {amounts} less //
      [lose|loses|lose] {amounts} less in each attack
    plunder.suffered.less: "[lose|loses|lose] {amounts} more when attacked"
    plunder.safe: "[keep|keeps|keep] {amounts} safe from plunder"
    fight: "[you have|has|have] {amounts} // [get|gets|get] {amounts} // {amounts}"
    auction.discount: "[pay|pays|pay] {amounts} less on a winning bid // [pay|pays|pay] {amounts} less at the auction"
    auction.discount.less: "[pay|pays|pay] {amounts} more on a winning bid"
    auction.priority: "[you have|has|have] +{count} {navigation} for bidding"
    auction.priority.less: "[you have|has|have] −{count} {navigation} for bidding"
    auction.priority.all: "[you always have|always has|always have] priority in bidding"
    ignore: "[you need|needs|need] {amounts} less to play cards"
    ignore.less: "[you need|needs|need] {amounts} more for cards that ask for it"
    ignore.all: "[ignore|ignores|ignore] the {term} that cards need"
    adjust.hand_size: "[you are|is|be] dealt {cards} more in each hand"
    adjust.hand_size.less: "[you are|is|be] dealt {cards} fewer in each hand"
    adjust.cards_per_gold: "[you need|needs|need] {cards} more for each sale"
    adjust.cards_per_gold.less: "[you need|needs|need] {cards} fewer for each sale"
    adjust.resources_per_gold:
      one: "[you need|needs|need] {count} resource more for each sale of resources"
      other: "[you need|needs|need] {count} resources more for each sale of resources"
    adjust.resources_per_gold.less:
      one: "[you need|needs|need] {count} resource fewer for each sale of resources"
      other: "[you need|needs|need] {count} resources fewer for each sale of resources"
    adjust.tribute: "[collect|collects|collect] {amounts} more from each tribute"
    adjust.tribute.less: "[collect|collects|collect] {amounts} less from each tribute"
    adjust.max_plunder: "[raise|raises|raise] [your|their] plunder limit by {amounts}"
    adjust.max_plunder.less: "[lower|lowers|lower] [your|their] plunder limit by {amounts}"
    adjust.winning_gold: "[you need|needs|need] {amounts} more to win"
    adjust.winning_gold.less: "[you need|needs|need] {amounts} less to win"
    can.attack_anyone: >-
      [you attack|attacks|attack] every rival, not only neighbours //
      [you can|can|be able to] attack any rival // [you can|can|be able to] attack any player
    can.attack_on_ties: "[you attack|attacks|attack] even with equal {attack}"
    can.win_tribute_ties: "[you take|takes|take] tribute even on a tie"
    can.bid_on_catches: "[you can|can|be able to] bid on catches"
    can.ignore_hold: "[use|uses|use] [your|their] ship’s passive even with cards in the hold"
    cannot.attack: "[you cannot|cannot|be unable to] attack"
    cannot.be_attacked: "[you cannot|cannot|be unable to] be attacked"
    cannot.evade: "[you cannot|cannot|be unable to] evade"
    cannot.be_evaded: "[you cannot|cannot|be unable to] be evaded"
    cannot.be_evaded.yours: your attacks cannot be evaded
    cannot.bid: "[you cannot|cannot|be unable to] bid"
    cannot.take_tribute: "[you cannot|cannot|be unable to] take tribute"
    cannot.be_robbed: "[you are|is|be] immune to effects that take, steal, destroy or swap"
    remove_counters: {one: "[remove|removes|remove] {count} counter from this card", other: "[remove|removes|remove] {count} counters from this card"}
    remove_counters.all: "[remove|removes|remove] all counters from this card"
    add_counters: {one: "[put|puts|put] {count} counter on this card", other: "[put|puts|put] {count} counters on this card"}
    reveal: {one: "[reveal|reveals|reveal] and [discard|discards|discard] the top card of the deck // [reveal|reveals|reveal] the top card of the deck", other: "[reveal|reveals|reveal] and [discard|discards|discard] the top {count} cards of the deck // [reveal|reveals|reveal] the top {count} cards of the deck"}
    give_this: "[pass|passes|pass] this card to the ship of {rival} // [pass|passes|pass] this card to {rival} // [give|gives|give] this card to {rival}"
    give_this.you: "[pass|passes|pass] this card to your ship"
    can.catch_with_attack: "[you can|can|be able to] use [your|their] {attack} in place of [your|their] {fishing} to play catches"
    can.catch_with_navigation: "[you can|can|be able to] use [your|their] {navigation} in place of [your|their] {fishing} to play catches"
    can.fight_with_navigation: "[you can|can|be able to] use [your|their] {navigation} in place of [your|their] {attack} in combat"
    can.fight_with_fishing: "[you can|can|be able to] use [your|their] {fishing} in place of [your|their] {attack} in combat"
    can.evade_with_attack: "[you can|can|be able to] use [your|their] {attack} in place of [your|their] {navigation} for evading"
    can.evade_with_fishing: "[you can|can|be able to] use [your|their] {fishing} in place of [your|their] {navigation} for evading"
    can.evade_if_faster: "[you evade|evades|evade] just by having more {navigation} than the attacker"
    cannot.use_ship: "[you cannot|cannot|be unable to] use [your|their] ship’s passive"
    cannot.play_free: "[pay|pays|pay] at least 1 for a discounted card"
    trait.no_slot: this card takes no slot // it takes no slot
    trait.stays: this card stays on your ship during the exchange // it is not exchanged
    trait.not_crew: this card does not count as crew // it does not count as crew
    pick.chosen: "[pick|picks|pick] out {chosen} // [show|shows|show] {chosen}"
    mark.chosen: "[point|points|point] to {chosen}"
    redirect: "[turn|turns|turn] the attack on another ship"
    discard.chosen: "[discard|discards|discard] {chosen}"
    hand_over.chosen: "[hand|hands|hand] {chosen} to {rival} // [give|gives|give] {chosen} to {rival}"
    hand_over.chosen.you: "[hand|hands|hand] you {chosen}"
    steal.hand.seen: "[look|looks|look] through the hand of {rival} and [steal|steals|steal] {cards} from it"
    steal.hand.seen.you: "[look|looks|look] through your hand and [steal|steals|steal] {cards} from it"
    steal.hold.seen: "[look|looks|look] through the {icon}hold of {rival} and [steal|steals|steal] {cards} from it"
    steal.hold.seen.you: "[look|looks|look] through your {icon}hold and [steal|steals|steal] {cards} from it"
    destroy.hand.seen: "[look|looks|look] through the hand of {rival} and [destroy|destroys|destroy] {cards} from it"
    destroy.hand.seen.you: "[look|looks|look] through your hand and [destroy|destroys|destroy] {cards} from it"
    destroy.hold.seen: "[look|looks|look] through the {icon}hold of {rival} and [destroy|destroys|destroy] {cards} from it"
    destroy.hold.seen.you: "[look|looks|look] through your {icon}hold and [destroy|destroys|destroy] {cards} from it"
    claim.chosen: "[claim|claims|claim] {chosen} // [take|takes|take] {chosen}"
    set_aside.chosen: "[set|sets|set] aside {chosen}"
    put_back.chosen: "[put|puts|put] {chosen} on top of the deck"
    put_up.chosen: "[put|puts|put] {chosen} up first at the auction // [put|puts|put] {chosen} up for auction"
    arrange.deck: {one: "[look|looks|look] at the top card of the deck and [leave|leaves|leave] it there", other: "[look|looks|look] at the top {count} cards of the deck and [put|puts|put] them back in any order"}
    arrange.sales.all: "[look|looks|look] through the sales pile and [choose|chooses|choose] its order"
    keep.chosen: "[keep|keeps|keep] {chosen} out of this round’s exchange"
    cash.chosen: "[cash|cashes|cash] {chosen}"
    copy.chosen: "[copy|copies|copy], for this round, the effects of {chosen} // [copy|copies|copy] the effects of {chosen}"
    disable.chosen: "[put|puts|put] {chosen} out of action for the rest of the round"
    swap_levels.attack_navigation: "[swap|swaps|swap] [your|their] {attack} and {navigation} for this round"
    swap_levels.attack_fishing: "[swap|swaps|swap] [your|their] {attack} and {fishing} for this round"
    swap_levels.navigation_fishing: "[swap|swaps|swap] [your|their] {navigation} and {fishing} for this round"
    play.chosen: "[play|plays|play] {chosen}"
    can.attack_anyone.against: "[you attack|attacks|attack] even if not a neighbour"
    cannot.win: "[you cannot|cannot|be unable to] win the game"
    discount.gold.play: "[pay|pays|pay] {amounts} less for crew"
    ignore.narrowed: "[you need|needs|need] {amounts} less"
    ignore.less.narrowed: "[you need|needs|need] {amounts} more, if it needs any"
    ignore.play: "[you need|needs|need] {amounts} less"
  # What goes in {amounts}, where it is not an ordinary amount.
  things:
    bonus: +{count} {term}
    bonus.less: −{count} {term}
    slots.resource: {one: "{count} more {icon}resource slot // +{count} resource slot", other: "{count} more {icon}resource slots"}
    slots.resource.less: {one: "{count} {icon}resource slot fewer", other: "{count} fewer {icon}resource slots"}
    slots.catch: {one: "{count} more {icon}catch slot // +{count} catch slot", other: "{count} more {icon}catch slots"}
    slots.catch.less: {one: "{count} {icon}catch slot fewer", other: "{count} fewer {icon}catch slots"}
    slots.hold:
      one: room for {count} more card in [your|their] {icon}hold
      other: room for {count} more cards in [your|their] {icon}hold
    slots.hold.less:
      one: room for {count} card fewer in [your|their] {icon}hold
      other: room for {count} fewer cards in [your|their] {icon}hold
    fight.offence: +{count} {attack} when attacking
    fight.offence.less: −{count} {attack} when attacking
    fight.defence: +{count} {attack} when defending
    fight.defence.less: −{count} {attack} when defending
    fight.escape: +{count} {navigation} for evading
    fight.escape.less: −{count} {navigation} for evading
    fight.pursuit: +{count} {navigation} against evasion
    fight.pursuit.less: −{count} {navigation} against evasion
  cards:
    card: {one: "{count} card // the card", other: "{count} cards"}
    card.all: every card // all the cards
    card.all.narrowed: all the cards
    crew: {one: "{count} {icon}crew member", other: "{count} {icon}crew"}
    crew.all: all the {icon}crew
    upgrade: {one: "{count} {icon}upgrade", other: "{count} {icon}upgrades"}
    upgrade.all: all the {icon}upgrades
    catch: {one: "{count} {icon}catch", other: "{count} {icon}catches"}
    catch.all: all the {icon}catches
    resource: {one: "{count} {icon}resource card", other: "{count} {icon}resource cards"}
    resource.all: all the {icon}resource cards
  amount:
    counted: "{count} {term}"
    mass: "{count} {term}"
    all: "{all} {term} // {all} their {term}"
    any.all: all {icon}resources // all their resources
    round: round {count}
  noun:
    crew: {one: "{icon}crew member", other: "{icon}crew // crew members"}
    upgrades: {one: "{icon}upgrade", other: "{icon}upgrades"}
    catches: {one: "{icon}catch", other: "{icon}catches"}
    resources: {one: "{icon}resource", other: "{icon}resources"}
    hand: {one: card in hand, other: cards in hand}
    hold: {one: "card in the {icon}hold", other: "cards in the {icon}hold"}
    players: {one: player, other: players}
    any:
      one: "{icon}resource of any kind // resource // resource of your choice // any resource"
      other: "{icon}resources of any kind // resources // resources of your choice"
    card: "{name} in play // {name}"
    resource_kinds: {one: "kind of resource", other: "kinds of resource"}
    counters: {one: "counter on this card // counter", other: "counters on this card // counters"}
    resources_loaded: {one: "resource played this round", other: "resources played this round"}
    upgrades_built: {one: "upgrade played this round", other: "upgrades played this round"}
    catches_landed: {one: "catch played this round", other: "catches played this round"}
    crew_hired: {one: "crew member hired this round", other: "crew hired this round"}
    cards_played: {one: "card played this round", other: "cards played this round"}
    sales_made: {one: "sale made this round", other: "sales made this round"}
    cards_discarded: {one: "card discarded this round", other: "cards discarded this round"}
    auctions_won: {one: "auction won this round", other: "auctions won this round"}
    tributes_taken: {one: "tribute taken this round", other: "tributes taken this round"}
    attacks_made: {one: "attack landed this round", other: "attacks landed this round"}
    attacks_suffered: {one: "attack suffered this round", other: "attacks suffered this round"}
    gold_plundered: {one: "coin plundered this round", other: "coins plundered this round"}
    revealed_resources: {one: "revealed resource", other: "revealed resources"}
    revealed_upgrades: {one: "revealed upgrade", other: "revealed upgrades"}
    revealed_catches: {one: "revealed catch", other: "revealed catches"}
    revealed_crew: {one: "revealed crew member", other: "revealed crew"}
    last_plunder: {one: "coin plundered in the last fight", other: "coins plundered in the last fight"}
    resource_cards: {one: "resource card in play", other: "resource cards in play"}
    aside: {one: "card set aside", other: "cards set aside"}
    best_catch: {one: "coin on the best catch", other: "coins on the best catch"}
    gold_lost: {one: "coin lost to plunder this round", other: "coins lost to plunder this round"}
    catches_cashed: {one: "catch cashed this round", other: "catches cashed this round"}
    last_bid: {one: "coin paid for the last lot", other: "coins paid for the last lot"}
    that_gold: {one: "coin that the card is worth", other: "coins that the card is worth"}
    that_cost: {one: "point of that card’s cost", other: "points of that card’s cost"}
    that_attack: {one: "point of {attack} on that card", other: "points of {attack} on that card"}
    that_navigation: {one: "point of {navigation} on that card", other: "points of {navigation} on that card"}
    that_fishing: {one: "point of {fishing} on that card", other: "points of {fishing} on that card"}
    attack_upgrades: {one: "upgrade that gives {attack}", other: "upgrades that give {attack}"}
    navigation_upgrades: {one: "upgrade that gives {navigation}", other: "upgrades that give {navigation}"}
    fishing_upgrades: {one: "upgrade that gives {fishing}", other: "upgrades that give {fishing}"}
  needs: Play only if {conditions}.
  trade_in:
    free: "{icon}Free if you discard {your} {card}."
    paid: "{icon}Costs {cost} if you discard {your} {card}."
    only_free: "{icon}Play only by discarding {your} {card}."
    only_paid: "{icon}Play only by discarding {your} {card} and paying {cost}."
    free.by_kind: "{icon}Free if you discard {card}."
    paid.by_kind: "{icon}Costs {cost} if you discard {card}."
    only_free.by_kind: "{icon}Play only by discarding {card}."
    only_paid.by_kind: "{icon}Play only by discarding {card} and paying {cost}."
    upgrade: "an upgrade"
    giving: "an upgrade that gives {term}"
  # How a name's gender and plural are guessed. A * stands for any letters.
  # To correct one, write in your en.yaml:  names: {rope: {plural: "-"}, ox: {plural: oxen}}
  grammar:
    # Masculine, feminine, their plurals, and the singular before the words of changed_before.
    the: the, the, the, the, the
    a: a, a, some, some, an
    your: your, your, your, your, your
    all: all, all, all, all, all
    none: ""
    changed_before: a* e* i* o* um* un* up* ur* hon* hour*
    feminine: ""
    masculine: ""
    uncountable: >-
      gold silver wood timber lumber iron steel copper lead tin bronze brass stone coal cloth canvas
      silk cotton wool hemp leather rum wine beer water salt sugar tea coffee tobacco tar pitch oil
      powder gunpowder grain wheat food fish meat ivory amber shot wreckage cargo
    already_plural: "*s"
    not_plural: "*ss *us *is canvas atlas"
    plural: "*fish>fish *man>men *ay>ays *ey>eys *oy>oys *y>ies *s>ses *x>xes *z>zes *ch>ches *sh>shes *>s"
    singular: "*ies>y *sses>ss *xes>x *ches>ch *shes>sh *s>"
    # A plural changes every word (all) or the last one (last), up to the first of links.
    inflects: last
    links: of in on with for from
    # "no" for a language that writes its nouns with capitals.
    lower_case: "yes"
    contractions: ""
  # Only for reading: words that may be left out, numbers in words, turns of phrase that mean
  # the same, and what may stand for a word.
  reading:
    fillers: the of your
    numbers: one a an, two, three, four, five, six, seven, eight, nine, ten
    rewordings: each time>when, every time>when
    synonyms: >-
      gain: get receive earn collect, gains: gets receives earns, get: gain have, gets: gains,
      take: steal, takes: steals, steal: take, steals: takes, after: when whenever, when: whenever,
      each: every, start: beginning, neighbour: neighbor, neighbours: neighbors, may: can,
      rival: opponent, slot: slots, shows: is, die: dice, otherwise: else, less: fewer, fewer: less
  # For the rulebook, which prints only what the deck uses. The heading stands before the colon.
  explain:
    passive: >-
      Effects: they are compulsory, unless they say “you may”. Do as much as you can, in the order
      written. Several at once go in the order in which you played their cards; every copy counts.
    round_end: "At the end of each round: as the exchange begins; ships first, then cards."
    round_start: "At the start of each round: after the first hand is dealt."
    played: "When you play this card: from the auction too. Stowing it is not playing it."
    sale: "After each sale: once you have been paid."
    auction_won: "After you buy at auction: once you have played or stowed the card."
    fights: >-
      After an attack: it counts even if no {gold} moved, but not if it was evaded. The attacker’s
      effects go first.
    defending: "When an attack is about to hit you: only if you do not evade it. After the effect, compare levels afresh."
    cancel: "Cancelling an attack, or forgoing the plunder: no {gold} moves, and no effect that follows an attack fires."
    discarded: "When this card is discarded: from your hand, or by another card’s effect; not by paying with it, or in the exchange."
    chains: "Chains: an effect that another sets off happens at once, before the rest of the first."
    in_hold: "From the hold: these cards do not have that effect in play. Show them as you discard them."
    once: "Once a turn, round or game: each copy may be used that often."
    if: "If…: it is judged at that moment. A tie is neither more nor less."
    pay: "Paying: all or nothing."
    per: "For each: the card counts itself. Round down."
    die: "The die: it has six faces, and one roll serves the whole effect."
    tokens: "Resources: you gain them as tokens. “Tokens only” never touches resource cards."
    lose.resources: "Losing or paying a resource: if you lack the token, change your earliest card that gives it into tokens."
    any: "A resource of any kind: whoever gains, takes, pays or loses it chooses which."
    ties: "The rival with most or least: on a tie, the nearest to your left."
    received: >-
      Cards that you get: they join your hand if it is your turn, or your turn is still to come;
      otherwise your hold. With no room, you do not get them.
    steal: >-
      Stealing or destroying cards: from a ship, you choose; from a hand or hold, at random. Destroyed
      cards are discarded; those stolen from a ship join yours, if they fit.
    swap.hand: "Swapping hands: only if neither player has finished their turn."
    negative: "Minuses: no level falls below 0. If you lose slots, you keep your cards."
    bonus: "Extra levels: while they last, they count for catches, tribute, the auction and combat."
    discount: "Paying less: never below 0, and never for the card itself. It applies to trade-ins too."
    auction.discount: "Paying less on a bid: you still cannot bid more {gold} than you have."
    plunder.taken: "Plundering more: you still need more {attack} than the rival."
    plunder.suffered: "Losing less: subtract after applying the limit of {most}."
    card_discarded: "Discarding on your turn: only an ordinary discard counts, not one by an effect. If a card asks about its type, say whether it is one."
    round_counts: "Done this round: only your own count, this card included. An attack that was evaded or cancelled does not."
    one_fight: "A fight: one attack by you or on you, even if it is evaded or cancelled."
    counters: "Counters: use any small objects. They are lost if the card leaves your ship, which has room for only one copy of it."
    reveal: "Revealing: everyone sees the cards. If the deck has too few, first shuffle the discards and put them under it."
    give_this: "Passing a card: only if it fits on that ship. From then on it is theirs, and it does not count as played."
    into.ship_paying: "Paying its cost: play it as from your hand, with all that it needs. If you can play none, you take nothing."
    stand_ins: "One attribute in place of another: use the higher. It does not count for tribute or the order of play."
    cannot.play_free: "At least 1: {gold} for crew, or a resource for an upgrade. What was free stays free."
    trait.stays: "Staying during the exchange: the card does not become tokens or {gold}. A resource can still be paid with."
    trait.not_crew: "Not counting as crew: for needs and counts. It can still be stolen or discarded as crew."
    that: "That card: the one that set the effect off; with none, the last that the effect dealt with. It is shown to everyone. If it is no longer where it was, nothing is done to it. It is lost from sight if it goes on the deck, or if its pile is shuffled, auctioned or chosen from."
    card_cost: "A card’s cost: the {gold} and the resources printed on it, added up."
    measure.that_sold_by_you: "A card that you sold: remember what you sell in each round. Any copy of it counts."
    card_sold: "Selling a card: if an effect asks about its type, say whether it is one."
    lot: "When a card comes up at auction: before any bid. If an effect takes it away, the next card comes up."
    later: "Later: it happens even if the card has left your ship, after your cards’ effects. Leave a reminder on your ship."
    against: "Against a rival: it counts only in fights between the two of you."
    redirect: "Turning an attack: on any ship but the attacker’s. Compare levels afresh. The new defender may evade, but cannot answer with an effect before the hit."
    copy: "Copying: what always holds is counted now, and you have it for the round. What happens on playing the card, and a ship’s passive, happen now. You can use the rest until the round ends. An effect that copies is not copied."
    disable: "Out of action: the card, and any copy of it on that ship, gives no attributes and has no effects. It still counts as a card."
    keep: "Keeping a card: it does not become tokens or {gold} in this exchange, and it still takes its slot."
    play: "Playing by an effect: with its needs and its cost, unless it says otherwise. If you can play none, nothing moves."
    set_aside: "Cards set aside: they lie face up by your ship, do nothing, and are not shuffled into the deck."
    put_up: "Up first at the auction: keep the card apart when the sales are shuffled. Of several, the latest goes first."
    swap_levels: "Swapping attributes: swap the levels that you have now. What you gain afterwards is added as usual."
  # Each outcome's rule, for an editor's hints and for the table in docs/passives.md.
  help:
    pick: "You choose one and show it. It is then `that` card, and does not move."
    mark: "As `pick`, among a rival's cards in play."
    discard_this: "The card leaves play for the discards. Or write `discard: this`."
    remove_counters: "Counters come off this card, while it is in play."
    add_counters: "Counters go on this card, while it is in play."
    cancel: "With `defending`, the attack is called off. With `boarding`, no gold is plundered."
    redirect: "With `defending`, you choose another defender, other than the attacker. The fight is judged afresh, and `defending` does not fire again."
    lose: "They go to the bank. If you lack the token, your earliest card with that resource becomes tokens first."
    give: "Gold or tokens go to a rival."
    discard: "You choose which of your own cards."
    hand_over: "You choose cards for a rival; or write `give`. Cards in play go onto their ship, if they fit."
    gain: "From the bank. Resources come as tokens."
    take: "Gold or tokens from a rival."
    rivals_lose: "Each rival gives up gold or tokens."
    look: "You see a rival's cards, or the pile, until that place changes."
    steal: "A rival's cards: you choose among those in play, and the others are at random, unless `among: all` shows them to you. Cards in play go onto your ship, if they fit."
    destroy: "As `steal`, but the cards are discarded."
    swap: "With a rival. Hands only if both of you still have a turn in this hand."
    redraw: "Discard up to so many from your hand, and draw as many."
    draw: "From the top of the deck, which the discards refill if it is empty."
    recover: "Pick so many from that pile. With `among: 3` they come from its top three, and `rest: discards` or `rest: bottom` then clears the others off the deck, unseen."
    reveal: "So many from the top of the deck are shown to everyone and discarded. If it has too few, the discards go under it first."
    claim: "You get the card, if it is still where it was; or write `take: that`. From a rival's ship it goes onto yours, if it fits, as in a theft."
    set_aside: "The card lies face up by your ship, out of play and out of the deck, until an effect moves it."
    put_back: "The cards go on top of the deck."
    put_up: "The card joins the sales, for no gold, and is the next to be auctioned."
    arrange: "You see the cards, and choose their order. The sales are arranged only at `auction_start`, and are then not shuffled."
    keep: "This round's exchange leaves the card on the ship."
    cash: "The catch is cashed now, even one that `stays`."
    copy: "You have the card's effects for this round. Its modifiers are counted now, and its `played` effects, or a ship's, fire now. Traits, modifiers with `only` and effects that `copy` are left out."
    disable: "For this round, that ship's copies of the card give no attributes, and their effects in play do not work."
    give_this: "The card moves to the ship of the rival that `to` names, if it fits. It is then theirs, and `played` does not fire. Or write `give: this`."
    take_lead: "You lead the next round."
    swap_levels: "Two of your levels change places for this round. Or write `swap: [attack, fishing]`, or `swap: attributes` for any two."
    bonus: "Attribute points."
    slots: "Extra room on your ship."
    discount: "Gold off each crew; resources off each upgrade."
    plunder: "Gold taken, or kept, in fights."
    fight: "Levels in a fight."
    auction: "An edge at the auction."
    ignore: "So much less of what cards need."
    adjust: "Added to one of the game's numbers, for you."
    can: "What the rules forbid, and you may do."
    cannot: "What does not happen with you."
    play: "You play the card now, with its needs and its cost or trade-in; with `into: ship`, free and whatever it needs. Modifiers beside it come first, and last for this play."
    trait: "A rule that this card itself is free of."
