tales-felon =
    .morning1 =
        One morning a villain challenged you to a fight to the death.
        You said you had a head start, and he could see it was true. He conceded.
    .morning2 =
        Two villains were whispering treason over breakfast.
        You made them speak up so many times that they were arrested from the next county.
    .morning3 =
        Three villains lay in wait for you at dawn, in January, in a ditch.
        You forgot to turn up. They were chipped out in March, and you got the reward.
    .noon1 =
        At noon, a villain slipped hemlock into your cordial.
        It fought with your other medicines, and lost. So, shortly afterwards, did he.
    .noon2 =
        At high noon, two villains demanded your money or your life.
        You gave them your life, starting with school. By your first marriage they had paid you to stop.
    .noon3 =
        Three villains took you hostage at noon, and sent a note to your family.
        By teatime they were offering good money to give you back.
    .evening1 =
        One evening a villain hid under your bed with a dagger.
        You turned in wearing full armour. He was sent home to his mother, second class.
    .evening2 =
        At nightfall, two villains opened the castle gate to the enemy.
        You shut it again, because of the draught. Schoolchildren still have to learn the date.
    .evening3 =
        Three villains crept into your room one night, and your teeth grinned at them from a glass.
        They are monks now.

tales-treasure =
    .morning1 =
        One morning you found a treasure lost for a thousand years.
        You moved it to one side. You were looking for your spectacles.
    .morning2 =
        At dawn you dug up two treasures among your turnips.
        Nobody was more astonished than you, who had buried them on Thursday.
    .morning3 =
        One morning a fairy gave you three wishes, and you wished for a treasure.
        Then you forgot you had, twice. Three treasures, and still the same hip.
    .noon1 =
        At noon you bit into a pie and struck a ruby the size of an egg.
        A real treasure: it very nearly paid for the tooth.
    .noon2 =
        Two treasures lay behind a door that opened only to a secret word.
        At noon you bent to pick up your stick. That was the word.
    .noon3 =
        You carried three treasures home under the noon sun, bent double by the gold.
        You have since put down the gold.
    .evening1 =
        One evening you found the Holy Grail, a treasure the Round Table is still out looking for.
        You haven't liked to mention it. It's just the right size for cocoa.
    .evening2 =
        At dusk you followed an ancient map straight to two treasures.
        Scholars are baffled. It was a knitting pattern.
    .evening3 =
        One night the Devil paid three treasures for your soul.
        He is still waiting for it. You know you put it somewhere safe.

tales-dragon =
    .morning1 =
        First thing one morning, a dragon breathed on you.
        You breathed back. The funeral was well attended.
    .morning2 =
        At dawn, two dragons barred the bridge. You see double every morning, so you walked between them.
        They both fired.
    .morning3 =
        Three dragons were circling your tower one morning when you straightened your knees.
        They took it for artillery, and surrendered.
    .noon1 =
        At noon, a dragon had you for lunch.
        He chewed for some time, apologised, put you back, and now keeps an allotment.
    .noon2 =
        At noon, two dragons gave you everything they had.
        It was the first time your feet had been warm in thirty years. You asked for more until they went out.
    .noon3 =
        Three dragons landed on your lawn at noon.
        You came out in your slippers and told them that you knew their mothers.
    .evening1 =
        One foggy evening you mounted a dragon instead of your mule, and called it bone idle all the way home.
        It pulls the plough now.
    .evening2 =
        One night you pinched out two candles and went to bed.
        They were two dragons. It is still the only time it's been done.
    .evening3 =
        Three dragons, in one evening, with one blow!
        The first time you told it, it was a newt. But it grew, and settled down, and had a family.

tales-donzelle =
    .morning1 =
        At dawn you scaled a tower to rescue a damsel.
        She carried you back down, and went up again. She lives there.
    .morning2 =
        One morning you broke down a door to free two damsels.
        They showed you the handle, and then the bill.
    .morning3 =
        One fine morning you offered three damsels your protection.
        They carried your shield, saw off the bandits, and helped you across the road.
    .noon1 =
        At noon a damsel dropped her handkerchief, and you dived for it.
        She picked up the handkerchief, and then you.
    .noon2 =
        At the noon feast you told two damsels how you slew the ogre.
        They corrected just one detail: you were holding their coats.
    .noon3 =
        At noon you pledged the rest of your days to three damsels.
        They had a word with your doctor, and asked if there was anything else.
    .evening1 =
        All one evening you sang of love beneath the balcony of a damsel.
        At last she came down, deeply moved, with her bag. She's a vet.
    .evening2 =
        One evening you offered to teach two damsels chess, with a small wager to keep it interesting.
        They've been very nice about it. You can stay in the castle until Easter.
    .evening3 =
        One night you swore to lead three damsels safely out of the forest.
        They were home for supper, and sent the dogs out for you.

tales-tournament =
    .morning1 =
        You won a tournament at five in the morning, unopposed.
        It had been held the day before, but nobody had the heart to take the cup off you.
    .morning2 =
        Two tournaments in a single morning!
        After the first you couldn't stop the horse, and there was another in the next village.
    .morning3 =
        Three tournaments in one morning! The dew had rusted you so solidly to the saddle that nobody could unhorse you.
        Nor can they now.
    .noon1 =
        At noon, in the middle of a tournament, they rang for lunch just behind your opponent.
        Nobody had ever seen such a charge.
    .noon2 =
        Two tournaments won by noon! Your lance shook so badly that nobody knew which way to duck.
        They teach it at the academy now.
    .noon3 =
        One noon you won three tournaments in your sleep.
        Your armour had gone without you, out of habit.
    .evening1 =
        One evening you entered a tournament, and charged at your own pace.
        By the time you arrived, your opponent had retired to the coast.
    .evening2 =
        Two tournaments by torchlight in one evening, and the wind blew out every torch.
        Nobody could see a thing. You'd had twenty years' practice.
    .evening3 =
        Three tournaments won in one evening!
        You were looking for the way out, and still had your lance.
