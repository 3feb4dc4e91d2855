# Who acts now, and how.

prompt-lobby =
    🏰 <b>Une table est ouverte</b> : { $options }.
    Autour de la table : { $players }.
    Pour prendre place : /rejoindre. { $ready ->
        [0] Il faut être deux, robots compris.
       *[1] Quand tout le monde est là : /lancer.
    }
prompt-option =
    .human = vous narrez à tour de rôle
    .herald = je narre
    .clock = { $clock } par tour
    .no_clock = sans sablier
    .lenient = clément
    .free = libre
    .notebook = carnet permis
prompt-paused =
    ⏸ La partie est en pause ; elle expirera { $when }.
    Pour continuer : /reprendre.
prompt-resting = 🍵 Repos ! La prochaine manche s'ouvre { $when }.
prompt-empty-purse = 👛 Ta bourse est vide, { $who } : propose une carte, ou passe la manche.
prompt-purse = 👛 { $n } { $n ->
        [one] question
       *[other] questions
    } en bourse.
prompt-anybody = À qui veut ! { $how }
prompt-turn =
    .a = À toi, { $who }. { $how }
    .b = À toi, { $who }. { $how }
    .c = Je t'écoute, { $who }. { $how }
    .d = À toi de parler, { $who }. { $how }
prompt-how =
    .private = Écris ta question.
    .first = Réponds à ce message, ou tape /q et ta question.
    .again = Réponds à ce message.
prompt-example = Par exemple : « y a un dragon à gauche ? »
prompt-answer =
    ❓ { $asker } demande : <b>{ $question }</b>
    À toi, { $who }. Oui ou non ? Touche un bouton, ou réponds à ce message.
prompt-draw = À toi de piocher une des deux autres cartes, { $who }. Gare aux donzelles !
prompt-draw-how =
    .group = Touche-la, ou réponds à ce message.
    .private = Choisis, ou écris laquelle.
prompt-vote =
    Mais le vrai vainqueur est le plus content de sa partie !
    À vous de voter : touchez votre humeur, ou tapez /content 1, 2 ou 3.
prompt-again = Pour rejouer : /{ $command }.
