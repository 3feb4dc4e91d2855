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
    .follow_up = droit de suite
    .volley = à la volée
    .in_turn = chacun son tour
prompt-paused =
    ⏸ La partie est en pause ; elle expirera { $when }.
    Pour continuer : /reprendre.
prompt-resting =
    .round = 🍵 Repos ! La prochaine manche s'ouvre { $when }.
    .bell = 🍵 C'était la dernière manche : la cloche sonnera { $when }.
prompt-held = ✋ { $who } s'en souvient ! La table attend sa proposition, { $wait } au plus.
prompt-retracting = ↩️ { $who } dit que j'ai mal entendu. Si quelqu'un touche « On te croit » avant le prochain coup, j'annule.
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
    .first = Réponds à ce message, ou tape <code>/q</code> et ta question.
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
    À vous de voter : touchez votre humeur, ou tapez <code>/content 3</code> (de 1 à 3).
prompt-again = Pour rejouer : /{ $command }.
