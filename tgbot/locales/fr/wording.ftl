# Small pieces that every view uses. $figure is the number $n, written out.

wording-points = { $figure } { $n ->
        [one] point
       *[other] points
    }
wording-hands = { $figure } { $n ->
        [one] main
       *[other] mains
    }
wording-and = { $first } et { $last }
wording-duration =
    .hours = { $n } h
    .minutes = { NUMBER($n, useGrouping: 0) } min
    .seconds = { NUMBER($n, useGrouping: 0) } s
wording-time = { $minute ->
        [0] { $hour } h
       *[other] { $hour } h { NUMBER($minute, minimumIntegerDigits: 2) }
    }
# A day and its month, as a Unicode date pattern.
wording-date = dd/MM
wording-when =
    .today = à { $time }
    .tomorrow = demain à { $time }
    .later = le { $date } à { $time }
    .midnight = à minuit
wording-round =
    .of = Manche { $round } sur { $rounds }
    .open = Manche { $round }
wording-others = … et { $n } { $n ->
        [one] autre chevalier
       *[other] autres chevaliers
    }
wording-placed = { $position } : { $card }
wording-addressed = { $who } · { $text }
wording-nameless = Chevalier sans nom
wording-forgotten = Chevalier oublié
