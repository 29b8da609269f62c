"""Why a deck or a card is turned down."""

from bot.language import phrase

WITH_COMPUTER = phrase("The computer can't do forfeits. Leave out `cards`, or pick a friend.")
WOULD_TELL_SIZES = phrase(
    "A card's pile would give away a ship's size, which these rules keep secret. "
    "Leave out `cards`, or change `naming`."
)
UNKNOWN_DECK = phrase("There's no such deck here. See them all with `/deck list`.")
ADULT_DECK = phrase("That deck is for adults, so it works only in an age-restricted channel.")
ADULT_IN_A_DM = phrase(
    "An adult deck is kept to a server's age-restricted channels, "
    "since nothing in a DM tells me the other person's age."
)
DECK_CHANGED = phrase(
    "That deck has changed since you opened it, so nothing was saved. "
    "Start again with `/deck edit`."
)
NOT_YOURS_TO_READ = phrase("Only the players of that challenge can read its deck.")
BAD_DECK_NAME = phrase("Give the deck a name of up to {count} characters.")
DECK_EXISTS = phrase("There's already a deck of that name. Pick another, or `/deck remove` it.")
TOO_MANY_DECKS = phrase(
    "There are {count} decks here, which is the limit. Make room with `/deck remove`."
)
BUILT_IN_DECK = phrase("That deck is built in, so it stays. Nobody has to play it.")
NOT_THE_WINNER = phrase("The winner picks the cards. You may pass on any of them.")
ALREADY_PICKED = phrase("You've already picked for this game.")
CARD_PASSED = phrase("Someone has passed on one of those cards. Pick again without it.")
DECK_STOPPED = phrase("That deck has been stopped, so its cards are gone.")
