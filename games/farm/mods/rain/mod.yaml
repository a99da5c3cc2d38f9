id: rain
version: 1.0.0
name: Rain
description: On some days it rains, which waters every crop. Tomorrow's weather is shown.
requires:
  farm: "*"
