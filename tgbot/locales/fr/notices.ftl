# Calling people, waking them and removing them.

notices-will-notify = 🔔 Je t'appellerai à la prochaine partie. Pour annuler : <code>/prevenir non</code>
notices-will-remind = 🔔 En journée, je t'appellerai à chaque manche et avant la cloche. Pour annuler : <code>/rappel non</code>
notices-will-not = 🔕 Entendu, je ne t'appellerai pas.
notices-list-full = Ma liste de gens à appeler est pleine.
notices-awake = Te revoilà parmi nous !
notices-not-asleep = Ce bouton est pour les dormeurs.
notices-whom-to-remove = Qui dois-je retirer de la table ?
