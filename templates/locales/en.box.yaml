# The mats, tokens, aids, tuck box and calibration sheet.
box:
  title: "{title}: mats, tokens and box"
  edition: "{title} · version {version}"
  tagline: Fish, trade and plunder
  pitch: >-
    Fit out your ship and hire the best crew afloat. Haul up sea monsters and sunken treasure,
    outbid your rivals, then run out the guns and take their gold.
  facts: 2–4 players · 20–30 minutes
  die: You also need a six-sided die.
  goal: "{gold} gold wins."
  variant_goal: "{name}: {gold} gold."
  mat:
    title: Player mats
    player: Player {number}
    added: For the + spaces, use another marker and add them up.
    ship: It acts in the exchange if your hold is empty.
    hold:
      one: "{count} card, face down on your ship."
      other: Up to {count} cards, face down on your ship.
    catch:
      one: "{count} card, cashed for gold in the exchange."
      other: Up to {count} cards, cashed for gold in the exchange.
    resource_cards:
      one: "{count} card. Tokens take up no room."
      other: Up to {count} cards. Tokens take up no room.
    resource_units:
      one: "{count} unit, on a card or as a token."
      other: Up to {count} units, on cards or as tokens.
  aid:
    bookmark: Player aids
    title: A round at a glance
    leads: {sell: Sell, play: Play, stow: Stow, discard: Discard, tribute: "Tribute:", win: "Winning:"}
    hands: {one: "1 · Play {count} hand", other: "1 · Play {count} hands"}
    deal:
      one: "Deal {count} card each. In turn, empty your hand:"
      other: "Deal {count} cards each. In turn, empty your hand:"
    sell:
      one: "{count} card for 1 gold."
      other: "{count} cards for 1 gold."
    resource:
      cards:
        one: "resources free (room for {count} card)."
        other: "resources free (room for {count} cards)."
      units:
        one: "resources free (room for {count} unit)."
        other: "resources free (room for {count} units)."
    upgrade: upgrades for resources or a trade-in.
    catch: catches if you have the level (room for {count}).
    crew: crew for gold.
    stow:
      one: "{count} card in your hold, face down."
      other: up to {count} cards in your hold, face down.
    discard: the rest.
    exchange: 2 · Exchange
    passives: Your ship acts if your hold is empty.
    tokens:
      one: Resources become tokens. Sell {count} for 1 gold.
      other: Resources become tokens. Sell {count} for 1 gold.
    cash: Cash your catches.
    tribute: "{tribute} gold to each attribute’s sole leader."
    auction: 3 · Auction
    reveal: Reveal each sold card. Discard catches.
    bidding:
      open: Most navigation bids first, and wins ties.
      once_around: One bid each, most navigation first.
    bids: From {minimum_bid} gold; crew, from their cost.
    purchase: Pay, then play or stow it.
    crew_price:
      bid: ""
      bid_plus_cost: Pay that again to play them.
    combat: 4 · Combat
    fight: Rob each weaker neighbour of the gap in attack, up to {max_plunder} gold. Most navigation goes first.
    evade: Over {evasion_factor} × your navigation evades you.
    end: 5 · New round
    shuffle: Reshuffle the loot.
    lead_passes:
      each_round: The lead passes left.
      each_hand: The lead passes left, as it does between hands.
    win:
      at_once: "{winning_gold} gold, at once."
      in_turn: "{winning_gold} gold, at once, even in mid-exchange."
      end_of_hand: "{winning_gold} gold after a hand, the exchange or combat."
      end_of_round: "{winning_gold} gold after combat."
    tie: "If several: most gold, then navigation."
  playtest:
    title: How did it go?
    note: >-
      Fill in a form after each game, and send it to the designer: each one is a row of
      playtests.csv. Seat 1 is the player who led first. Print this page on plain paper.
    date: Date
    version: Version
    players: Players
    minutes: Minutes
    seat: Seat
    ships: Ships
    gold: Gold
    winner: Winner
    best_card: Best card
    worst_card: Worst card
    notes: Notes
  tokens:
    title: Tokens and markers
    note: >-
      Stick this page to card and cut along the straight lines. The small squares mark the tracks
      on the mats, and the ship marks the round. Count gold with tokens or on your mat, as you
      prefer; if tokens run out, use anything. Fold the lead marker on its dashed line, so that it stands.
    lead: The lead
    round: The round
    hand: Hand
    exchange: Exchange
    auction: Auction
    combat: Combat
  tuck:
    title: Tuck box
    piece: Tuck box, piece {number} of {pieces}
    holds:
      one: For {count} unsleeved card {thickness} mm thick ({size} mm).
      other: For {count} unsleeved cards {thickness} mm thick ({size} mm).
    copies: Make {count} boxes to hold the whole deck.
    fold: Cut the solid lines. Score the dashed ones and fold them with the print outside.
    glue:
      one: Glue the side tab inside the far wall, then the bottom flaps together. The lid tucks in.
      other: >-
        Glue each side tab inside the last wall of the piece before, to make a ring, then the
        bottom flaps together. The lid tucks in.
    tab: Glue here
    contents: {one: "{count} card", other: "{count} cards"}
    too_large: Cards of this size need a box larger than this paper can make.
  calibration:
    title: Test your printer
    note: One sheet of plain paper now can save a stack of card later.
    print:
      title: 1 · Print both sides
      text: >-
        Print pages 1 and 2 of this file on one sheet, at actual size (100%), flipping on the same
        edge as you will for the cards: the long edge, unless they were made for the short one.
        Print the rest of the file on one side only.
    scale:
      title: 2 · Check the scale
      text: >-
        Lay a ruler on the one below. If they differ, the page was resized: turn off “Fit to page”,
        choose the right paper and print again.
    light:
      title: 3 · Hold it to the light
      text: >-
        Turn the sheet over and hold it against a window or a lamp, so that this cross shows
        through. Go on from the other side.
    card: "A card is this size: {size} mm"
    cm: cm
    inches: inches
    back: How far out are the backs?
    back_note: >-
      Look at this side with these words upright, whichever edge the sheet flipped on, and with
      the light behind it. The numbers are millimetres.
    x:
      title: 4 · Read X
      text: >-
        Follow the upright line of the cross. Of the ticks that run up the page, find the one
        that it passes straight through. The number beside that tick is X.
    y:
      title: 5 · Read Y
      text: >-
        Follow the level line of the cross. Of the ticks that run across the page, find the one
        that it passes straight through. The number by that tick is Y.
    type:
      title: If you have musket-print
      text: >-
        Type both numbers as they are printed, with any minus sign. Use the first line if the
        sheet flipped on its long edge, and the second for the short edge.
        They hold for upright card sheets.
    player:
      title: If you have only the PDFs
      text: >-
        Between -2 and 2, just print: the backs have a wide border. Beyond that, look for a duplex
        alignment setting in your printer, and move the back X mm right and Y mm up. Or print on
        one side only and use sleeves.

# The zip's printing guide, and the download page.
download:
  credits:
    author: Game by {author}.
    licence: "Licence: {licence}."
    art:
      all: The illustrations were made by an AI model.
      some: Some of the illustrations were made by an AI model.
    fonts: "Fonts: {fonts}."
  files:
    cards: {name: Cards, text: "Faces and backs. Both sides, flip on the long edge."}
    rulebook: {name: Rulebook, text: "Full pages. Both sides, flip on the long edge."}
    booklet: {name: Rules booklet, text: "Folds in half. Both sides, flip on the short edge."}
    extras: {name: "Mats, tokens and box", text: "Printer test on pages 1 and 2; the rest on one side."}
  papers: {a4: A4, letter: US Letter, a3: A3, legal: US Legal}
  sheets: {one: "{count} sheet", other: "{count} sheets"}
  colour: In colour
  low_ink: {name: Low ink, file: low-ink}
  either: The rulebook and the booklet have the same rules, so print one or the other.
  same_sheets: Faces alone take as many sheets as faces and backs; a one-sided rulebook takes twice as many.
  guide:
    file: read-me-first
    title: Print, cut and play
    need:
      title: You will need
      text: >-
        a printer, white card of 250–300 g/m² (or the heaviest that it takes), plain paper for the
        rules, a craft knife, a steel ruler, a cutting mat, glue and a stapler.
    choose: "The files come for {papers} paper: print only those that match yours."
    files: In this download
    phone: the rules, for a phone.
    steps:
      test:
        title: Test the printer
        text: >-
          Always print at actual size (100%), never “Fit to page”. Pages 1 and 2 of the extras, on one
          sheet, check the scale and how well the two sides line up.
      print:
        title: Print the cards
        text: >-
          Print on both sides, flipping on the long edge. Odd pages are faces and even pages are
          their backs. Try one sheet first.
      by_hand:
        title: No duplex printer?
        text: >-
          Print the odd pages, turn the sheets over sideways and print the even ones; try one sheet
          to learn how they feed. Or print faces only, and slip each into an opaque sleeve with a
          spare playing card.
      cut:
        title: Cut them out
        text: >-
          Cut face up, with knife and ruler, from mark to mark. Neighbours share a cut. Stop short
          of the paper’s edge, so that the marks stay until the end.
      booklet:
        title: Fold the rules
        text: >-
          Print the booklet on both sides, flipping on the short edge. Keep the sheets in order,
          fold them in half and staple the fold. Without duplex, print the rulebook instead.
      box:
        title: Make the rest
        text: >-
          Print the extras from page 3, on card, one side only. Mats need no cutting. Cut out the aids and
          tokens; then cut, score, fold and glue the box. The last page is for playtesters.
  page:
    kind: A print-and-play card game
    languages: Language
    get: Download the game
    read: Read the rules
    size_kb: "{size} kB"
    size_mb: "{size} MB"
    how:
      title: First to {gold} gold rules the waves
      loot:
        title: Share the loot
        text: Every card is a choice. Play it to build your ship, or sell it for gold right now.
      exchange:
        title: Cash in
        text: Turn your catch into coin, and claim tribute wherever you outdo the whole table.
      auction:
        title: Bid for the rest
        text: What you sold comes back at auction, where a rival may snap it up.
      combat:
        title: Open fire
        text: Outgun your neighbours and take their gold, unless they outsail you first.
    loot: {one: "{count} card of loot", other: "{count} cards of loot"}
    ships: Choose your ship
    files: Everything you need to print
    files_note: The zip has all of these, and a page on how to print, cut and assemble them.
    report: See the balance report, from games played by bots
