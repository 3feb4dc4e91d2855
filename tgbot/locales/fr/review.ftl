# A finished round, or a whole game, looked back on.

review-round = 🔎 <b>La manche { $round }, si ma mémoire est bonne</b>
review-game = 🔎 <b>La partie, si ma mémoire est bonne</b>
review-round-name = Manche { $round }
review-certain =
    .asked = Tout s'est joué au coup { $move }, quand { $who } a demandé : « { $question } » Dès lors, { $position } ne pouvait être que { $card }.
    .claimed = Tout s'est joué au coup { $move }, quand { $who } a proposé à tort. Dès lors, { $position } ne pouvait être que { $card }.
review-never = Aucune carte bonne à prendre n'a jamais été certaine.
review-missed = { $who } { $n ->
        [one] pouvait la prendre, et l'a laissée filer.
       *[other] pouvaient la prendre, et l'ont laissée filer.
    }
review-taken =
    .at_once = { $who } l'a vu, et l'a prise.
    .later = { $who } a fini par la prendre.
review-gamble =
    .right = { $who } a tenté { $card } avec { $odds }, et a eu raison.
    .wrong = { $who } a tenté { $card } avec { $odds }, et a eu tort.
review-odds =
    .none = zéro chance
    .some = une chance sur { $n }
    .good = de bonnes chances
review-better = 💡 Quand { $who } a demandé « { $question } », la réponse était prévisible, et n'a pas appris grand-chose. Le maître aurait demandé : « { $instead } »
review-no-better = 💡 Le maître n'a pas de meilleure question à souffler.

## The chronicle that ends a game.

review-chronicle = 📖 <b>Ce que retiendra l'Histoire</b>
review-decisive = 🔑 La question décisive fut de { $who } : « { $question } » { $own ->
        [1] La carte a suivi.
       *[0] { $taker } l'en remercie encore.
    }
review-boldest =
    .right = 🎲 { $who } osa proposer { $card } avec { $odds }, et l'emporta.
    .wrong = 🎲 { $who } osa proposer { $card } avec { $odds }. On salue le geste.
review-radotage =
    .own = 👴 Le plus beau radotage revient à { $who }, qui reposa sa propre question : « { $question } »
    .other = 👴 Le plus beau radotage revient à { $who } : « { $question } »
review-comeback = 🐌 { $who } avait { $points } de retard après la manche { $round }, et finit en tête.
