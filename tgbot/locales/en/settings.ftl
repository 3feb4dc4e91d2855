settings-saved = Noted, for the games to come.
settings-no-human = Here, I always narrate. To narrate yourselves: <code>/game human</code>, in a group.
settings-no-options = That game is the same for everyone, so it takes no options.
settings-daily-elsewhere = Only the day game can come back each morning: <code>/day daily</code>, in a group.
settings-daily-off = 😴 Three days without a single move, so I'll stop opening a game each morning. To start again: /settings.
settings-unknown-option =
    I don't know the setting “{ $word }”. Take your pick:
    • narrator: human, herald
    • clock: from 30s to 24h (90s, 5min, 2h…), no-clock
    • lenient or harsh; free or strict; notebook or no-notebook
    • claiming out of turn: follow-up, volley or in-turn
    • time zone: { $cities }, or a name like Asia/Kolkata
    • with /settings: daily or once
    • with /solo, a word for each rival: dotard, decent or master; with no rival: easy or hard
settings-solo-only = “Easy” and “hard” set the purse of a solo with no rivals: <code>/solo easy</code>.
settings-unknown-level = I don't know a bot called “{ $word }”. Take your pick: dotard, decent or master.
settings-panel =
    ⚙️ <b>Settings</b> for the games to come
    <b>Lenient</b>: it's only rambling if the answer followed from a single move.
    <b>Free</b>: a question may ask several things at once.
settings-panel-group =
    <b>Follow-up</b>: whoever has just asked may claim at once. <b>Volley</b>: anyone may.
    <b>Notebook</b>: I work out for you what is still possible.
    <b>Daily day game</b>: I open one each morning at 9.
    <b>Clock</b>: { $clock }. For another length: <code>/settings 10min</code>
settings-panel-zone = <b>Time zone</b>: { $zone }. For another: <code>/settings Asia/Kolkata</code>
settings-no-clock = none
settings-switch =
    .lenient = Lenient
    .free = Free
    .human = Human narrator
    .notebook = Notebook
    .follow_up = Follow-up
    .volley = Volley
    .in_turn = In turn
    .daily = Daily day game
