# A game told move by move. `{who}` is a player, named after their ship.
story:
  deck_changed: The deck has changed since this game. It is told with the cards and rules that it had then.
  tie_break: When several get there at once, the most Gold wins; then the most Navigation; then turn order.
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
      hold: "From the hold: {cards}."
    chose:
      bid: "{who} bids {gold}."
      pass: {one: "{who} passes.", other: "{who} pass."}
      keep: "{who} keeps its tokens."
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
    fired:
      ship: "{who}’s passive: {outcomes}."
      card: "{card}, aboard {who}: {outcomes}."
      clause: "{who} {does}"
      nothing: it has no effect this time
    gained: gains {what}
    lost: loses {what}
    boosted: gets {what} until combat ends
    exchange_began:
      title: Exchange
      hold_in_use: "{who}’s hold is not empty, so its passive does not act."
    converted: "{who} turns {card} into tokens: {tokens}."
    resources_sold: "{who} sells {tokens} for {gold}."
    cashed: "{who} cashes {card} for {gold}."
    tribute_paid: "{who} collects {gold} in tribute for the most {attribute} ({level} against {next})."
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
      some: "{who} attacks {rival} (Attack {level} against {rival_level}) and takes {gold}."
      nothing: "{who} attacks {rival} (Attack {level} against {rival_level}) but takes nothing."
      more: It demands {count} more thanks to {cards}.
      most: A fight yields {most} at most.
      less: The loss is cut by {count} thanks to {cards}.
      emptied: That is all that {rival} had.
      penniless: "{rival} has no Gold."
    evaded: "{rival} evades {who}’s attack: its Navigation of {rival_level} is more than {factor} × {level}."
    tally:
      ship: Standings
      tokens: Tokens
      you: "{who} (you)"
      no_tribute: "No tribute for {attributes}: a tie pays nobody."
      no_fights: "No fights: nobody has more Attack than a neighbour."
    won: "{who} reaches {gold} and wins, in round {round}!"
    cut_off: Nobody has won after {count} rounds, so the game is cut off.

# A game against bots in the terminal.
play:
  welcome: Welcome aboard {title}! Each ship has a passive of its own.
  go_on: "[Enter to go on]"
  purse: "{who} (you) · Gold {gold}/{goal} · Attack {attack} · Navigation {navigation} · Fishing {fishing}"
  piles: Round {round} · lead {who} · deck {pile} · sales {sales} · discards {discards}
  hint: "The standard bot would choose: {action}."
  you_won: You win. Well sailed!
  you_lost: Better winds next time.
  saved: "The game is saved. To go over it with every card face up:"
  cargo:
    resources: "Resources: {what}."
    tokens: "Tokens: {what}."
    catches: "Catches: {what}."
    hold: "Hold: {what}."
  card:
    cost: costs {cost}
    needs: needs {needs}
  obstacle:
    sentence: "You cannot play it now: {reasons}."
    level: it needs {needs} (you have {has})
    lacks: you are {what} short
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
  ask:
    card: Type a card’s number, or a command such as “sell 1 2” or “p 3”.
    what: What will you do with {what}? Enter goes back.
    bought: You have bought {what}. What will you do with it?
    sell: Which will you sell ({count} of {of})? Enter goes back.
    bid: How much, from {least} to {most}? Enter goes back.
  wrong:
    command: That is not a command here. Type ? for help.
    number: Type a number from 1 to {most}, or ? for help.
    sale: {one: "A sale takes exactly {count} card.", other: "A sale takes exactly {count} cards."}
    one_card: Name one card at a time.
    hold: There is no room in your hold.
    bid: You can bid from {least} to {most}.
  # What the player types: the word that is shown, then any others. A first letter is enough, so
  # words that are on offer together should start differently. Those of `quit` must be typed whole.
  command:
    play: play
    sell: sell
    stow: keep stow
    discard: discard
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
        at_once: The first to hold {winning_gold} Gold wins at once. The exchange counts as one moment.
        end_of_hand: You win by holding {winning_gold} Gold when a hand, the exchange or combat ends.
        end_of_round: You win by holding {winning_gold} Gold when a round ends, after combat.
      lead:
        each_round: The lead plays first, and passes to the left after each round.
        each_hand: The lead plays first, and passes to the left with each new hand.
      gold: Gold comes from sales, catches, tribute and plunder. It also pays for crew and bids.
      attributes: Attack plunders your neighbours. Navigation evades them, and bids first. Fishing lands catches. Having the most of any earns tribute.
    hand:
      deal:
        one: You get {count} card. On your turn, sell, play or discard until you have none.
        other: You get {count} cards. On your turn, sell, play and discard in any order until you have none.
      sell:
        one: Selling {count} card earns 1 Gold. Sold cards come back in the auction.
        other: Selling {count} cards earns 1 Gold. Sold cards come back in the auction.
      resource:
        cards:
          one: Resources are free to play. You have room for {count} such card.
          other: Resources are free to play. You have room for {count} such cards.
        units:
          one: Resources are free to play. You have room for {count} unit, on a card or as a token.
          other: Resources are free to play. You have room for {count} units, on cards or as tokens.
      upgrade_and_crew: Upgrades cost resources and crew cost Gold. Both stay all game.
      catch: A catch needs the level that it shows, and pays Gold in the exchange. You have room for {count}.
      hold:
        one: Your hold keeps {count} card for later, but your ship’s passive needs it empty when the round ends.
        other: Your hold keeps {count} cards for later, but your ship’s passive needs it empty when the round ends.
    exchange:
      passives: Ships with an empty hold use their passive. Then other round-end passives act.
      tokens:
        one: Resource cards become tokens. Now, and only now, you may sell each for 1 Gold.
        other: Resource cards become tokens. Now, and only now, you may sell any {count} for 1 Gold.
      tribute: Catches are cashed. Then the sole leader in each attribute collects {tribute} Gold in tribute.
    auction:
      lots: The cards sold this round are offered one by one. Nobody may bid for a catch.
      bidding:
        open: Players bid in order of Navigation, round and round, until all but one have passed. Whoever comes earlier need only equal a bid.
        once_around: Each player is asked once, in order of Navigation, and the highest bid wins.
      opening: Bids start at {minimum_bid}, or for crew at its cost. You are asked only if you can pay, and can play or stow the card.
      price:
        bid: The winner plays it at once or stows it. For crew played at once, the bid is the whole price; an upgrade still costs its resources.
        bid_plus_cost: The winner plays it at once or stows it. Playing it costs what it shows, on top of the bid.
    combat:
      fights: In order of Navigation, each ship attacks each neighbour with less Attack, and takes the difference in Gold, {max_plunder} at most.
      evasion: A ship evades if its Navigation is more than {evasion_factor} × the attacker’s.
