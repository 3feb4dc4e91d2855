# The day's défi: a result to share, a group's board, past days and the reminder.

defi-share = Cacochymes, défi du { $day } : { $points }
defi-streak = 🔥 Série : { $days } { $days ->
        [one] jour
       *[other] jours
    }
defi-unranked = non classé
defi-legend = <i>🟦 question, 🟨 radotage, 🟥 erreur, 🟩 carte devinée, ⬛ manche perdue</i>
defi-too-lucky = 🍀 Quel flair ! D'après ce que j'avais dit, tu avais moins d'une chance sur mille de tomber si juste. Je garde ton résultat, mais hors classement : les cartes du jour peuvent circuler, et je ne sais pas distinguer un devin d'un confident.
defi-passed = Trois manches passées ne prolongent pas une série : il faut en jouer une jusqu'au bout.
defi-board = 🗓 <b>Le défi du { $day }, entre amis</b>
defi-board-empty = Personne ici n'a encore montré son résultat.
defi-board-how = Le défi se joue <a href="{ $address }">en privé</a>. Ton nom et ton résultat ne paraissent ici que si tu touches « Y figurer ».
defi-champion = 👑 La semaine revient à { $who }, avec { $points } en tout.
defi-joined = Tes résultats du défi paraîtront dans ce groupe.
defi-left = Tes résultats du défi ne paraissent plus dans ce groupe.
defi-full = Le tableau de ce groupe est plein : cent noms.
defi-replay = 🗓 <b>Défi du { $day }</b>
defi-future = Ce défi n'existe pas encore, et je ne lis pas l'avenir. Essaie /defi, ou <code>/defi hier</code>.
defi-unread-date = Je ne lis pas de date dans « { $words } ». Essaie <code>/defi hier</code>, <code>/defi lundi</code> ou <code>/defi 9 mars</code>.
defi-reminder = 🔔 Le défi du jour t'attend. Pour ne plus recevoir ce rappel : <code>/rappel non</code>
defi-last-reminder = 🔕 Le défi du jour t'attend. Voilà une semaine que je sonne dans le vide, alors j'arrête. Pour recommencer : /rappel.
defi-which-hour = À quelle heure dois-je te rappeler le défi du jour ? Touche une heure, ou écris par exemple <code>/rappel 19h30</code>
defi-unread-hour = Je ne lis pas d'heure dans « { $words } ». Essaie <code>/rappel 8h</code> ou <code>/rappel 19h30</code>
defi-will-remind = 🔔 Chaque jour à { $time } ({ $zone }), je te rappellerai le défi si tu ne l'as pas joué. Pour annuler : <code>/rappel non</code>
defi-no-reminders = Un terminal ne sonne pas : les rappels sont pour Telegram.
defi-button =
    .share = 📣 Partager
    .play = 🛡 Jouer en privé
    .appear = 🙋 Y figurer
    .leave = Me retirer
    .go = 🗓 Jouer le défi
