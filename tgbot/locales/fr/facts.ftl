# Why a question was obvious. $fact and $cause are clauses from the grammar.

facts-but-not = { $fact }, sans être « { $card } »
facts-repeated = Je l'ai déjà dit : { $fact }.
facts-always = Forcément, { $fact } : c'est vrai de toutes les mains.
facts-because = Forcément, { $fact }, puis{ $causes }.
facts-cause = { $vowel ->
        [1] qu'{ $cause }
       *[0] que { $cause }
    }
facts-given =
    .sorting = les cartes sont rangées du matin au soir
    .deck = le paquet n'a qu'un exemplaire de chaque carte (deux pour les 2 de midi)
    .won = les cartes déjà gagnées ne sont plus dans le paquet
facts-many-more = j'en ai dit bien d'autres
