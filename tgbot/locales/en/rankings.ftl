rankings-shown = Your name will appear in the daily ranking.
rankings-hidden = Your name will no longer appear in the daily ranking.
rankings-erased = 🧽 Forgotten, and on purpose for once: your record, your games and your rankings. A group game in progress keeps your seat, without your name, until it ends. If you tried today's challenge, I'll remember that much until tomorrow.
rankings-title =
    .first_card = Promising Squire
    .glorious = Best of a Bad Lot
    .spotless = Memory of an Elephant
    .hat_trick = Oracle of Avalon
    .lucky = Jammy Beggar
    .slayer = Scourge of Lizards
    .smitten = Hopeless Romantic
    .rambler = Lord High Rambler
    .sleeper = Dormouse of the Round Table
    .ruined = Distressed Gentlefolk
    .veteran = Listed Monument
    .faithful = Part of the Furniture
rankings-deed =
    .first_card = name a card
    .glorious = finish first
    .spotless = name a card, with no rambling all game
    .hat_trick = name three cards in one game
    .lucky = name a card in the first four moves
    .slayer = win two dragons in one game
    .smitten = collect two damsels in one game
    .rambler = five points of rambling in one game
    .sleeper = run out of time twice
    .ruined = finish below zero
    .veteran = finish ten games
    .faithful = the challenge seven days running
rankings-titled =
    .new = “{ $title }” ({ $deed })
    .held = 🎖 <b>{ $title }</b>: { $deed }
    .open = ▫️ { $title }: { $deed }
rankings-awarded = 🎖 { $who } earns the { $n ->
        [one] title
       *[other] titles
    } { $titles }.
rankings-line = { $place } { $who }: { $result }
rankings-tally = { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $points } in { $games } { $games ->
        [one] game
       *[other] games
    }
rankings-group = 🏆 <b>The group's ranking</b>
rankings-group-empty = No game has been played to the end yet. To start one: /game.
rankings-day = 🗓 <b>Today's challenge: the ranking</b>
rankings-past-day = 🗓 <b>The challenge of { $day }: the ranking</b>
rankings-day-empty = Nobody so far.
rankings-masked = A masked knight
rankings-own-place = Your place: { $place } of { $players }, with { $points }.
rankings-unranked = To get on it: /daily, in private and unaided.
rankings-hide = 🎭 Hide my name
rankings-show = 👤 Show my name to all
rankings-record = <b>Record</b> · { $who }
rankings-best = Best unaided solo: { $points }
rankings-streak = 🔥 Challenge streak: { $days } { $days ->
        [one] day
       *[other] days
    }
