# The settings panel, and options that do not fit.

settings-saved = C'est noté, pour les prochaines parties.
settings-no-human = Ici, c'est toujours moi qui narre. Pour narrer vous-mêmes : <code>/partie humain</code>, dans un groupe.
settings-no-options = Cette partie-là est la même pour tout le monde : elle ne prend aucune option.
settings-daily-elsewhere = Seule la journée peut revenir chaque matin : <code>/journee quotidienne</code>, dans un groupe.
settings-daily-off = 😴 Trois journées sans un seul coup : je n'en ouvre plus le matin. Pour recommencer : /reglages.
settings-unknown-option =
    Je ne connais pas le réglage « { $word } ». Au choix :
    • narrateur : humain, héraut
    • sablier : de 30s à 24h (90s, 5min, 2h…), sans-sablier
    • clément ou sévère ; libre ou strict ; carnet ou sans-carnet
    • proposer hors de son tour : suite, volée ou chacun-son-tour
    • fuseau : { $cities }, ou un nom comme Pacific/Noumea
    • avec /reglages : quotidienne ou ponctuelle
    • avec /solo, un mot par rival : radoteur, honnête ou maître ; sans rival : facile ou difficile
settings-solo-only = « Facile » et « difficile » règlent la bourse d'un solo sans rival : <code>/solo facile</code>.
settings-unknown-level = Je ne connais pas de robot « { $word } ». Au choix : radoteur, honnête ou maître.
settings-panel =
    ⚙️ <b>Réglages</b> des prochaines parties
    <b>Clément</b> : on ne radote que si la réponse découlait d'un seul coup.
    <b>Libre</b> : une question peut demander plusieurs choses à la fois.
settings-panel-group =
    <b>Suite</b> : qui vient de demander peut aussitôt proposer. <b>Volée</b> : tout le monde le peut.
    <b>Carnet</b> : je calcule pour vous ce qui reste possible.
    <b>Journée quotidienne</b> : j'en ouvre une chaque matin à 9 h.
    <b>Sablier</b> : { $clock }. Autre durée : <code>/reglages 10min</code>
settings-panel-zone = <b>Fuseau</b> : { $zone }. Autre : <code>/reglages Pacific/Noumea</code>
settings-no-clock = aucun
settings-switch =
    .lenient = Clément
    .free = Libre
    .human = Narrateur humain
    .notebook = Carnet
    .follow_up = Suite
    .volley = Volée
    .in_turn = Chacun son tour
    .daily = Journée quotidienne
