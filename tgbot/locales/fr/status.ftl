# Where a game stands.

status-over = 🏁 <b>Partie terminée</b>
status-round = 📯 <b>Manche { $round } sur { $rounds }</b>
status-bell = cloche { $when }
status-seat = { $who } : { $points }
status-note =
    .gone = a quitté la table
    .asleep = dort
    .narrating = narre
    .ready = peut jouer
    .waiting = pourra jouer { $when }
