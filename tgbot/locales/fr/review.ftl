# A finished round, or a whole game, looked back on.

review-round =
    🔎 <b>La manche { $round }, si ma mémoire est bonne</b>

    Chaque réponse écarte des mains, c'est-à-dire des trios de cartes possibles.
review-game = 🔎 <b>La partie, si ma mémoire est bonne</b>
review-round-name = Manche { $round }
review-question =
    .yes = • { $who } : « { $question } » Oui : { $effect }.
    .no = • { $who } : « { $question } » Non : { $effect }.
    .radotage = • { $who } : « { $question } » Radotage : { $effect }.
review-effect =
    .some = écarte { $hands } ({ $percent } %)
    .none = n'apprend rien
review-claim = • { $who } propose { $card }, { $percent ->
        [100] à coup sûr
       *[other] avec { $percent } % de chances
    } : { $right ->
        [0] raté
       *[1] gagné
    }.
review-best = ⭐ Meilleure question : « { $question } » ({ $who })
review-missed = 🙈 Au coup { $move }, { $position } était certaine ({ $card }), et { $who } l'a laissée filer !
review-nothing = Rien à signaler, ou alors j'ai oublié.
