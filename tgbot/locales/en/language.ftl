language-name = 🇬🇧 English
language-words = en english anglais eng
language-which = Which language shall I speak? Tap one, or type <code>/language fr</code>
language-unknown = I don't speak “{ $word }”. I have: { $languages }.
language-changed = Right you are: English from now on.
language-offer = Would you rather I spoke English? Tap the button, or type <code>/language en</code>
language-terminal = To play in English, type <code>/language en</code>
language-cues =
    is are there the any does it its left right middle center card cards have has with and than
    treasure treasures villain villains damsel damsels tournament morning noon evening night
    people characters one two three same more first last claim guess take draw pass skip yes yeah
    nope whose turn what how rules undo
