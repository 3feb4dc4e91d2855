# Each card's exploit, told to whoever takes it: true to its kind, moment and number, and fit for
# a player of any gender. A donzelle is never the butt of the joke.

tales-felon =
    .morning1 =
        À l'aube, un félon t'attendait au bas des marches, poignard levé.
        Tu as mis si longtemps à descendre qu'il a eu une crampe, et s'est rendu.
    .morning2 =
        Deux félons complotaient à voix basse au petit déjeuner.
        Tu leur as fait répéter tant de fois que tout le château a fini par être au courant.
    .morning3 =
        Trois félons t'ont tendu une embuscade au chant du coq.
        Tu avais oublié le rendez-vous. On les a ramassés gelés, et tu as touché la prime.
    .noon1 =
        Un félon avait empoisonné ta soupe de midi.
        Tu l'as trouvée meilleure que d'habitude, et tu en as repris. Il a quitté le métier.
    .noon2 =
        À midi pile, deux félons t'ont demandé la bourse ou la vie.
        Tu as commencé par la vie, depuis l'enfance. Ils t'ont laissé leur bourse pour pouvoir partir.
    .noon3 =
        Trois félons ont interrompu ton repas de midi pour t'inviter à trahir le roi.
        Tu as demandé lequel. Ils ne s'étaient pas concertés : ils se battent encore.
    .evening1 =
        Un soir, un félon s'est caché sous ton lit pour t'occire.
        Tu as pris place dessus, en armure. On l'a rendu à sa famille sous enveloppe.
    .evening2 =
        À la nuit tombée, deux félons ont ouvert la poterne à l'ennemi.
        Tu l'as refermée, à cause du courant d'air. Cette victoire est au programme des écoles.
    .evening3 =
        Trois félons se glissaient dans ta chambre, un soir, quand ton dentier leur a souri du fond de son verre.
        Ils sont moines, à présent.

tales-treasure =
    .morning1 =
        Un matin, en cherchant tes bésicles, tu as trouvé un trésor perdu depuis mille ans.
        Tu l'as poussé du pied : les bésicles étaient peut-être dessous.
    .morning2 =
        Dès potron-minet, tu as déterré deux trésors dans ton potager.
        Le roi a crié au prodige, et toi aussi. Tu les y avais enterrés la veille.
    .morning3 =
        Un beau matin, une fée t'a accordé trois vœux. Tu as demandé un trésor.
        Puis tu as oublié que tu l'avais demandé. Deux fois. Cela fait trois trésors.
    .noon1 =
        À midi, tu as mordu dans une tourte, et heurté un rubis gros comme un œuf.
        Un vrai trésor : il a presque payé la dent.
    .noon2 =
        Deux trésors dormaient derrière un mur que nul bélier n'avait fendu.
        À midi, tu as commencé à lui parler de ta sciatique. Il a cédé.
    .noon3 =
        Sous le soleil de midi, tu as rapporté trois trésors sur ton dos, en ployant sous l'or.
        Depuis, tu as posé l'or, mais gardé la posture.
    .evening1 =
        Un soir, tu as trouvé le Graal, ce trésor que toute la Table ronde cherche encore.
        Tu n'as rien dit : il est parfait pour la tisane.
    .evening2 =
        Au crépuscule, tu as suivi un vieux parchemin jusqu'à deux trésors.
        Les savants n'en reviennent pas : c'était une recette de boudin.
    .evening3 =
        Un soir, le diable t'a payé ton âme trois trésors.
        Il attend toujours la livraison : tu ne sais plus où tu l'as mise.

tales-dragon =
    .morning1 =
        Un matin, au saut du lit, un dragon t'a soufflé au visage.
        Tu as soufflé en retour. On l'a enterré le jour même.
    .morning2 =
        À l'aube, deux dragons barraient le pont. Croyant voir double, comme chaque matin, tu as marché entre les deux.
        Ils ont craché en même temps.
    .morning3 =
        Trois dragons guettaient ton réveil, un matin, quand tu as déplié les genoux.
        Au bruit, ils ont cru à une catapulte, et ils ont hissé le drapeau blanc.
    .noon1 =
        À midi, un dragon a voulu ne faire de toi qu'une bouchée.
        Il a mâché longtemps, t'a présenté ses excuses, et s'est mis à la soupe.
    .noon2 =
        En plein midi, deux dragons t'ont craché tout leur feu dessus.
        Tu n'avais pas eu chaud aux pieds depuis trente ans. Tu en as redemandé jusqu'à extinction.
    .noon3 =
        À midi, trois dragons ont atterri dans ton potager.
        Tu leur as expliqué que, de ton temps, les dragons étaient plus grands. Ils ne s'en sont jamais remis.
    .evening1 =
        Un soir de brume, tu as enfourché un dragon au lieu de ta mule, et tu l'as traité de feignasse tout le chemin.
        Depuis, il tire la charrue.
    .evening2 =
        Un soir, tu as mouché deux chandelles avant d'aller au lit.
        C'étaient deux dragons. Personne ne les avait mouchés depuis leur mère.
    .evening3 =
        Trois dragons, un soir, d'un seul coup d'épée !
        La première fois que tu l'as raconté, c'était un lézard. Il a bien grandi, et il a eu des petits.

tales-donzelle =
    .morning1 =
        À l'aube, tu as escaladé une tour pour délivrer une donzelle.
        Elle t'a fait redescendre sur son dos, puis elle est remontée : elle habite là.
    .morning2 =
        Un matin, tu as enfoncé une porte pour libérer deux donzelles.
        Elles t'ont montré la poignée, puis le devis.
    .morning3 =
        De bon matin, tu as offert ta protection à trois donzelles.
        Elles ont porté ton écu, rossé les brigands, et t'ont fait traverser la rue.
    .noon1 =
        À midi, une donzelle a laissé tomber son mouchoir, et tu as plongé pour le ramasser.
        Elle a ramassé le mouchoir, puis toi.
    .noon2 =
        Au banquet de midi, tu as conté à deux donzelles ta victoire sur l'ogre.
        Elles n'ont corrigé qu'un détail : toi, tu tenais les manteaux.
    .noon3 =
        À midi, tu as juré à trois donzelles de leur consacrer le reste de tes jours.
        Elles ont consulté ton médecin : le cadeau est mince.
    .evening1 =
        Tout un soir, tu as chanté l'amour sous le balcon d'une donzelle.
        Elle a fini par descendre, bouleversée, avec sa trousse : elle est vétérinaire.
    .evening2 =
        À la veillée, tu as proposé à deux donzelles de leur apprendre les échecs, avec un petit enjeu.
        Elles ont été charmantes : elles te laissent le château jusqu'à Pâques.
    .evening3 =
        Un soir, tu as juré à trois donzelles de les guider hors de la forêt.
        Elles sont rentrées pour le souper, et ont lancé les chiens à ta recherche.

tales-tournament =
    .morning1 =
        Tu as gagné un tournoi à cinq heures du matin, faute d'adversaire.
        Il avait eu lieu la veille, mais personne n'a osé te reprendre la coupe.
    .morning2 =
        Deux tournois dans la même matinée !
        Après le premier, tu n'as pas su arrêter ton cheval, et il y en avait un autre au village voisin.
    .morning3 =
        Trois tournois gagnés en un matin ! La rosée avait si bien rouillé ton armure que nul n'a pu t'ôter de la selle.
        Ni ce jour-là, ni les suivants.
    .noon1 =
        Au tournoi de midi, on a servi le gigot juste derrière ton adversaire.
        On n'avait jamais vu pareille charge.
    .noon2 =
        Deux tournois, à midi ! Ta lance tremblait si fort que personne ne savait de quel côté parer.
        Les maîtres d'armes enseignent aujourd'hui cette botte.
    .noon3 =
        Un midi, tu as gagné trois tournois pendant ta sieste.
        Ton armure y était allée sans toi, par habitude.
    .evening1 =
        Au tournoi du soir, tu as chargé à ton rythme.
        Le temps que tu arrives, ton rival avait pris sa retraite.
    .evening2 =
        Deux tournois aux flambeaux, le même soir, et le vent a soufflé toutes les torches !
        Plus personne n'y voyait goutte. Toi, tu avais vingt ans d'entraînement.
    .evening3 =
        Trois tournois gagnés en un soir !
        Tu cherchais la sortie, et tu avais gardé ta lance.
