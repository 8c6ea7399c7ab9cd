# A game told move by move. `{who}` is a player, named after their ship. Names come with
# their articles, and one that starts a sentence gets its capital.
story:
  deck_changed: The deck has changed since this game. It is told with the cards and rules that it had then.
  tie_break: When several get there at once, the most gold wins; then the most navigation; then turn order.
  unfinished: The game stopped here, before anyone had won.
  event:
    started:
      title: "{title} · {count} players · seed {seed}"
      bot: "Seat {seat}: {who}, played by the {bot} bot"
      person: "Seat {seat}: {who}, played by a person"
      you: "Seat {seat}: {who}, played by you"
      goal: The goal is {gold}.
    round_began:
      title: Round {count}
      lead: The loot is shuffled. {who} has the lead.
    reshuffled:
      one: The deck is running out, so the only discard goes under it.
      other: The deck is running out, so the {count} discards are shuffled and go under it.
    hand_began:
      title: Hand {count} of {of}
      short:
        one: "The loot runs short: each player gets {count} card."
        other: "The loot runs short: each player gets {count} cards."
    dealt: "Dealt: {cards}."
    turn_began:
      turn: "{who}’s turn."
      hand: "In hand: {cards}."
      hold: "From the hold: {cards}."
    chose:
      bid: "{who} bids {gold}."
      pass: {one: "{who} passes.", other: "{who} pass."}
      keep: "{who} keeps its tokens."
    asked:
      declined:
        ship: "{who} does not use its passive."
        card: "{who} does not use {card}."
    sold:
      named: "{who} sells {cards} for {gold}."
      face_down:
        one: "{who} sells a card for {gold}."
        other: "{who} sells {count} cards for {gold}."
    discarded:
      named: "{who} discards {card}."
      face_down: "{who} discards a card."
    stowed:
      named: "{who} stows {card} in the hold."
      face_down: "{who} stows a card in the hold."
    played:
      resource: "{who} loads {card}."
      upgrade: "{who} fits {card}{traded}{paying}."
      catch: "{who} lands {card}."
      crew: "{who} hires {card}{paying}."
      traded: " in place of {card}"
      paying: ", paying with {price}"
      change: "Left over: {tokens}."
      resource_paid: "{who} loads {card}{paying}."
      catch_paid: "{who} lands {card}{paying}."
      pays: also pays {what}
    fired:
      ship: "{who} uses its passive: {outcomes}."
      card: "{who} uses {card}: {outcomes}."
      begins:
        ship: "{who} uses its passive."
        card: "{who} uses {card}."
      resumes:
        ship: "{who}’s passive goes on: {outcomes}."
        card: "{who} goes on with {card}: {outcomes}."
      outcomes: "{outcomes}."
      own_clause: it {does}
      clause: "{who} {does}"
      nothing: it has no effect this time
    gained: gains {what}
    lost: loses {what}
    boosted: gets {what} until combat ends
    modified: "{what}"
    rolled: rolls a {face}
    counters_changed:
      added: {one: "puts a counter on {card} (now {total})", other: "puts {count} counters on {card} (now {total})"}
      removed: {one: "takes a counter off {card} (now {total})", other: "takes {count} counters off {card} (now {total})"}
    handed_over: passes {card} to {rival}
    turned_over: reveals and discards {cards}
    card_affected:
      picked: shows {card}
      kept: keeps {card} out of the exchange
      copied: copies the effects of {card}
      disabled: puts {card} of {rival} out of action for the round
      postponed: leaves an effect waiting for later
    redirected: turns the attack on {rival}
    put_away:
      discards: {one: discards the other card, other: "discards the other {count} cards"}
      bottom: {one: puts the other card under the deck, other: "puts the other {count} cards under the deck"}
    paid: pays {what}
    against: "{what}, against {rival}"
    lead_taken: takes the lead for the next round
    moved:
      face_down: {one: a card, other: "{count} cards"}
      discards:
        aside: discards {cards}, which it had set aside
        hand: discards {cards} from its hand
        hold: discards {cards} from its hold
        ship: discards {cards} from play
      puts:
        discards: discards {cards}
        deck: puts {cards} on top of the deck
        sales: puts {cards} up first at the auction
      gives: hands {cards} to {rival}
      own:
        aside: sets {cards} aside
        hand: takes {cards} back into its hand
        hold: moves {cards} to its hold
        ship: puts {cards} straight into play
      takes:
        lot: takes {cards} from the auction
        deck: draws {cards} from the deck
        discards: takes {cards} from the discards
        sales: takes {cards} from the sales
      steals:
        aside: takes {cards}, which {rival} had set aside
        hand: steals {cards} from {rival}’s hand
        hold: steals {cards} from {rival}’s hold
        ship: steals {cards} from {rival}
      into:
        aside: "{does} and sets it aside"
        hold: "{does} for its hold"
        ship: "{does} straight into play"
    looked:
      hand: looks at {rival}’s hand
      hold: looks at {rival}’s hold
      deck: {one: looks at the top card of the deck, other: "looks at {count} cards of the deck"}
      discards: looks through the discards
      sales: looks through the sales
      shown: "{does} ({cards})"
    swapped:
      hand: swaps hands with {rival}
      hold: swaps holds with {rival}
    exchange_began:
      title: Exchange
      hold_in_use: "{who}’s hold is not empty, so its passive does not act."
    converted: "{who} turns {card} into tokens: {tokens}."
    converted_wild: "{who} turns {card} into tokens of its choice."
    resources_sold: "{who} sells {tokens} for {gold}."
    cashed: "{who} cashes {card} for {gold}."
    tribute_paid: "{who} collects {gold} in tribute for the most {attribute} ({level} against {next})."
    tribute_on_tie: "{who} collects {gold} in tribute: an effect wins it the tie in {attribute} ({level})."
    auction_began:
      title: Auction
      lots: {one: "{count} card is on offer.", other: "{count} cards are on offer."}
    revealed: "{count}/{total} {card}."
    unsold:
      catch: Nobody may bid for a catch.
      no_bids: No bids.
    bought: "{who} buys it for {gold}."
    combat_began: Combat
    plundered:
      some: "{who} attacks {rival} (attack {level} against {rival_level}) and takes {gold}."
      nothing: "{who} attacks {rival} (attack {level} against {rival_level}) but takes nothing."
      more: It demands {count} more thanks to {cards}.
      most: A fight yields {most} at most.
      less: The loss is cut by {count} thanks to {cards}.
      raised: Effects raise the plunder by {count}.
      lowered: Effects lower the plunder by {count}.
      emptied: That is all that could be taken from {rival}.
      penniless: "{rival} has no gold to plunder."
    called_off: "{who} attacks {rival}, but an effect stops the fight before any plunder."
    evaded: "{rival} evades {who}’s attack: its navigation of {rival_level} is more than {factor} × {level}."
    tally:
      ship: Standings
      tokens: Tokens
      you: "{who} (you)"
      no_tribute: "No tribute for {attributes}: a tie pays nobody."
      no_fights: "No fights: nobody has more attack than a neighbour."
      tribute_stopped: "No tribute for {attributes}: an effect prevents it."
      fights_stopped: "No fights: effects prevent them."
    won: "{who} reaches {gold} and wins, in round {round}!"
    cut_off: Nobody has won after {count} rounds, so the game is cut off.

# A game against bots in the terminal.
play:
  welcome: Welcome aboard {title}! Each ship has a passive of its own.
  learning: The bots are studying this deck. Only the first time takes long…
  go_on: "[Enter to go on]"
  purse: "{who} (you) · Gold {gold}/{goal} · Attack {attack} · Navigation {navigation} · Fishing {fishing}"
  rival: "{who} · Gold {gold}/{goal} · Attack {attack} · Navigation {navigation} · Fishing {fishing}"
  against: "Rival: {rival}"
  effect: "{card} · {effect}"
  that: "That card: {card}"
  marks:
    aside: "Set aside: {what}."
    kept: "Kept in this exchange: {what}."
    disabled: "Out of action: {what}."
    later: "Waiting for later: {what}."
  piles: Round {round} · {who} leads · deck {pile} · sales {sales} · discards {discards}
  hint: "The standard bot would choose: {action}"
  you_won: You win. Well sailed!
  you_lost: Better winds next time.
  saved: "The game is saved. To go over it with every card face up:"
  cargo:
    resources: "Resources: {what}."
    tokens: "Tokens: {what}."
    catches: "Catches: {what}."
    hold: "Hold: {what}."
    hand: "Hand: {what}."
  seen:
    hand: "You have seen {rival}’s hand: {cards}."
    hold: "You have seen {rival}’s hold: {cards}."
    deck: "You have seen in the deck: {cards}."
    discards: "You have seen in the discards: {cards}."
    sales: "You have seen in the sales: {cards}."
  card:
    cost: costs {cost}
    needs: needs {needs}
    unsimulated: (The bots do not play this text, and it has no effect in this game.)
  counters: {one: "{card} has {count} counter.", other: "{card} has {count} counters."}
  obstacle:
    sentence: "You cannot play it now: {reasons}."
    level: it needs {needs} (you have {has})
    lacks: you are {what} short
    trade_in: you need {card} aboard to trade in
    one_copy: you already have a copy, and it keeps counters
    catch_slots: you have no free catch slot
    resource_slots: it does not fit in your resource slots
  action:
    play: Play {card}{how}
    traded: " in place of {card}"
    paying: ", paying with {price}"
    sell: Sell {what} for {gold}
    sell_with: Sell {what} together with…
    stow: Keep {what} in the hold
    discard: Discard {what}
    back: Go back
    sell_resources: Sell {what} for {gold}
    sell_tokens: {one: "Sell {count} token for {gold}", other: "Sell {count} tokens for {gold}"}
    keep: Keep your tokens
    bid: Bid {gold}
    bid_more: Bid more, up to {most}…
    pass: Pass
    pass_all: Pass on this card and all the rest
    sell_cards: {one: "Sell {count} card for {gold}", other: "Sell {count} cards for {gold}"}
    use: Use {card} · {effect}
    accept: Yes, use it
    decline: No, not now
    done: Change no more
    pay_rest: No more cards; pay any rest with tokens
    end_turn: End your turn
  # What an effect asks, by the name of its outcome. One with no entry here asks `choose`.
  question:
    choose: Which do you choose?
    left: ({count} to go)
    use: Will you use it?
    hold: Will you use a card from your hold?
    either: Which will you do?
    rival: Which rival?
    gain: Which resource will you gain?
    wild: Which resource will the wild unit become?
    price: Which token will you pay with?
    lose: Which resource will you give up?
    rivals_lose: Which token will you lose?
    give: Which token will you give?
    take: Which token will you take?
    discard: Which card will you discard?
    destroy: Which card will you destroy?
    steal: Which card will you steal?
    redraw: Which card will you change for a new one?
    recover: Which card will you take?
    sell: Which card will you add to the sale?
    pick: Which card will you pick?
    mark: Which card will you point to?
    redirect: Which ship will you turn the attack on?
    hand_over: Which card will you hand over?
    set_aside: Which card will you set aside?
    claim: Which card will you take?
    put_back: Which card will you put on top of the deck?
    put_up: Which card will you put up for auction?
    arrange: Which card goes next, from the top?
    keep: Which card will you keep?
    cash: Which catch will you cash?
    copy: Which card will you copy?
    disable: Which card will you put out of action?
    trade_in: Which upgrade will you give up for {card}?
    play_card: Which card will you play?
    sell_resources: Which token will you add to the sale?
    play: Which card will you add to the payment for {card}?
  ask:
    card: Type a card’s number, or a command such as “sell 1 2” or “p 3”.
    what: What will you do with {what}? Enter goes back.
    bought: You have bought {what}. What will you do with it?
    sell: Which will you sell ({count} of {of})? Enter goes back.
    bid: How much, from {least} to {most}? Enter goes back.
    use: Your hand is empty, but you can still use an effect.
    which_use: Which effect will you use? Enter goes back.
  wrong:
    command: That is not a command here. Type ? for help.
    number: Type a number from 1 to {most}, or ? for help.
    sale: {one: "A sale takes exactly {count} card.", other: "A sale takes exactly {count} cards."}
    one_card: Name one card at a time.
    hold: There is no room in your hold.
    use: Type the number of a line that starts with “Use”.
    bid: You can bid from {least} to {most}.
  # What the player types: the word that is shown, then any others. A first letter is enough, so
  # words that are on offer together should start differently. Those of `quit` must be typed whole.
  command:
    play: play
    sell: sell
    stow: keep stow
    discard: discard
    use: use
    pass: pass
    bid: bid
    rest: rest
    hint: hint
    auto: auto
    table: table
    help: "? help"
    quit: quit exit q
  help:
    ship: Type the number of the ship that you want.
    effect: A card is asking you to choose. Type the number of your choice.
    hand: A card’s number lists what you can do with it. “play 1”, “sell 1 2”, “keep 1” and “discard 1” do it at once.
    exchange: “sell” sells tokens, and “pass” or Enter keeps them.
    auction: “bid 3” bids 3, “pass” or Enter passes, and “rest” passes on every card that is left.
    hint: “hint” tells you what the standard bot would do.
    auto: “auto” lets that bot finish this turn or phase for you.
    table: “table” shows every ship and what is on it.
    quit: “quit” ends the game and saves what has been played.
    letters: The first letter of a command is enough, and “q” quits.
  lesson:
    round:
      phases:
        one: A round is {count} hand, then the exchange, the auction and combat.
        other: A round is {count} hands, then the exchange, the auction and combat.
      win:
        at_once: The first to hold {winning_gold} gold wins at once. The exchange counts as one moment.
        in_turn: The first to hold {winning_gold} gold wins at once, even in the middle of the exchange.
        end_of_hand: You win by holding {winning_gold} gold when a hand, the exchange or combat ends.
        end_of_round: You win by holding {winning_gold} gold when a round ends, after combat.
      lead:
        each_round: The player with the lead goes first. The lead passes to the left after each round.
        each_hand: The player with the lead goes first. The lead passes to the left with each new hand.
      gold: Gold comes from sales, catches, tribute and plunder. It also pays for crew and bids.
      attributes: Attack plunders your neighbours. Navigation evades them, and bids first. Fishing lands catches. Having the most of any earns tribute.
    hand:
      deal:
        one: You get {count} card. On your turn, sell, play or discard until you have none.
        other: You get {count} cards. On your turn, sell, play and discard in any order until you have none.
      sell:
        one: Selling {count} card earns 1 gold. Sold cards come back in the auction.
        other: Selling {count} cards earns 1 gold. Sold cards come back in the auction.
      resource:
        cards:
          one: Resources are free to play. You have room for {count} such card.
          other: Resources are free to play. You have room for {count} such cards.
        units:
          one: Resources are free to play. You have room for {count} unit, on a card or as a token.
          other: Resources are free to play. You have room for {count} units, on cards or as tokens.
      upgrade_and_crew: Upgrades cost resources and crew cost gold. Both stay all game.
      catch: A catch needs the level that it shows, and pays gold in the exchange. You have room for {count}.
      hold:
        one: Your hold keeps {count} card for later, but your ship’s passive needs it empty when the round ends.
        other: Your hold keeps {count} cards for later, but your ship’s passive needs it empty when the round ends.
    exchange:
      passives: Ships with an empty hold use their passive. Then other round-end passives act.
      tokens:
        one: Resource cards become tokens. Now, and only now, you may sell each for 1 gold.
        other: Resource cards become tokens. Now, and only now, you may sell any {count} for 1 gold.
      tribute: Catches are cashed. Then the sole leader in each attribute collects {tribute} gold in tribute.
    auction:
      lots: The cards sold this round are offered one by one. Nobody may bid for a catch.
      bidding:
        open: Players bid in order of navigation, round and round, until all but one have passed. Whoever comes earlier need only equal a bid.
        once_around: Each player is asked once, in order of navigation, and the highest bid wins.
      opening: Bids start at {minimum_bid}, or for crew at its cost. You are asked only if you can pay, and can play or stow the card.
      price:
        bid: The winner plays it at once or stows it. For crew played at once, the bid is the whole price; an upgrade still costs its resources.
        bid_plus_cost: The winner plays it at once or stows it. Playing it costs what it shows, on top of the bid.
    combat:
      fights: In order of navigation, each ship attacks each neighbour with less attack, and takes the difference in gold, {max_plunder} at most.
      evasion: A ship evades if its navigation is more than {evasion_factor} × the attacker’s.
