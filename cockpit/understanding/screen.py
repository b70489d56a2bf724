"""Requests for the head unit's screen. What it shows decides what a name means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress

import cn2an

from cockpit.core.intents import Context, Do, Missing, Reading, Unsupported
from cockpit.core.screen import GUI_TOOL

_POLITE = re.compile(
    r"^(?:请你?|麻烦你?|帮我|给我|那就?|我想要?|(?:ok|okay|please|now|just|(?:can|could|would) you"
    r"|let's|i'd like to)\b|[ ,])+"
    r"|(?:吧|啊|呀|谢谢|\bplease|\bfor me|[ ,.!。])+$"
)
_PICK = (
    r"(?:选择?|点击?|点开|点一下|打开|进入?|看看?|就?要|我要|就|去|(?:pick|choose|select|tap|click"
    r"|open|take|go (?:for|with)|show me|i want)(?: on)? )"
)
_ONE = (
    r"(?:那?一?[个家项条间]|(?:餐厅|饭店|餐馆|商家|酒店|店|结果|选项)| (?:one|item|result|row"
    r"|option|entry|restaurant|hotel|place|dish))"
)
_BEST = {
    "rating": (
        r"(?:评分|分数|评价|口碑|星级|分)最[高好]|最高分|好评最多|(?:highest|best|top)[ -](?:rated"
        r"|rating|reviewed|score)|most stars"
    ),
    "distance": r"(?:距离|离我|离这儿?里?)?最近|nearest|closest",
    "price": r"最便宜|最实惠|(?:价格|价钱|人均)最低|最低价|cheapest|lowest[ -]priced?|least expensive",
}
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_ANY_ORDINAL = "|".join(_ORDINALS)
_NTH = re.compile(
    rf"{_PICK}?(?:(?P<back>倒数)?第(?P<zh>[\d一二两三四五六七八九十]+)|(?P<last>最后|(?:the )?last)"
    rf"|(?:the )?(?P<en>{_ANY_ORDINAL}|\d+(?:st|nd|rd|th))|number (?P<bare>\d+)){_ONE}{{0,2}}"
)
_SCROLLS = {
    "down": (
        r"(?:再|继续)?(?:[往向]下[滑翻滚拉][动页]?|下[滑翻拉]|下一页|翻页)(?:一?[点下页些]|看看)?|"
        r"(?:scroll|page)(?: down)?(?: (?:a bit|a little|more|again))?|next page"
    ),
    "up": (
        r"(?:再|继续)?(?:[往向]上[滑翻滚拉][动页]?|上[滑翻]|上一页)(?:一?[点下页些]|看看)?|(?:scroll"
        r"|page) (?:back )?up(?: (?:a bit|a little|more|again))?|previous page"
    ),
    "left": r"[往向]左[滑翻滚]动?(?:一?[点下])?|scroll left",
    "right": r"[往向]右[滑翻滚]动?(?:一?[点下])?|scroll right",
}
_KEYS = {
    "back": (
        r"(?:返回|后退|退回|回退|回到)(?:上一?[页级步层]|上一?个(?:页面|界面))|返回|后退|退回去|"
        r"(?:go )?back(?: (?:a|one) (?:page|screen|step)| to the (?:previous|last) (?:page|screen))?"
    ),
    "home": (
        r"(?:返回|回到?|退回到?|去|打开)?(?:主页|桌面|主界面|主屏幕?)|(?:go (?:back )?to |back to "
        r"|show )?(?:the )?(?:home ?(?:screen|page)|launcher|desktop)"
    ),
}
_TYPE = re.compile(
    (
        r"(?:在(?P<zh>.{1,20}?)[里中上]?)?(?:输入|填写|填上|键入):? ?(?P<a>.+)|type:? (?P<b>.+?)(?: in"
        r"(?:to)? the (?P<en>.+?) (?:field|box))?"
    ),
    re.I,
)
_TAP = re.compile(r"(?:点击|点一下|点下|点开|按一下|按下|点按|(?:tap|click|press)(?: on)? )(?:屏幕上的)?(.+)")
_CHOOSE = re.compile(r"(?:选择|选中|选一下|选|(?:select|choose|pick) )(.+)")
_OPEN = re.compile(r"(?:点|按|打开|进入|看看|我要|就要|(?:open|show|go to) )?(.+)")
_AROUND_A_NAME = re.compile(
    r"""^(?:那个|那家|the )?[“"'‘「]?"""
    r"""|[”"'’」]?(?:那个|那家|这个|按钮|选项| button| link| tab| option| one)?$"""
)
_LONGEST_NAME = 120


def on_screen(said: str, reading: Reading, context: Context) -> Do | None:
    """`reading` is what the words mean where there is no screen."""
    calls = [wish for wish in reading.intents if isinstance(wish, Do)]
    # An order to the car, or an answer to our question, is never for the screen.
    if context.screen is None or any("device" in call.arguments or call in context.choices for call in calls):
        return None
    as_said = " ".join(unicodedata.normalize("NFKC", said).replace("’", "'").split())
    text = _POLITE.sub("", as_said.lower())
    if arguments := _gesture(text) or _typing(text, as_said):
        return Do(GUI_TOOL, arguments)
    if target := _in_the_list(text):
        return Do(GUI_TOOL, {"action_type": "tap", "target_element": target})
    offered = [choice for choice in context.choices if choice.tool == GUI_TOOL]
    name = _name(_CHOOSE.fullmatch(text) or _TAP.fullmatch(text) or _OPEN.fullmatch(text))
    if (
        len(meant := [choice for choice in offered if name and _letters(name) in _letters(_label(choice))])
        == 1
    ):
        return meant[0]
    name = _named(text, reading, context.screen)
    return Do(GUI_TOOL, {"action_type": "tap", "target_element": {"text_match": name}}) if name else None


def _gesture(text: str) -> Mapping[str, object] | None:
    if key := next((key for key, words in _KEYS.items() if re.fullmatch(words, text)), None):
        return {"action_type": key}
    way = next((way for way, words in _SCROLLS.items() if re.fullmatch(words, text)), None)
    distance = 0.25 if re.search("点|些|a bit|a little", text) else 0.6
    return (
        {"action_type": "scroll", "scroll_params": {"direction": way, "distance": distance}} if way else None
    )


def _typing(text: str, as_said: str) -> Mapping[str, object] | None:
    start = as_said.lower().find(text)
    if not (found := _TYPE.fullmatch(as_said[start : start + len(text)])):
        return None
    field = found["zh"] or found["en"]
    target = {"target_element": {"text_match": re.sub("(?<=.)(?:输入)?[框栏]$", "", field)}} if field else {}
    return {"action_type": "input_text", "input_text": (found["a"] or found["b"]).strip("“”\"'"), **target}


def _in_the_list(text: str) -> Mapping[str, object] | None:
    for best, words in _BEST.items():
        if re.fullmatch(
            rf"{_PICK}?(?:那?一?[个家]|the (?:one with the )?)?(?:{words})的?{_ONE}{{0,2}}", text
        ):
            # 去最近的酒店 is a destination, whatever the screen shows.
            return None if re.fullmatch("去.*(?:餐厅|饭店|餐馆|酒店)", text) else {"best": best}
    if not (nth := _NTH.fullmatch(text)):
        return None
    if nth["last"]:
        return {"ordinal": -1}
    with suppress(ValueError, KeyError):
        word = nth["zh"] or nth["en"] or nth["bare"]
        number = (
            _ORDINALS.index(word) + 1
            if word in _ORDINALS
            else int(cn2an.cn2an(word.rstrip("stndrh"), "smart"))
        )
        return {"ordinal": -number if nth["back"] else number} if 0 < number < 1000 else None
    return None


def _named(text: str, reading: Reading, labels: Sequence[str]) -> str:
    shown = {_letters(label) for label in labels}
    if _letters(text) in shown and _is_only_a_guess(reading):
        return text[:_LONGEST_NAME]
    if tapped := _TAP.fullmatch(text):
        return tapped[1][:_LONGEST_NAME] if _letters(tapped[1]) in shown else _name(tapped)
    idle = not reading.whole or all(isinstance(wish, Unsupported | Missing) for wish in reading.intents)
    if (chosen := _CHOOSE.fullmatch(text)) and idle:
        return _name(chosen)
    name = _name(chosen or _OPEN.fullmatch(text))
    letters = _letters(name)
    part_of_one = name != text and len(letters) > 1 and any(letters in label for label in shown)
    return name if _is_only_a_guess(reading) and (letters in shown or (part_of_one and idle)) else ""


def _is_only_a_guess(reading: Reading) -> bool:
    """Any words may be taken for a place or a song, as in 去结算."""
    free = (isinstance(w, Do) and bool({"poi_name", "keyword"} & set(w.arguments)) for w in reading.intents)
    return all(
        guess or isinstance(w, Unsupported | Missing) for guess, w in zip(free, reading.intents, strict=True)
    )


def _name(found: re.Match[str] | None) -> str:
    return _AROUND_A_NAME.sub("", found[1]).strip()[:_LONGEST_NAME] if found else ""


def _label(choice: Do) -> str:
    target = choice.arguments.get("target_element")
    return str(target.get("text_match", "")) if isinstance(target, dict) else ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold())) or "\0"
