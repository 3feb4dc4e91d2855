# A move, as the herald tells it. The fact comes first and in full; quips and tales follow.

moves-quote = { $who } : <i>« { $words } »</i>
moves-answer =
    .yes = ✅ Oui, { $fact }.
    .no = ❌ Non, { $fact }.
moves-forgiven = Cela se déduisait, mais je suis clément.
moves-radotage = 👴 Tu radotes, { $who } ! (−1) { $reason }
moves-right =
    🎉 Oui, { $position }, c'est { $card }.
    { $who } la remporte ({ $worth }).
moves-wrong =
    💥 Non, { $position } n'est pas « { $card } ». Raté, { $who } ! (−{ $cost })
    { $fact }.
moves-time-out = ⌛ { $who } laisse filer le temps (−{ $cost }).
moves-pass = { $cost ->
        [0] 🙊 { $who } passe.
       *[other] 🙊 { $who } passe (−{ $cost }).
    }
moves-draw =
    .chosen = 🎴 { $who } pioche { $position } : { $card } ({ $worth }).
    .random = 🎴 { $who } reçoit au hasard { $position } : { $card } ({ $worth }).
