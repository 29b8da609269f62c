"""The commands that the bot registered, as a client offers and sends them."""

from tests.support import payloads

_SUBCOMMAND, _USER, _CHANNEL = 1, 6, 7
_SERVER, _BOT_DM, _PRIVATE = 0, 1, 2
_USER_INSTALL = 1


def commands_in(registered):
    """Each command's definition and options, by its full name."""
    found = {}
    for command in registered:
        options = command.get("options", [])
        subcommands = [each for each in options if each["type"] == _SUBCOMMAND]
        for each in subcommands:
            found[f"/{command['name']} {each['name']}"] = (command, each.get("options", []))
        if not subcommands:
            found[f"/{command['name']}"] = (command, options)
    return found


def offered_in(channel, user, commands):
    if channel.friends:
        context = _PRIVATE if channel.kind else _SERVER
        return {
            name: options
            for name, (command, options) in commands.items()
            if context in command["contexts"] and _USER_INSTALL in command["integration_types"]
            if user is channel.friends[0]
        }
    return {
        name: options
        for name, (command, options) in commands.items()
        if (_SERVER if channel.server else _BOT_DM) in command["contexts"]
        and (user.moderates or not command["default_member_permissions"])
    }


def filled(name, options, values, focus, service):
    types = {each["name"]: each["type"] for each in options}
    given, resolved = [], {"users": {}, "members": {}, "channels": {}}
    for key, value in values.items():
        is_id = types[key] in (_USER, _CHANNEL)
        given.append({"name": key, "type": types[key], "value": str(value) if is_id else value})
        if key == focus:
            given[-1] |= {"focused": True, "value": str(value)[:2]}
        if types[key] == _USER:
            member = service.users[value].member() if value in service.users else None
            resolved["members"][str(value)] = member = member or payloads.member(value)
            resolved["users"][str(value)] = member["user"]
        elif types[key] == _CHANNEL:
            channel = service.channels[value].payload() | {"permissions": "1024"}
            resolved["channels"][str(value)] = channel
    name, _, subcommand = name.removeprefix("/").partition(" ")
    given = [{"name": subcommand, "type": _SUBCOMMAND, "options": given}] if subcommand else given
    return {"id": "1", "name": name, "type": 1, "options": given, "resolved": resolved}
