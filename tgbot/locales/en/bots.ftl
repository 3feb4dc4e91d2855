bots-level =
    .dotard = dotard
    .decent = decent
    .master = master
bots-names =
    .dotard = Sir Muddlecombe, Dame Dithering, Sir Whatsisname
    .decent = Dame Steadfast, Sir Fairweather, Dame Thrift
    .master = Master Sharpe, Dame Vixen, Master Foxley
