# The playtest report.
report:
  title: Playtest report
  lead:
    one: Bots played {games} game for each player count, with seed {seed}. People may play otherwise.
    other: >-
      Bots played {games} games for each player count, with seed {seed}, and a referee checked
      every one. People may play otherwise. Each estimate comes with its 95% interval.
  reading: >-
    A bar is the estimate, and the whisker its 95% interval. The dashed line is a fair share: one
    win in two, three or four.
  interval: "{low} to {high}"
  players: "{counts} players"
  scope: Figures for
  all: all player counts
  top: Contents
  seat: Seat {seat}
  length: {one: "{count} round", other: "{count} rounds"}
  limits:
    least: at least {least}
    most: at most {most}
    least_most: "{least} to {most}"
    none: never
  contents:
    findings: Findings
    glance: At a glance
    targets: Targets
    wins: Who wins
    pace: Length and pace
    gold: Gold
    clashes: Auctions and combat
    cards: Cards
    coverage: Coverage
  levels:
    missed: Missed
    unsure: Looks missed
    too_close: Too close to tell
    met: Met
    concern: Worth a look
    too_few: Play more
    well: Nothing to mend
  findings:
    missed: "Target: {limits}."
    unsure: "Target: {limits}. Among so many figures, this one may be chance: more games will tell."
    also: "Also: {cases}."
    case: "{name} ({players})"
    also_with: Also with {players}.
    more: and {count} more
    advice: What to try
    too_close:
      title: Some targets are not settled
      text: "Too close to tell, until more games are played: {cases}."
    too_few:
      title: Too few games to tell
      text:
        one: With {count} game for each player count, nothing can show. Play {enough} or more (--games).
        other: >-
          With {count} games for each player count, only a gross fault can show. Play {enough} or
          more (--games).
    well:
      title: The figures look sound
      met: Every target is met, and no other figure stands out.
      usual: >-
        No seat, ship, strategy or card stands out by more than chance explains. For a stricter
        test, state targets in cards.yaml.
    note: >-
      The findings allow for the number of figures: chance alone calls a target missed, or a figure
      worth a look, in at most one report in twenty.
  # For each: the target's name, the heading when it is missed, its worst case, and a remedy.
  topics:
    seat_gap:
      target: Fair seats
      title: The seats are not fair
      text: With {players}, {name} wins {value} of the games ({interval}), where {fair} is fair.
      advice: >-
        Whoever moves first in the last hand gets to the goal first. Let more gold arrive at the
        exchange, which is one moment for all, or compare another lead_passes or win_check.
    ship_gap:
      target: Fair ships
      title: The ships are not even
      text: With {players}, {name} wins {value} of its games ({interval}), where {fair} is fair.
      advice: Change that ship's passive by one step, or the price of the cards that it favours.
    max_seller:
      target: Selling everything loses
      title: Selling is too good
      text: With {players}, a bot that only sells wins {value} of its games ({interval}).
      advice: >-
        A card that is played has to earn more than it sells for. Make crew cheaper, or catches
        richer.
    min_specialist:
      target: Every speciality can win
      title: A speciality falls behind
      text: >-
        With {players}, the {name} specialist wins only {value} of its games ({interval}), where
        {fair} is fair.
      advice: Make that attribute cheaper, or give it more cards that reward it.
    specialist_gap:
      target: Even specialities
      title: The specialities are not even
      text: With {players}, the gap in wins, {name}, is {value} points ({interval}).
      advice: Make the stronger attribute dearer, or the weaker one cheaper.
    max_first_round_wins:
      target: Few wins in round 1
      title: Games end too soon
      text: With {players}, {value} of the games ({interval}) are won in round 1.
      advice: Lower the richest catches, or raise the levels that they need.
    min_comebacks:
      target: Room for comebacks
      title: Comebacks are rare
      text: >-
        With {players}, only {value} of the games ({interval}) go to someone who was behind in gold
        after round 1.
      advice: Add cards that pay off in later rounds, or passives that help whoever is behind.
    min_played:
      target: Every card gets played
      title: A card is hardly played
      text: With {players}, {name} is played {value} of the times that it is dealt ({interval}).
      advice: Lower what it costs or needs, or raise what it gives.
    max_strength:
      target: No card decides the game
      title: A card weighs too much
      text: >-
        With {players}, being dealt {name} moves the chance of winning by {value} points
        ({interval}).
      advice: If it helps too much, raise what it costs or needs. If it hurts, lower that.
    min_mechanics:
      target: Every mechanic comes up
      title: A mechanic seldom comes up
      text: With {players}, “{name}” comes up in {value} of the games ({interval}).
      advice: Add copies of the cards that lead to it, or make them cheaper.
    max_short_deals:
      target: Enough loot to deal
      title: The loot runs out
      text: With {players}, short hands are dealt in {value} of the games ({interval}).
      advice: Add copies, marked for that many players.
    dominant:
      title: One strategy dominates
      text: >-
        With {players}, the strategy “{name}” wins {value} of its games against standard bots
        ({interval}), where {fair} is fair.
      advice: Raise the price of what that strategy relies on.
    unused_rule:
      title: A rule never comes up
      text: With {players}, “{name}” did not come up in any game.
      advice: Add cards that call for it, or players will learn a rule that they never use.
  warnings:
    level: Warning
    unknown: Other warnings
    codes:
      outclassed: A card is worse than another in every way
      impossible-trade-in: A trade-in can never happen
      pointless-trade-in: A trade-in never pays
      never-played: A card is never played
      never-fired: A passive never fires
      short-deals: Some deals are short
      low-resolution: A picture will print blurred
      art-left-out: Part of a picture is left out
  glance:
    source: "Top source of gold: {source}"
    minutes: Minutes at the table (an estimate)
    note: >-
      The cards at the ends of the table, over all player counts. Where intervals overlap, the order
      may be chance.
    strongest: Highest strength
    weakest: Lowest strength
    least_played: Played least
    strength: points on the chance of winning
    played: of the times that it is dealt
  targets:
    note: >-
      A target is met or missed only where the whole 95% interval says so. Each cell shows its worst
      case.
    target: Target
    wanted: "target: {limits}"
  sections:
    seats:
      title: By seat
      note: Seat 0 is the first lead, and the others follow in turn order.
    ships:
      title: By ship
      note: The share of its games that each ship wins. Ships are dealt at random.
    strategies:
      title: By strategy
      note: >-
        One bot with a fixed plan among standard bots, taking each seat in turn. Games for each:
        {games}.
    rounds:
      title: Rounds
      note: The share of games of each of the commonest lengths, then the mean.
    endings:
      title: Where games end
      note: The phase in which the winner reaches {gold} gold and wins.
    comebacks:
      title: Comebacks
      note: A comeback is a game won by someone who was behind in gold after round 1.
    minutes:
      title: Minutes at the table
      note: >-
        The bots' moves, at the guessed times below. Nobody was timed, and the interval covers only
        the luck of the games, not the guesses.
    gold:
      title: Where gold comes from
      note: What a player earns in a game, before spending or being plundered.
    course:
      title: Gold over time
      note: >-
        Mean gold after each hand (1, 2, …), exchange (E), auction (A) and combat (C), in the games
        that got as far. The band is the 95% interval.
    auction:
      title: Auctions
      note: Means over all the auctions held.
    combat:
      title: Combat
      note: A combat closes each round, and has a fight wherever neighbours differ in attack.
    mechanics:
      title: Mechanics
      note: The share of games in which each comes up.
  figures:
    rounds: Rounds a game
    first_round_wins: Won in round 1
    comebacks: Comebacks
    seconds: Minutes
  strategies:
    attack: Attack
    navigation: Navigation
    fishing: Fishing
    seller: Sell everything
    cash-in: Build, then cash in
    hold: Always stow
    search: Look ahead
  endings: {hand: In a hand, exchange: Exchange, auction: Auction, combat: Combat}
  sources:
    sales: Cards sold
    resources: Resources sold
    catches: Catches
    tribute: Tribute
    plunder: Plunder
    passives: Passives
  auction:
    lots: Cards revealed
    purchases: Cards bought
    price: Gold paid for each
  combat:
    combats: Combats a game
    fights: Fights a game
    evasions: Evasions a game
    gold: Gold a fight, if not evaded
  assumptions:
    setup: "{seconds} s to set up"
    deal: "{seconds} s to deal a hand"
    turn: "{seconds} s a turn"
    exchange_each: "{seconds} s a player in the exchange"
    lot: "{seconds} s a card at auction"
    bid: "{seconds} s a bid"
    fight: "{seconds} s a fight"
    shuffle: "{seconds} s a shuffle"
  course:
    winner: The winner
    others: The others
    fair: "{gold} gold to win"
    round: R{round}
    figures: The figures
    games: "games: {games}"
    initials: {hand: "{hand}", exchange: E, auction: A, combat: C}
    steps:
      hand: R{round}, hand {hand}
      exchange: R{round}, exchange
      auction: R{round}, auction
      combat: R{round}, combat
  cards:
    note: >-
      Strength is the points that being dealt a card adds to the chance of winning, against being
      dealt another at the same moment. The deal is random, so this is the card's own doing. Played
      is the share of the times dealt that it was played. Press a heading to sort, or a card to read
      it.
    card: Card
    type: Type
    strength: Strength
    played: Played
    dealt: Dealt
  coverage:
    title: Rules, cards and passives
    note: >-
      How many times each came up in the games of standard and of random bots: {games} for each
      player count. A standing passive counts when it is played. A dash marks a card that is not in
      that game.
    rules: Rules
    cards: Cards played
    passives: Passives fired
    players: Players
    never: never
  rules:
    setup: Set-up
    deal: Deal
    empty-deck: Empty deck
    turn: Turn
    sell: Selling cards
    discard: Discarding
    hold: The hold
    resource: Playing a resource
    upgrade: Playing an upgrade
    trade-in: Trade-in
    catch: Playing a catch
    crew: Hiring crew
    passive: Card passive
    ship-passive: Ship passive
    tokens: Resources to tokens
    sell-resources: Selling resources
    cash-catch: Cashing a catch
    tribute: Tribute
    auction: Auction
    bid: Bid
    purchase: Auction purchase
    combat: Fight
    plunder: Plunder
    evasion: Evasion
    new-round: New round
    win: Win

# The comparison of two decks.
compare:
  title: What the edit did
  lead: >-
    Bots played both decks on the same seeds (seed {seed}). Games for each player count: {games},
    and {strategy_games} more for each strategy.
  reading: >-
    The intervals hold all at once: the chance that any change here is claimed falsely is at most
    5%. “No clear change” does not mean none: the interval shows how large one could still be.
    Changes in a rate are in points.
  edits: The edits
  results: Clear changes
  everything: Every figure
  none: No clear change in any of the {figures} figures.
  some: A clear change in {count} of the {figures} figures. No clear change in the rest.
  too_few: "Figures with too few games to tell: {count}. Play more (--games)."
  verdicts: {up: Up, down: Down, same: No clear change, clear: "* Clear change"}
  endless: too few games
  columns: {figure: Figure, old: Old, new: New, change: Change, interval: Interval}
  all_counts: All player counts
  groups:
    game: The game
    seat: Wins by seat
    ship: Wins by ship
    strategy: Wins by strategy
    mechanic: Games with each mechanic
    strength: Card strength
    played: Played, of the times dealt
  labels:
    seat: "{name}: wins"
    ship: "{name}: wins"
    strategy: "Strategy “{name}”: wins"
    mechanic: "Games with “{name}”"
    strength: "{name}: strength"
    played: "{name}: played"
  cards_note: >-
    Strength is the points that being dealt a card adds to the chance of winning. Only the cards in
    both decks are compared.
  changes:
    same: The two decks have the same cards, ships and rules.
    reordered: The cards or ships are in another order, so the same seed deals them differently.
    rules: Rules
    added: added
    removed: removed
    changed: changed
    nothing: none
    copies: "{copies} with {players}"
  fields:
    type: Type
    gives: Gives
    cost: Cost
    needs: Needs
    trade_in: Trade-in
    passive: Passive
    copies: Copies
    name: Name
    flavour: Flavour
    art: Picture
