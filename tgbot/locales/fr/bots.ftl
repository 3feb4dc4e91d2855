# The bots' names, and what each says before its move.

bots-level =
    .dotard = radoteur
    .decent = honnête
    .master = maître
bots-names =
    .dotard = Sire Gâtefoin, Dame Bredouille, Sire Oubliette
    .decent = Dame Droiture, Sire Bonaloi, Dame Prudence
    .master = Maître Finelame, Dame Ysengrine, Maître Goupil
bots-dotard =
    .a = Où en étais-je…
    .b = De mon temps…
    .c = Hein ? C'est à moi ?
    .d = Ah, mon dos…
    .e = { "" }
bots-decent =
    .a = Voyons.
    .b = { "" }
    .c = Avec votre permission.
    .d = Procédons dans l'ordre.
    .e = { "" }
bots-master =
    .a = { "" }
    .b = Élémentaire.
    .c = { "" }
    .d = Observez bien.
    .e = Hé hé.
