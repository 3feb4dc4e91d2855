memory-head = 📜 <b>Said so far</b>
memory-nothing = 📜 Nothing has been said yet this round.
memory-card = <b>{ $position }</b>: { $notes }
memory-somewhere = <b>🃏 Somewhere</b>
memory-or = or
memory-number = { $numbers } { $most ->
        [one] character
       *[other] characters
    }
memory-out = <i>Out of the deck: { $cards }.</i>
