# The words that may follow a command. Case and accents do not matter; buttons hold the first.

options-word =
    .lenient = clement
    .harsh = severe
    .free = libre
    .strict = strict
    .notebook = carnet
    .no_notebook = sans-carnet
    .human = humain humains
    .herald = heraut bot
    .no_clock = sans-sablier sans-horloge sans-chrono off
    .follow_up = suite
    .volley = volee
    .in_turn = chacun-son-tour
    .easy = facile
    .hard = difficile
    .daily = quotidienne
    .once = ponctuelle
    .dotard = radoteur
    .decent = honnete
    .master = maitre
    .second = s sec seconde
    .minute = m mn min minute
    .hour = h heure
    .filler = narrateur sablier horloge chrono fuseau contre et
    .cancel = non stop off
# The time zones that have a button, and can be named by their city.
options-cities =
    Paris: Europe/Paris
    Bruxelles: Europe/Brussels
    Genève: Europe/Zurich
    Montréal: America/Toronto
    Dakar: Africa/Dakar
    Réunion: Indian/Reunion
