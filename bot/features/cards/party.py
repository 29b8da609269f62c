"""The deck that every server has. A card is stored in English, and translated when it is shown."""

from bot.features.cards.model import Card, Deck, DeckLabel, Pile
from bot.language import Language, phrase

_SMALL = (
    phrase("Describe your day so far in exactly three emoji."),
    phrase("Pay your opponent a compliment in the voice of a pirate."),
    phrase("Give the ship that just sank a name and a one-line farewell."),
    phrase("Type your own name with your eyes closed. No fixing it."),
    phrase("Tell the worst joke you know about the sea."),
    phrase("Invent a sandwich and name it after your opponent."),
    phrase("Write your next message without the letter E."),
    phrase("Report the weather where you are as a dramatic shipping forecast."),
    phrase("Name five things that float. You have twenty seconds."),
    phrase("Sum up a film in five words and let the channel guess it."),
    phrase("Write a two-line rhyme about a seagull."),
    phrase("Say which sea creature your opponent would be. Be kind."),
    phrase("Share a song that you would play on a long voyage."),
    phrase("Make up a word and use it as if everyone knows it."),
    phrase("Pick one snack to bring to a desert island and defend your choice."),
    phrase("Begin your next three messages with “Captain's log”."),
    phrase("Write the note that you would put in a bottle."),
    phrase("Name one small thing that made you smile this week."),
    phrase("Give a five-star review to the nearest object on your left."),
    phrase("Draw a fish using only letters and punctuation."),
    phrase("Write a sentence in which every word starts with S."),
    phrase("Share one fact that you think nobody here knows."),
    phrase("Explain your battle plan as a very confident crab would."),
    phrase("Ask the channel a would-you-rather question about the ocean."),
    phrase("Thank someone here for something they did."),
)
_BIG = (
    phrase("Write a four-line sea shanty in praise of the winner."),
    phrase("Write a formal letter of apology to your sunken fleet."),
    phrase("Draw the winner as an admiral and post the portrait."),
    phrase("Report this game as breaking news with a quote from a passing dolphin."),
    phrase("Talk like a pirate for your next ten messages."),
    phrase("Let the winner choose the rules of your next game together."),
    phrase("Write the winner's victory speech for them. Make it grand."),
    phrase("Tell a five-sentence bedtime story about a submarine that is afraid of the dark."),
    phrase("Design a flag for the winner's navy and explain what each part means."),
    phrase("Write a poem whose lines start with the letters of the winner's name."),
    phrase("List five things that you honestly like about the winner."),
    phrase("Fold a paper boat and post a picture of it. Wonky boats welcome."),
    phrase("Write an advert selling your wrecked flagship as a holiday home."),
    phrase("Answer three questions from the channel as an old lighthouse keeper."),
    phrase("Call the winner “Admiral” until your next game ends."),
    phrase("Plan a three-course victory feast in which every dish is a sea pun."),
    phrase(
        "Write three haiku: one for your first shot, one for your worst, one for your last ship."
    ),
    phrase("Retell this game in emoji alone. Use at least fifteen."),
    phrase("Invent a sea monster. Give its name, its diet and its one embarrassing fear."),
    phrase("Make a three-question quiz on something you love and host it here."),
    phrase("Write the diary entry of your ship's cook on the day of the battle."),
    phrase("Explain your defeat in the style of a nature documentary."),
    phrase("Make up a riddle and keep giving hints until someone solves it."),
    phrase("Recommend a book, film or song to the winner, and say why it suits them."),
    phrase("Draw a treasure map with three silly dangers on it and post it."),
)

PARTY = Deck(
    DeckLabel("party"),
    (*(Card(Pile.SMALL, text) for text in _SMALL), *(Card(Pile.BIG, text) for text in _BIG)),
)


def text_of(card: Card, say: Language) -> str:
    """A server's own cards stay as they were written."""
    return say(card.text) if card in PARTY.cards else card.text
