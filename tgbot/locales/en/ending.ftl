ending-scores = Scores: { $scores }
ending-closed =
    .expired = 🧹 The table is closed: nobody began the game.
    .other = 🧹 The table is closed: I'm putting the cards away.
ending-head =
    .played = 🏁 <b>Game over</b>
    .stopped = 🛑 <b>Game stopped</b>
    .expired = 🕸 <b>Game expired</b>: the break went on too long.
    .deserted = 🚪 <b>Game over</b>: everyone has gone home.
ending-line = { $radotage ->
        [0] { $who }: { $points }
       *[other] { $who }: { $points } (rambling: { $radotage })
    }
ending-no-glory = Nobody named a thing: glory will have to wait.
ending-glory = The glory goes to { $who }!
ending-podium = The most glorious
ending-mood = { $level ->
        [1] 😒 Meh
        [2] 🙂 Happy
       *[3] 🤩 Thrilled
    }
ending-no-crown = 👑 Nobody owned up to enjoying it, so I'm keeping the crown.
ending-crown = 👑 The real winner is whoever enjoyed it most: { $who } { $n ->
        [one] wins
       *[other] win
    }!
ending-par = 🤖 On the same cards, the master scores { $points }. { $lead ->
        [0] A tie: he is eating his helmet.
        [1] You beat him!
       *[-1] He is being insufferable about it.
    }
