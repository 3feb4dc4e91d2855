wording-points = { $figure } { $n ->
        [one] point
       *[other] points
    }
wording-hands = { $figure } { $n ->
        [one] hand
       *[other] hands
    }
wording-and = { $first } and { $last }
wording-duration =
    .hours = { $n } h
    .minutes = { NUMBER($n, useGrouping: 0) } min
    .seconds = { NUMBER($n, useGrouping: 0) } s
wording-time = { $hour }:{ NUMBER($minute, minimumIntegerDigits: 2) }
wording-date = d MMMM
wording-when =
    .today = at { $time }
    .tomorrow = tomorrow at { $time }
    .later = on { $date } at { $time }
    .midnight = at midnight
wording-round =
    .of = Round { $round } of { $rounds }
    .open = Round { $round }
wording-others = … and { $n } { $n ->
        [one] other knight
       *[other] other knights
    }
wording-placed = { $position }: { $card }
wording-addressed = { $who } · { $text }
wording-nameless = Nameless knight
wording-forgotten = Forgotten knight
