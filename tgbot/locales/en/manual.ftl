manual-welcome-group =
    📯 Hear ye! I hide three cards, and you work them out by asking me questions.
    To start: /game, then everyone types /join, then /begin.
    To play, reply to my messages: “is there a dragon?”
manual-welcome-private =
    📯 Hear ye! I am herald to the Doddering Knights. Or so it says on my tabard.
    I hide three cards, and you work them out by asking me questions.
    First time? I can teach you in a minute.
manual-terminal =
    <b>Cacochymes: the Doddering Knights of the Round Table</b>
    Type in English, or give the number of a choice. { $people ->
        [1] First time? Type /lesson.
       *[other] “Name: /leave” speaks for another player.
    }
    /rules, /help, and Ctrl-D to quit.
manual-farewell = Farewell, whoever you were.
manual-tab =
    .cartes = The cards
    .questions = Questions
    .radotage = Rambling
    .modes = Ways to play
    .resume = In short
manual-page =
    .resume =
        📖 <b>The rules</b>
        The narrator hides three cards, in order from morning to evening. Each has a <b>kind</b>, a <b>time</b> and a <b>number</b> of characters.

        On your turn, either:
        ❓ <b>ask</b> a yes-or-no question: “is there a dragon?” If the answer was obvious, you're rambling (−1);
        🎯 <b>claim</b> a whole card: “I claim 2 dragons in the evening on the right”.

        If you're right, you win it, and the previous player draws another. A card scores its number, and a damsel takes hers off. In the end, whoever enjoyed it most wins.
    .cartes =
        📖 <b>The cards</b>
        Fifty cards, of five kinds: 🗡 villain, 💰 treasure, 🐉 dragon, 👸 damsel, 🏇 tournament.
        Each kind comes at each time (morning, noon, evening), with 1, 2 or 3 characters. There are two of each noon 2.
        A place is not a time: the hand can be morning, morning, evening.
        Cards that are won leave the deck, except in solo.
    .questions =
        📖 <b>Questions</b>
        “a treasure on the left?” · “2 evening cards?” · “dragon or villain in the middle?” · “is there a pair?” · “more people on the left than on the right?” · “6 in total?”
        One new thing at a time: “an evening dragon?” has to wait until we know there is a dragon, or an evening card. Naming a place is free.
        In a group, you may claim a card straight after your own question: “I remember!” holds the table.
        If I don't follow, I ask again, and it costs nothing.
    .radotage =
        📖 <b>Rambling</b>
        Each point of rambling takes a point off.
        • A question whose answer could be worked out: 1.
        • Passing, or running out of time: 1.
        • A wrong claim: the real card's number, which everyone then knows.
        Miss two turns running and you fall asleep, and lose nothing more. Twice round the table with nothing new voids the round.
        If I misheard, type “undo” before the next move: another player taps “We believe you”, and you get your point and your turn back.
    .modes =
        📖 <b>Ways to play</b>
        /game: a group, in turns, one round a player. With <code>/game human</code>, you take turns to narrate.
        /day: a group, until 9 pm. Look in when you like, and ask up to four questions.
        /solo: three rounds, twenty questions. For beginners: <code>/solo easy</code>. Against a bot: <code>/solo master</code>.
        /daily: the same solo for everyone, once a day. In a group, it shows how your friends did.
manual-help-group =
    <b>Starting</b>: /game, /join, /bot, /begin. All day long: /day. The challenge among friends: /daily.
    <b>Playing</b>: reply to my message, tap a button, or type <code>/q is there a dragon?</code>
    <b>At the table</b>: /undo, /pause, /resume, /hurry, /leave, /kick, /stop, /rematch.
    <b>Being called</b>: /notify (the next game), /remind (the day game).
manual-help-private =
    <b>Starting</b>: /lesson, /solo, /daily. Against bots: <code>/solo dotard master</code>.
    <b>Playing</b>: type “is there a dragon?”, “I claim 2 dragons in the evening on the right” or “I pass”.
    <b>Along the way</b>: /hint, /undo, /stop.
    <b>Coming back</b>: /remind, at a time you choose; <code>/daily yesterday</code>.
manual-help =
    <b>Keeping track</b>: /table, /notebook, /review, /rules, /settings, /language.
    <b>Glory</b>: /ranking, /record.
    <b>Erasing all I know about you</b>: <code>/forget</code>
