# What was said this round.

memory-head = 📜 <b>Déjà dit</b>
memory-nothing = 📜 Rien n'a encore été dit dans cette manche.
memory-card = <b>{ $position }</b> : { $notes }
memory-somewhere = <b>🃏 Quelque part</b>
memory-or = ou
memory-number = { $numbers } { $most ->
        [one] protagoniste
       *[other] protagonistes
    }
memory-out = <i>Hors du paquet : { $cards }.</i>
