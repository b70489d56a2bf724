"""Questions that only a camera can answer, and requests about the cameras and their pictures."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

import cn2an

from cockpit.core.intents import Do, Reading, See
from cockpit.core.sight import Keepsake

_POLITE = re.compile(
    r"^(?:请问|请你?|麻烦你?|帮我|给我|告诉我|那么"
    r"|(?:ok|okay|hey|so|and|please|(?:can|could) you|do you know|tell me) )+"
    r"|(?:吧|啊|呀|呢|谢谢| please| for me)+$"
)
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_KEPT = r"(?:(?P<clip>片段|(?:video )?clips?)|图片?|照片|快照|snapshots?|photos?|pictures?)"
_NUMBER = rf"(?P<number>\d{{1,4}}|[一二三四五六七八九十]+|(?:{'|'.join(_NUMBERS)})\b)"
_NUMBERED = rf"(?<![地视截试意]){_KEPT} ?(?:number )?{_NUMBER}"
_DELETE = r"(?:删除|删掉|删了|清除|清空|delete|erase|remove)"
_COLOUR = r"(?:(?:[红黄橙绿蓝]|琥珀)色?的?|(?:red|amber|yellow|orange|green|blue) )"
_DASH = r"(?:仪表[盘板]?|中控)上?的?"
_ZH_LAMP = r"(?:警告|警示|故障|指示|报警)?(?:灯|图标)"
_EN_LAMP = rf"(?:new |little )?{_COLOUR}?(?:warning |dash(?:board)? )?(?:lights?|lamps?)"
_ON_DASH = r"(?: (?:on|in) (?:the|my) (?:dash(?:board)?|cluster|instrument (?:panel|cluster)))"
_IS_WHAT = r"(?:是?(?:什么|啥)(?:意思|东西)?|代表什么|表示什么|怎么回事|是?干[嘛什]么?的)"
_CAMERAS = r"(?:所有的?|全部)?摄像头|(?:the |all (?:the )?)?cameras?"
_REST = (
    r"疲劳(?:驾驶)?提[醒示]|休息提醒"
    r"|(?:the )?(?:drowsiness|fatigue|tiredness|rest|break) (?:alert|reminder|warning|suggestion)s?"
)
_MODES = {
    "live": r"(?:连续)?实时(?:视觉|画面)?|live(?: vision| camera| view)?",
    "on_event": r"(?:事件触发|按需)(?:视觉)?|on (?:event|request|demand)(?: vision)?",
    "snapshot": r"快照|snapshot",
    "clip": r"片段|clip",
    "voice_only": r"[纯仅]语音|语音优先|voice only",
}
_WHOLE: Mapping[Literal["light", "limit", "earlier", "this"], str] = {
    "light": (
        rf"(?:{_DASH})?(?:刚才?)?(?:亮着?的|亮了的?)?[这那](?:个|些|几个|盏)?(?:亮着?的)?{_COLOUR}?{_ZH_LAMP}(?:亮了?)?{_IS_WHAT}"
        rf"|{_DASH}(?:亮着?的)?{_COLOUR}?{_ZH_LAMP}(?:亮了?)?{_IS_WHAT}"
        rf"|(?:{_DASH})?(?:[这那]个?|亮着?的)是(?:什么|啥){_ZH_LAMP}|(?:{_DASH})?(?:什么|哪些){_ZH_LAMP}亮[了着]"
        rf"|{_DASH}亮了(?:什么|啥){_ZH_LAMP}"
        rf"|what(?:s| is| are| does| do)? (?:that|this|those|these) {_EN_LAMP}{_ON_DASH}?(?: mean| for| is)?"
        rf"|what(?:s| is| are| does| do)? the {_EN_LAMP}{_ON_DASH}(?: mean| for)?"
        rf"|(?:what|which) (?:warning|dash(?:board)?) lights? (?:is|are) (?:on|lit|that)"
    ),
    "limit": (
        r"(?:现在|当前|目前|这里|这儿|这[条段]路|这个?路段|前面)*的?(?:限速|最高速度)是?(?:多少|几)(?:公里|码|迈)?"
        r"|(?:这里|这儿|这[条段]路)最快能开多[少快]"
        r"|what(?:s| is)? the (?:current )?(?:speed )?limit(?: is)?(?: here| now| right now| on this road)*"
        r"|(?:current )?speed limit|how fast (?:can|may) i (?:go|drive)(?: here| on this road)"
    ),
    "earlier": (
        rf"刚[才刚]的?那个?(?:东西)?{_IS_WHAT}"
        r"|what was that(?: thing)?(?: back there| just now| we (?:just )?passed)"
    ),
    "this": (
        rf"(?:你?看看?一?下?)?(?:现在)?(?:屏幕[上里]的?|前[面方边]的?|外面|路边|[左右]边)?[这那]个?{_IS_WHAT}"
        rf"|(?:屏幕[上里]|前[面方边]|外面|路边)(?:显示的|有)?{_IS_WHAT}|你?看看?一?下?这个|那这个|你(?:现在)?能?看到了?什么"
        rf"|(?:前[面方边]|外面|路边|[左右]边)的?[这那](?:个|家|座|栋|块|辆).{{0,6}}(?:{_IS_WHAT}|叫什么(?:名字)?|写[的着了]什么)"
        rf"|[这那]是(?:什么|啥)(?:建筑|楼|店|山|桥|树|花|车|牌子|标志|动物)"
        r"|what(?:s| is)? (?:this|that)"
        r"(?: (?:thing|building|shop|store|sign|tower|bridge|mountain|tree|car|animal|place))?"
        r"(?: is)?(?: (?:over there|(?:up )?ahead|in front(?: of us)?|outside|now"
        r"|on the (?:left|right|screen)))*"
        r"|what(?:s| is) (?:ahead|in front of us|on the screen)|(?:take a )?look at (?:this|that)"
        r"|what (?:do|can) you see(?: ahead| now)?|what does (?:this|that) sign (?:say|mean)"
    ),
}
_TAKE: Mapping[Keepsake, str] = {
    "snapshot": (
        r"(?:给?屏幕)?(?:拍一?[张个]?(?:照片?|快照)|拍下来|拍一下)|截个?[图屏]"
        r"|take a (?:snapshot|photo|picture|screenshot)(?: of (?:this|that|the road|the screen))?"
    ),
    "clip": (
        r"(?:录|保存)一?[段个](?:视频|片段)?|录下来"
        r"|(?:record|save|take) a (?:short )?(?:video )?clip(?: of (?:this|that))?"
    ),
}


def about_sight(said: str, reading: Reading) -> See | None:
    """`reading` is what the words mean to the rest of the grammar."""
    plain = re.sub(r"['’]", "", unicodedata.normalize("NFKC", said).casefold())
    text = _POLITE.sub("", re.sub(r"(?<![a-z0-9]) | (?![a-z0-9])", "", " ".join(re.findall(r"\w+", plain))))
    on_screen = re.search("屏|截|screen", text) is not None
    for what, pattern in _WHOLE.items():
        if re.fullmatch(pattern, text):
            return See(what, on_screen)
    for kind, pattern in _TAKE.items():
        if re.fullmatch(pattern, text):
            return See("take", on_screen, kind)
    if setting := _setting(text):
        return setting
    everything = rf"(?:all (?:of )?)?(?:the |my )?(?:所有|全部)?的?{_KEPT}"
    for things in (_NUMBERED, everything):
        if found := re.fullmatch(rf"{_DELETE} ?{things}", text) or re.fullmatch(
            rf"把{things}都?{_DELETE}了?", text
        ):
            return See("delete", kind=_kind(found), number=_number(found))
    commands = any(isinstance(wish, Do) and "device" in wish.arguments for wish in reading.intents)
    if not commands and (found := re.search(_NUMBERED + "(?![下点些个张])", text)):
        return See("refer", kind=_kind(found), number=_number(found))
    return None


def _setting(text: str) -> See | None:
    for mode, name in _MODES.items():
        verb = r"(?:切换[到成为]?|换[到成]|进入|使用|打开|开启|(?:switch|change|go) to |use |turn on )?"
        if re.fullmatch(rf"{verb}(?:{name}) ?(?:模式|mode)", text):
            return See("mode", setting=mode)
    for what, name in (("cameras", _CAMERAS), ("rest", _REST)):
        for way, verb in (("on", "打开|开启"), ("off", "关闭|关掉|关了|取消")):
            zh = rf"(?:{verb})(?:{name})|把(?:{name})(?:{verb})了?"
            if re.fullmatch(rf"{zh}|(?:turn|switch) (?:{way} (?:{name})|(?:{name}) (?:back )?{way})", text):
                return See("cameras" if what == "cameras" else "rest", setting=way)
    return None


def _kind(found: re.Match[str]) -> Keepsake:
    return "clip" if found["clip"] else "snapshot"


def _number(found: re.Match[str]) -> int | None:
    if not (word := found.groupdict().get("number")):
        return None
    with suppress(ValueError):
        return _NUMBERS.index(word) + 1 if word in _NUMBERS else int(cn2an.cn2an(word, "smart"))
    return 0
