# The welcome, the rules and the help.

manual-welcome-group =
    📯 Oyez ! Je cache trois cartes, et vous les devinez en me posant des questions.
    Pour commencer : /partie, puis chacun tape /rejoindre, puis /lancer.
    Pour jouer, répondez à mes messages : « y a un dragon ? »
manual-welcome-private =
    📯 Oyez ! Je suis le héraut des Chevaliers Cacochymes. Enfin, je crois.
    Je cache trois cartes, et tu les devines en me posant des questions.
    Première fois ? Je t'apprends en une minute.
manual-terminal =
    <b>Les Chevaliers Cacochymes de la Table Ronde</b>
    Écris en français, ou tape le numéro d'un choix. { $people ->
        [1] Première fois ? Tape /lecon.
       *[other] « Nom : /quitter » parle pour un autre joueur.
    }
    /regles, /aide, et Ctrl-D pour sortir.
manual-farewell = Adieu, et que ta mémoire te soit fidèle.

## The pages of the rules. Buttons hold the attributes' names.

manual-tab =
    .cartes = Les cartes
    .questions = Les questions
    .radotage = Le radotage
    .modes = Les façons de jouer
    .resume = L'essentiel
manual-page =
    .resume =
        📖 <b>Les règles</b>
        Le narrateur cache trois cartes, rangées du matin au soir. Chacune a une <b>sorte</b>, un <b>moment</b> et un <b>nombre</b> de protagonistes.

        À ton tour, au choix :
        ❓ <b>demande</b>, par oui ou non : « y a un dragon ? » Si la réponse était évidente, tu radotes (−1) ;
        🎯 <b>propose</b> une carte entière : « je propose 2 dragons le soir à droite ».

        Si c'est juste, tu la gagnes, et le joueur précédent en pioche une autre. Une carte rapporte son nombre, une donzelle le retire. À la fin, le plus content a gagné.
    .cartes =
        📖 <b>Les cartes</b>
        Cinquante cartes, en cinq sortes : 🗡 félon, 💰 trésor, 🐉 dragon, 👸 donzelle, 🏇 tournoi.
        Chaque sorte existe à chaque moment (matin, midi, soir), avec 1, 2 ou 3 protagonistes. Le 2 de midi est en double.
        Une position n'est pas un moment : la main peut être matin, matin, soir.
        Les cartes gagnées sortent du paquet, sauf en solo.
    .questions =
        📖 <b>Les questions</b>
        « un trésor à gauche ? » · « 2 cartes du soir ? » · « dragon ou félon au milieu ? » · « une paire ? » · « plus de monde à gauche qu'à droite ? » · « 6 en tout ? »
        Une seule nouveauté à la fois : « un dragon le soir ? » attendra qu'on sache qu'il y a un dragon, ou une carte du soir. Désigner une position est gratuit.
        En groupe, juste après ta question, tu peux proposer une carte sans attendre ton tour : « Je m'en souviens ! » retient la table.
        Si je comprends mal, je redemande, et cela ne coûte rien.
    .radotage =
        📖 <b>Le radotage</b>
        Chaque point de radotage retire un point.
        • Question dont la réponse se déduisait : 1.
        • Passer, ou laisser filer le temps : 1.
        • Proposition fausse : le nombre de la vraie carte, que tout le monde apprend.
        Après deux tours manqués de suite, tu t'endors et ne perds plus rien. Deux tours de table sans rien de neuf annulent la manche.
        Si j'ai mal entendu, écris « annule » avant le coup suivant : un autre joueur touche « On te croit », et je te rends ton point et ton tour.
    .modes =
        📖 <b>Les façons de jouer</b>
        /partie : en groupe, chacun son tour, une manche par joueur. Avec <code>/partie humain</code>, vous narrez à tour de rôle.
        /journee : en groupe, jusqu'à 21 h. Tu passes quand tu veux, et tu poses jusqu'à quatre questions.
        /solo : trois manches, vingt questions. Pour débuter : <code>/solo facile</code>. Contre un robot : <code>/solo maître</code>.
        /defi : le même solo pour tout le monde, une fois par jour. En groupe, il montre le classement entre amis.

## Help. What is set as code cannot be sent by a stray tap.

manual-help-group =
    <b>Commencer</b> : /partie, /rejoindre, /robot, /lancer. Sur toute la journée : /journee. Le défi entre amis : /defi.
    <b>Jouer</b> : réponds à mon message, touche un bouton, ou tape <code>/q y a un dragon ?</code>
    <b>À table</b> : /annule, /pause, /reprendre, /presser, /quitter, /exclure, /arreter, /revanche.
    <b>Être prévenu</b> : /prevenir (prochaine partie), /rappel (journée).
manual-help-private =
    <b>Commencer</b> : /lecon, /solo, /defi. Contre des robots : <code>/solo radoteur maître</code>.
    <b>Jouer</b> : écris « y a un dragon ? », « je propose 2 dragons le soir à droite » ou « je passe ».
    <b>En chemin</b> : /indice, /annule, /arreter.
    <b>Revenir</b> : /rappel, à l'heure de ton choix ; <code>/defi hier</code>.
manual-help =
    <b>S'y retrouver</b> : /table, /carnet, /revue, /regles, /reglages, /langue.
    <b>La gloire</b> : /classement, /palmares.
    <b>Effacer tout ce que je sais de toi</b> : <code>/oublier</code>
