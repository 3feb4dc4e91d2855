defi-share = Cacochymes, { $day }: { $points }
defi-streak = 🔥 Streak: { $days } { $days ->
        [one] day
       *[other] days
    }
defi-unranked = unranked
defi-legend = <i>🟦 question, 🟨 rambling, 🟥 wrong claim, 🟩 card won, ⬛ round lost</i>
defi-too-lucky = 🍀 What a nose! On what I had told you, that run had less than one chance in a thousand. I'll keep your result, but off the board: the day's cards do get passed around, and I can't tell a prophet from a good listener.
defi-passed = Three rounds given up don't add to a streak: you have to see one through.
defi-board = 🗓 <b>The challenge of { $day }, among friends</b>
defi-board-empty = Nobody here has shown a result yet.
defi-board-how = The challenge is played <a href="{ $address }">in private</a>. Your name and result appear here only if you tap “Count me in”.
defi-champion = 👑 The week goes to { $who }, with { $points } in all.
defi-joined = Your daily results will appear in this group.
defi-left = Your daily results no longer appear in this group.
defi-full = This group's board is full: a hundred names.
defi-replay = 🗓 <b>The challenge of { $day }</b>
defi-future = That challenge doesn't exist yet, and I can barely manage the past. Try /daily, or <code>/daily yesterday</code>.
defi-unread-date = I can't find a date in “{ $words }”. Try <code>/daily yesterday</code>, <code>/daily Monday</code> or <code>/daily 9 March</code>.
defi-reminder = 🔔 Today's challenge is waiting. To stop this reminder: <code>/remind off</code>
defi-last-reminder = 🔕 Today's challenge is waiting. I've been ringing for a week and my arm is tired, so this is the last time. To start again: /remind.
defi-which-hour = When shall I remind you of the daily challenge? Tap a time, or type something like <code>/remind 7:30pm</code>
defi-unread-hour = I can't find a time in “{ $words }”. Try <code>/remind 8am</code> or <code>/remind 19:30</code>
defi-will-remind = 🔔 Every day at { $time } ({ $zone }; see /settings), I'll remind you of the challenge if you haven't played. To stop: <code>/remind off</code>
defi-no-reminders = A terminal has no bell to ring: reminders are for Telegram.
defi-button =
    .share = 📣 Share
    .play = 🛡 Play in private
    .appear = 🙋 Count me in
    .leave = Take me off
    .go = 🗓 Play the challenge
