# Building a question or a claim by tapping.

menus-already-open = Ton menu est déjà ouvert, un peu plus bas.
menus-nothing-chosen = Choisis d'abord une sorte, un moment ou un nombre.
menus-question = ❓ Compose ta question, { $who }. La position est facultative.
menus-rarer = ❓ Questions de fin limier, { $who }. « &gt; » et « total » comptent les protagonistes.
menus-alike =
    .kind = { $n } de même sorte
    .moment = { $n } de même moment
    .number = { $n } de même nombre
menus-total = Total ≥ { $least }
menus-count = { $least ->
        [3] Les 3 cartes
       *[other] Au moins { $least } cartes
    }
menus-claim = 🎯 Ta proposition, { $who } :
menus-missing = Il me manque { $fields }.
menus-field =
    .position = la position
    .kind = la sorte
    .moment = le moment
    .number = le nombre
menus-complete = Touche ou écris ce qui manque.
menus-confirm = Confirme, ou écris « oui ».
menus-is-that-it = C'est bien cela, { $who } ? Touche un bouton, ou réponds « oui ».
menus-button =
    .ask = ✔️ Poser la question
    .more = Autres questions
    .cancel = Annuler
    .confirm = ✔️ Confirmer
    .yes = ✔️ Oui, je confirme
    .change = Modifier
