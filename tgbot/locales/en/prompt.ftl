prompt-lobby =
    🏰 <b>A table is open</b>: { $options }.
    Seated: { $players }.
    To take a seat: /join. { $ready ->
        [0] It takes two, and bots count.
       *[1] When everyone is here: /begin.
    }
prompt-option =
    .human = you take turns to narrate
    .herald = I narrate
    .clock = { $clock } a turn
    .no_clock = no clock
    .lenient = lenient
    .free = free questions
    .notebook = notebook allowed
    .follow_up = follow-ups allowed
    .volley = claims on the volley
    .in_turn = strict turns
prompt-paused =
    ⏸ The game is paused, and will expire { $when }.
    To carry on: /resume.
prompt-resting =
    .round = 🍵 Time for a sit-down. The next round opens { $when }.
    .bell = 🍵 That was the last round: the bell rings { $when }.
prompt-held = ✋ { $who } remembers! The table waits for the claim, { $wait } at most.
prompt-retracting = ↩️ { $who } says I misheard. If someone taps “We believe you” before the next move, I'll take it back.
prompt-empty-purse = 👛 Your purse is empty, { $who }: claim a card, or give up the round.
prompt-purse = 👛 { $n } { $n ->
        [one] question
       *[other] questions
    } in your purse.
prompt-anybody = Anyone may go! { $how }
prompt-turn =
    .a = Your turn, { $who }. { $how }
    .b = Over to you, { $who }. { $how }
    .c = I'm all ears, { $who }. { $how }
prompt-how =
    .private = Type your question.
    .first = Reply to this message, or type <code>/q</code> and your question.
    .again = Reply to this message.
prompt-example = For example: “is there a dragon on the left?”
prompt-answer =
    ❓ { $asker } asks: <b>{ $question }</b>
    Over to you, { $who }. Yes or no? Tap a button, or reply to this message.
prompt-draw = You must draw one of the other two cards, { $who }. Mind the damsels!
prompt-draw-how =
    .group = Tap it, or reply to this message.
    .private = Pick one, or type which.
prompt-vote =
    But the real winner is whoever enjoyed the game most!
    Time to vote: tap your mood, or type <code>/mood 3</code> (1 to 3).
prompt-again = To play again: /{ $command }.
