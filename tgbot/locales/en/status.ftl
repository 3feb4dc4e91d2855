status-over = 🏁 <b>Game over</b>
status-bell = bell { $when }
status-seat = { $who }: { $points }
status-note =
    .gone = has left the table
    .asleep = asleep
    .narrating = narrating
status-breaths = { $n } { $n ->
        [one] breath
       *[other] breaths
    }
status-breathless = next breath { $when }
status-leader = In the lead: { $who } ({ $points }){ $ties ->
        [0] .
       *[other] , jointly.
    }
