# Rankings, a player's own record, and titles.

rankings-shown = Ton nom paraîtra au classement du défi.
rankings-hidden = Ton nom ne paraîtra plus au classement du défi.
rankings-erased = 🧽 C'est oublié, et pour une fois exprès : ton palmarès, tes parties et tes classements. Une partie de groupe en cours garde ton siège, sans ton nom, jusqu'à sa fin. Si tu as tenté le défi du jour, je m'en souviens jusqu'à demain.
rankings-title =
    .first_card = Écuyer dégrossi
    .glorious = Preux parmi les vieux
    .spotless = Mémoire d'éléphant
    .hat_trick = Oracle de Brocéliande
    .lucky = Fer à cheval
    .slayer = Terreur des lézards
    .smitten = Cœur d'artichaut
    .rambler = Grand Radoteur
    .sleeper = Loir de la Table Ronde
    .ruined = Bourse plate
    .veteran = Relique vivante
    .faithful = Pilier de taverne
rankings-deed =
    .first_card = deviner une carte
    .glorious = finir en tête
    .spotless = deviner une carte sans radoter de la partie
    .hat_trick = deviner trois cartes en une partie
    .lucky = deviner dans les quatre premiers coups
    .slayer = gagner deux dragons en une partie
    .smitten = récolter deux donzelles en une partie
    .rambler = cinq points de radotage en une partie
    .sleeper = laisser filer deux tours
    .ruined = finir sous zéro
    .veteran = finir dix parties
    .faithful = le défi sept jours de suite
rankings-titled =
    .new = « { $title } » ({ $deed })
    .held = 🎖 <b>{ $title }</b> : { $deed }
    .open = ▫️ { $title } : { $deed }
rankings-awarded = 🎖 { $who } reçoit { $n ->
        [one] le titre
       *[other] les titres
    } { $titles }.
rankings-line = { $place } { $who } : { $result }
rankings-tally = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $points } en { $games } { $games ->
        [one] partie
       *[other] parties
    }
rankings-group = 🏆 <b>Classement du groupe</b>
rankings-group-empty = Aucune partie n'a encore été menée à son terme. Pour commencer : /partie.
rankings-day = 🗓 <b>Classement du défi du jour</b>
rankings-past-day = 🗓 <b>Classement du défi du { $day }</b>
rankings-day-empty = Personne pour l'instant.
rankings-masked = Chevalier masqué
rankings-own-place = Ta place : { $place } sur { $players }, avec { $points }.
rankings-unranked = Pour y figurer : /defi, en privé et sans aide.
rankings-hide = 🎭 Masquer mon nom
rankings-show = 👤 Montrer mon nom à tous
rankings-record = <b>Palmarès</b> · { $who }
rankings-best = Meilleur solo sans aide : { $points }
rankings-streak = 🔥 Série de défis : { $days } { $days ->
        [one] jour
       *[other] jours
    }
