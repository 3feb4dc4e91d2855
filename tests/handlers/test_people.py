"""Life in a real group: the people."""

import pytest

from storage.sqlite import SqliteStore
from tests.support.world import World
from tgbot.chat.limits import ANSWERS_EACH, ENTRANCES
from tgbot.rules.hours import DAY


async def ask_in_four_ways(world):
    table, *_ = await world.seated(4)
    ways = [
        lambda who: table.say(who, "y a un dragon ?"),
        lambda who: table.say(who, "@cacochymes_bot y a un trésor ?"),
        lambda who: table.play(who, "y a un félon ?"),
        lambda who: table.say(who, "/q y a un tournoi ?"),
    ]
    for way in ways:
        await way(await table.awaited())
    return table, [move["kinds"][0] for move in await table.moves()]


async def test_with_privacy_on_a_reply_and_q_are_played_and_the_prompt_says_so(world):
    table, asked = await ask_in_four_ways(world)
    assert asked == ["felon", "tournoi"]
    assert "Réponds à ce message, ou tape /q" in table.chat.last.text


async def test_with_privacy_off_all_four_are_played_and_table_talk_gets_no_answer(no_faults):
    async with World(SqliteStore(":memory:"), privacy=False) as world:
        table, asked = await ask_in_four_ways(world)
        assert asked == ["dragon", "tresor", "felon", "tournoi"]
        perceval, guenievre, *_ = table.people
        assert await table.say(perceval, "mdr on mange quoi ce soir ?") == ""
        assert await table.say(perceval, "oui") == ""
        assert await table.say(perceval, "Hier soir, au château. " * 30) == ""
        assert await table.say(guenievre, "y a une donzelle ?") == ""
        assert len(await table.moves()) == 4


async def test_a_silent_table_pauses_says_so_once_and_expires_when_it_said(world):
    table, *_ = await world.seated(3)
    await world.wait(3600)
    assert await table.phase() == "paused"
    assert await table.scores() == [-2, -2, -2]
    assert "expirera le 13/03 à 10 h 09" in table.chat.last.text
    await world.wait_until("2027-03-13 10:08")
    assert table.chat.transcript().count("en pause") == 1
    await world.wait(61)
    assert await table.phase() == "over"
    assert "expirée" in table.chat.last.text


async def test_an_admin_who_is_not_playing_can_stop_a_paused_game(world):
    table, _, guenievre = await world.seated()
    table.chat.join(arthur := world.tg.user("Arthur"))
    await world.wait(3600)
    assert "réservé" in await table.say(arthur, "/arreter")
    assert "réservé" in await table.say(guenievre, "/arreter")
    table.chat.promote(arthur)
    assert "arrêtée" in await table.say(arthur, "/arreter")


async def test_a_sleeper_wakes_by_tapping_or_by_playing(world):
    table, perceval, guenievre, _ = await world.seated(3)
    await world.wait(3600)
    assert "reprend" in await table.say(guenievre, "/q y a un dragon ?")
    assert (await table.moves())[-1]["by"] == guenievre.id
    assert "revoilà" in (await table.press(perceval, "Je suis là")).text
    await table.play(guenievre, "y a un trésor ?")
    assert await table.awaited() is perceval


async def test_a_second_partie_is_refused_with_where_the_first_stands(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a un dragon ?")
    before = await table.show()
    reply = await table.say(guenievre, "/partie")
    assert "déjà en cours" in reply
    assert "Manche 1 sur 2" in reply
    assert "Guenièvre (90 s)" in reply
    assert await table.show() == before


async def test_leaving_when_behind_clears_no_score_and_loses_the_round(world):
    table, perceval, guenievre, _ = await world.seated(3)
    await table.play(perceval, "je passe")
    await table.say(perceval, "/quitter")
    await table.say(perceval, "/rejoindre")
    assert await table.scores() == [-1, 0, 0]
    assert "prochaine manche" in await table.play(perceval, "y a un dragon ?")
    await table.win_round(guenievre)
    await table.play(await table.awaited(), "y a un dragon ?")
    await table.play(await table.awaited(), "y a un trésor ?")
    assert await table.awaited() is perceval


@pytest.mark.parametrize("going", ["/quitter", "/oublier"])
async def test_a_narrator_who_leaves_and_comes_back_is_no_knight_in_that_round(world, going):
    table, *_ = await world.seated(3, "humain")
    narrator = await table.narrator()
    await table.say(narrator, going)
    await table.say(narrator, "/rejoindre")
    await table.say(narrator, f"/q {await table.right_claim()}")
    for question in ("un dragon ?", "un trésor ?", "un félon ?"):
        await table.play(await table.awaited(), question)
    assert narrator.id not in [move["by"] for move in await table.moves()]
    assert len(await table.moves()) == 3
    assert (await table.record()).game.length == 3


async def test_leaving_near_the_end_dodges_neither_the_draw_nor_the_ranking(world):
    table, perceval, guenievre = await world.seated()
    await table.win_round()
    await table.deal("felon-matin-2 donzelle-midi-3 donzelle-soir-3")
    await table.play(guenievre, await table.right_claim())
    await table.say(perceval, "/quitter")
    assert await table.scores() == [1 - 3, 2 + 2]
    assert "Perceval : 0 victoire, −2 points" in await table.say(guenievre, "/classement")


async def reach(table, phase):
    if phase == "answering":
        await table.play(await table.awaited(), "y a un dragon ?")
    if phase == "drawing":
        await table.play(await table.awaited(), await table.right_claim())
    assert await table.phase() == phase
    return await table.awaited()


@pytest.mark.parametrize("phase", ["asking", "answering", "drawing"])
@pytest.mark.parametrize("how", ["quits", "leaves", "is kicked", "is excluded", "times out"])
async def test_the_game_goes_on_without_whoever_is_awaited(world, phase, how):
    table, *_ = await world.seated(4, "humain", admins=[world.tg.bot])
    table.chat.promote(arthur := world.tg.user("Arthur"))
    absent = await reach(table, phase)
    if how == "quits":
        await table.say(absent, "/quitter")
    elif how == "leaves":
        table.chat.leave(absent)
    elif how == "is kicked":
        table.chat.kick(absent, notice=False)
    elif how == "is excluded":
        await table.say(arthur, "/exclure")
        await table.press(arthur, absent.name)
    await world.wait(91 if how == "times out" else 5)
    shown = await table.show()
    assert shown["phase"] == "asking"
    assert table.chat.last.mentions[-1] == shown["waiting_for"][0]
    charged = [player["id"] for player in shown["players"] if player["radotage"]]
    assert charged == [absent.id] * ((phase, how) == ("asking", "times out"))
    acts = [move["act"] for move in await table.moves()]
    assert acts == {"answering": ["question"], "drawing": ["claim", "draw"]}.get(
        phase, ["pass"] * len(charged)
    )


@pytest.mark.parametrize("private", ["never opened", "blocked", "open"])
async def test_the_narrator_sees_the_hand_in_an_alert_and_the_group_never_does(world, private):
    people = world.people(2)
    for person in people * (private != "never opened"):
        await world.private(person).say(person, "/start")
        if private == "blocked":
            world.tg.private(person).block()
    table = world.group(*people)
    await table.open("humain", hand=None)
    narrator = await table.narrator()
    alert = (await table.press(narrator, "Voir ma main")).alert
    card = alert.splitlines()[1]
    assert card.startswith("Gauche : ")
    assert card not in table.chat.transcript()
    whispered = world.tg.private(narrator).last
    assert (private == "open") == bool(whispered and whispered.photo and card in whispered.text)


async def test_somebody_else_gets_nothing_from_the_narrators_buttons_or_a_menu(world):
    table, *people = await world.seated(3, "humain")
    knight = await table.awaited()
    narrator = await table.narrator()
    [other] = set(people) - {knight, narrator}
    await table.press(knight, "Demander")
    await table.press(knight, "Dragon")
    before = await table.record()
    assert "Bas les pattes" in (await table.press(other, "Voir ma main")).text
    for label in ("Trésor", "Poser", "Annuler"):
        assert "pas le tien" in (await table.press(other, label)).text
    assert await table.record() == before
    await table.press(knight, "Poser")
    for person in (knight, other):
        assert narrator.name in (await table.press(person, "Oui")).text
    assert await table.phase() == "answering"


async def test_a_demoted_admin_can_no_longer_change_the_settings(world):
    perceval, arthur = world.people(2)
    table = world.group(perceval, arthur, admins=[arthur])
    await table.say(arthur, "/reglages")
    await table.press(arthur, "Libre")
    table.chat.demote(arthur)
    assert "administrateurs" in (await table.press(arthur, "Clément")).text
    options = (await table.record()).options
    assert (options.free, options.lenient) == (True, False)


async def test_a_deep_link_gives_no_seat_and_no_secret(world):
    table, *people = await world.seated(2, "humain")
    outsider, game = world.tg.user("Méléagant"), (await table.record()).game
    for _ in ("during", "after"):
        before = await table.show()
        for who in (outsider, *people):
            for payload in (game.id, "main", "rejoindre", "table", str(table.chat.id)):
                assert "Gauche" not in await world.private(who).say(who, f"/start {payload}")
        assert await table.show() == before
        await table.say(people[0], "/arreter")


ODD_NAMES = ["\u3164", "<b>&", "🐉" * 64, "\u202eلانسلوت", "Paul", "Paul", "/arreter @admin t.me"]


async def test_odd_names_are_told_apart_can_be_mentioned_and_stay_text(world):
    people = [world.tg.user(name) for name in ODD_NAMES]
    table = world.group(*people)
    await table.open()
    called = []
    for person in people:
        last = table.chat.last
        [link] = [entity for entity in last.entities if "user" in entity]
        assert link["user"]["id"] == person.id
        text = last.text.encode("utf-16-le")[2 * link["offset"] :][: 2 * link["length"]]
        called.append(text.decode("utf-16-le"))
        await table.press(person, "Passer")
    assert called[:2] == ["Chevalier sans nom", "<b>&"]
    assert called[3:6] == ["\u2068لانسلوت\u2069", "Paul", "Paul (2)"]
    assert len(set(called)) == len(people)
    assert "/arreter" not in called[6]
    assert "@admin" not in called[6]
    people[1].name = "<i>Neuf"
    assert "<i>Neuf : −1" in await table.say(people[1], "/table")
    await table.finish()
    assert "<i>Neuf" in await table.say(people[0], "/classement")
    assert not [call for call in world.tg.refused if call.params["chat_id"] == table.chat.id]


async def test_anonymous_admins_and_channels_are_never_players(world):
    table, perceval, guenievre = await world.seated()
    channel, before = world.tg.channel("La Gazette"), await table.show()
    for admin in (perceval, guenievre):
        table.chat.promote(admin)
    for who, options in (
        (perceval, {"anonymous": True}),
        (guenievre, {"anonymous": True}),
        (channel, {}),
    ):
        for line in ("/rejoindre", "/q y a un dragon ?"):
            await world.wait(10)
            await table.say(who, line, **options)
            assert "ton propre compte" in table.chat.last.text
    assert "ton propre compte" in await table.say(channel, "/arreter") + table.chat.last.text
    assert await table.show() == before
    assert "arrêtée" in await table.say(guenievre, "/arreter", anonymous=True)


async def test_an_edit_a_forward_or_media_plays_no_move(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a un dragon ?")
    played = table.said
    await table.play(guenievre, "y a un félon ?")
    table.chat.edit(played, "y a un trésor ?")
    await table.say(perceval, "/q y a un trésor ?", forwarded_from=guenievre)
    for media in ("sticker", "voice", "photo"):
        await table.say(perceval, "", media=media, reply_to=table.chat.last)
    assert len(await table.moves()) == 2


async def test_an_edit_that_fixes_an_unread_line_is_played_if_it_is_still_that_turn(world):
    table, perceval, guenievre = await world.seated()
    await table.say(perceval, "/q y a un zglorb ?")
    table.chat.edit(table.said, "/q y a un dragon ?")
    await table.play(guenievre, "y a un zglorb ?")
    late = table.said
    await table.play(guenievre, "y a un félon ?")
    await table.play(perceval, "y a un trésor ?")
    table.chat.edit(late, "y a un tournoi ?")
    await world.settle()
    assert [move["kinds"] for move in await table.moves()] == [["dragon"], ["felon"], ["tresor"]]


async def test_commands_work_with_accents_and_capitals_but_not_for_another_bot(world):
    [perceval] = world.people(1)
    table = world.group(perceval, admins=[world.tg.bot])
    assert await table.say(perceval, "/partie@another_bot") == ""
    assert await table.say(perceval, "/meteo") == ""
    assert "Les règles" in await table.say(perceval, "/règles")
    assert "table est ouverte" in await table.say(perceval, "/Partie@Cacochymes_Bot")
    await table.say(perceval, "/arrêter")
    assert "Journée" in await table.say(perceval, "/journée")


async def test_yesterdays_buttons_get_a_spectator_toasts_at_most(world):
    table, *_ = await world.seated()
    await table.finish()
    await world.wait(DAY)
    old = table.chat.every_button
    table.chat.join(spectator := world.tg.user("Spectateur"))
    await table.open()
    before, said = await table.show(), len(table.chat.bot_messages)
    presses = [await table.press(spectator, button) for button in (old * 3)]
    assert len(presses) >= 30
    assert all(press.text for press in presses)
    assert (await table.show(), len(table.chat.bot_messages)) == (before, said)


@pytest.mark.parametrize("awaited", [False, True])
async def test_a_flood_of_commands_neither_spams_the_group_nor_delays_the_game(world, awaited):
    table, perceval, guenievre = await world.seated()
    pest = perceval if awaited else guenievre
    await world.wait(61)
    said = len(table.chat.bot_messages)
    for command in ("/regles", "/aide", "/table", "/classement", "/reglages", "/lancer") * 10:
        table.chat.say(pest, command)
        await world.wait(0.2)
    table.chat.say(perceval, "/q y a un dragon ?")
    await world.wait(1)
    assert "il y a au moins un dragon" in table.chat.last.text
    await world.settle()
    assert len(table.chat.bot_messages) - said <= ANSWERS_EACH + 1


@pytest.mark.parametrize("commands", [("/partie", "/arreter"), ("/rejoindre", "/quitter")])
async def test_coming_and_going_is_rationed_too(world, commands):
    table = world.group(*world.people(2))
    perceval, pest = table.people
    if "/rejoindre" in commands:
        await table.say(perceval, "/partie")
    for command in commands * 30:
        table.chat.say(pest, command)
        await world.wait(4)
    assert table.chat.transcript().count("Autour de la table : ") <= 2 * ENTRANCES + 1
    assert "Doucement" in table.chat.transcript()


@pytest.mark.parametrize("command", ["/prevenir", "/rappel"])
async def test_the_way_to_unsubscribe_cannot_be_tapped_into_a_subscription(world, command):
    table, perceval, _ = await world.seated()
    assert f"{command} non" in await table.say(perceval, command)
    assert table.chat.last.tappable == []
