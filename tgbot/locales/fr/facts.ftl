# What was said, and why a question was obvious. $fact and $cause are clauses from the grammar.

facts-but-not = { $fact }, sans être « { $card } »
facts-repeated = Je l'ai déjà dit : { $fact }.
facts-always = Forcément, { $fact } : c'est vrai de toutes les mains.
facts-because = Forcément, { $fact }, puis{ $causes }.
# $initial is the cause's first letter.
facts-cause = { $initial ->
        [i] qu'{ $cause }
       *[other] que { $cause }
    }
facts-given =
    .sorting = les cartes sont rangées du matin au soir
    .deck = le paquet n'a qu'un exemplaire de chaque carte (deux pour les 2 de midi)
    .won = les cartes déjà gagnées ne sont plus dans le paquet
facts-many-more = j'en ai dit bien d'autres
facts-said = 📜 <b>Déjà dit</b>
facts-nothing-said = 📜 Rien n'a encore été dit dans cette manche.
facts-hidden = … { $n } { $n ->
        [one] fait
       *[other] faits
    } plus haut, puis :
facts-out = <i>Hors du paquet : { $cards }.</i>
