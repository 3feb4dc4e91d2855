facts-but-not = { $fact }, and is not “{ $card }”
facts-repeated = I've already said so: { $fact }.
facts-always = Naturally { $fact }: that's true of every hand.
facts-because = Naturally { $fact }, since { $causes }.
facts-cause = { $vowel ->
       *[other] { $cause }
    }
facts-given =
    .sorting = the cards run from morning to evening
    .deck = the deck has only one of each card (two of each noon 2)
    .won = the cards already won are out of the deck
facts-many-more = I've said plenty more
