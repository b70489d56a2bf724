"""What the import contracts in pyproject.toml can't say."""

import graphlib
import subprocess
import sys

import grimp

from tests.public_data import ROOT


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("cockpit", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(graphlib.TopologicalSorter(imports).static_order()) == graph.modules


def test_the_daemon_runs_without_what_the_bundle_leaves_out(tmp_path):
    left_out = (ROOT / "deploy" / "left-out.txt").read_text().split("\n\n")[1].split()
    program = f"import sys; sys.modules.update(dict.fromkeys({left_out}))\n"
    program += "from cockpit.cli.main import main; main()"

    def cockpit(*arguments, typed=""):
        command = [sys.executable, "-c", program, *arguments]
        return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)

    assert "24 degrees" in cockpit("run", "--sim", "--typed", typed="I'm a bit cold\n").stdout
    refusal = cockpit("models", "fetch", "silero-vad", "--models", tmp_path)
    assert refusal.returncode == 2 and "full installation" in refusal.stderr, refusal
