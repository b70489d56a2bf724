# The reference vehicle's lamps, drawn for this project. docs/vehicle.md explains the format.
# Each name is also what the owner's manual is searched for.
version: 1
icons:
  oil_pressure: {zh: 机油压力警告灯, en: oil pressure warning light, urgency: stop}
  coolant_temperature: {zh: 冷却液温度警告灯, en: coolant temperature warning light, urgency: stop}
  brake: {zh: 制动系统警告灯, en: brake warning light, urgency: stop}
  battery: {zh: 蓄电池充电警告灯, en: battery charging warning light, urgency: stop}
  airbag: {zh: 安全气囊警告灯, en: airbag warning light, urgency: soon}
  seat_belt: {zh: 安全带警告灯, en: seat belt warning light, urgency: act}
  engine: {zh: 发动机故障警告灯, en: check engine warning light, urgency: soon}
  tyre_pressure: {zh: 胎压警告灯, en: tyre pressure warning light, urgency: soon}
  abs: {zh: ABS 警告灯, en: ABS warning light, urgency: soon}
  low_fuel: {zh: 燃油液位低警告灯, en: low fuel warning light, urgency: soon}
  door_open: {zh: 车门未关警告灯, en: door open warning light, urgency: stop}
  high_beam: {zh: 远光灯指示灯, en: high beam indicator light, urgency: none}
