"""The inks. Each only repeats what a word or a shape already says."""

from grammar.ast import Kind

INK = "#2c1c12"
FADED = "#806a4a"
VELLUM = "#fdf7e4"
SHADE = "#d9c394"
GOLD = "#dcae48"
PALE_GOLD = "#f7df9a"
SILVER = "#d5d6d8"
BRONZE = "#d39a66"
UMBER = "#7a4a14"
AZURE = "#1f3a6e"
GULES = "#9c2420"
VERT = "#235c3a"
PURPURE = "#56306b"

KIND_COLOURS = {
    Kind.FELON: PURPURE,
    Kind.TREASURE: UMBER,
    Kind.DRAGON: VERT,
    Kind.DONZELLE: GULES,
    Kind.TOURNAMENT: AZURE,
}
