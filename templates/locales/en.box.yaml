# The mats, tokens, aids, tuck box and calibration sheet.
box:
  title: "{title}: mats, tokens and box"
  edition: "{title} · version {version}"
  tagline: Fish, trade and plunder
  pitch: >-
    Fit out your ship and hire the best crew afloat. Haul up sea monsters and sunken treasure,
    outbid your rivals, then run out the guns and take their gold.
  facts: 2–4 players · 20–30 minutes
  goal: "{gold} gold wins."
  variant_goal: "{name}: {gold} gold."
  mat:
    title: Player mats
    player: Player {number}
    added: For the + spaces, use another marker and add them up.
    ship: Its passive works at the end of the round if your hold is empty.
    hold:
      one: "{count} card, face down, kept for later."
      other: Up to {count} cards, face down, kept for later.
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
      one: "Deal {count} card each. In turn from the lead, empty your hand, in any order:"
      other: "Deal {count} cards each. In turn from the lead, empty your hand, in any order:"
    sell:
      one: "{count} card for 1 gold, face down onto the sales pile."
      other: "{count} cards for 1 gold, face down onto the sales pile."
    resource:
      cards:
        one: "resources free (room for {count} card);"
        other: "resources free (room for {count} cards);"
      units:
        one: "resources free (room for {count} unit, tokens included);"
        other: "resources free (room for {count} units, tokens included);"
    upgrade: upgrades for resources or a trade-in;
    catch: catches if you have the level (room for {count});
    crew: crew for gold, if enough are aboard.
    stow:
      one: "{count} card in your hold. It rejoins your hand on your next turn."
      other: up to {count} cards in your hold. They rejoin your hand on your next turn.
    discard: any card, for nothing.
    exchange: 2 · Exchange
    passives: Ship passives (empty hold only), then other round-end passives.
    tokens:
      one: Resource cards become tokens. You may sell {count} token for 1 gold, as often as you can.
      other: Resource cards become tokens. You may sell any {count} for 1 gold, as often as you can.
    cash: Cash every catch.
    tribute: "{tribute} gold to the sole leader in each attribute."
    auction: 3 · Auction
    reveal: Shuffle the sales and reveal them one by one; discard catches.
    bidding:
      open: Bid by Navigation (highest first, ties in turn order), until all but one pass; whoever is earlier in that order need only match.
      once_around: Bid by Navigation (highest first, ties in turn order), once each.
    bids: Bids start at {minimum_bid} (crew, at their cost).
    purchase: Pay, then play or stow the card; bid only if you can. Upgrades still cost resources.
    crew_price:
      bid: For crew played at once, the bid is the price.
      bid_plus_cost: Crew cost their gold on top of the bid.
    combat: 4 · Combat
    fight: >-
      By Navigation, highest first, attack each neighbour with less Attack, left first. Take the
      difference in gold, at most {max_plunder} a fight.
    evade: A defender with more than {evasion_factor} × your Navigation evades.
    end: 5 · New round
    shuffle: Shuffle all loot not in play or in a hold.
    lead_passes:
      each_round: The lead passes left.
      each_hand: The lead passes left, as it does between hands.
    win:
      at_once: reach {winning_gold} gold and you win at once (the exchange is one moment).
      end_of_hand: have {winning_gold} gold after a hand, the exchange or combat.
      end_of_round: have {winning_gold} gold when combat is over.
    tie: "If several do: most gold, then Navigation, then turn order."
  tokens:
    title: Tokens and markers
    note: >-
      Stick this page to card and cut along the straight lines. The small squares mark the tracks
      on the mats, and the ship marks the round. Count gold with tokens or on your mat, as you
      prefer. Fold the lead marker on its dashed line, so that it stands.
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
    rulebook: {name: Rulebook, text: Full pages to read or to print.}
    booklet: {name: Rules booklet, text: "Folds in half. Both sides, flip on the short edge."}
    extras: {name: "Mats, tokens and box", text: "Printer test on pages 1 and 2; the rest on one side."}
  papers: {a4: A4, letter: US Letter}
  guide:
    file: read-me-first
    title: Print, cut and play
    need:
      title: You will need
      text: >-
        A printer, white card of 250–300 g/m² (or the heaviest that it takes), plain paper for the
        rules, a craft knife, a steel ruler, a cutting mat, glue and a stapler.
    choose: "The files come for {papers} paper: print only those that match yours."
    files: In this download
    phone: The rules, for a phone.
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
          tokens; then cut, score, fold and glue the box.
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
