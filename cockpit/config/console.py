"""The `console` section of the config file. docs/testing.md explains it."""

from cockpit.config.address import Address
from cockpit.config.document import Form, Text
from cockpit.config.paths import UserPath


class ConsoleSettings(Form):
    enabled: bool = True
    listen: Address = "127.0.0.1:0"
    hosts: list[Text] = []
    token_file: UserPath | None = None
    ask_first: bool = False
