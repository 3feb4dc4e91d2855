# What is still possible.

notebook-head = 📓 <b>Carnet</b> : { $hands } encore en lice.
notebook-chance = { $value } ({ $percent } %)
notebook-unranked = Avec cette aide, ton défi du jour ne sera pas classé.
