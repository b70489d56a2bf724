"""The `mcp` section of the config file: the servers whose tools the model may propose."""

import shlex
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from cockpit.config.document import Form, Text, as_list

ServerName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,19}$")]
_Variable = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]


def _words(command: object) -> object:
    return shlex.split(command) if isinstance(command, str) else command


class McpServer(Form):
    command: Annotated[list[Text], BeforeValidator(_words)] = []
    variables: Annotated[list[_Variable], BeforeValidator(as_list)] = []
    """Of our environment, beyond the usual few, the command gets only these."""
    url: Text | None = None
    key_variable: _Variable | None = None
    read_only: Annotated[list[Text], BeforeValidator(as_list)] = []
    """Any other tool is taken to change the world, whatever its server says of it."""

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("needs either a command or a url")
        return self

    def relative_to(self, folder: Path) -> Self:
        """For the words of the command that begin with ./ or ../"""
        words = [str(folder / word) if word.startswith(("./", "../")) else word for word in self.command]
        return self.model_copy(update={"command": words})
