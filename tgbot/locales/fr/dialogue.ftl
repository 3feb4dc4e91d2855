# Asking again.

dialogue-too-much = Une seule chose à la fois, mon cornet sature ! C'est sans frais.
dialogue-either = L'un ou l'autre, c'est sûr, mais je ne réponds que par oui ou par non ! C'est sans frais.
dialogue-hint = 💡 À ta place, je tenterais ceci.
dialogue-cancelled = Annulé, et sans frais.
dialogue-expected =
    .asking =
        Plaît-il ? Pose une question (« y a un dragon ? ») ou propose une carte (« je propose 2 dragons le soir à droite »).
        Perdu ? /table, /regles ou /aide.
    .drawing = Dis-moi la place de la carte que tu pioches : gauche, centre ou droite.
    .answering = Un narrateur ne répond que « oui » ou « non ».
    .voting = Dis-moi ton humeur : <code>/content 1</code> (bof), 2 (content) ou 3 (ravi).
dialogue-old-message = Tu réponds à un vieux message, et la partie a avancé depuis.
dialogue-said-since = J'ai répondu à cela entre-temps. C'est sans frais : demande autre chose.
dialogue-plainly = Pour que je sois sûr, touche un bouton, ou réponds seulement « oui » ou « non ».
dialogue-which = Oui, mais quoi ? Touche un bouton, ou redis-le en entier.
dialogue-voted = C'est noté.
dialogue-obstacle =
    .word = Je bute sur « { $word } ».
    .two_questions = Une seule question par tour !
    .too_long = Quel discours ! Je décroche après 500 caractères.
    .structure = Je ne sais pas répondre à cela : parle-moi de sorte, de moment ou de nombre.
    .unsure = Voyons si j'ai bien entendu.
    .too_complex = Ma tête ! Cette question a trop de tiroirs pour moi.
dialogue-ambiguous =
    .a = Plaît-il ? Mon cornet hésite.
    .b = Plaît-il ? J'entends cela de plusieurs façons.
dialogue-open = Je ne réponds que par oui ou par non !
dialogue-choose = { $offers ->
        [0] Dis-le autrement
        [1] Si cela te va, touche ou réponds « oui »
       *[other] Choisis, ou dis-le autrement
    }, { $who }.
