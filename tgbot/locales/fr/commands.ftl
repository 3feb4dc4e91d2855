# What is typed after a slash: a to z only, the usual word first. A mode's command is in modes.ftl.
commands-word =
    .welcome = start
    .rematch = revanche
    .join = rejoindre
    .leave = quitter
    .start = lancer
    .stop = arreter stop
    .pause = pause
    .resume = reprendre
    .remove = exclure
    .hurry = presser
    .bot = robot
    .move = q
    .hand = main
    .vote = content
    .table = table
    .rules = regles
    .help = aide help
    .settings = reglages
    .notebook = carnet
    .hint = indice
    .review = revue
    .ranking = classement
    .record = palmares
    .notify = prevenir
    .remind = rappel
    .forget = oublier
    .retract = annule annuler
    .language = langue

## What Telegram shows of the bot.

commands-menu =
    .join = Prendre place
    .start = Commencer la partie
    .move = Jouer un coup : /q y a un dragon ?
    .leave = Quitter la table
    .notify = Me prévenir de la prochaine partie
    .hint = Une bonne question
    .table = Où en sommes-nous ?
    .notebook = Ce qui reste possible
    .review = Revoir la dernière manche
    .ranking = Le classement
    .record = Mes titres
    .stop = Arrêter la partie
    .settings = Les réglages
    .language = Changer de langue
    .rules = Les règles
    .help = Toutes les commandes
commands-about = Un jeu de déduction où de vieux chevaliers radotent. En groupe ou en solo.
commands-description =
    Je cache trois cartes, tu m'interroges comme tu écrirais à un ami : « ya 1 dragon a goche ? » Devine une carte avant les autres, mais gare au radotage, et aux donzelles !

    Adaptation non officielle des Chevaliers Cacochymes de la Table Ronde. Une minute suffit pour apprendre.
