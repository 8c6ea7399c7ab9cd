# Musket: the one database. docs/file-format.md explains every key.
format: 1

game:
  title: Musket
  version: "2.0"
  languages: [es, en]

rules:
  # The author's numbers.
  winning_gold: 10
  hands_per_round: 3
  hand_size: 4
  cards_per_gold: 2
  resources_per_gold: 3
  evasion_factor: 2
  resource_slots: 3
  catch_slots: 1
  hold_size: 1
  tribute: 1
  max_plunder: 3
  # Rulings, where the author's text is open. docs/rules.md gives the other readings.
  win_check: at_once
  exchange_wins: together
  lead_passes: each_round
  resource_slots_hold: cards
  bidding: open
  crew_auction_price: bid
  minimum_bid: 1
  starting_gold: 0

variants:
  long-voyage:
    name: {es: Travesía larga, en: Long voyage}
    rules: {winning_gold: 15}
    targets: {seat_gap: 0.05, ship_gap: 0.05}

# What balanced means, for `playtest` and `tune`. Rates run from 0 to 1.
targets:
  seat_gap: 0.03
  ship_gap: 0.02
  max_seller: 0.333
  min_specialist: 0.75
  specialist_gap: 0.06
  max_first_round_wins: 0.01
  min_comebacks: 0.25
  min_played: 0.05
  max_strength: 0.1
  min_mechanics: 0.2
  max_short_deals: 0
  min_combat_income: 0.15
  max_bloodless: 0.15
  max_catch_decided: 0.25
  min_lots_bought: 0.55

resources:
  wood: {es: Madera, en: Wood}
  iron: {es: Hierro, en: Iron}
  rope: {es: Cabo, en: Rope}

ships:
  - id: sloop
    name: {es: Balandra, en: Sloop}
    art: ships/sloop.svg
    passive: {bonus: {navigation: 3}}
    flavour:
      es: Cuando la ves venir, ya se ha ido.
      en: By the time you sight her, she is gone.

  - id: galleon
    name: {es: Galeón, en: Galleon}
    art: ships/galleon.svg
    passive: {if: {crew: 3}, gain: {gold: 1}}
    flavour:
      es: Lento como un obispo, e igual de rico.
      en: Slow as a bishop, and twice as rich.

  - id: frigate
    name: {es: Fragata, en: Frigate}
    art: ships/frigate.svg
    gives: {attack: 1}
    passive: {gain: {any: 1}}
    flavour:
      es: Saluda siempre por el costado.
      en: She pays her respects side-on.

  - id: galley
    name: {es: Galera, en: Galley}
    art: ships/galley.svg
    passive: {if: behind, take: {gold: 1}, from: left}
    flavour:
      es: A falta de viento, buenos son remos.
      en: No wind? No excuses.

  - id: junk
    name: {es: Junco, en: Junk}
    art: ships/junk.svg
    passive: {gain: {iron: 1, rope: 1}}
    flavour:
      es: Compra en un puerto y vende en cien.
      en: Buys in one port, sells in a hundred.

  - id: whaler
    name: {es: Ballenero, en: Whaler}
    art: ships/whaler.svg
    passive: {bonus: {fishing: 1}, gain: {rope: 2}}
    flavour:
      es: Se huele antes de que se aviste.
      en: You smell her before you see her.

cards:
  # Resources
  - id: timber
    type: resource
    name: {es: Tablones, en: Timber}
    art: resources/timber.svg
    gives: {wood: 2}
    copies: {2: 2, 3: 3}
    flavour:
      es: Buen roble, y casi sin carcoma.
      en: Good oak, and hardly any worm.

  - id: iron-ingots
    type: resource
    name: {es: Lingotes de hierro, en: Iron ingots}
    art: resources/iron-ingots.svg
    gives: {iron: 2}
    copies: {2: 2, 3: 2}
    flavour:
      es: Hoy lastre, mañana cañón.
      en: Ballast today, cannon tomorrow.

  - id: coil-of-rope
    type: resource
    name: {es: Rollo de cabo, en: Coil of rope}
    art: resources/coil-of-rope.svg
    gives: {rope: 2}
    copies: {2: 2, 3: 1, 4: 1}
    flavour:
      es: A bordo no se dice «cuerda».
      en: Money for old rope.

  - id: wreckage
    type: resource
    name: {es: Restos de naufragio, en: Wreckage}
    art: resources/wreckage.svg
    gives: {wood: 1, rope: 1}
    copies: {2: 1, 3: 3}
    flavour:
      es: No hay mal que por bien no venga.
      en: It’s an ill wind that sinks nobody else.

  - id: lost-anchor
    type: resource
    name: {es: Ancla perdida, en: Lost anchor}
    art: resources/lost-anchor.svg
    gives: {iron: 1, rope: 1}
    copies: {2: 2, 3: 1}
    flavour:
      es: Agarró de maravilla. El nudo, no.
      en: The anchor held. The knot did not.

  - id: keg-of-nails
    type: resource
    name: {es: Barril de clavos, en: Keg of nails}
    art: resources/keg-of-nails.svg
    gives: {wood: 1, iron: 1}
    copies: {2: 1, 3: 2, 4: 1}
    flavour:
      es: Todos ardiendo, por si hay que agarrarse.
      en: All that stands between a ship and a raft.

  # Upgrades
  - id: swivel-gun
    type: upgrade
    name: {es: Pedrero, en: Swivel gun}
    art: upgrades/swivel-gun.svg
    gives: {attack: 2}
    cost: {iron: 1}
    copies: {2: 2, 3: 1}
    flavour:
      es: Pequeño, pero matón.
      en: Small, rude and easily turned.

  - id: long-gun
    type: upgrade
    name: {es: Cañón largo, en: Long gun}
    art: upgrades/long-gun.svg
    gives: {attack: 4}
    cost: {iron: 2}
    trade_in: {card: swivel-gun}
    passive: {when: attacking, once: round, gain: {gold: 1}}
    copies: 2
    flavour:
      es: Para discutir desde lejos.
      en: For arguments at a distance.

  - id: broadside
    type: upgrade
    name: {es: Andanada, en: Broadside}
    art: upgrades/broadside.svg
    gives: {attack: 6}
    cost: {wood: 1, iron: 2}
    trade_in: {card: long-gun, cost: {wood: 1}}
    passive: {when: attacking, once: round, gain: {gold: 1}}
    copies: 1
    flavour:
      es: Doce razones, todas a la vez.
      en: Twelve opinions, all at once.

  - id: musket-rack
    type: upgrade
    name: {es: Armero de mosquetes, en: Musket rack}
    art: upgrades/musket-rack.svg
    gives: {attack: 1}
    cost: {wood: 1}
    passive: {when: attacked, gain: {gold: 2}}
    copies: 1
    flavour:
      es: Uno de cada tres hasta dispara.
      en: One in three even fires.

  - id: grappling-hooks
    type: upgrade
    name: {es: Garfios de abordaje, en: Grappling hooks}
    art: upgrades/grappling-hooks.svg
    gives: {attack: 2}
    cost: {rope: 1}
    passive: {cannot: be_evaded}
    copies: {4: 1}
    flavour:
      es: El roce hace el cariño.
      en: For bringing people together.

  - id: powder-keg
    type: upgrade
    name: {es: Barril de pólvora, en: Powder keg}
    art: upgrades/powder-keg.svg
    gives: {attack: 1}
    cost: {wood: 1}
    passive: {when: combat_start, may: true, discard: this, bonus: {attack: 4}}
    copies: {4: 1}
    flavour:
      es: Mecha corta, despedida breve.
      en: Short fuse, short goodbyes.

  - id: black-flag
    type: upgrade
    name: {es: Bandera negra, en: Black flag}
    art: upgrades/black-flag.svg
    gives: {attack: 1}
    cost: {rope: 1}
    passive: {when: combat_start, if: {at_most: {gold: 2}}, gain: {gold: 2}}
    copies: 2
    flavour:
      es: El que avisa no es traidor.
      en: It saves on introductions.

  - id: compass
    type: upgrade
    name: {es: Brújula, en: Compass}
    art: upgrades/compass.svg
    gives: {navigation: 3}
    cost: {wood: 1}
    copies: 2
    flavour:
      es: La única a bordo que no pierde el norte.
      en: The only one aboard who sticks to the point.

  - id: sextant
    type: upgrade
    name: {es: Sextante, en: Sextant}
    art: upgrades/sextant.svg
    gives: {navigation: 5}
    cost: {wood: 1, iron: 1}
    trade_in: {card: compass}
    copies: 1
    flavour:
      es: Baja las estrellas hasta el horizonte.
      en: Brings the stars down to sea level.

  - id: full-sail
    type: upgrade
    name: {es: A todo trapo, en: Full sail}
    art: upgrades/full-sail.svg
    gives: {navigation: 8}
    cost: {wood: 1, rope: 2}
    trade_in: {card: sextant, cost: {rope: 1}}
    copies: {3: 1}
    flavour:
      es: Que aguante cada palo su vela.
      en: Every stitch, and the cook’s apron.

  - id: smoke-screen
    type: upgrade
    name: {es: Cortina de humo, en: Smoke screen}
    art: upgrades/smoke-screen.svg
    gives: {navigation: 3}
    cost: {wood: 1}
    passive: {fight: {escape: 4}}
    copies: {3: 1}
    flavour:
      es: Si te he visto, no me acuerdo.
      en: Now you see us.

  - id: stern-chaser
    type: upgrade
    name: {es: Cañón de popa, en: Stern chaser}
    art: upgrades/stern-chaser.svg
    gives: {navigation: 2}
    cost: {iron: 1}
    passive: {when: evading, gain: {gold: 2}}
    copies: {3: 1}
    flavour:
      es: Para tener la última palabra.
      en: For having the last word.

  - id: hook-and-line
    type: upgrade
    name: {es: Sedal y anzuelo, en: Hook and line}
    art: upgrades/hook-and-line.svg
    gives: {fishing: 3}
    cost: {rope: 1}
    copies: {2: 1, 3: 1}
    flavour:
      es: Por la boca muere el pez.
      en: Sinker sold separately.

  - id: drift-net
    type: upgrade
    name: {es: Red de deriva, en: Drift net}
    art: upgrades/drift-net.svg
    gives: {fishing: 5}
    cost: {rope: 2}
    trade_in: {card: hook-and-line}
    copies: 1
    flavour:
      es: Mil agujeros muy bien atados.
      en: A thousand holes, neatly tied together.

  - id: harpoon
    type: upgrade
    name: {es: Arpón, en: Harpoon}
    art: upgrades/harpoon.svg
    gives: {attack: 2, fishing: 7}
    cost: {iron: 1, rope: 2}
    trade_in: {card: drift-net, cost: {iron: 1}}
    copies: {4: 1}
    flavour:
      es: Lo difícil viene después de acertar.
      en: Hitting it is the easy part.

  - id: strongbox
    type: upgrade
    name: {es: Caja de caudales, en: Strongbox}
    art: upgrades/strongbox.svg
    cost: {iron: 1}
    passive: {when: round_end, gain: {gold: 1}}
    copies: {4: 1}
    flavour:
      es: Tres llaves, y ninguna aparece.
      en: Three keys, all mislaid.

  - id: salting-barrel
    type: upgrade
    name: {es: Barril de salazón, en: Salting barrel}
    art: upgrades/salting-barrel.svg
    gives: {fishing: 1}
    cost: {wood: 1}
    passive: {slots: {catch: 1}}
    copies: {3: 1}
    flavour:
      es: Lo que no mata, se sala.
      en: Keeps for years. Tastes like it.

  - id: figurehead
    type: upgrade
    name: {es: Mascarón de proa, en: Figurehead}
    art: upgrades/figurehead.svg
    gives: {navigation: 2}
    cost: {wood: 1}
    passive: {when: round_start, if: poorest, gain: {gold: 3}}
    copies: 1
    flavour:
      es: Siempre llega la primera.
      en: First into every port.

  # Catches
  - id: sardines
    type: catch
    name: {es: Banco de sardinas, en: Sardine shoal}
    art: catches/sardines.svg
    gives: {gold: 1}
    needs: {fishing: 1}
    copies: {2: 2, 3: 2, 4: 1}
    flavour:
      es: Cada cual arrima el ascua a la suya.
      en: Small change, with fins.

  - id: octopus
    type: catch
    name: {es: Pulpo, en: Octopus}
    art: catches/octopus.svg
    gives: {gold: 2}
    needs: {fishing: 3}
    copies: {2: 2, 3: 1, 4: 1}
    flavour:
      es: Ocho brazos, y todos largos.
      en: Eight arms, all of them in your pockets.

  - id: lobster
    type: catch
    name: {es: Bogavante, en: Lobster}
    art: catches/lobster.svg
    gives: {gold: 2}
    needs: {navigation: 2, fishing: 2}
    copies: {2: 2, 3: 2}
    flavour:
      es: Cuéntate los dedos al terminar.
      en: Count your fingers afterwards.

  - id: tuna
    type: catch
    name: {es: Atún rojo, en: Bluefin tuna}
    art: catches/tuna.svg
    gives: {gold: 3}
    needs: {fishing: 5}
    copies: {2: 2, 3: 2}
    flavour:
      es: Por atún, y a ver al duque.
      en: It will never fit in the tin.

  - id: swordfish
    type: catch
    name: {es: Pez espada, en: Swordfish}
    art: catches/swordfish.svg
    gives: {gold: 3}
    needs: {attack: 3, fishing: 3}
    copies: {2: 1, 3: 2}
    flavour:
      es: Invicto en duelo, hasta hoy.
      en: Unbeaten in a duel, until today.

  - id: hammerhead
    type: catch
    name: {es: Pez martillo, en: Hammerhead}
    art: catches/hammerhead.svg
    gives: {gold: 3}
    needs: {attack: 4, fishing: 2}
    copies: {3: 1}
    flavour:
      es: Para él, todo son clavos.
      en: To him, everything looks like a nail.

  - id: giant-pearl
    type: catch
    name: {es: Perla gigante, en: Giant pearl}
    art: catches/giant-pearl.svg
    gives: {gold: 4}
    needs: {navigation: 4, fishing: 5}
    copies: 1
    flavour:
      es: Cien años de aburrirse como una ostra.
      en: A century of mild irritation.

  - id: white-whale
    type: catch
    name: {es: Ballena blanca, en: White whale}
    art: catches/white-whale.svg
    gives: {gold: 5}
    needs: {fishing: 8}
    copies: 1
    flavour:
      es: No te lo tomes como algo personal.
      en: Try not to take it personally.

  - id: kraken
    type: catch
    name: {es: Kraken, en: Kraken}
    art: catches/kraken.svg
    gives: {gold: 6}
    needs: {attack: 5, fishing: 7}
    copies: 1
    flavour:
      es: Habrá ración para toda la costa.
      en: There will be leftovers.

  - id: message-in-a-bottle
    type: catch
    name: {es: Mensaje en botella, en: Message in a bottle}
    art: catches/message-in-a-bottle.svg
    gives: {gold: 2}
    needs: {navigation: 3}
    copies: {2: 1, 3: 3}
    flavour:
      es: «Socorro. Se gratificará».
      en: “Send help. Reward offered.”

  - id: ships-bell
    type: catch
    name: {es: Campana perdida, en: Lost bell}
    art: catches/ships-bell.svg
    gives: {gold: 3}
    needs: {navigation: 5}
    copies: {2: 1, 3: 1}
    flavour:
      es: Aún da la hora con la marea.
      en: It still rings the watch at low tide.

  - id: sunken-chest
    type: catch
    name: {es: Cofre hundido, en: Sunken chest}
    art: catches/sunken-chest.svg
    gives: {gold: 4}
    needs: {navigation: 7}
    copies: 1
    flavour:
      es: Su dueño no ha puesto pegas.
      en: The owner raised no objection.

  - id: golden-idol
    type: catch
    name: {es: Ídolo de oro, en: Golden idol}
    art: catches/golden-idol.svg
    gives: {gold: 5}
    needs: {navigation: 9}
    copies: 1
    flavour:
      es: La maldición va incluida.
      en: The curse is thrown in free.

  - id: merchantman
    type: catch
    name: {es: Mercante rezagado, en: Stray merchantman}
    art: catches/merchantman.svg
    gives: {gold: 3}
    needs: {attack: 5}
    copies: {2: 1, 3: 2}
    flavour:
      es: Camarón que se duerme…
      en: Last in the convoy, first to be asked.

  # Crew
  - id: powder-monkey
    type: crew
    name: {es: Paje de pólvora, en: Powder monkey}
    art: crew/powder-monkey.svg
    gives: {attack: 2}
    cost: {gold: 1}
    copies: {3: 2}
    flavour:
      es: Corre mucho y no fuma.
      en: Runs fast. Does not smoke.

  - id: musketeer
    type: crew
    name: {es: Mosquetera, en: Musketeer}
    art: crew/musketeer.svg
    gives: {attack: 3, fishing: 2}
    cost: {gold: 2}
    copies: {3: 2, 4: 1}
    flavour:
      es: Donde pone el ojo, pone la bala.
      en: One shot. She has never needed two.

  - id: gunner
    type: crew
    name: {es: Artillero, en: Master gunner}
    art: crew/gunner.svg
    gives: {attack: 4}
    cost: {gold: 2}
    copies: {3: 1}
    flavour:
      es: ¿Cómo? ¡Más alto!
      en: What? Speak up!

  - id: corsair
    type: crew
    name: {es: Corsaria, en: Corsair}
    art: crew/corsair.svg
    gives: {attack: 2}
    cost: {gold: 2}
    passive: {when: boarding, if: {at_most: {gold: 1}}, gain: {gold: 3}}
    copies: 2
    flavour:
      es: Roba, sí, pero con papeles.
      en: It isn’t piracy if you have the paperwork.

  - id: boarder
    type: crew
    name: {es: Bucanero, en: Buccaneer}
    art: crew/boarder.svg
    gives: {attack: 1}
    cost: {gold: 1}
    passive: {when: boarding, if: {at_most: {gold: 2}}, gain: {gold: 2}}
    copies: 3
    flavour:
      es: Nunca llama antes de entrar.
      en: He never knocks.

  - id: lookout
    type: crew
    name: {es: Vigía, en: Lookout}
    art: crew/lookout.svg
    gives: {navigation: 3}
    cost: {gold: 1}
    passive: {when: evading, gain: {gold: 1}}
    copies: {2: 1, 3: 1}
    flavour:
      es: Las ve venir.
      en: First to see trouble, last to get dinner.

  - id: helmsman
    type: crew
    name: {es: Timonel, en: Helmsman}
    art: crew/helmsman.svg
    gives: {navigation: 6}
    cost: {gold: 2}
    needs: {crew: 1}
    copies: {3: 1, 4: 1}
    flavour:
      es: A mal tiempo, buena caña.
      en: Calls this a bit of a breeze.

  - id: pilot
    type: crew
    name: {es: Práctica del puerto, en: Harbour pilot}
    art: crew/pilot.svg
    gives: {navigation: 5}
    cost: {gold: 2}
    passive: {when: evading, once: round, gain: {gold: 3}}
    copies: 1
    flavour:
      es: Conoce cada escollo por su nombre.
      en: On first-name terms with every rock.

  - id: cartographer
    type: crew
    name: {es: Cartógrafa, en: Cartographer}
    art: crew/cartographer.svg
    gives: {navigation: 4}
    cost: {gold: 1}
    copies: {2: 1, 3: 2}
    flavour:
      es: Donde no sabe, pinta dragones.
      en: When in doubt, she draws dragons.

  - id: angler
    type: crew
    name: {es: Viejo pescador, en: Old angler}
    art: crew/angler.svg
    gives: {fishing: 3}
    cost: {gold: 1}
    copies: {2: 2, 3: 1}
    flavour:
      es: El que se escapó era así de grande.
      en: You should have seen the one that got away.

  - id: pearl-diver
    type: crew
    name: {es: Buceadora, en: Pearl diver}
    art: crew/pearl-diver.svg
    gives: {navigation: 3, fishing: 3}
    cost: {gold: 2}
    copies: {2: 1, 3: 1, 4: 1}
    flavour:
      es: Siempre llega al fondo del asunto.
      en: She gets to the bottom of things.

  - id: harpooner
    type: crew
    name: {es: Arponero, en: Harpooner}
    art: crew/harpooner.svg
    gives: {attack: 2, fishing: 5}
    cost: {gold: 2}
    needs: {crew: 1}
    copies: 1
    flavour:
      es: Un tatuaje por ballena. No le queda sitio.
      en: One tattoo a whale. He is running out of room.

  - id: cook
    type: crew
    name: {es: Cocinero, en: Ship’s cook}
    art: crew/cook.svg
    gives: {fishing: 2}
    cost: {gold: 1}
    needs: {crew: 1}
    passive: {when: catch_cashed, gain: {gold: 1}}
    copies: {2: 1, 3: 1}
    flavour:
      es: No preguntes qué lleva.
      en: Best not to ask what’s in it.

  - id: quartermaster
    type: crew
    name: {es: Contramaestre, en: Quartermaster}
    art: crew/quartermaster.svg
    gives: {navigation: 3}
    cost: {gold: 2}
    needs: {crew: 1}
    passive: {adjust: {resources_per_gold: -1}}
    copies: {3: 1}
    flavour:
      es: Cuenta dos veces cada barril.
      en: Counts every barrel twice.

  - id: carpenter
    type: crew
    name: {es: Carpintera, en: Shipwright}
    art: crew/carpenter.svg
    gives: {navigation: 1}
    cost: {gold: 1}
    passive: {when: attacked, once: round, gain: {gold: 3}}
    copies: 3
    flavour:
      es: Arregla cascos, mástiles y piernas.
      en: Mends hulls, masts and legs.

  - id: smuggler
    type: crew
    name: {es: Contrabandista, en: Smuggler}
    art: crew/smuggler.svg
    cost: {gold: 1}
    passive: {auction: {discount: 1}}
    copies: {2: 1, 3: 1}
    flavour:
      es: Nada que declarar.
      en: Nothing to declare.

  - id: captain
    type: crew
    name: {es: Capitana, en: Captain}
    art: crew/captain.svg
    gives: {attack: 3, navigation: 4, fishing: 4}
    cost: {gold: 3}
    needs: {crew: 2}
    copies: {3: 1}
    flavour:
      es: Donde hay capitana no manda marinero.
      en: The sea asks her permission.

  - id: parrot
    type: crew
    name: {es: Loro ratero, en: Thieving parrot}
    art: crew/parrot.svg
    gives: {navigation: 1}
    cost: {gold: 1}
    needs: {crew: 1}
    passive: {when: sale, if: behind, take: {gold: 1}}
    copies: 2
    flavour:
      es: "Solo sabe una palabra: «mío»."
      en: "Knows one word: “mine”."
