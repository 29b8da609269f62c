"""One thin cog for each group of commands: parse, call the referee once, present."""

from cogs.challenges import Challenges
from cogs.games import Games
from cogs.guides import Guides
from cogs.placing import Placing
from cogs.shots import Shots

COGS = (Challenges, Placing, Shots, Games, Guides)
