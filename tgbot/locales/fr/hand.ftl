# For the narrator's eyes only.

hand-sent = Je t'envoie ta main en privé. Si rien n'arrive, touche « Voir ma main ».
hand-not-yours = Bas les pattes ! Seul le narrateur de la manche en cours voit la main.
hand-title = Ta main
hand-shown =
    🤫 Ta main
    { $cards }
    Réponds aux questions dans le groupe.
