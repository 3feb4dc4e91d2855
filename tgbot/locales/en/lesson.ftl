lesson-question =
    🎓 <b>1/5. Asking.</b> I'm hiding three cards: left, centre and right. Each shows 1, 2 or 3 <b>characters</b> (villains, treasures, dragons, damsels or tournaments), in the morning, at noon or in the evening. I keep them in order, morning first.
    I only answer yes or no. Tap the button, or type it your own way: “dragon on the right?”
lesson-radotage = 🎓 <b>2/5. Rambling.</b> Ask something whose answer is already obvious, and it costs you a point. Go on, try it.
lesson-donzelle = 🎓 <b>3/5. The damsel.</b> Every card scores its characters, except a damsel, who takes them off. It pays to know where she is, so ask.
lesson-claim = 🎓 <b>4/5. Claiming.</b> To win a card, say everything about it: place, kind, time and number. Between ourselves, the ones on the right were three, and it was evening. Off you go!
lesson-draw = 🎓 <b>5/5. The draw.</b> After a right claim, the previous player must draw one of the other two cards. Here, that's you. Avoid the damsel!
lesson-over =
    .won = 🎓 You already know more than I do.
    .lost = 🎓 Here endeth the lesson.
lesson-more =
    Two last things. If I mishear and you end up rambling, type “undo”. And in a group, when your question has just given a card away, don't wait for your turn: claim it, or tap “I remember!”.
    Now for real: /solo, or /daily.
