"""One thin cog for each group of commands: parse, call the referee once, present."""

from cogs.afterwards import Afterwards
from cogs.cards import Cards
from cogs.challenges import Challenges
from cogs.games import Games
from cogs.guides import Guides
from cogs.placing import Placing
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.shots import Shots

COGS = (Challenges, Placing, Shots, Games, Guides, Afterwards, Records, Cards, Privacy)
