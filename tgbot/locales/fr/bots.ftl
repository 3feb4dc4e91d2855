# The bots' levels and names.

bots-level =
    .dotard = radoteur
    .decent = honnête
    .master = maître
bots-names =
    .dotard = Sire Gâtefoin, Dame Bredouille, Sire Oubliette
    .decent = Dame Droiture, Sire Bonaloi, Dame Prudence
    .master = Maître Finelame, Dame Ysengrine, Maître Goupil
