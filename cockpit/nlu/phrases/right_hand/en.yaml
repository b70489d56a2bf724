# With the wheel on the right, these words name other seats.
version: 1
words:
  zone.passenger: front left|left front
  zone.driver: front right|right front
  zone.rear_right: behind the driver|(rear|back) (driver|drivers) side|(driver|drivers) side (rear|back)
  zone.rear_left: behind the passenger|(rear|back) (passenger|passengers) side|(passenger|passengers) side (rear|back)
