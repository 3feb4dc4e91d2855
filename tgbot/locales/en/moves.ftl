moves-quote = { $who }: <i>“{ $words }”</i>
moves-answer =
    .yes = ✅ Yes, { $fact }.
    .no = ❌ No, { $fact }.
moves-forgiven = You could have worked that out, but I'm feeling lenient.
moves-radotage = 👴 You're rambling, { $who }! (−1) { $reason }
moves-right =
    🎉 Yes, { $position } is { $card }.
    { $who } wins it ({ $worth }).
moves-wrong =
    💥 No, { $position } is not “{ $card }”. Bad luck, { $who }! (−{ $cost })
    { $fact }.
moves-time-out = ⌛ { $who } runs out of time (−{ $cost }).
moves-pass = { $cost ->
        [0] 🙊 { $who } passes.
       *[other] 🙊 { $who } passes (−{ $cost }).
    }
moves-draw =
    .chosen = 🎴 { $who } draws { $position }: { $card } ({ $worth }).
    .random = 🎴 Chance hands { $who } { $position }: { $card } ({ $worth }).
