# One message for each mode: its command, its line in the command menu, and how a game of it begins.

modes-partie =
    .command = partie
    .menu = Ouvrir une table
    .opening = { "" }
modes-journee =
    .command = journee
    .menu = Une partie sur toute la journée
    .opening = ☀️ <b>Journée</b> : chacun joue quand il veut, jusqu'à la cloche du soir. Tu as quatre souffles : une question en prend un, et il en revient un toutes les 30 minutes. Proposer une carte n'en prend pas.
modes-solo =
    .command = solo
    .menu = Jouer en solo
    .opening = 🛡 <b>Solo</b> : trois manches, et une seule bourse de { $purse } questions.
modes-rivals =
    .opening = 🛡 <b>Joute</b> contre { $rivals }.
modes-defi =
    .command = defi
    .menu = Le défi du jour
    .opening = 🗓 <b>Défi du jour</b> : les mêmes cartes pour tout le monde, un seul essai. Avec /carnet ou /indice, il n'est pas classé.
modes-replay =
    .opening = Ce défi est passé : il ne compte ni au classement, ni pour ta série.
modes-lesson =
    .command = lecon
    .menu = Apprendre en une minute
