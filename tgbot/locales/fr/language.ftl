# Choosing a language. The offer and the terminal's line are shown to people who have the other.

language-name = 🇫🇷 Français
# What may follow the command, in any language.
language-words = fr francais french fra
language-which = Quelle langue dois-je parler ? Touche un bouton, ou tape <code>/langue en</code>
language-unknown = Je ne parle pas « { $word } ». Au choix : { $languages }.
language-changed = Entendu : je parle français.
language-offer = Tu préfères que je parle français ? Touche le bouton, ou tape <code>/langue fr</code>
language-terminal = Pour jouer en français, tape <code>/langue fr</code>
# Common words that no other language has. Only a line with one of them loads this grammar for a
# chat that speaks another.
language-cues =
    y ya il est c un une des du le la les au de gauche goche droite milieu carte cartes celle
    tresor tresors donzelle donzelles tournoi tournois matin midi soir deux trois meme plus moins
    je propose prends pioche passe oui ouais non qui quoi comment aide regles annule
