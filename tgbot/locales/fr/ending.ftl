# Scores, results, and the vote.

ending-scores = Points : { $scores }
ending-closed =
    .expired = 🧹 La table est fermée : personne n'a lancé la partie.
    .other = 🧹 La table est fermée : je range les cartes.
ending-head =
    .played = 🏁 <b>Fin de la partie</b>
    .stopped = 🛑 <b>Partie arrêtée</b>
    .expired = 🕸 <b>Partie expirée</b> : la pause a trop duré.
    .deserted = 🚪 <b>Partie finie</b> : tout le monde est parti.
ending-line = { $radotage ->
        [0] { $who } : { $points }
       *[other] { $who } : { $points } (radotage : { $radotage })
    }
ending-no-glory = Personne n'a rien deviné : la gloire attendra.
ending-glory = La gloire revient à { $who } !
ending-podium = Les plus glorieux
# The last word of each may be typed as a vote.
ending-mood = { $level ->
        [1] 😒 Bof
        [2] 🙂 Content
       *[3] 🤩 Ravi
    }
ending-no-crown = 👑 Personne ne s'est dit content : je garde la couronne.
ending-crown = 👑 Le vrai vainqueur est le plus content : { $who } { $n ->
        [one] gagne
       *[other] gagnent
    } !
ending-par = 🤖 Sur les mêmes cartes, le maître marque { $points }. { $lead ->
        [0] Égalité : il en mange son heaume.
        [1] Tu l'as battu !
       *[-1] Il se rengorge, le bougre.
    }
