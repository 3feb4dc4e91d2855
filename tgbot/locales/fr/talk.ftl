# Answers to questions about the game.

talk-nothing-yet = Je n'ai encore rien dit dans cette manche.
talk-breaths = 🫁 { $breaths }. Une question en prend un, et il en revient un toutes les 30 minutes.
talk-term =
    .felon = 🗡 Un félon est un traître, et l'une des cinq sortes de cartes. Sa carte rapporte un point par protagoniste.
    .treasure = 💰 Le trésor est l'une des cinq sortes de cartes. Il rapporte un point par protagoniste.
    .dragon = 🐉 Le dragon est l'une des cinq sortes de cartes. Il rapporte un point par protagoniste.
    .donzelle = 👸 Une donzelle est une demoiselle qui n'avait pas besoin de toi. C'est la seule sorte de carte qui retire des points, un par protagoniste : évite de la piocher.
    .tournament = 🏇 Le tournoi est une joute, et l'une des cinq sortes de cartes. Il rapporte un point par protagoniste.
    .radotage = 👴 Radoter, c'est poser une question dont la réponse était déjà dite, ou s'en déduisait. Cela coûte un point et le tour.
    .number = 👤 Chaque carte montre 1, 2 ou 3 protagonistes : deux dragons, par exemple. C'est ce qu'elle rapporte, ou ce qu'elle retire si c'est une donzelle.
    .moment = 🌅 Chaque carte porte un moment : matin, midi ou soir. Je les range du plus tôt, à gauche, au plus tard, à droite ; plusieurs peuvent avoir le même.
    .deck = 🃏 Le paquet a 50 cartes : cinq sortes (félon, trésor, dragon, donzelle, tournoi), trois moments, de 1 à 3 protagonistes, et le 2 de midi en double. J'en cache trois. Sauf en solo, les cartes gagnées n'y retournent pas.
    .claim = 🎯 Proposer, c'est dire toute une carte : « je propose 2 dragons le soir à droite ». Si c'est juste, tu la gagnes ; sinon, tu perds le nombre de la vraie carte.
    .draw = 🎴 Après une bonne proposition, le joueur précédent doit piocher une des deux autres cartes, sans la voir. Elle compte, même si c'est une donzelle.
    .pass = 🙊 Passer (« je passe ») coûte un point, comme laisser filer le temps. En solo, c'est gratuit, mais la manche est perdue ; en journée, il suffit de se taire.
    .purse = 👛 En solo, la bourse contient tes questions pour les trois manches. Une fois vide, tu peux encore proposer une carte, ou passer.
    .breath = 🫁 En journée, tu as quatre souffles. Une question en prend un, une proposition aucun, et il en revient un toutes les 30 minutes.
