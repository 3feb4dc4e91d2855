# What is written in the pictures.

pictures-notebook = Le carnet
pictures-possible = { $hands } { $n ->
        [one] possible
       *[other] possibles
    }
pictures-certain = certain
pictures-percent = { $percent } %
pictures-kind = { $n } { $kind }{ $n ->
        [one] { "" }
       *[other] s
    }
pictures-penalty = malus { $worth }
# For a name that the fonts cannot draw, after the charge on its coat of arms.
pictures-knight =
    .lion = Chevalier au lion
    .eagle = Chevalier à l’aigle
    .griffin = Chevalier au griffon
    .stag = Chevalier au cerf
    .snail = Chevalier à l’escargot
    .tower = Chevalier à la tour
    .lily = Chevalier au lys
    .scallop = Chevalier à la coquille
