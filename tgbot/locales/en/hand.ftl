hand-sent = I'm sending you your hand in private. If nothing comes, tap “See my hand”.
hand-not-yours = Paws off! Only this round's narrator sees the hand.
hand-title = Your hand
hand-shown =
    🤫 Your hand
    { $cards }
    Answer the questions in the group.
