"""MAC-SLU's own slots, turned into what the reference vehicle should do. The parser plays no part.

Where the slots leave out or misstate something that was said, mac_slu_labels.tsv gives the row's label.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import cn2an

from benchmarks.figures import Trial
from benchmarks.understanding_sets.labels import table
from benchmarks.understanding_sets.split import Part, Row, rows_of
from cockpit.core.signals import Profile

_Slots = Mapping[str, str]


def _by_word(listed: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in listed.items() for word in words.split()}


_DEVICES = _by_word(
    {
        "ac_power": "空调 AC",
        "ac_temp": "温度 空调温度",
        "ac_fan": "风 风量 风速 风力 空调风 空调风量 空调风速 空调风力",
        "recirculation": "内循环",
        "defrost_front": "除霜 空调除霜",
        "fragrance": "香氛",
        "seat_heat": "座椅加热 座椅加热温度",
        "seat_vent": "座椅通风",
        "seat_massage": "座椅按摩",
        "steering_heat": "方向盘加热",
        "window": "车窗 窗户 玻璃",
        "sunroof": "天窗",
        "sunshade": "遮阳帘 天幕",
        "trunk": "后备箱 行李箱",
        "door_open": "车门",
        "child_lock": "儿童锁 童锁",
        "headlights": "大灯 车大灯 车灯",
        "fog_lights": "雾灯",
        "position_lights": "示廓灯 示宽灯",
        "ambient_light": "氛围灯",
        "volume": "声音 音量 音乐声音",
    }
)
_ZONES = _by_word(
    {
        "driver": "主驾 主驾驶",
        "passenger": "副驾 副驾驶 右前",
        "front": "前排 主副驾的",
        "rear_right": "右后",
        "rear": "后排",
        "all": "所有 全部 全车 整车",
    }
)
_ON = _by_word({"on": "打开 开 开启 开一下 开下 开始 降下", "off": "关闭 关 关掉 关上"})
_NAMING = ("对象", "对象功能", "调节内容")
_IGNORED = {*_NAMING, "操作", "操作_concrete", "位置", "value", "模式", "车内灯类型", "车外灯类型"}
_MUSIC = ("歌曲名", "歌手名", "专辑名")
_PLACES = ("终点名称", "终点类型", "poi名称", "poi类型", "途经点名称")
_FINDS_A_PLACE = ("导航", "导航到常用地址", "周边搜索", "提供地址", "增加途经点")


@dataclass(frozen=True)
class Request:
    text: str
    label: str
    supported: bool
    """The reference vehicle can do all that the row asks of the car."""


def vehicle_requests(trial: Trial, part: Part, profile: Profile) -> Iterator[Request]:
    corrections = {row[0]: row[1:] for row in table("mac_slu_labels.tsv")}
    for row in rows(trial, part):
        frames = [frame["slots"] for frame in row["semantics"] if frame["domain"] == "车载控制"]
        if row["id"] in corrections:
            status, *label = corrections[row["id"]]
            yield Request(row["query"], " ".join(label), status == "whole")
        elif frames:
            effects = [_effect(slots, profile) for slots in frames]
            yield Request(row["query"], " ".join(filter(None, effects)), all(effects))


def named_requests(trial: Trial, part: Part) -> Iterator[tuple[str, str, list[str]]]:
    """Each request for a song or a destination: its text, the right command, and the names to pass on."""
    for row in rows(trial, part):
        for frame in row["semantics"]:
            slots = frame["slots"]
            if frame["domain"] == "音乐" and frame["intent"] == "播放音乐":
                if names := [slots[key] for key in _MUSIC if key in slots]:
                    yield row["query"], "play_music", names
            elif frame["intent"] in _FINDS_A_PLACE and (names := [slots[k] for k in _PLACES if k in slots]):
                yield (
                    row["query"],
                    "add_waypoint" if frame["intent"] == "增加途经点" else "navigate_to",
                    names[:1],
                )


def rows(trial: Trial, part: Part) -> list[Row]:
    return rows_of(trial.public_set("mac_slu") / "odd_ids.jsonl", "id", part)


def _effect(slots: _Slots, profile: Profile) -> str | None:
    """None for something that the reference vehicle lacks."""
    name = "".join(slots.get(key, "") for key in _NAMING).removesuffix("模式") + slots.get("模式", "")
    verb = _ON.get(slots.get("操作", ""))
    if name == "外循环":
        return f"recirculation={'true' if verb == 'off' else 'false'}"
    if name not in _DEVICES or set(slots) - _IGNORED:
        return None
    device = profile.devices[_DEVICES[name]]
    signal = f"{device.name}.{_ZONES.get(slots.get('位置', ''), 'driver')}" if device.zones else device.name
    if "value" in slots:
        lowest = device.low if device.on is None else 1
        amount = _amount(slots["value"], lowest, device.high, device.step)
        return f"{signal}{amount}" if amount and device.kind != "switch" else None
    if verb is None:
        return None
    if device.kind == "switch":
        return f"{signal}={'true' if verb == 'on' else 'false'}"
    return f"{signal}={(device.on or device.high) if verb == 'on' else 0:g}"


def _amount(value: str, lowest: float, highest: float, step: float) -> str | None:
    if value.startswith("最"):
        return f"={highest if value[1] in '大高' else lowest:g}"
    if value in ("+", "-"):
        return f"{value}{step:g}"
    if value.endswith(("一点", "一些")):
        return f"{'+' if value[-3] in '大高' else '-'}{step:g}"
    try:
        return f"={cn2an.cn2an(value.removeprefix('百分之').rstrip('度挡档').replace('两', '二'), 'smart'):g}"
    except ValueError:
        return None
