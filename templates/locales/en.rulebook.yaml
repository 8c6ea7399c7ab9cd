# The rulebook's figures, examples, reference and variants. Its prose is in templates/rulebook/.
rulebook:
  title: "{game}: rulebook"
  version: Version {version}
  to_contents: Contents
  notes: Notes
  effects: Effects
  search:
    label: Search for a card or a rule
    hint: Find a card or rule
    nothing: Nothing matches. Try a card’s name, or a single word.
  player: {"1": Ana, "2": Ben, "3": Cleo}
  # For the template's n(number, noun).
  count:
    cards: {one: "{count} card", other: "{count} cards"}
    loot: {one: "{count} loot card", other: "{count} loot cards"}
    hands: {one: "{count} hand", other: "{count} hands"}
    players: {one: "{count} player", other: "{count} players"}
    slots: {one: "{count} slot", other: "{count} slots"}
    worth: "{count} worth {value}"
    resource_slots: {one: "{count} resource slot", other: "{count} resource slots"}
    catch_slots: {one: "{count} catch slot", other: "{count} catch slots"}
    tokens: {one: "{count} resource token", other: "{count} resource tokens"}
    resource: {one: "{count} resource", other: "{count} resources"}
    upgrade: {one: "{count} upgrade", other: "{count} upgrades"}
    catch: {one: "{count} catch", other: "{count} catches"}
    crew: {one: "{count} crew member", other: "{count} crew"}
    ship: {one: "{count} ship", other: "{count} ships"}
  figure:
    mats: Mats
    tokens: Tokens
    lead: Lead marker
    aids: Player aids
    hands: {one: "{count} hand", other: "{count} hands"}
    exchange: Exchange
    auction: Auction
    combat: Combat
    deck: Deck
    discards: Discards
    sales: Sales pile
    bank: Bank
    your_mat: Your mat and ship
    your_cards: Upgrades and crew
    layout: >-
      The deck, the discards, the sales pile and the bank lie in the middle of the table. Your mat,
      your ship and your cards in play lie in front of you.
    seating: >-
      Seats for two, three and four players, numbered clockwise from the lead. With four, players
      who sit opposite are not neighbours.
  example:
    hand: "Example: a turn"
    exchange: "Example: an exchange"
    auction: "Example: an auction"
    combat: "Example: a combat"
  told:
    opening:
      hand: "{player} starts her turn with these cards, no gold and nothing in play."
      hand_with_hold: >-
        {player} has no gold and nothing in play. She takes {hold} from her hold, and starts with these cards.
      exchange: "{player} has the lead. She and {rival} start the exchange as shown; the cards are hers."
      auction: >-
        {player} has the lead, and every hold is empty. Priority runs {order}.
      combat: >-
        {player} has the lead, with {rival} on her left and {third} on her right. They act in this
        order: {order}.
    purse: "{player} has {gold}"
    closing: In the end, {purses}.
    sold: "{player} sells {goods} for {gold}."
    stowed: "{player} stows {card} in the hold."
    discarded: "{player} discards {card}."
    played:
      resource: "{player} plays {card} into a resource slot, at no cost."
      catch: "{player} now has {needs}, so she can play {card}."
      paying: "{player} plays {card}, paying with {paid}."
      free: "{player} plays {card} with nothing more to pay."
      change: "The change comes back in tokens: {tokens}."
      gives: That gives {amounts}.
    fired: The passive of {card} triggers.
    gained: "{player} gains {amounts}."
    lost: "{player} loses {amounts}."
    boosted: "{player} gets {amounts} until combat ends."
    ship_idle: "{player} has a card in the hold, so the passive of {card} does nothing."
    converted: "{player} swaps {card} for tokens: {tokens}."
    cashed: "{player} cashes {card} for {gold}."
    tribute: "{player} leads in {attribute}, and takes {gold} in tribute."
    tribute_tied: They tie in {attributes}, and a tie pays no tribute.
    revealed: They turn over {card}.
    unsold_catch: Nobody may bid for a catch, so the card is discarded.
    unsold: Nobody bids, so the card is discarded.
    bids: "{player} bids {bid}."
    matches: "{player} matches the {bid}, which is enough as she has priority."
    passes: "{player} passes."
    bought: "{player} pays the bank {gold}."
    fight:
      attacks: "{player} attacks {rival}, {attack} against {defence}."
      evades: "{rival} evades: {escape} navigation is more than {factor} × {speed}."
      just_fails_to_evade: >-
        {rival} does not evade: {escape} navigation is exactly {factor} × {speed}, not more.
      plunders: "{player} takes the difference: {gold}."
      capped: The difference is {advantage}, but {player} takes only the most allowed, {gold}.
      other: "{player} takes {gold}, which is all that can be taken from {rival}."
    won: "{player} has enough gold, and wins the game."
  reference:
    gives: Gives {amounts}.
    worth: Worth {amounts}.
    needs: Needs {amounts}.
    cost: Costs {amounts}.
    no_passive: No passive.
    copies: {one: "{count} copy.", other: "{count} copies."}
    copies_by_players: "Copies for 2, 3 and 4 players: {two}, {three} and {four}."
    not_simulated: Text not simulated.
  set:
    added: "Add the {name} expansion: {cards}."
    removed: Leave out the {name} expansion.
  # How a variant differs. `{was}` is the number in the rest of the book.
  setting:
    winning_gold: It takes {count} gold to win, instead of {was}.
    hands_per_round:
      one: A round has {count} hand, instead of {was}.
      other: A round has {count} hands, instead of {was}.
    hand_size:
      one: Each player is dealt {count} card a hand, instead of {was}.
      other: Each player is dealt {count} cards a hand, instead of {was}.
    cards_per_gold:
      one: You sell {count} card for 1 gold, instead of {was}.
      other: You sell {count} cards for 1 gold, instead of {was}.
    resources_per_gold:
      one: In the exchange, you sell {count} resource token for 1 gold, instead of {was}.
      other: In the exchange, you sell {count} resource tokens for 1 gold, instead of {was}.
    evasion_factor: >-
      A defender evades with navigation of more than {count} × the attacker’s, instead of {was} ×.
    resource_slots:
      one: A ship has {count} resource slot, instead of {was}.
      other: A ship has {count} resource slots, instead of {was}.
    catch_slots:
      one: A ship has {count} catch slot, instead of {was}.
      other: A ship has {count} catch slots, instead of {was}.
    hold_size:
      one: A hold has room for {count} card, instead of {was}.
      other: A hold has room for {count} cards, instead of {was}.
    tribute: Each tribute is {count} gold, instead of {was}.
    max_plunder: An attacker takes at most {count} gold in a fight, instead of {was}.
    minimum_bid: Bids for resources and upgrades start at {count} gold, instead of {was}.
    starting_gold: Everyone starts with {count} gold, instead of {was}.
    win_check:
      at_once: You win as soon as you have enough gold, without waiting for a check.
      end_of_hand: >-
        Check for a winner only after everyone’s turn in each hand, after the exchange and after
        combat.
      end_of_round: Check for a winner only after combat.
    exchange_wins:
      together: The whole exchange counts as one moment; look for a winner when it is over.
      in_turn: In the exchange, the first player to have enough gold wins there and then.
    lead_passes:
      each_round: The lead passes to the left only after combat.
      each_hand: The lead passes to the left after every hand but the round’s last, and after combat.
    resource_slots_hold:
      cards: A resource card takes one slot, whatever it gives. Tokens take none.
      units: >-
        Each unit of a resource, on a card or as a token, takes a slot. A card must fit whole, and
        a token that does not fit is lost.
    bidding:
      open: >-
        Bidding goes round and round until all but the standing bidder have passed. A player with
        the higher priority need only match the standing bid.
      once_around: Each player bids or passes once for each card, and the highest bid wins.
    crew_auction_price:
      bid: For crew won at auction and played at once, the bid is the whole price.
      bid_plus_cost: To play crew won at auction, you pay its cost as well as your bid.
