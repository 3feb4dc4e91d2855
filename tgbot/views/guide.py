"""The first minute, the rules, help, and what the bot says of itself."""

from tgbot.views.message import Button, Message, lines, rows
from tgbot.views.room import Room
from tgbot.views.verbs import Verb, button

SHORT_DESCRIPTION = "Un jeu de déduction où de vieux chevaliers radotent. En groupe ou en solo."
DESCRIPTION = (
    "Je cache trois cartes, tu m'interroges comme tu écrirais à un ami : « ya 1 dragon a goche ? » "
    "Devine une carte avant les autres, mais gare au radotage, et aux donzelles !\n\n"
    "Adaptation non officielle des Chevaliers Cacochymes de la Table Ronde. "
    "Une minute suffit pour apprendre."
)
FAREWELL = "Adieu, et que ta mémoire te soit fidèle."
_EVERYWHERE = {
    Verb.TABLE: "Où en sommes-nous ?",
    Verb.NOTEBOOK: "Ce qui reste possible",
    Verb.REVIEW: "Revoir la dernière manche",
    Verb.RANKING: "Le classement",
    Verb.RECORD: "Mes titres",
    Verb.STOP: "Arrêter la partie",
    Verb.SETTINGS: "Les réglages",
    Verb.RULES: "Les règles",
    Verb.HELP: "Toutes les commandes",
}
GROUP_MENU = {
    Verb.PARTIE: "Ouvrir une table",
    Verb.JOIN: "Prendre place",
    Verb.START: "Commencer la partie",
    Verb.MOVE: "Jouer un coup : /q y a un dragon ?",
    Verb.LEAVE: "Quitter la table",
    Verb.JOURNEE: "Une partie sur toute la journée",
    Verb.NOTIFY: "Me prévenir de la prochaine partie",
} | _EVERYWHERE
PRIVATE_MENU = {
    Verb.SOLO: "Jouer en solo",
    Verb.DEFI: "Le défi du jour",
    Verb.LESSON: "Apprendre en une minute",
    Verb.HINT: "Une bonne question",
} | _EVERYWHERE

_SUMMARY = lines(
    "📖 <b>Les règles</b>",
    "Le narrateur cache trois cartes, rangées du matin au soir. Chacune a une <b>sorte</b>, un "
    "<b>moment</b> et un <b>nombre</b> de protagonistes.\n",
    "À ton tour, au choix :",
    "❓ <b>demande</b>, par oui ou non : « y a un dragon ? » Si la réponse était évidente, "
    "tu radotes (−1) ;",
    "🎯 <b>propose</b> une carte entière : « je propose 2 dragons le soir à droite ».\n",
    "Si c'est juste, tu la gagnes, et le joueur précédent en pioche une autre. Une carte rapporte "
    "son nombre, une donzelle le retire. À la fin, le plus content a gagné.",
)
_PAGES = {
    "cartes": (
        "Les cartes",
        "Cinquante cartes, en cinq sortes : 🗡 félon, 💰 trésor, 🐉 dragon, 👸 donzelle, "
        "🏇 tournoi.\n"
        "Chaque sorte existe à chaque moment (matin, midi, soir), avec 1, 2 ou 3 protagonistes. "
        "Le 2 de midi est en double.\n"
        "Une position n'est pas un moment : la main peut être matin, matin, soir.\n"
        "Les cartes gagnées sortent du paquet, sauf en solo.",
    ),
    "questions": (
        "Les questions",
        "« un trésor à gauche ? » · « 2 cartes du soir ? » · « dragon ou félon au milieu ? » · "
        "« une paire ? » · "
        "« plus de monde à gauche qu'à droite ? » · « 6 en tout ? »\n"
        "Une seule nouveauté à la fois : « un dragon le soir ? » attendra qu'on sache qu'il y a "
        "un dragon, ou une carte du soir. "
        "Désigner une position est gratuit.\n"
        "Si je comprends mal, je redemande, et cela ne coûte rien.",
    ),
    "radotage": (
        "Le radotage",
        "Chaque point de radotage retire un point.\n"
        "• Question dont la réponse se déduisait : 1.\n"
        "• Passer, ou laisser filer le temps : 1.\n"
        "• Proposition fausse : le nombre de la vraie carte, que tout le monde apprend.\n"
        "Après deux tours manqués de suite, tu t'endors et ne perds plus rien. "
        "Deux tours de table sans rien de neuf annulent la manche.",
    ),
    "modes": (
        "Les façons de jouer",
        "/partie : en groupe, chacun son tour, une manche par joueur. "
        "Avec <code>/partie humain</code>, vous narrez à tour de rôle.\n"
        "/journee : en groupe, trois manches jusqu'à 21 h. Tu joues quand tu veux, "
        "puis tu souffles 30 minutes.\n"
        "/solo : trois manches, vingt questions. Avec <code>/solo maître</code>, contre un robot.\n"
        "/defi : le même solo pour tout le monde, une fois par jour.",
    ),
}


def welcome(in_group: bool, room: Room) -> Message:
    if in_group:
        text = lines(
            "📯 Oyez ! Je cache trois cartes, et vous les devinez en me posant des questions.",
            "Pour commencer : /partie, puis chacun tape /rejoindre, puis /lancer.",
            "Pour jouer, répondez à mes messages : « y a un dragon ? »",
        )
        ways = [button("🏰 Ouvrir une table", Verb.PARTIE), button("☀️ Journée", Verb.JOURNEE)]
        return Message(text, rows(ways, [button("📖 Règles", Verb.RULES)]))
    text = lines(
        "📯 Oyez ! Je suis le héraut des Chevaliers Cacochymes. Enfin, je crois.",
        "Je cache trois cartes, et tu les devines en me posant des questions.",
        "Première fois ? Je t'apprends en une minute.",
    )
    invite = room.address("startgroup=table")
    return Message(
        text,
        rows(
            [button("🎓 Manche guidée", Verb.LESSON)],
            [button("🛡 Solo", Verb.SOLO), button("🗓 Défi du jour", Verb.DEFI)],
            [button("🤖 Contre deux robots", Verb.SOLO, argument="radoteur honnete")],
            [Button("🏰 Jouer en groupe", url=invite) if invite else None],
        ),
    )


def terminal(shared: bool) -> str:
    own = (
        "« Nom : /quitter » parle pour un autre joueur."
        if shared
        else "Première fois ? Tape /lecon."
    )
    return lines(
        "<b>Les Chevaliers Cacochymes de la Table Ronde</b>",
        f"Écris en français, ou tape le numéro d'un choix. {own}",
        "/regles, /aide, et Ctrl-D pour sortir.\n",
    )


def rules(page: str) -> Message:
    titles = {key: title for key, (title, _) in _PAGES.items()} | {"resume": "L'essentiel"}
    page = page if page in _PAGES else "resume"
    others = [
        button(title, Verb.RULES, argument=key) for key, title in titles.items() if key != page
    ]
    text = "📖 <b>{}</b>\n{}".format(*_PAGES[page]) if page in _PAGES else _SUMMARY
    return Message(text, rows(others[:2], others[2:]))


def help_(in_group: bool) -> Message:
    own: tuple[str, ...]
    if in_group:
        own = (
            "<b>Commencer</b> : /partie, /rejoindre, /robot, /lancer. Sur toute la journée : "
            "/journee.",
            "<b>Jouer</b> : réponds à mon message, touche un bouton, "
            "ou tape <code>/q y a un dragon ?</code>",
            "<b>À table</b> : /pause, /reprendre, /presser, /quitter, /exclure, /arreter, "
            "/revanche.",
            "<b>Être prévenu</b> : /prevenir (prochaine partie), /rappel (journée).",
        )
    else:
        own = (
            "<b>Commencer</b> : /lecon, /solo, /defi. Contre des robots : "
            "<code>/solo radoteur maître</code>.",
            "<b>Jouer</b> : écris « y a un dragon ? », "
            "« je propose 2 dragons le soir à droite » ou « je passe ».",
            "<b>En chemin</b> : /indice, /arreter.",
        )
    return Message(
        lines(
            *own,
            "<b>S'y retrouver</b> : /table, /carnet, /revue, /regles, /reglages.",
            "<b>La gloire</b> : /classement, /palmares.",
            # Set as code, so that a stray tap cannot send it.
            "<b>Effacer tout ce que je sais de toi</b> : <code>/oublier</code>",
        )
    )
