# Where a game stands.

status-over = 🏁 <b>Partie terminée</b>
status-bell = cloche { $when }
status-seat = { $who } : { $points }
status-note =
    .gone = a quitté la table
    .asleep = dort
    .narrating = narre
status-breaths = { $n } { $n ->
        [one] souffle
       *[other] souffles
    }
status-breathless = prochain souffle { $when }
status-leader = En tête : { $who } ({ $points }){ $ties ->
        [0] .
       *[other] , à égalité.
    }
