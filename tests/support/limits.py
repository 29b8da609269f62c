"""Discord's limits on a message, including the rendering cap that its API does not enforce."""

import discord
import regex

RENDERING_CAP = 199
_STYLED = regex.compile(
    r"\\.(*SKIP)(*FAIL)|```.*?```|`[^`]*`|\*\*|<[@#t][^>]*>|\]\(|^(?:-#|#+|-|>|\d+\.) ",
    regex.MULTILINE | regex.DOTALL,
)
_CODE_BLOCK = regex.compile(r"```.*?```", regex.DOTALL)
_EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3")


def nodes(text):
    """Emoji, mentions and styled spans, counted on the high side."""
    return len(_STYLED.findall(text)) + len(_EMOJI.findall(_CODE_BLOCK.sub("", text)))


def walk(components):
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component["component"]] if "component" in component else ())


def check_message(body):
    """Check anything that the bot sends: a message, a modal or autocomplete choices."""
    content, embeds = body.get("content") or "", body.get("embeds") or []
    parts = list(walk(body.get("components")))
    texts = [content, *(part.get("content", "") for part in parts)]
    texts += [embed.get("description", "") for embed in embeds]
    assert max(map(nodes, texts)) < RENDERING_CAP, texts
    assert len(content) <= 2000, content
    assert len(embeds) <= 10
    assert sum(len(discord.Embed.from_dict(embed)) for embed in embeds) <= 6000
    assert all(len(text) <= 4000 for text in texts)
    assert len(body.get("components") or ()) <= 5
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(len(id_) <= 100 for id_ in ids)
    for part in parts:
        assert len(part.get("components", ())) <= 5
        assert len(part.get("label") or "") <= 80
        assert len(part.get("options", ())) <= 25
        assert all(len(option["label"]) <= 100 for option in part.get("options", ()))
    assert len(body.get("choices", ())) <= 25
    for choice in body.get("choices", ()):
        assert 1 <= len(choice["name"]) <= 100
        assert len(str(choice["value"])) <= 100
    if content:
        assert body["allowed_mentions"]["parse"] == [], "only named users may be pinged"
        users = body["allowed_mentions"].get("users", ())
        assert len(users) == len(set(users)) <= 100, "a user is listed twice"


def check_post(post):
    """Check a post that is not being sent. Returns what Discord would be given."""
    fields = post.fields()
    body = {
        "content": post.content,
        "components": fields["view"].to_components(),
        "embeds": [embed.to_dict() for embed in post.embeds],
        "allowed_mentions": fields["allowed_mentions"].to_dict(),
    }
    check_message(body)
    return body
