# Dates and hours as people type them, with no capitals or accents. Babel names the months and days.

dates-word =
    .two_days_ago = avant-hier avanthier
    .yesterday = hier veille
    .today = aujourd'hui aujourdhui auj ajd
    .tomorrow = demain apres-demain
    .next = prochain prochaine dans
    .days = jour jours j
    .weeks = semaine semaines
    .numbers = un deux trois quatre cinq six sept huit neuf dix
    .one = une premier
    .ordinal = er e eme
    .filler = le la du de d' l' il y a dernier derniere passe passee soir matin a vers pile tous les jours et
    .hour = h heure heures hr min mn minutes
    .noon = midi
    .midnight = minuit
    .half = demie
    .morning = matin am
    .evening = soir pm apres-midi
# Whether 3/9 may also be read with the month first.
dates-month-first = 0
