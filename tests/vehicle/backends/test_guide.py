import contextlib
import re
import shlex

import pytest

from cockpit.config import defaults
from tests.command import cockpit, running

GUIDE = (defaults.PACKAGE.parent / "docs/integrating.md").read_text().partition("\n## Formats\n")[0]


@pytest.mark.long
def test_the_guide_leads_from_nothing_to_four_new_functions(tmp_path):
    address, outputs = f"unix:{tmp_path}/s", []
    with contextlib.ExitStack() as simulator:
        simulator.enter_context(running("sim", "--listen", address)).logged("listening")
        for kind, block in re.findall(
            r"```(\w+)\n(.*?)```", GUIDE.replace("127.0.0.1:50051", address), re.DOTALL
        ):
            for line in block.splitlines() if kind == "sh" else ():
                typed, _, command = line.rpartition("| ")
                result = cockpit(
                    *shlex.split(command)[1:], typed="".join(shlex.split(typed)[1:]), cwd=tmp_path
                )
                assert result.returncode == 0, result
                outputs.append(result.stdout)
            if kind == "yaml":
                name, heading, content = re.match(
                    r"# ([^,\n]+)(?:, under (\w+:))?\n(.*)", block, re.DOTALL
                ).groups()
                (file := tmp_path / name).parent.mkdir(exist_ok=True)
                file.write_text(
                    file.read_text().replace(f"\n{heading}\n", f"\n{heading}\n{content}")
                    if heading
                    else content
                )
                if file.name == "profile.yaml":
                    lacking = cockpit("vehicle", "check", "--config", file.with_name("config.yaml"))
                    assert lacking.returncode == 1 and "FIX  fridge: is not in Describe" in lacking.stdout
                    simulator.close()
                    simulator.enter_context(running("sim", "--listen", address, "--profile", file)).logged(
                        "listening"
                    )
    assert "fridge moved, and is back" in outputs[2] and "I've set the fridge to 3 degrees" in outputs[-1]
