# The guided round.

lesson-question =
    🎓 <b>1/5. La question.</b> Je cache trois cartes : gauche, centre, droite. Chacune montre 1, 2 ou 3 <b>protagonistes</b> (félons, trésors, dragons, donzelles ou tournois), le matin, à midi ou le soir. Je les range du matin au soir.
    Je ne réponds que par oui ou par non. Touche le bouton, ou écris à ta façon : « ya un dragon a droite ? »
lesson-radotage = 🎓 <b>2/5. Le radotage.</b> Une question dont la réponse est déjà évidente coûte un point. Essaie donc, pour voir.
lesson-donzelle = 🎓 <b>3/5. La donzelle.</b> Toute carte rapporte ses protagonistes, sauf la donzelle, qui les retire. Mieux vaut savoir où elle se cache : demande-le.
lesson-claim = 🎓 <b>4/5. La proposition.</b> Pour gagner une carte, dis tout d'elle : position, sorte, moment et nombre. Je te souffle : à droite, ils étaient trois, et c'était le soir. À toi !
lesson-draw = 🎓 <b>5/5. La pioche.</b> Après une bonne proposition, le joueur précédent pioche une des deux autres cartes. Ici, c'est toi. Évite la donzelle !
lesson-over =
    .won = 🎓 Tu en sais déjà plus que moi.
    .lost = 🎓 La leçon est finie.
lesson-more =
    Deux dernières choses. Si j'entends de travers et que tu radotes, écris « annule ». Et en groupe, quand ta question vient de livrer une carte, n'attends pas ton tour : propose-la, ou touche « Je m'en souviens ! ».
    Pour de bon, maintenant : /solo, ou /defi.
