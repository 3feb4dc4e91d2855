notices-will-notify = 🔔 I'll call you for the next game. To cancel: <code>/notify off</code>
notices-will-remind = 🔔 In a day game, I'll call you for each round and before the bell. To cancel: <code>/remind off</code>
notices-will-not = 🔕 Very well, I won't call you.
notices-list-full = My list of people to call is full.
notices-awake = Back among the living!
notices-not-asleep = That button is for sleepers.
notices-whom-to-remove = Who shall I remove from the table?
