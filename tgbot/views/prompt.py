"""Who acts now, and how. Every message of a game ends with this."""

from grammar.ast import Question
from grammar.writer import write
from tgbot.rules.flow import timer
from tgbot.rules.game import Game, Options, Phase, Way
from tgbot.rules.modes import mode_of
from tgbot.rules.modes.journee import DRAW_TIME
from tgbot.rules.seats import FEWEST
from tgbot.views import keyboards, lesson
from tgbot.views.ending import MOODS
from tgbot.views.message import Message, lines, rows
from tgbot.views.names import mention, name
from tgbot.views.room import Room
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import count, duration, listed, vary, when


def prompt(game: Game, room: Room) -> Message:
    if game.way is Way.LESSON:
        return lesson.prompt(game, keyboards.draws(game) if game.phase is Phase.DRAWING else ())
    if game.paused:
        text = (
            f"⏸ La partie est en pause ; elle expirera {_deadline(game, room)}.\nPour "
            "continuer : /reprendre."
        )
        return Message(text, rows([button("▶️ Reprendre", Verb.RESUME, game)]))
    match game.phase:
        case Phase.LOBBY:
            return _lobby(game)
        case Phase.RESTING:
            opens = when(mode_of(game).opens_at(game), room.now, game.options.zone)
            return Message(
                f"🍵 Repos ! La prochaine manche s'ouvre {opens}.", rows([keyboards.reminder(game)])
            )
        case Phase.ASKING:
            return Message(_asking(game, room), keyboards.turn(game, room))
        case Phase.ANSWERING:
            return _answering(game, room)
        case Phase.DRAWING:
            how = (
                "Touche-la, ou réponds à ce message."
                if room.telegram_group
                else "Choisis, ou écris laquelle."
            )
            text = f"À toi de piocher une des deux autres cartes, {mention(game, game.awaited)}"
            return Message(
                f"{text}{_clock(game)}. Gare aux donzelles !\n{how}",
                keyboards.draws(game) + keyboards.aids(game, room),
            )
        case Phase.VOTING:
            moods = [button(label, Verb.VOTE, game, level) for level, label in MOODS.items()]
            text = (
                "Mais le vrai vainqueur est le plus content de sa partie !\nÀ vous de voter : "
                "touchez votre humeur, ou tapez /content 1, 2 ou 3."
            )
            return Message(text, rows(moods, keyboards.afterwards(game)))
        case Phase.OVER:
            again = {Way.PARTIE: "/partie", Way.JOURNEE: "/journee"}.get(game.way, "/solo")
            return Message(f"Pour rejouer : {again}.", rows(keyboards.afterwards(game)))


def _describe(options: Options) -> str:
    traits = [
        "vous narrez à tour de rôle" if options.human else "je narre",
        f"{duration(options.clock)} par tour" if options.clock else "sans sablier",
        "clément" * options.lenient,
        "libre" * options.free,
        "carnet permis" * options.notebook,
    ]
    return ", ".join(filter(None, traits))


def _deadline(game: Game, room: Room) -> str:
    due = timer(game)
    assert due is not None
    return when(due.at, room.now, game.options.zone)


def _clock(game: Game) -> str:
    drawing = game.way is Way.JOURNEE and game.phase is Phase.DRAWING
    clock = DRAW_TIME if drawing else game.options.clock
    return f" ({duration(clock)})" if clock else ""


def _lobby(game: Game) -> Message:
    ready = len(game.players) >= FEWEST
    text = lines(
        f"🏰 <b>Une table est ouverte</b> : {_describe(game.options)}.",
        f"Autour de la table : {listed([name(game, player.id) for player in game.players])}.",
        "Pour prendre place : /rejoindre. "
        + (
            "Quand tout le monde est là : /lancer."
            if ready
            else "Il faut être deux, robots compris."
        ),
    )
    return Message(
        text,
        rows(
            [button("🪑 Rejoindre", Verb.JOIN, game), button("🚪 Quitter", Verb.LEAVE, game)],
            [
                button("🤖 Ajouter un robot", Verb.ROBOT, game, len(game.players)),
                button("📖 Règles", Verb.RULES, game),
            ],
            [button("⚔️ Lancer", Verb.START, game) if ready else None],
        ),
    )


def _asking(game: Game, room: Room) -> str:
    if game.purse == 0:
        return (
            f"👛 Ta bourse est vide, {mention(game, game.awaited)} : propose une carte, "
            "ou passe la manche."
        )
    how = (
        "Réponds à ce message, ou tape /q et ta question."
        if room.telegram_group
        else "Écris ta question."
    )
    if room.telegram_group and game.awaited and game.player(game.awaited).moved:
        how = "Réponds à ce message."
    fresh = len(game.rounds) == 1 and not game.round.moves
    example = "Par exemple : « y a un dragon à gauche ? »" if fresh else ""
    if game.awaited is None:
        return lines(f"À qui veut ! {how}", example)
    call = vary(game.turn, "À toi, {}", "À toi, {}", "Je t'écoute, {}", "À toi de parler, {}")
    purse = f"👛 {count(game.purse, 'question')} en bourse." if game.purse else ""
    return lines(purse, f"{call.format(mention(game, game.awaited))}{_clock(game)}. {how}", example)


def _answering(game: Game, room: Room) -> Message:
    question = game.round.pending
    assert question is not None
    text = lines(
        f"❓ {name(game, question.by)} demande : <b>{write(Question(question.query))}</b>",
        f"À toi, {mention(game, game.awaited)}{_clock(game)}. Oui ou non ? Touche un bouton, "
        "ou réponds à ce message.",
    )
    answers = [button("✅ Oui", Verb.REPLY, game, "oui"), button("❌ Non", Verb.REPLY, game, "non")]
    return Message(text, rows(answers) + keyboards.aids(game, room))
