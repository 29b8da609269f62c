import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support.controls import ids
from tests.support.world import private


@pytest.mark.parametrize(("rules", "ship"), [("classic", "Submarine"), ("polish", "4-square ship")])
async def test_the_sheet_is_one_page_in_each_paper_size(world, rules, ship):
    result = await world.alice.slash(world.channel, "sheet", rules=rules)
    sizes = []
    for file in result.response.attachments:
        [page] = PdfReader(BytesIO(await file.read())).pages
        assert page.extract_text().count(ship) == 2
        assert ("may not touch" in " ".join(page.extract_text().split())) == (rules == "polish")
        sizes.append((round(page.mediabox.width), round(page.mediabox.height)))
    assert sizes == [(595, 842), (612, 792)]


async def test_help_names_every_command(world):
    page = await world.carol.slash(world.channel, "help")
    guide = private(page)
    for id_ in ids(page.response, "help"):
        guide += private(await world.carol.click(page.response, custom_id=id_))
    commands = {command.name for command in world.env.bot.tree.get_commands()}
    assert set(re.findall(r"`/(\w+)", guide)) == commands - {"help"}
