notebook-head = 📓 <b>Notebook</b>: { $hands } still in the running.
notebook-chance = { $value } ({ $percent }%)
notebook-unranked = With this help, today's challenge won't be ranked.
