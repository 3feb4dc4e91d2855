options-word =
    .lenient = lenient
    .harsh = harsh
    .free = free
    .strict = strict
    .notebook = notebook
    .no_notebook = no-notebook
    .human = human humans
    .herald = herald bot
    .no_clock = no-clock no-timer off
    .follow_up = follow-up
    .volley = volley
    .in_turn = in-turn
    .easy = easy
    .hard = hard
    .daily = daily
    .once = once
    .dotard = dotard
    .decent = decent
    .master = master
    .second = s sec second
    .minute = m min minute
    .hour = h hr hour
    .filler = narrator clock timer zone timezone against vs and
    .cancel = off no stop
options-cities =
    London: Europe/London
    Paris: Europe/Paris
    New-York: America/New_York
    Chicago: America/Chicago
    Los-Angeles: America/Los_Angeles
    Sydney: Australia/Sydney
