pictures-notebook = The notebook
pictures-possible = { $hands } { $n ->
        [one] is possible
       *[other] are possible
    }
pictures-certain = certain
pictures-percent = { $percent }%
pictures-kind = { $n } { $kind }{ $n ->
        [one] { "" }
       *[other] s
    }
pictures-penalty = penalty { $worth }
pictures-knight =
    .lion = Knight of the Lion
    .eagle = Knight of the Eagle
    .griffin = Knight of the Griffin
    .stag = Knight of the Stag
    .snail = Knight of the Snail
    .tower = Knight of the Tower
    .lily = Knight of the Lily
    .scallop = Knight of the Scallop
