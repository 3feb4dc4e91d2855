dialogue-too-much = One thing at a time, my ear trumpet only holds so much! No charge.
dialogue-either = One or the other, certainly, but I only answer yes or no! No charge.
dialogue-hint = 💡 If I were you, I'd try this.
dialogue-cancelled = Cancelled, free of charge.
dialogue-expected =
    .asking =
        Eh? Ask a question (“is there a dragon?”) or claim a card (“I claim 2 dragons in the evening on the right”).
        Lost? /table, /rules or /help.
    .drawing = Tell me which card you're drawing: left, centre or right.
    .answering = A narrator answers only “yes” or “no”.
    .voting = Tell me your mood: <code>/mood 1</code> (meh), 2 (happy) or 3 (thrilled).
dialogue-old-message = You're replying to an old message, and the game has moved on since.
dialogue-said-since = I've answered that in the meantime. No charge: ask something else.
dialogue-plainly = Just so I'm sure, tap a button, or reply with a plain “yes” or “no”.
dialogue-which = Yes to what? Tap a button, or say it again in full.
dialogue-voted = Duly noted.
dialogue-obstacle =
    .word = You lost me at “{ $word }”.
    .two_questions = One question a turn!
    .too_long = What a speech! I nod off after 500 characters.
    .too_complex = That's too knotty for my old head: ask it in smaller pieces.
    .unsure = Let's see if I heard that right.
    .structure = I can't answer that: ask me about kinds, times of day or numbers.
dialogue-ambiguous =
    .a = Eh? That could mean two things.
    .b = Eh? I heard that differently in each ear.
dialogue-open = I only answer yes or no!
dialogue-choose = { $offers ->
        [0] Put it another way
        [1] If this will do, tap it or reply “yes”
       *[other] Pick one, or put it another way
    }, { $who }.
