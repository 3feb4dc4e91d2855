# A move, as the herald tells it: the fact first and in full, then perhaps a remark.
# No remark names a card or says yes or no, so that none can be taken for a clue.

moves-quote = { $who } : <i>« { $words } »</i>
moves-answer =
    .yes = ✅ Oui, { $fact }.
    .no = ❌ Non, { $fact }.
moves-forgiven = Cela se déduisait, mais je suis clément.
moves-yes-remark =
    .a = Je m'en souviens comme d'hier. Mieux, même.
    .b = J'y étais, j'avais encore des dents.
    .c = Parole de héraut.
moves-no-remark =
    .a = J'ai regardé deux fois.
    .b = Tu confonds avec l'an dernier.
    .c = Je m'en souviendrais. Je crois.
moves-radotage = 👴 Tu radotes, { $who } ! (−1) { $reason } { $quip }
moves-jibe =
    .a = { "" }
    .b = Et c'est moi qui perds la tête ?
    .c = Bienvenue dans la confrérie.
    .d = { "" }
    .e = Une tisane ?
moves-right =
    🎉 Oui, { $position }, c'est { $card }. { $quip }
    { $who } la remporte { $worth }
moves-cheer =
    .a = Tout me revient !
    .b = Je l'avais sur le bout de la langue.
    .c = Morbleu, c'est cela !
moves-wrong =
    💥 Non, { $position } n'est pas « { $card } ». { $quip }, { $who } ! (−{ $cost })
    { $fact }.
moves-miss =
    .a = Raté
    .b = Tu divagues
    .c = Patatras
moves-time-out = ⌛ { $who } laisse filer le temps (−{ $cost }). { $quip }
moves-yawn =
    .a = { "" }
    .b = Moi aussi, depuis 1214.
    .c = { "" }
    .d = Qu'on lui porte une couverture.
moves-pass = { $cost ->
        [0] 🙊 { $who } passe.
       *[other] 🙊 { $who } passe (−{ $cost }).
    }
moves-draw =
    .chosen = 🎴 { $who } pioche { $position } : { $card } { $worth }
    .random = 🎴 { $who } reçoit au hasard { $position } : { $card } { $worth }
moves-condolences = Mes condoléances.
