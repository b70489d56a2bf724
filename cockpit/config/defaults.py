"""The data that ships with the package: in a wheel it is inside it, in a checkout beside it."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = PACKAGE / "defaults" if (PACKAGE / "defaults").is_dir() else PACKAGE.parent

TOOLS = _ROOT / "tools_schema"
GUARDRAILS = _ROOT / "guardrails"
GOLDEN_SETS = _ROOT / "golden_sets"
PROFILE = _ROOT / "deploy" / "profiles" / "reference.yaml"
MANUAL = _ROOT / "deploy" / "manual"
ICONS = _ROOT / "deploy" / "icons"
