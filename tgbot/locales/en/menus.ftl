menus-already-open = Your menu is already open, a little further down.
menus-nothing-chosen = First pick a kind, a time or a number.
menus-question = ❓ Build your question, { $who }. The place is optional.
menus-rarer = ❓ Questions for the connoisseur, { $who }. “&gt;” and “total” count characters.
menus-alike =
    .kind = { $n } of the same kind
    .moment = { $n } at the same time
    .number = { $n } of the same number
menus-total = Total ≥ { $least }
menus-count = { $least ->
        [3] All 3 cards
       *[other] At least { $least } cards
    }
menus-claim = 🎯 Your claim, { $who }:
menus-missing = I still need { $fields }.
menus-field =
    .position = the place
    .kind = the kind
    .moment = the time
    .number = the number
menus-complete = Tap or type what is missing.
menus-confirm = Confirm, or type “yes”.
menus-is-that-it = Is that it, { $who }? Tap a button, or reply “yes”.
menus-button =
    .ask = ✔️ Ask it
    .more = Other questions
    .cancel = Cancel
    .confirm = ✔️ Confirm
    .yes = ✔️ Yes, that's it
    .change = Change it
