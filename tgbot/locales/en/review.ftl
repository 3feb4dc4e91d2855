review-round = 🔎 <b>Round { $round }, if memory serves</b>
review-game = 🔎 <b>The game, if memory serves</b>
review-round-name = Round { $round }
review-certain =
    .asked = It all turned on move { $move }, when { $who } asked: “{ $question }” From then on, { $position } could only be { $card }.
    .claimed = It all turned on move { $move }, when { $who } claimed wrongly. From then on, { $position } could only be { $card }.
review-never = No card worth having was ever certain.
review-missed = { $who } could { $n ->
        [one] have
       *[other] each have
    } taken it, and let it slip.
review-taken =
    .at_once = { $who } saw it, and pounced.
    .later = { $who } got there in the end.
review-gamble =
    .right = { $who } tried { $card } with { $odds }, and was right.
    .wrong = { $who } tried { $card } with { $odds }, and was wrong.
review-odds =
    .none = no chance at all
    .some = one chance in { $n }
    .good = the odds in favour
review-better = 💡 When { $who } asked “{ $question }”, the answer was no surprise, and taught us little. The master would have asked: “{ $instead }”
review-no-better = 💡 The master has no better question to suggest.
review-chronicle = 📖 <b>What History will record</b>
review-decisive = 🔑 The decisive question came from { $who }: “{ $question }” { $own ->
        [1] The card followed.
       *[0] { $taker } is still grateful.
    }
review-boldest =
    .right = 🎲 { $who } dared to claim { $card } with { $odds }, and got away with it.
    .wrong = 🎲 { $who } dared to claim { $card } with { $odds }. We salute the thought.
review-radotage =
    .own = 👴 The finest ramble was by { $who }, who liked a question enough to ask it twice: “{ $question }”
    .other = 👴 The finest ramble was by { $who }: “{ $question }”
review-comeback = 🐌 { $who } was { $points } behind after round { $round }, and finished on top.
