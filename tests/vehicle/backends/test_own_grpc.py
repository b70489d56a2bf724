import gc
import weakref

from google.protobuf.message_factory import GetMessageClass

from cockpit.config.settings import Settings
from cockpit.core.clock import VirtualClock
from cockpit.sim.vehicle import SimulatedVehicle
from cockpit.vehicle.connect import link_for
from cockpit.vehicle.profile import load_profile
from tests.cloud.rig import run
from tests.vehicle.backends.bridge import Bridge, described
from tests.vehicle.backends.oem_services import two_suppliers


@run
async def test_no_message_class_in_use_is_left_for_another_thread_to_collect(tmp_path):
    async with two_suppliers(Bridge(SimulatedVehicle(load_profile(), VirtualClock())), tmp_path) as file:
        link = link_for(Settings(profile=file), load_profile(file), VirtualClock())
        comfort = link.wiring.backends["comfort"]
        await described(comfort)
        assert await comfort.describe(["Comfort/GetCabin.volume"])
        pool = (await comfort.methods())["globex.v2.Comfort/GetCabin"].containing_service.file.pool
        classes = {
            name: weakref.ref(GetMessageClass(pool.FindMessageTypeByName(f"globex.v2.{name}")))
            for name in ("Query", "Cabin", "Zone", "Cabin.SettingsEntry")
        }
        gc.collect()
        await link.close()
    assert [name for name, kept in classes.items() if kept() is None] == []
